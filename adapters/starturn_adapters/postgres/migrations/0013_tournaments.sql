-- As with a saga, the primary key settles a race between two entries.
CREATE TABLE tournament_entries (
    tournament_id text NOT NULL,
    seq integer NOT NULL,
    body bytea NOT NULL,
    PRIMARY KEY (tournament_id, seq)
);

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON tournament_entries EXECUTE FUNCTION refuse_change();

-- What lists show, written with each entry. `payer` names the address whose rate limit its bots count against.
CREATE TABLE tournaments (
    id text COLLATE "C" PRIMARY KEY,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    game text NOT NULL,
    status text NOT NULL,
    listed boolean NOT NULL,
    summary bytea NOT NULL,
    payer text
);

CREATE INDEX tournaments_by_status ON tournaments (status, created_at, id) WHERE listed;
CREATE INDEX tournaments_by_age ON tournaments (created_at, id) WHERE listed;

CREATE TABLE tournament_members (
    player text NOT NULL,
    tournament_id text COLLATE "C" NOT NULL,
    PRIMARY KEY (player, tournament_id)
);

-- The name and the reasons, each under the entry that it came with. Unlike the log, they can be deleted.
CREATE TABLE tournament_texts (
    tournament_id text COLLATE "C" NOT NULL,
    seq integer NOT NULL,
    text text NOT NULL,
    PRIMARY KEY (tournament_id, seq)
);
