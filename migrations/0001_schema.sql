-- The server's own keys: TLS, cookies and room codes.
CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value BLOB NOT NULL
) STRICT;

CREATE TABLE players (
    id         INTEGER PRIMARY KEY,
    alias      TEXT NOT NULL,
    -- The alias as it is compared. NULL once the player is erased.
    alias_key  TEXT UNIQUE,
    name       TEXT NOT NULL,
    age        INTEGER NOT NULL,
    -- An Argon2id hash.
    password   TEXT,
    banned     INTEGER NOT NULL DEFAULT 0,
    -- A JSON list of the players whose chat this one does not hear.
    muted      TEXT NOT NULL DEFAULT '[]',
    registered INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;

CREATE TABLE tokens (
    hash   BLOB PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players
) STRICT, WITHOUT ROWID;
CREATE INDEX tokens_by_player ON tokens (player);

-- Unfinished rooms. A room's events are its `log` followed by its lines in `journal`.
CREATE TABLE rooms (
    id         INTEGER PRIMARY KEY,
    setup      TEXT NOT NULL,
    seats      TEXT NOT NULL,
    -- Whether it has a deadline, and so is loaded at start.
    runs_alone INTEGER NOT NULL,
    created    INTEGER NOT NULL DEFAULT (unixepoch()),
    log        TEXT NOT NULL DEFAULT ''
) STRICT;

CREATE TABLE members (
    room   INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    player INTEGER NOT NULL,
    role   TEXT NOT NULL,
    PRIMARY KEY (room, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_player ON members (player);

-- One row a commit, one line an event: the room's id, a space, and the line of its log.
CREATE TABLE journal (
    id    INTEGER PRIMARY KEY,
    lines TEXT NOT NULL
) STRICT;

-- Finished rooms, in the order they ended.
CREATE TABLE games (
    id      INTEGER PRIMARY KEY,
    room    INTEGER NOT NULL UNIQUE,
    setup   TEXT NOT NULL,
    seats   TEXT NOT NULL,
    result  TEXT NOT NULL,
    created INTEGER NOT NULL,
    ended   INTEGER NOT NULL DEFAULT (unixepoch()),
    log     TEXT NOT NULL
) STRICT;

-- How each finished game went for each person in it.
CREATE TABLE results (
    player   INTEGER NOT NULL,
    game_id  INTEGER NOT NULL,
    game     TEXT NOT NULL,
    score    TEXT NOT NULL CHECK (score IN ('win', 'draw', 'loss')),
    -- Whether it counts for the ranking: two or more people played.
    counted  INTEGER NOT NULL,
    unlisted INTEGER NOT NULL,
    PRIMARY KEY (player, game_id)
) STRICT, WITHOUT ROWID;

-- The sums of the counted `results`, written in the same transaction.
CREATE TABLE standings (
    player     INTEGER NOT NULL,
    game       TEXT NOT NULL,
    games      INTEGER NOT NULL,
    wins       INTEGER NOT NULL,
    draws      INTEGER NOT NULL,
    rating     REAL,
    deviation  REAL,
    volatility REAL,
    PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;
