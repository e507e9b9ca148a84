ALTER TABLE tokens
    ADD COLUMN kind text NOT NULL DEFAULT 'personal',
    ADD COLUMN app text,
    ADD COLUMN expires_at bigint,
    ADD COLUMN used_at bigint;

-- Signing up gave the token of this name.
UPDATE tokens SET kind = 'device' WHERE name = 'first';

-- Link and recovery codes, passkey challenges and OAuth's codes. A used one stays until it expires.
CREATE TABLE one_time_codes (
    hash bytea PRIMARY KEY,
    purpose text NOT NULL,
    player_id text REFERENCES players,
    data bytea NOT NULL,
    expires_at bigint,
    made_by bytea,
    used_at bigint,
    exchanged_for bytea
);

CREATE INDEX one_time_codes_by_player ON one_time_codes (player_id, purpose) WHERE player_id IS NOT NULL;
CREATE INDEX one_time_codes_by_expiry ON one_time_codes (expires_at) WHERE expires_at IS NOT NULL;

CREATE TABLE passkeys (
    id text PRIMARY KEY,
    player_id text NOT NULL REFERENCES players,
    name text NOT NULL,
    credential_id bytea NOT NULL,
    public_key bytea NOT NULL,
    sign_count bigint NOT NULL,
    host text NOT NULL,
    created_at bigint NOT NULL,
    used_at bigint
);

CREATE INDEX passkeys_by_player ON passkeys (player_id);
