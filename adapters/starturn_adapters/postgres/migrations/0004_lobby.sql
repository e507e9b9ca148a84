ALTER TABLE players ADD COLUMN erased_at bigint;

-- A revoked token stays, so that a node which missed the news can still find its sockets.
ALTER TABLE tokens
    ADD COLUMN name text NOT NULL DEFAULT 'first',
    ADD COLUMN scopes text NOT NULL DEFAULT 'read play manage',
    ADD COLUMN revoked_at bigint;

CREATE INDEX tokens_by_player ON tokens (player_id) WHERE revoked_at IS NULL;
CREATE INDEX tokens_revoked ON tokens (revoked_at) WHERE revoked_at IS NOT NULL;

ALTER TABLE matches
    ADD COLUMN visibility text NOT NULL DEFAULT 'public',
    ADD COLUMN rated boolean NOT NULL DEFAULT false,
    ADD COLUMN invited text[] NOT NULL DEFAULT '{}',
    ADD COLUMN vacancies integer NOT NULL DEFAULT 0;

UPDATE matches SET vacancies = (
    SELECT count(*) FROM jsonb_array_elements(convert_from(summary, 'UTF8')::jsonb -> 'seats') AS seat
    WHERE seat ->> 'player' IS NULL AND seat ->> 'bot' IS NULL
) WHERE status = 'open' AND NOT EXISTS (
    SELECT FROM entries
    WHERE match_id = matches.id AND seq = 1 AND convert_from(body, 'UTF8')::jsonb -> 'command' ? 'saga'
);

-- Who sits in, or is invited to, a match that has not ended. Unlike participants, it does not grow with history.
CREATE TABLE members (
    player text NOT NULL,
    match_id text NOT NULL,
    seated boolean NOT NULL,
    PRIMARY KEY (player, match_id)
);

CREATE INDEX members_by_match ON members (match_id);

INSERT INTO members SELECT unnest(players), id, true FROM matches WHERE status IN ('open', 'running');

CREATE FUNCTION list_members(match matches) RETURNS void LANGUAGE sql AS $$
    DELETE FROM members WHERE match_id = match.id;
    INSERT INTO members SELECT unnest(match.players), match.id, true WHERE match.status IN ('open', 'running');
    INSERT INTO members SELECT unnest(match.invited), match.id, false WHERE match.status = 'open'
    ON CONFLICT DO NOTHING;
$$;

CREATE FUNCTION members_changed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM list_members(NEW);
    RETURN NULL;
END $$;

CREATE TRIGGER members_changed AFTER UPDATE ON matches FOR EACH ROW
WHEN (OLD.players <> NEW.players OR OLD.invited <> NEW.invited OR OLD.status <> NEW.status)
EXECUTE FUNCTION members_changed();

CREATE OR REPLACE VIEW match_events WITH (security_barrier) AS
SELECT
    matches.id AS match_id, matches.game, matches.tag, matches.status, entries.seq,
    listed.position::integer AS position,
    (entry ->> 'at')::bigint AS at,
    entry #>> '{actor,kind}' AS actor_kind,
    (entry #>> '{actor,seat}')::integer AS actor_seat,
    entry #>> '{actor,player}' AS actor_player,
    entry #>> '{command,type}' AS command,
    listed.event ->> 'type' AS type,
    listed.event
FROM matches
JOIN entries ON entries.match_id = matches.id
-- OFFSET 0 has each body parsed once, not once for each column.
CROSS JOIN LATERAL (SELECT convert_from(entries.body, 'UTF8')::jsonb AS entry OFFSET 0) AS parsed
CROSS JOIN LATERAL jsonb_array_elements(entry -> 'events') WITH ORDINALITY AS listed (event, position)
WHERE matches.status IN ('finished', 'aborted') AND matches.visibility <> 'private';
