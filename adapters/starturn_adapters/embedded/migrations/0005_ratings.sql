CREATE TABLE ledger (
    game TEXT NOT NULL,
    position INTEGER NOT NULL,
    match_id TEXT NOT NULL UNIQUE,
    body BLOB NOT NULL,
    PRIMARY KEY (game, position)
) WITHOUT ROWID;

CREATE TRIGGER ledger_never_changes BEFORE UPDATE ON ledger
BEGIN SELECT RAISE(ABORT, 'The ledger is append-only'); END;

CREATE TRIGGER ledger_never_goes BEFORE DELETE ON ledger
BEGIN SELECT RAISE(ABORT, 'The ledger is append-only'); END;

CREATE TRIGGER ledger_is_never_replaced BEFORE INSERT ON ledger
WHEN EXISTS (SELECT 1 FROM ledger WHERE match_id = NEW.match_id OR (game = NEW.game AND position = NEW.position))
BEGIN SELECT RAISE(ABORT, 'The ledger is append-only'); END;

CREATE TABLE standings (
    player TEXT NOT NULL,
    game TEXT NOT NULL,
    rating INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (player, game)
) WITHOUT ROWID;

CREATE INDEX standings_by_rating ON standings (game, rating DESC, player);

CREATE TABLE unrated (
    match_id TEXT PRIMARY KEY,
    at INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TRIGGER rated_match_finished AFTER UPDATE ON matches WHEN NEW.rated AND NEW.status = 'finished'
BEGIN
    INSERT INTO unrated SELECT NEW.id, NEW.at
    WHERE NOT EXISTS (SELECT 1 FROM ledger WHERE match_id = NEW.id)
    AND NOT EXISTS (SELECT 1 FROM unrated WHERE match_id = NEW.id);
END;
