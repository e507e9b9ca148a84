-- Times are milliseconds since the Unix epoch, as in the log.

CREATE TABLE deployment (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    id text NOT NULL,
    secret bytea NOT NULL
);

CREATE TABLE signing_keys (
    position integer PRIMARY KEY,
    private_key bytea NOT NULL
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
    due_at bigint
) WITH (fillfactor = 70);

CREATE INDEX matches_due ON matches (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX matches_by_creator ON matches (creator, created_at);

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
