-- One entry can now leave several items of a reaction, such as a notice for each player.
ALTER TABLE outbox DROP CONSTRAINT outbox_pkey, ADD PRIMARY KEY (reaction, log_id, seq, subject);

-- Webhooks and push subscriptions. A channel gets the notices of its topic, which is a player's or a match's id.
CREATE TABLE channels (
    id text PRIMARY KEY,
    player_id text NOT NULL REFERENCES players,
    topic text NOT NULL,
    format text NOT NULL,
    url text NOT NULL,
    kinds text NOT NULL,
    site text NOT NULL,
    created_at bigint NOT NULL,
    token_hash bytea,
    push_key bytea,
    push_secret bytea,
    disabled_at bigint
);

CREATE INDEX channels_by_topic ON channels (topic) WHERE disabled_at IS NULL;
CREATE INDEX channels_by_player ON channels (player_id);
CREATE INDEX channels_by_push_secret ON channels (push_secret) WHERE push_secret IS NOT NULL;

CREATE TABLE deliveries (
    id text PRIMARY KEY,
    channel_id text NOT NULL REFERENCES channels ON DELETE CASCADE,
    notice bytea NOT NULL,
    created_at bigint NOT NULL,
    status text NOT NULL,
    attempts integer NOT NULL,
    tried_at bigint,
    next_try_at bigint,
    error text
);

CREATE INDEX deliveries_by_channel ON deliveries (channel_id, created_at, id);
CREATE INDEX deliveries_by_age ON deliveries (created_at);

-- Like append_entries, and a function for the same reasons. The last three arguments have one element for each outbox
-- item: its entry's position, its topic and its JSON. An item with a topic is written only if that topic has a
-- channel, and `has_listener` says that one was. Most have none, so their JSON is never parsed.
--
-- `assuming` has the positions of the entries that came without notices. Those are left out if any would be wanted.
CREATE FUNCTION append_and_queue(rows appended[], assuming bigint[], positions bigint[], topics text[], items text[])
RETURNS TABLE (entry bigint, has_listener boolean) LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off AS $$
DECLARE
    mistaken bigint;
    written bigint[];
    listened text[] := '{}';
BEGIN
    FOR mistaken IN SELECT ordinality FROM unnest(rows) WITH ORDINALITY AS batch
    WHERE ordinality = ANY(assuming) AND EXISTS (
        SELECT FROM channels WHERE disabled_at IS NULL
        AND topic = ANY(string_to_array(batch.players, ',') || batch.id) OFFSET 0
    ) LOOP
        rows[mistaken] := NULL;
    END LOOP;
    written := ARRAY(SELECT append_entries(rows));
    IF topics <> '{}' THEN
        listened := ARRAY(SELECT topic FROM channels WHERE topic = ANY(topics) AND disabled_at IS NULL);
    END IF;
    IF listened = '{}' AND array_position(topics, NULL) IS NULL THEN
        RETURN QUERY SELECT unnest(written), false;
        RETURN;
    END IF;
    RETURN QUERY WITH wanted AS (
        SELECT * FROM unnest(positions, topics, items) AS offered (position, topic, item)
        WHERE (topic IS NULL OR topic = ANY(listened)) AND offered.position = ANY(written)
    ), queued AS (
        INSERT INTO outbox (reaction, log_id, seq, subject, at, due_at)
        SELECT reaction, log_id, seq, subject, at, due_at FROM wanted, json_populate_record(NULL::outbox, item::json)
        ON CONFLICT DO NOTHING
    )
    SELECT each, each IN (SELECT wanted.position FROM wanted WHERE topic IS NOT NULL) FROM unnest(written) AS each;
END $$;
