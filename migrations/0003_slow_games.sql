-- The uptime at which a room that is not kept in memory must be looked at: its deadline.
ALTER TABLE rooms ADD COLUMN due INTEGER;
CREATE INDEX rooms_by_due ON rooms (due) WHERE due NOT NULL;

-- The last lines that a room's players could hear.
CREATE TABLE chat (
    id        INTEGER PRIMARY KEY,
    room      INTEGER NOT NULL,
    player    INTEGER NOT NULL,
    text      TEXT NOT NULL,
    spectator INTEGER NOT NULL
) STRICT;
CREATE INDEX chat_by_room ON chat (room);

-- A room in which a player has missed something.
CREATE TABLE missed (
    player     INTEGER NOT NULL,
    room       INTEGER NOT NULL,
    -- Whether they missed its end.
    ending     INTEGER NOT NULL DEFAULT 0,
    -- The first line of its chat that they missed.
    first_line INTEGER,
    noted      INTEGER NOT NULL DEFAULT (unixepoch()),
    PRIMARY KEY (player, room)
) STRICT, WITHOUT ROWID;

-- Why a token stopped working, to tell whoever still holds it. It names no player.
CREATE TABLE revoked (
    hash  BLOB PRIMARY KEY,
    cause TEXT NOT NULL,
    noted INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT, WITHOUT ROWID;
CREATE INDEX revoked_by_age ON revoked (noted);
