CREATE TRIGGER entries_never_change BEFORE UPDATE ON entries
BEGIN SELECT RAISE(ABORT, 'The record of a match is append-only'); END;

CREATE TRIGGER entries_never_go BEFORE DELETE ON entries
BEGIN SELECT RAISE(ABORT, 'The record of a match is append-only'); END;

CREATE TRIGGER seeds_never_change BEFORE UPDATE ON seeds
BEGIN SELECT RAISE(ABORT, 'The record of a match is append-only'); END;

CREATE TRIGGER seeds_never_go BEFORE DELETE ON seeds
BEGIN SELECT RAISE(ABORT, 'The record of a match is append-only'); END;

CREATE TRIGGER packs_never_change BEFORE UPDATE ON packs
BEGIN SELECT RAISE(ABORT, 'The record of a match is append-only'); END;

CREATE TRIGGER packs_never_go BEFORE DELETE ON packs
BEGIN SELECT RAISE(ABORT, 'The record of a match is append-only'); END;

CREATE TRIGGER matches_never_go BEFORE DELETE ON matches
BEGIN SELECT RAISE(ABORT, 'The record of a match is append-only'); END;

-- REPLACE deletes the rows in its way without running their delete triggers.
CREATE TRIGGER entries_are_never_replaced BEFORE INSERT ON entries
WHEN EXISTS (SELECT 1 FROM entries WHERE match_id = NEW.match_id AND seq = NEW.seq)
OR EXISTS (SELECT 1 FROM entries WHERE match_id = NEW.match_id AND player = NEW.player AND key = NEW.key)
OR EXISTS (SELECT 1 FROM entries WHERE rowid = NEW.rowid)
BEGIN SELECT RAISE(ABORT, 'The record of a match is append-only'); END;

CREATE TRIGGER seeds_are_never_replaced BEFORE INSERT ON seeds
WHEN EXISTS (SELECT 1 FROM seeds WHERE match_id = NEW.match_id)
BEGIN SELECT RAISE(ABORT, 'The record of a match is append-only'); END;

CREATE TRIGGER packs_are_never_replaced BEFORE INSERT ON packs
WHEN EXISTS (SELECT 1 FROM packs WHERE hash = NEW.hash AND body <> NEW.body)
BEGIN SELECT RAISE(ABORT, 'The record of a match is append-only'); END;

CREATE VIEW match_events AS
SELECT
    matches.id AS match_id, matches.game, matches.tag, matches.status, entries.seq,
    listed.key + 1 AS position,
    json_extract(CAST(body AS TEXT), '$.at') AS at,
    json_extract(CAST(body AS TEXT), '$.actor.kind') AS actor_kind,
    json_extract(CAST(body AS TEXT), '$.actor.seat') AS actor_seat,
    json_extract(CAST(body AS TEXT), '$.actor.player') AS actor_player,
    json_extract(CAST(body AS TEXT), '$.command.type') AS command,
    json_extract(listed.value, '$.type') AS type,
    listed.value AS event
FROM matches
JOIN entries ON entries.match_id = matches.id
JOIN json_each(CAST(body AS TEXT), '$.events') AS listed
WHERE matches.status IN ('finished', 'aborted');
