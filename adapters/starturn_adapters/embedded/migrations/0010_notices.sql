ALTER TABLE outbox RENAME TO old_outbox;

CREATE TABLE outbox (
    reaction TEXT NOT NULL,
    log_id TEXT NOT NULL,
    seq INTEGER NOT NULL,
    subject TEXT NOT NULL,
    at INTEGER NOT NULL,
    due_at INTEGER NOT NULL DEFAULT 0,
    attempts INTEGER NOT NULL DEFAULT 0,
    error TEXT,
    PRIMARY KEY (reaction, log_id, seq, subject)
) WITHOUT ROWID;

INSERT INTO outbox SELECT * FROM old_outbox;

DROP TABLE old_outbox;

CREATE INDEX outbox_due ON outbox (reaction, due_at, at, log_id);

CREATE TABLE channels (
    id TEXT PRIMARY KEY,
    player_id TEXT NOT NULL REFERENCES players,
    topic TEXT NOT NULL,
    format TEXT NOT NULL,
    url TEXT NOT NULL,
    kinds TEXT NOT NULL,
    site TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    token_hash BLOB,
    push_key BLOB,
    push_secret BLOB,
    disabled_at INTEGER
);

CREATE INDEX channels_by_topic ON channels (topic) WHERE disabled_at IS NULL;
CREATE INDEX channels_by_player ON channels (player_id);
CREATE INDEX channels_by_push_secret ON channels (push_secret) WHERE push_secret IS NOT NULL;

CREATE TABLE deliveries (
    id TEXT PRIMARY KEY,
    channel_id TEXT NOT NULL REFERENCES channels ON DELETE CASCADE,
    notice BLOB NOT NULL,
    created_at INTEGER NOT NULL,
    status TEXT NOT NULL,
    attempts INTEGER NOT NULL,
    tried_at INTEGER,
    next_try_at INTEGER,
    error TEXT
);

CREATE INDEX deliveries_by_channel ON deliveries (channel_id, created_at, id);
CREATE INDEX deliveries_by_age ON deliveries (created_at);
