-- The Postgres schema in SQLite's terms. Lists are JSON arrays.

CREATE TABLE deployment (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    id TEXT NOT NULL,
    secret BLOB NOT NULL
);

CREATE TABLE signing_keys (
    position INTEGER PRIMARY KEY,
    public_key BLOB NOT NULL UNIQUE,
    private_key BLOB,
    created_at INTEGER NOT NULL
);

CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    created_at INTEGER NOT NULL
);

CREATE TABLE tokens (
    hash BLOB PRIMARY KEY,
    player_id TEXT NOT NULL REFERENCES players,
    created_at INTEGER NOT NULL
);

CREATE TABLE packs (
    hash TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    body BLOB NOT NULL
);

CREATE TABLE matches (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    creator TEXT NOT NULL,
    tag TEXT,
    created_at INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    link BLOB NOT NULL,
    at INTEGER NOT NULL,
    status TEXT NOT NULL,
    players TEXT NOT NULL,
    awaiting TEXT NOT NULL,
    due_at INTEGER,
    summary BLOB NOT NULL
);

CREATE INDEX matches_due ON matches (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX matches_by_date ON matches (created_at, id);
CREATE INDEX matches_by_creator ON matches (creator, created_at, id);
CREATE INDEX matches_by_tag ON matches (tag, created_at, id) WHERE tag IS NOT NULL;
CREATE INDEX matches_by_game ON matches (game, created_at, id);
CREATE INDEX matches_by_status ON matches (status, created_at, id);
CREATE INDEX matches_by_game_and_status ON matches (game, status, created_at, id);

CREATE TABLE participants (
    player TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    match_id TEXT NOT NULL,
    PRIMARY KEY (player, created_at, match_id)
) WITHOUT ROWID;

CREATE INDEX participants_by_match ON participants (match_id);

CREATE TRIGGER players_changed AFTER UPDATE ON matches WHEN OLD.players <> NEW.players
BEGIN
    DELETE FROM participants WHERE match_id = NEW.id;
    INSERT INTO participants SELECT value, NEW.created_at, NEW.id FROM json_each(NEW.players);
END;

CREATE TABLE seeds (
    match_id TEXT PRIMARY KEY,
    seed BLOB NOT NULL
);

CREATE TABLE entries (
    match_id TEXT NOT NULL,
    seq INTEGER NOT NULL,
    body BLOB NOT NULL,
    link BLOB NOT NULL,
    player TEXT,
    key TEXT,
    seal_key_id TEXT,
    seal_signature BLOB,
    PRIMARY KEY (match_id, seq)
);

CREATE UNIQUE INDEX entries_by_key ON entries (match_id, player, key) WHERE key IS NOT NULL;

CREATE TABLE snapshots (
    match_id TEXT NOT NULL,
    seq INTEGER NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (match_id, seq)
);
