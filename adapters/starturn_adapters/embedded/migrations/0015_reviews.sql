-- A cache: each row can be computed again from its match's log.
CREATE TABLE reviews (
    match_id TEXT NOT NULL PRIMARY KEY,
    version TEXT NOT NULL,
    body BLOB NOT NULL
);
