ALTER TABLE players ADD COLUMN erased_at INTEGER;

ALTER TABLE tokens ADD COLUMN name TEXT NOT NULL DEFAULT 'first';
ALTER TABLE tokens ADD COLUMN scopes TEXT NOT NULL DEFAULT 'read play manage';
ALTER TABLE tokens ADD COLUMN revoked_at INTEGER;

CREATE INDEX tokens_by_player ON tokens (player_id) WHERE revoked_at IS NULL;
CREATE INDEX tokens_revoked ON tokens (revoked_at) WHERE revoked_at IS NOT NULL;

ALTER TABLE matches ADD COLUMN visibility TEXT NOT NULL DEFAULT 'public';
ALTER TABLE matches ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN invited TEXT NOT NULL DEFAULT '[]';
ALTER TABLE matches ADD COLUMN vacancies INTEGER NOT NULL DEFAULT 0;

UPDATE matches SET vacancies = (
    SELECT count(*) FROM json_each(CAST(summary AS TEXT), '$.seats')
    WHERE json_extract(value, '$.player') IS NULL AND json_extract(value, '$.bot') IS NULL
) WHERE status = 'open' AND NOT EXISTS (
    SELECT 1 FROM entries
    WHERE match_id = matches.id AND seq = 1 AND json_extract(CAST(body AS TEXT), '$.command.saga') IS NOT NULL
);

CREATE TABLE members (
    player TEXT NOT NULL,
    match_id TEXT NOT NULL,
    seated INTEGER NOT NULL,
    PRIMARY KEY (player, match_id)
) WITHOUT ROWID;

CREATE INDEX members_by_match ON members (match_id);

CREATE VIEW due_members AS
SELECT value AS player, matches.id AS match_id, 1 AS seated FROM matches, json_each(players)
WHERE status IN ('open', 'running')
UNION ALL
SELECT value, matches.id, 0 FROM matches, json_each(invited)
WHERE status = 'open' AND value NOT IN (SELECT value FROM json_each(players));

INSERT INTO members SELECT * FROM due_members;

CREATE TRIGGER members_changed AFTER UPDATE ON matches
WHEN OLD.players <> NEW.players OR OLD.invited <> NEW.invited OR OLD.status <> NEW.status
BEGIN
    DELETE FROM members WHERE match_id = NEW.id;
    INSERT INTO members SELECT * FROM due_members WHERE match_id = NEW.id;
END;

DROP VIEW match_events;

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
WHERE matches.status IN ('finished', 'aborted') AND matches.visibility <> 'private';
