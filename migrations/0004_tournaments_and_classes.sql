-- The class or club that the host put a player in.
ALTER TABLE players ADD COLUMN group_name TEXT;
-- Whether the player may use the host's pages.
ALTER TABLE players ADD COLUMN is_host INTEGER NOT NULL DEFAULT 0;
CREATE INDEX players_who_host ON players (id) WHERE is_host;

-- Whether players share computers, which then remember nobody.
INSERT INTO counters VALUES ('shared_computers', 0);

CREATE TABLE tournaments (
    id      INTEGER PRIMARY KEY,
    code    INTEGER NOT NULL UNIQUE,
    -- Its setup, its entrants and how far it has got.
    head    TEXT NOT NULL,
    is_over INTEGER NOT NULL DEFAULT 0,
    created INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;
CREATE INDEX tournaments_by_status ON tournaments (is_over);

-- A game of a tournament, or a bye. A round's rows are written together, before any of its rooms.
CREATE TABLE pairings (
    tournament INTEGER NOT NULL REFERENCES tournaments (code),
    position   INTEGER NOT NULL,
    round      INTEGER NOT NULL,
    -- Places in the tournament's list of entrants. A bye has no second.
    first      INTEGER NOT NULL,
    second     INTEGER,
    -- The room's code.
    room       INTEGER,
    -- With no grounds it has no result yet, and with no winner it is a draw or does not count.
    winner     INTEGER,
    grounds    TEXT,
    -- The server's uptime at the result, in milliseconds.
    decided    INTEGER,
    PRIMARY KEY (tournament, position)
) STRICT, WITHOUT ROWID;
