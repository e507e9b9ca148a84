ALTER TABLE players
    ADD COLUMN moderator boolean NOT NULL DEFAULT false,
    ADD COLUMN banned_at bigint,
    ADD COLUMN ban_reason text,
    ADD COLUMN muted_until bigint,
    ADD COLUMN mute_reason text,
    ADD COLUMN name_locked_until bigint,
    ADD COLUMN rename_reason text;

CREATE INDEX players_banned ON players (banned_at) WHERE banned_at IS NOT NULL;
CREATE INDEX players_moderating ON players (id) WHERE moderator;

CREATE TABLE blocks (
    player_id text NOT NULL REFERENCES players,
    blocked text NOT NULL REFERENCES players,
    at bigint NOT NULL,
    PRIMARY KEY (player_id, blocked)
);

CREATE INDEX blocks_by_blocked ON blocks (blocked);

-- Counts the changes to each match's messages. It is not in the head row, whose lock would hold up moves.
CREATE TABLE chats (
    match_id text PRIMARY KEY,
    revision integer NOT NULL,
    changed_at bigint NOT NULL
);

CREATE INDEX chats_by_change ON chats (changed_at);

-- A removed message keeps its row without its text, so that its number is never given to another.
CREATE TABLE messages (
    id text PRIMARY KEY,
    match_id text NOT NULL,
    channel text NOT NULL,
    number integer NOT NULL,
    position integer NOT NULL,
    revision integer NOT NULL,
    seq integer NOT NULL,
    at bigint NOT NULL,
    player_id text REFERENCES players,
    text text,
    UNIQUE (match_id, channel, number)
);

CREATE INDEX messages_by_revision ON messages (match_id, revision);
CREATE INDEX messages_by_player ON messages (player_id, match_id);

CREATE TABLE reports (
    id text PRIMARY KEY,
    fingerprint text NOT NULL,
    at bigint NOT NULL,
    reporter text NOT NULL REFERENCES players,
    kind text NOT NULL,
    subject text NOT NULL,
    player_id text REFERENCES players,
    match_id text,
    reason text,
    evidence text,
    closed_at bigint,
    closed_by text REFERENCES players,
    outcome text
);

CREATE UNIQUE INDEX reports_once ON reports (fingerprint) WHERE closed_at IS NULL;
CREATE INDEX reports_open ON reports (at, id) WHERE closed_at IS NULL;
CREATE INDEX reports_closed ON reports (closed_at, id) WHERE closed_at IS NOT NULL;
CREATE INDEX reports_by_reporter ON reports (reporter);
CREATE INDEX reports_by_player ON reports (player_id);

-- What moderators did. The operator's acts have no moderator.
CREATE TABLE acts (
    position integer PRIMARY KEY,
    id text NOT NULL UNIQUE,
    at bigint NOT NULL,
    moderator text,
    action text NOT NULL,
    reason text NOT NULL,
    player_id text,
    match_id text,
    tournament_id text,
    until bigint
);

CREATE INDEX acts_by_player ON acts (player_id, position);

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON acts EXECUTE FUNCTION refuse_change();

-- The name or message that an act removed. It is apart from the act, so that it can be erased with its author.
CREATE TABLE removed_texts (
    act_id text PRIMARY KEY,
    player_id text NOT NULL REFERENCES players,
    text text NOT NULL
);

CREATE INDEX removed_texts_by_player ON removed_texts (player_id);
