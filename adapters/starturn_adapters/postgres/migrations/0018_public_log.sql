-- The public Merkle log. `key` says what a leaf is of, so that nothing is entered twice. A leaf with an `origin`
-- names the log from there on.
CREATE TABLE log_leaves (
    position bigint PRIMARY KEY,
    key text NOT NULL UNIQUE,
    body bytea NOT NULL,
    hash bytea NOT NULL,
    origin text
);

CREATE INDEX log_origins ON log_leaves (position) WHERE origin IS NOT NULL;

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON log_leaves EXECUTE FUNCTION refuse_change();

-- The hashes in the tiles of level 1 and above. Each can be computed again from the leaves' hashes.
CREATE TABLE log_hashes (
    level integer NOT NULL,
    position bigint NOT NULL,
    hash bytea NOT NULL,
    PRIMARY KEY (level, position)
);

-- Each player's latest. `since` is when they posted their first.
CREATE TABLE log_cosignatures (
    player_id text PRIMARY KEY REFERENCES players,
    public_key bytea NOT NULL,
    origin text NOT NULL,
    size bigint NOT NULL,
    time bigint NOT NULL,
    signature bytea NOT NULL,
    since bigint NOT NULL
);

CREATE INDEX log_cosignatures_by_key ON log_cosignatures (public_key, origin, size, time);
CREATE INDEX log_cosignatures_by_size ON log_cosignatures (origin, size, since, player_id);

-- The rest serves only older nodes that keep running during a rolling upgrade. They write no outbox item for the
-- log, and an audit would take a match without its leaves for a hidden one.
CREATE FUNCTION queue_leaf_for_older_nodes() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_ARGV[0] = 'ledger' THEN
        INSERT INTO outbox (reaction, log_id, seq, subject, at)
        VALUES ('public-log', NEW.game, NEW.position, 'ledger', (extract(epoch FROM now()) * 1000)::bigint)
        ON CONFLICT DO NOTHING;
    ELSE
        INSERT INTO outbox (reaction, log_id, seq, subject, at) VALUES ('public-log', NEW.id, NEW.seq, TG_ARGV[0], NEW.at)
        ON CONFLICT DO NOTHING;
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER queue_start_for_older_nodes AFTER INSERT ON matches FOR EACH ROW
WHEN (NEW.seq = 1) EXECUTE FUNCTION queue_leaf_for_older_nodes('start');

CREATE TRIGGER queue_seal_for_older_nodes AFTER UPDATE ON matches FOR EACH ROW
WHEN (NEW.status <> OLD.status AND NEW.status IN ('finished', 'aborted')) EXECUTE FUNCTION queue_leaf_for_older_nodes('seal');

CREATE TRIGGER queue_item_for_older_nodes AFTER INSERT ON ledger FOR EACH ROW
EXECUTE FUNCTION queue_leaf_for_older_nodes('ledger');
