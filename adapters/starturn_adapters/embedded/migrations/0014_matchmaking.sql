ALTER TABLE players ADD COLUMN name_key BLOB;

CREATE INDEX players_by_name ON players (name_key, id);

CREATE TRIGGER player_renamed AFTER UPDATE OF name ON players WHEN NEW.name <> OLD.name
BEGIN UPDATE players SET name_key = NULL WHERE id = NEW.id; END;

CREATE TABLE seeks (
    id TEXT PRIMARY KEY,
    player_id TEXT NOT NULL REFERENCES players,
    game TEXT NOT NULL,
    queue TEXT NOT NULL,
    live INTEGER NOT NULL,
    position INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    terms BLOB NOT NULL,
    min_rating INTEGER,
    max_rating INTEGER,
    bots_at INTEGER,
    expires_at INTEGER NOT NULL,
    status TEXT NOT NULL,
    match_id TEXT,
    creation BLOB
);

CREATE UNIQUE INDEX seeks_once ON seeks (player_id, queue) WHERE status IN ('waiting', 'seating');
CREATE INDEX seeks_in_queue ON seeks (queue, position) WHERE status = 'waiting';
CREATE INDEX seeks_by_player ON seeks (player_id, created_at);
CREATE INDEX seeks_by_match ON seeks (match_id) WHERE match_id IS NOT NULL;

CREATE TABLE seek_keys (
    id TEXT PRIMARY KEY,
    seek_id TEXT NOT NULL REFERENCES seeks ON DELETE CASCADE,
    terms BLOB NOT NULL
);

CREATE INDEX seek_keys_by_seek ON seek_keys (seek_id);
