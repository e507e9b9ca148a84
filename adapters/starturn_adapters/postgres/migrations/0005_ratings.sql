-- Ratings depend on order. The primary key settles a race for the next position.
CREATE TABLE ledger (
    game text NOT NULL,
    position integer NOT NULL,
    match_id text NOT NULL UNIQUE,
    body bytea NOT NULL,
    PRIMARY KEY (game, position)
);

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON ledger EXECUTE FUNCTION refuse_change();

-- Where the ledger has left each player. It changes only together with it.
CREATE TABLE standings (
    player text NOT NULL,
    game text NOT NULL,
    rating integer NOT NULL,
    mu double precision NOT NULL,
    sigma double precision NOT NULL,
    matches integer NOT NULL,
    wins integer NOT NULL,
    PRIMARY KEY (player, game)
);

CREATE INDEX standings_by_rating ON standings (game, rating DESC, player);

-- Filled in the commit that finishes a rated match, so that no crash can keep one out of the ledger.
CREATE TABLE unrated (
    match_id text PRIMARY KEY,
    at bigint NOT NULL
);

CREATE FUNCTION rated_match_finished() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO unrated SELECT NEW.id, NEW.at WHERE NOT EXISTS (SELECT FROM ledger WHERE match_id = NEW.id)
    ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;

CREATE TRIGGER rated_match_finished AFTER UPDATE ON matches
FOR EACH ROW WHEN (NEW.rated AND NEW.status = 'finished') EXECUTE FUNCTION rated_match_finished();
