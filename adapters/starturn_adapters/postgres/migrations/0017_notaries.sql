-- The matches that name each notary. A notary's feed deletes the rows of those that it finds ended.
CREATE TABLE notary_matches (
    notary text NOT NULL,
    match_id text NOT NULL,
    PRIMARY KEY (notary, match_id)
);
