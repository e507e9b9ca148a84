-- A row for each recent group commit, with the `seq` that it gave each match, as a JSON object.
CREATE TABLE changes (position INTEGER PRIMARY KEY, at INTEGER NOT NULL, seqs TEXT NOT NULL);
