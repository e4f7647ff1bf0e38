"""Fills a database with many players and finished games, faster than they could be played."""

import contextlib
import hashlib
import os
import shutil
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from harness import CACHE, data_folder, log, replicado

GAMES_PER_PLAYER = 10

# Player N has the alias and the token `knownN`. The games are copies of some that were really
# played, between pairs that change from one round to the next.
FILL = """
CREATE TEMP TABLE sample AS SELECT setup, result, log FROM games LIMIT 500;
DELETE FROM members; DELETE FROM rooms; DELETE FROM journal; DELETE FROM results;
DELETE FROM standings; DELETE FROM games; DELETE FROM tokens; DELETE FROM players;

CREATE TEMP TABLE numbers AS
WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < {games}) SELECT n FROM up;

INSERT INTO players (id, alias, alias_key, name, age)
SELECT n, 'known' || n, 'known' || n, 'Load', 30 FROM numbers WHERE n <= {players};
INSERT INTO tokens (hash, player) SELECT sha256(alias), id FROM players;

CREATE TEMP TABLE pairs AS
SELECT n, n % {players} + 1 AS red, (n + 1 + n / {players} * 37) % {players} + 1 AS blue,
       n * 7919 % 1000003 % (SELECT count(*) FROM sample) + 1 AS copied
FROM numbers;

INSERT INTO games (id, room, setup, seats, result, created, log)
SELECT n, n, json_set(setup, '$.host', red), json_array(json_object('player', red), json_object('player', blue)),
       result, 0, log
FROM pairs CROSS JOIN sample ON sample.rowid = copied;

INSERT INTO results (player, game_id, game, score, counted, unlisted)
SELECT iif(seat, blue, red), n, 'replicado',
       coalesce(iif(json_extract(result, '$.winners[0]') = seat, 'win', NULL),
                iif(json_array_length(result, '$.winners'), 'loss', 'draw')), 1, 0
FROM pairs CROSS JOIN sample ON sample.rowid = copied, (SELECT 0 AS seat UNION SELECT 1) ORDER BY 1, 2;

INSERT INTO standings (player, game, games, wins, draws, rating, deviation, volatility, rated_at)
SELECT player, game, count(*), sum(score = 'win'), sum(score = 'draw'),
       1500 + 20.0 * (sum(score = 'win') - sum(score = 'loss')) + player % 20, 80, 0.06, CAST(strftime('%s') AS INTEGER)
FROM results GROUP BY player;
"""


def opened(folder):
    return contextlib.closing(sqlite3.connect(folder / "replicado.db"))


def filled(executable, games):
    """A data folder with `games` finished games, kept in the cache for that executable."""
    with open(executable, "rb") as program:
        digest = hashlib.sha256(program.read()).hexdigest()
    folder, stamp = CACHE / f"archive-{games}", CACHE / f"archive-{games}.stamp"
    if not stamp.exists() or stamp.read_text() != digest:
        log(f"storing {games:,} games in {folder}")
        stamp.unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)
        with replicado(executable, folder) as server:
            server.load("play", games=100, warmup=0, seconds=2)
            server.stop()
        with opened(folder) as database:
            database.create_function("sha256", 1, lambda text: hashlib.sha256(text.encode()).digest())
            database.executescript("PRAGMA journal_mode = OFF; PRAGMA cache_size = -500000;")
            database.executescript(FILL.format(games=games, players=games // GAMES_PER_PLAYER))
            database.execute("PRAGMA journal_mode = WAL")
        stamp.write_text(digest)
    return folder


@contextlib.contextmanager
def copied(executable: str, games: int) -> Iterator[Path]:
    """A copy of the filled folder, already on disk, for a server to change."""
    with data_folder() as folder:
        shutil.copy(filled(executable, games) / "replicado.db", folder)
        os.sync()
        yield folder
