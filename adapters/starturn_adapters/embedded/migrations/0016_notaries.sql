-- The matches that name each notary. A notary's feed deletes the rows of those that it finds ended.
CREATE TABLE notary_matches (
    notary TEXT NOT NULL,
    match_id TEXT NOT NULL,
    PRIMARY KEY (notary, match_id)
) WITHOUT ROWID;
