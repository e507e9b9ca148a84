-- A cache: each row can be computed again from its match's log.
CREATE TABLE reviews (
    match_id text PRIMARY KEY,
    version text NOT NULL,
    body bytea NOT NULL
);
