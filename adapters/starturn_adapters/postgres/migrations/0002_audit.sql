CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'The record is append-only: % on % is refused', TG_OP, TG_TABLE_NAME
    USING ERRCODE = 'restrict_violation';
END $$;

-- A statement's triggers are those of the table that it names, so each partition needs its own.
DO $$
DECLARE
    guarded regclass;
BEGIN
    FOR guarded IN
        SELECT relid FROM pg_partition_tree('entries') UNION ALL VALUES ('seeds'::regclass), ('packs'::regclass)
    LOOP
        EXECUTE format(
            'CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON %s EXECUTE FUNCTION refuse_change()',
            guarded
        );
    END LOOP;
END $$;

CREATE TRIGGER append_only BEFORE DELETE OR TRUNCATE ON matches EXECUTE FUNCTION refuse_change();

-- The barrier keeps a reader's own conditions from seeing, through their errors, the rows of running matches.
CREATE VIEW match_events WITH (security_barrier) AS
SELECT
    matches.id AS match_id, matches.game, matches.tag, matches.status, entries.seq,
    listed.position::integer AS position,
    (entry ->> 'at')::bigint AS at,
    entry #>> '{actor,kind}' AS actor_kind,
    (entry #>> '{actor,seat}')::integer AS actor_seat,
    entry #>> '{actor,player}' AS actor_player,
    entry #>> '{command,type}' AS command,
    listed.event ->> 'type' AS type,
    listed.event
FROM matches
JOIN entries ON entries.match_id = matches.id
-- OFFSET 0 has each body parsed once, not once for each column.
CROSS JOIN LATERAL (SELECT convert_from(entries.body, 'UTF8')::jsonb AS entry OFFSET 0) AS parsed
CROSS JOIN LATERAL jsonb_array_elements(entry -> 'events') WITH ORDINALITY AS listed (event, position)
WHERE matches.status IN ('finished', 'aborted');
