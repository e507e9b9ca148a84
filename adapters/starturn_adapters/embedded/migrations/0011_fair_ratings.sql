-- Each player's part in each ledger item. `counts` is true for a match that has not been annulled.
CREATE TABLE ledger_seats (
    game TEXT NOT NULL,
    position INTEGER NOT NULL,
    player TEXT NOT NULL,
    match_id TEXT NOT NULL,
    at INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    counts INTEGER NOT NULL,
    PRIMARY KEY (game, position, player)
) WITHOUT ROWID;

CREATE INDEX ledger_seats_by_player ON ledger_seats (game, player, position);

INSERT INTO ledger_seats
SELECT game, position, json_extract(value, '$.player'), match_id, json_extract(CAST(body AS TEXT), '$.at'),
    json_extract(value, '$.after.rating'), true
FROM ledger, json_each(CAST(body AS TEXT), '$.changes');

ALTER TABLE standings ADD COLUMN provisional INTEGER NOT NULL DEFAULT true;

UPDATE standings SET provisional = false WHERE matches >= 5 AND 3 <= (
    SELECT count(DISTINCT other.player) FROM ledger_seats AS own JOIN ledger_seats AS other USING (game, position)
    WHERE own.game = standings.game AND own.player = standings.player AND other.player <> own.player
);

DROP INDEX standings_by_rating;
CREATE INDEX standings_by_rating ON standings (game, provisional, rating DESC, player);
