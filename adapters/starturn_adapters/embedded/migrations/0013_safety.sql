ALTER TABLE players ADD COLUMN moderator INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN banned_at INTEGER;
ALTER TABLE players ADD COLUMN ban_reason TEXT;
ALTER TABLE players ADD COLUMN muted_until INTEGER;
ALTER TABLE players ADD COLUMN mute_reason TEXT;
ALTER TABLE players ADD COLUMN name_locked_until INTEGER;
ALTER TABLE players ADD COLUMN rename_reason TEXT;

CREATE INDEX players_banned ON players (banned_at) WHERE banned_at IS NOT NULL;
CREATE INDEX players_moderating ON players (id) WHERE moderator;

CREATE TABLE blocks (
    player_id TEXT NOT NULL REFERENCES players,
    blocked TEXT NOT NULL REFERENCES players,
    at INTEGER NOT NULL,
    PRIMARY KEY (player_id, blocked)
);

CREATE INDEX blocks_by_blocked ON blocks (blocked);

CREATE TABLE chats (
    match_id TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    changed_at INTEGER NOT NULL
);

CREATE INDEX chats_by_change ON chats (changed_at);

CREATE TABLE messages (
    id TEXT PRIMARY KEY,
    match_id TEXT NOT NULL,
    channel TEXT NOT NULL,
    number INTEGER NOT NULL,
    position INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    at INTEGER NOT NULL,
    player_id TEXT REFERENCES players,
    text TEXT,
    UNIQUE (match_id, channel, number)
);

CREATE INDEX messages_by_revision ON messages (match_id, revision);
CREATE INDEX messages_by_player ON messages (player_id, match_id);

CREATE TABLE reports (
    id TEXT PRIMARY KEY,
    fingerprint TEXT NOT NULL,
    at INTEGER NOT NULL,
    reporter TEXT NOT NULL REFERENCES players,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    player_id TEXT REFERENCES players,
    match_id TEXT,
    reason TEXT,
    evidence TEXT,
    closed_at INTEGER,
    closed_by TEXT REFERENCES players,
    outcome TEXT
);

CREATE UNIQUE INDEX reports_once ON reports (fingerprint) WHERE closed_at IS NULL;
CREATE INDEX reports_open ON reports (at, id) WHERE closed_at IS NULL;
CREATE INDEX reports_closed ON reports (closed_at, id) WHERE closed_at IS NOT NULL;
CREATE INDEX reports_by_reporter ON reports (reporter);
CREATE INDEX reports_by_player ON reports (player_id);

CREATE TABLE acts (
    position INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    at INTEGER NOT NULL,
    moderator TEXT,
    action TEXT NOT NULL,
    reason TEXT NOT NULL,
    player_id TEXT,
    match_id TEXT,
    tournament_id TEXT,
    until INTEGER
);

CREATE INDEX acts_by_player ON acts (player_id, position);

CREATE TRIGGER acts_never_change BEFORE UPDATE ON acts
BEGIN SELECT RAISE(ABORT, 'The record is append-only'); END;

CREATE TRIGGER acts_never_go BEFORE DELETE ON acts
BEGIN SELECT RAISE(ABORT, 'The record is append-only'); END;

CREATE TRIGGER acts_are_never_replaced BEFORE INSERT ON acts
WHEN EXISTS (SELECT 1 FROM acts WHERE position = NEW.position OR id = NEW.id)
BEGIN SELECT RAISE(ABORT, 'The record is append-only'); END;

CREATE TABLE removed_texts (
    act_id TEXT PRIMARY KEY,
    player_id TEXT NOT NULL REFERENCES players,
    text TEXT NOT NULL
);

CREATE INDEX removed_texts_by_player ON removed_texts (player_id);
