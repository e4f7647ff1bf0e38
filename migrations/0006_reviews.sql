-- The engine's review of a finished game, as JSON. It is made once.
CREATE TABLE reviews (
    room   INTEGER PRIMARY KEY REFERENCES games (room) ON DELETE CASCADE,
    review TEXT NOT NULL
) STRICT;
