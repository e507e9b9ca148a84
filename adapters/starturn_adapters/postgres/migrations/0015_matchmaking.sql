ALTER TABLE players ADD COLUMN name_key bytea;

CREATE INDEX players_by_name ON players (name_key, id);

CREATE FUNCTION clear_name_key() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.name_key := NULL;
    RETURN NEW;
END $$;

CREATE TRIGGER player_renamed BEFORE UPDATE OF name ON players FOR EACH ROW
WHEN (NEW.name <> OLD.name) EXECUTE FUNCTION clear_name_key();

CREATE TABLE seeks (
    id text PRIMARY KEY,
    player_id text NOT NULL REFERENCES players,
    game text NOT NULL,
    queue text NOT NULL,
    live boolean NOT NULL,
    position bigint NOT NULL,
    created_at bigint NOT NULL,
    revision integer NOT NULL,
    terms bytea NOT NULL,
    min_rating integer,
    max_rating integer,
    bots_at bigint,
    expires_at bigint NOT NULL,
    status text NOT NULL,
    match_id text,
    creation bytea
);

CREATE UNIQUE INDEX seeks_once ON seeks (player_id, queue) WHERE status IN ('waiting', 'seating');
CREATE INDEX seeks_in_queue ON seeks (queue, position) WHERE status = 'waiting';
CREATE INDEX seeks_by_player ON seeks (player_id, created_at);
CREATE INDEX seeks_by_match ON seeks (match_id) WHERE match_id IS NOT NULL;

CREATE TABLE seek_keys (
    id text PRIMARY KEY,
    seek_id text NOT NULL REFERENCES seeks ON DELETE CASCADE,
    terms bytea NOT NULL
);

CREATE INDEX seek_keys_by_seek ON seek_keys (seek_id);
