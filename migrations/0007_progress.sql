-- A shipped puzzle's rating on this server, once someone has tried it.
CREATE TABLE puzzle_ratings (
    puzzle    INTEGER PRIMARY KEY,
    rating    REAL NOT NULL,
    deviation REAL NOT NULL
) STRICT;

-- A player's first try at each shipped puzzle, with their rating after it.
CREATE TABLE puzzle_tries (
    player    INTEGER NOT NULL,
    -- From 1, for each player.
    number    INTEGER NOT NULL,
    puzzle    INTEGER NOT NULL,
    solved    INTEGER NOT NULL,
    rating    REAL NOT NULL,
    deviation REAL NOT NULL,
    tried     INTEGER NOT NULL DEFAULT (unixepoch()),
    PRIMARY KEY (player, number),
    UNIQUE (player, puzzle)
) STRICT, WITHOUT ROWID;

-- The turning points that reviews found in a player's own moves.
CREATE TABLE mistakes (
    player     INTEGER NOT NULL,
    room       INTEGER NOT NULL,
    ply        INTEGER NOT NULL,
    position   TEXT NOT NULL,
    -- Only in Por turnos.
    plies_left INTEGER,
    played     TEXT NOT NULL,
    better     TEXT NOT NULL,
    -- A JSON list of all the moves that solve it, found when it is first set.
    good       TEXT,
    -- When it may be set again, in Unix seconds. NULL once it is solved.
    due        INTEGER DEFAULT 0,
    PRIMARY KEY (player, room, ply)
) STRICT, WITHOUT ROWID;

-- A player's rating after each counted game. It starts from the ratings as they are now.
CREATE TABLE rating_history (
    player   INTEGER NOT NULL,
    game     TEXT NOT NULL,
    games    INTEGER NOT NULL,
    rating   REAL NOT NULL,
    rated_at INTEGER,
    PRIMARY KEY (player, game, games)
) STRICT, WITHOUT ROWID;

INSERT INTO rating_history SELECT player, game, games, rating, rated_at FROM standings WHERE rating IS NOT NULL;

-- A standing is always written whole. After a game is made void it has fewer games, and the last point goes.
CREATE TRIGGER rating_history_follows_standings AFTER INSERT ON standings BEGIN
    DELETE FROM rating_history
    WHERE player = new.player AND game = new.game AND games >= iif(new.rating IS NULL, 0, new.games);
    INSERT INTO rating_history SELECT new.player, new.game, new.games, new.rating, new.rated_at WHERE new.rating IS NOT NULL;
END;
