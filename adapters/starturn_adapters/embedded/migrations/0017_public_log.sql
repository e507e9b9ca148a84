CREATE TABLE log_leaves (
    position INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    body BLOB NOT NULL,
    hash BLOB NOT NULL,
    origin TEXT
);

CREATE INDEX log_origins ON log_leaves (position) WHERE origin IS NOT NULL;

CREATE TRIGGER log_leaves_never_change BEFORE UPDATE ON log_leaves
BEGIN SELECT RAISE(ABORT, 'The public log is append-only'); END;

CREATE TRIGGER log_leaves_never_go BEFORE DELETE ON log_leaves
BEGIN SELECT RAISE(ABORT, 'The public log is append-only'); END;

CREATE TRIGGER log_leaves_are_never_replaced BEFORE INSERT ON log_leaves
WHEN EXISTS (SELECT 1 FROM log_leaves WHERE position = NEW.position OR key = NEW.key)
BEGIN SELECT RAISE(ABORT, 'The public log is append-only'); END;

CREATE TABLE log_hashes (
    level INTEGER NOT NULL,
    position INTEGER NOT NULL,
    hash BLOB NOT NULL,
    PRIMARY KEY (level, position)
) WITHOUT ROWID;

CREATE TABLE log_cosignatures (
    player_id TEXT PRIMARY KEY REFERENCES players,
    public_key BLOB NOT NULL,
    origin TEXT NOT NULL,
    size INTEGER NOT NULL,
    time INTEGER NOT NULL,
    signature BLOB NOT NULL,
    since INTEGER NOT NULL
) WITHOUT ROWID;

CREATE INDEX log_cosignatures_by_key ON log_cosignatures (public_key, origin, size, time);
CREATE INDEX log_cosignatures_by_size ON log_cosignatures (origin, size, since, player_id);
