CREATE TABLE saga_entries (
    saga_id TEXT NOT NULL,
    seq INTEGER NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (saga_id, seq)
) WITHOUT ROWID;

CREATE TRIGGER saga_entries_never_change BEFORE UPDATE ON saga_entries
BEGIN SELECT RAISE(ABORT, 'The record of a saga is append-only'); END;

CREATE TRIGGER saga_entries_never_go BEFORE DELETE ON saga_entries
BEGIN SELECT RAISE(ABORT, 'The record of a saga is append-only'); END;

CREATE TRIGGER saga_entries_are_never_replaced BEFORE INSERT ON saga_entries
WHEN EXISTS (SELECT 1 FROM saga_entries WHERE saga_id = NEW.saga_id AND seq = NEW.seq)
BEGIN SELECT RAISE(IGNORE); END;
