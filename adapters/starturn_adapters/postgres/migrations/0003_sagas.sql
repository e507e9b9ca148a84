-- A saga's log is a few rows, so it needs no head row: the primary key settles a race.
CREATE TABLE saga_entries (
    saga_id text NOT NULL,
    seq integer NOT NULL,
    body bytea NOT NULL,
    PRIMARY KEY (saga_id, seq)
);

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON saga_entries EXECUTE FUNCTION refuse_change();
