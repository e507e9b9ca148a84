-- Times are milliseconds since the Unix epoch, as in the log.

CREATE TABLE deployment (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    id text NOT NULL,
    secret bytea NOT NULL
);

CREATE TABLE signing_keys (
    position integer PRIMARY KEY,
    public_key bytea NOT NULL UNIQUE,
    private_key bytea,
    created_at bigint NOT NULL
);

CREATE TABLE players (
    id text PRIMARY KEY,
    name text NOT NULL,
    created_at bigint NOT NULL
);

CREATE TABLE tokens (
    hash bytea PRIMARY KEY,
    player_id text NOT NULL REFERENCES players,
    created_at bigint NOT NULL
);

CREATE TABLE packs (
    hash text PRIMARY KEY,
    game text NOT NULL,
    body bytea NOT NULL
);

-- The head rows. Free space in each page lets a move update its row in place.
CREATE TABLE matches (
    id text PRIMARY KEY,
    game text NOT NULL,
    creator text NOT NULL,
    tag text,
    created_at bigint NOT NULL,
    seq integer NOT NULL,
    link bytea NOT NULL,
    at bigint NOT NULL,
    status text NOT NULL,
    players text[] NOT NULL,
    awaiting integer[] NOT NULL,
    due_at bigint,
    summary bytea NOT NULL
) WITH (fillfactor = 70);

CREATE INDEX matches_due ON matches (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX matches_by_date ON matches (created_at, id);
CREATE INDEX matches_by_creator ON matches (creator, created_at, id);
CREATE INDEX matches_by_tag ON matches (tag, created_at, id) WHERE tag IS NOT NULL;
CREATE INDEX matches_by_game ON matches (game, created_at, id);
CREATE INDEX matches_by_status ON matches (status, created_at, id);
CREATE INDEX matches_by_game_and_status ON matches (game, status, created_at, id);

-- matches.players turned round, as an index on an array could not give a player's matches in order.
CREATE TABLE participants (
    player text NOT NULL,
    created_at bigint NOT NULL,
    match_id text NOT NULL,
    PRIMARY KEY (player, created_at, match_id)
);

CREATE INDEX participants_by_match ON participants (match_id);

CREATE FUNCTION list_participants(match matches) RETURNS void LANGUAGE sql AS $$
    DELETE FROM participants WHERE match_id = match.id;
    INSERT INTO participants SELECT unnest(match.players), match.created_at, match.id;
$$;

CREATE FUNCTION players_changed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM list_participants(NEW);
    RETURN NULL;
END $$;

CREATE TRIGGER players_changed AFTER UPDATE ON matches
FOR EACH ROW WHEN (OLD.players <> NEW.players) EXECUTE FUNCTION players_changed();

-- Apart from the log, so that a role which may read entries need not learn future dice.
CREATE TABLE seeds (
    match_id text PRIMARY KEY,
    seed bytea NOT NULL
);

-- A body is bytea because it must stay the exact bytes that were linked.
CREATE TABLE entries (
    match_id text NOT NULL,
    seq integer NOT NULL,
    body bytea NOT NULL,
    link bytea NOT NULL,
    player text,
    key text,
    seal_key_id text,
    seal_signature bytea,
    PRIMARY KEY (match_id, seq)
) PARTITION BY HASH (match_id);

DO $$
BEGIN
    FOR part IN 0..7 LOOP
        EXECUTE format(
            'CREATE TABLE entries_%s PARTITION OF entries FOR VALUES WITH (MODULUS 8, REMAINDER %s)', part, part
        );
    END LOOP;
END $$;

CREATE UNIQUE INDEX entries_by_key ON entries (match_id, player, key) WHERE key IS NOT NULL;

CREATE TABLE snapshots (
    match_id text NOT NULL,
    seq integer NOT NULL,
    data bytea NOT NULL,
    PRIMARY KEY (match_id, seq)
);
