ALTER TABLE tokens ADD COLUMN kind TEXT NOT NULL DEFAULT 'personal';
ALTER TABLE tokens ADD COLUMN app TEXT;
ALTER TABLE tokens ADD COLUMN expires_at INTEGER;
ALTER TABLE tokens ADD COLUMN used_at INTEGER;

-- Signing up gave the token of this name.
UPDATE tokens SET kind = 'device' WHERE name = 'first';

-- Link and recovery codes, passkey challenges and OAuth's codes. A used one stays until it expires.
CREATE TABLE one_time_codes (
    hash BLOB PRIMARY KEY,
    purpose TEXT NOT NULL,
    player_id TEXT REFERENCES players,
    data BLOB NOT NULL,
    expires_at INTEGER,
    made_by BLOB,
    used_at INTEGER,
    exchanged_for BLOB
);

CREATE INDEX one_time_codes_by_player ON one_time_codes (player_id, purpose) WHERE player_id IS NOT NULL;
CREATE INDEX one_time_codes_by_expiry ON one_time_codes (expires_at) WHERE expires_at IS NOT NULL;

CREATE TABLE passkeys (
    id TEXT PRIMARY KEY,
    player_id TEXT NOT NULL REFERENCES players,
    name TEXT NOT NULL,
    credential_id BLOB NOT NULL,
    public_key BLOB NOT NULL,
    sign_count INTEGER NOT NULL,
    host TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    used_at INTEGER
);

CREATE INDEX passkeys_by_player ON passkeys (player_id);
