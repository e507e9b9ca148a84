-- One row of a group commit. Its lists travel as text, which costs a node less to encode than arrays.
CREATE TYPE appended AS (
    id text, seq integer, link bytea, at bigint, status text, due_at bigint, vacancies integer,
    players text, awaiting text, invited text, summary bytea,
    previous_link bytea, body bytea, player text, key text, seal_key_id text, seal_signature bytea
);

-- Gives the positions, from 1, of the rows that it wrote.
--
-- Planning this takes longer than running it, and a function keeps its plan, even behind a pooler. The plan may
-- be made while the tables are empty, so it is held to indexes.
--
-- `locked` leaves out a head row that someone else holds, so a batch neither deadlocks nor waits for one match's
-- sake. If another node has committed since the statement began, `locked` has a version of the row that the UPDATE
-- cannot see, and so that is left out too. This covers a key which the other node used just then, and which
-- NOT EXISTS cannot see yet.
CREATE FUNCTION append_entries(rows appended[]) RETURNS SETOF bigint LANGUAGE plpgsql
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
    )
    SELECT ordinality FROM moved;
END $$;
