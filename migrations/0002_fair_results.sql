-- The server's own numbers.
CREATE TABLE counters (
    name  TEXT PRIMARY KEY,
    value INTEGER NOT NULL
) STRICT;

INSERT INTO counters VALUES
    -- The milliseconds for which it has been able to take moves.
    ('uptime', 0),
    -- The highest number of a deleted room, so that its code is not given out again.
    ('last_room', 0),
    -- Whether free pages may hold personal data. Format 1 did not zero them.
    ('has_stale_pages', EXISTS (SELECT 1 FROM players));

-- Whether everyone moved. Format 1 rated every counted game.
ALTER TABLE games ADD COLUMN rated INTEGER NOT NULL DEFAULT 1;
-- Whether the host took it out of the standings.
ALTER TABLE games ADD COLUMN void INTEGER NOT NULL DEFAULT 0;
CREATE INDEX games_called_off ON games (ended) WHERE result ->> 'reason' = 'abandoned';

-- When the rating last changed. Its deviation grows from then.
ALTER TABLE standings ADD COLUMN rated_at INTEGER;
UPDATE standings SET rated_at = (
    SELECT ended FROM games WHERE id = (
        SELECT max(game_id) FROM results WHERE player = standings.player AND game = standings.game AND counted
    )
) WHERE rating IS NOT NULL;

-- A room says where it came from.
UPDATE rooms SET setup = json_set(setup, '$.origin', 'seek') WHERE setup ->> 'seek';
