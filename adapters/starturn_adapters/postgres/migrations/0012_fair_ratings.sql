-- Each player's part in each ledger item. `counts` is true for a match that has not been annulled.
CREATE TABLE ledger_seats (
    game text NOT NULL,
    position integer NOT NULL,
    player text NOT NULL,
    match_id text NOT NULL,
    at bigint NOT NULL,
    rating integer NOT NULL,
    counts boolean NOT NULL,
    PRIMARY KEY (game, position, player)
);

CREATE INDEX ledger_seats_by_player ON ledger_seats (game, player, position);

INSERT INTO ledger_seats
SELECT game, position, change ->> 'player', match_id, (item ->> 'at')::bigint, (change -> 'after' ->> 'rating')::integer, true
FROM ledger, CAST(convert_from(body, 'UTF8') AS jsonb) AS item, jsonb_array_elements(item -> 'changes') AS change;

ALTER TABLE standings ADD COLUMN provisional boolean NOT NULL DEFAULT true;

UPDATE standings SET provisional = false WHERE matches >= 5 AND 3 <= (
    SELECT count(DISTINCT other.player) FROM ledger_seats AS own JOIN ledger_seats AS other USING (game, position)
    WHERE own.game = standings.game AND own.player = standings.player AND other.player <> own.player
);

DROP INDEX standings_by_rating;
CREATE INDEX standings_by_rating ON standings (game, provisional, rating DESC, player);
