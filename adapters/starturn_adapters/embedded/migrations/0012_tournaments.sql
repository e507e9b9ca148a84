CREATE TABLE tournament_entries (
    tournament_id TEXT NOT NULL,
    seq INTEGER NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (tournament_id, seq)
) WITHOUT ROWID;

CREATE TRIGGER tournament_entries_never_change BEFORE UPDATE ON tournament_entries
BEGIN SELECT RAISE(ABORT, 'The record of a tournament is append-only'); END;

CREATE TRIGGER tournament_entries_never_go BEFORE DELETE ON tournament_entries
BEGIN SELECT RAISE(ABORT, 'The record of a tournament is append-only'); END;

CREATE TRIGGER tournament_entries_are_never_replaced BEFORE INSERT ON tournament_entries
WHEN EXISTS (SELECT 1 FROM tournament_entries WHERE tournament_id = NEW.tournament_id AND seq = NEW.seq)
BEGIN SELECT RAISE(IGNORE); END;

CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    created_at INTEGER NOT NULL,
    updated_at INTEGER NOT NULL,
    game TEXT NOT NULL,
    status TEXT NOT NULL,
    listed INTEGER NOT NULL,
    summary BLOB NOT NULL,
    payer TEXT
);

CREATE INDEX tournaments_by_status ON tournaments (status, created_at, id) WHERE listed;
CREATE INDEX tournaments_by_age ON tournaments (created_at, id) WHERE listed;

CREATE TABLE tournament_members (
    player TEXT NOT NULL,
    tournament_id TEXT NOT NULL,
    PRIMARY KEY (player, tournament_id)
) WITHOUT ROWID;

CREATE TABLE tournament_texts (
    tournament_id TEXT NOT NULL,
    seq INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (tournament_id, seq)
) WITHOUT ROWID;
