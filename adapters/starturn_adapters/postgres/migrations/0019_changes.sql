-- A row for each recent group commit, with the `seq` that it gave each match, as a JSON object.
CREATE TABLE changes (position bigint NOT NULL, at bigint NOT NULL, seqs text NOT NULL);

-- Logical replication allows no DELETE without this. A key would not do, since a restore can reuse a position.
ALTER TABLE changes REPLICA IDENTITY FULL;

CREATE INDEX changes_in_order ON changes (position);

-- A node of an earlier release calls this too, so its commits are noted.
CREATE OR REPLACE FUNCTION append_entries(rows appended[]) RETURNS SETOF bigint LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off AS $$
BEGIN
    RETURN QUERY WITH moved AS (
        UPDATE matches
        SET seq = batch.seq, link = batch.link, at = batch.at, status = batch.status,
            due_at = batch.due_at, vacancies = batch.vacancies,
            players = string_to_array(batch.players, ','),
            awaiting = string_to_array(batch.awaiting, ',')::integer[],
            invited = string_to_array(batch.invited, ','),
            summary = coalesce(batch.summary, matches.summary)
        FROM unnest(rows) WITH ORDINALITY AS batch,
            LATERAL (SELECT ctid FROM matches WHERE id = batch.id FOR NO KEY UPDATE SKIP LOCKED) AS locked
        WHERE matches.ctid = locked.ctid AND matches.link = batch.previous_link
        AND (batch.key IS NULL OR NOT EXISTS (
            SELECT FROM entries WHERE match_id = batch.id AND player = batch.player AND key = batch.key OFFSET 0
        ))
        RETURNING batch.*
    ), written AS (
        INSERT INTO entries SELECT id, seq, body, link, player, key, seal_key_id, seal_signature FROM moved
    ), noted AS (
        INSERT INTO changes
        SELECT pg_current_xact_id()::text::bigint, max(moved.at), json_object_agg(id, seq) FROM moved HAVING count(*) > 0
    )
    SELECT ordinality FROM moved;
END $$;
