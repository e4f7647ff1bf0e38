"""The loads that only Replicado is put under. Each case returns its figures."""

import os
import ssl
import statistics
import time
from pathlib import Path

import archive
from harness import data_folder, replicado
from report import Figures, Rounds, print_rows, spread

# Few enough connections from each address to stay within the default limits.
ADDRESSES = 250
PLAY = "moves_per_s", "cpu_us_per_move", "p50_us", "p99_us"


def picked(figures, *names):
    return {name: figures[name] for name in names}


def playing(experiment, limited=False, also=(), **options):
    """A case that plays on a new database."""

    def case(executable, window):
        with replicado(executable, limited=limited) as server:
            return picked(server.load(experiment, **{**window, **options}), *PLAY, *also)

    return case


def certificate(server, folder):
    """The generator's option for reaching `server` over TLS."""
    file = folder / "certificate.pem"
    file.write_text(ssl.get_server_certificate(("127.0.0.1", server.port)))
    return {"certificate": file}


def tls(executable, window):
    with data_folder() as folder, replicado(executable) as server:
        return picked(server.load("play", **certificate(server, folder), **window), *PLAY)


def capacity(executable, window):
    """As deployed: TLS and the default limits, with 9,000 games that each move every second."""
    with data_folder() as folder, replicado(executable, limited=True) as server:
        options = {"games": 9000, "rate": 9000, "addresses": ADDRESSES, **certificate(server, folder)}
        return picked(server.load("play", **options, **window), *PLAY, "server_busy", "rss_kib")


def restart(encrypted):
    """A case in which everyone comes back at once. Its time includes the server's start."""

    def case(executable, window):
        options = {"addresses": ADDRESSES, "seed": window["seed"]}
        with data_folder() as folder:
            with replicado(executable, folder) as server:
                memories = server.load("seat", games=9000, **options)
                options |= certificate(server, folder) if encrypted else {}
            with replicado(executable, folder, limited=True) as server:
                resumed = server.load("resume", memories, **options)
                return {**resumed, "seconds": resumed["seconds"] + server.start_ms / 1e3}

    return case


def register(executable, _):
    with replicado(executable, limited=True) as server:
        return server.load("register", count=30_000, addresses=ADDRESSES)


def spectators(executable, window):
    with replicado(executable, limited=True) as server:
        return server.load("spectate", count=5000, addresses=ADDRESSES, seed=window["seed"])


def browser_crowd(executable: str, window: Figures) -> Figures:
    def watched_from(ply: int) -> Figures:
        with replicado(executable) as server:
            return server.load("spectate", speaking="pages", count=1000, turns=10, after=ply, seed=window["seed"])

    early, late = watched_from(0), watched_from(970)
    return {
        **picked(early, "cpu_us_per_spectator", "bytes_per_move"),
        "late_cpu_us_per_spectator": late["cpu_us_per_spectator"],
    }


def browser_class(executable: str, window: Figures) -> Figures:
    def cpu_us_per_move(speaking: str) -> float:
        with replicado(executable) as server:
            return server.load("play", speaking=speaking, games=100, rate=500, turns=500, **window)["cpu_us_per_move"]

    in_pages, bare = cpu_us_per_move("pages"), cpu_us_per_move("replicado")
    return {"cpu_us_per_move": in_pages, "bare_cpu_us_per_move": bare, "extra_cpu_us_per_page": (in_pages - bare) / 2}


def archived(games):
    """A case on a database that already holds `games`."""

    def case(executable, window):
        known = games // archive.GAMES_PER_PLAYER
        with archive.copied(executable, games) as folder, replicado(executable, folder) as server:
            lists = server.load("query", known=known, seed=window["seed"])
            played = picked(server.load("play", known=known, **window), *PLAY, "rss_kib")
            return {"start_ms": server.start_ms, **lists, **played}

    return case


def disk(executable, window):
    """The database's size for each game. The journal is left out, since it never passes a fixed size."""
    with data_folder() as folder:
        with replicado(executable, folder) as server:
            server.load("play", games=100, seed=window["seed"], warmup=0, seconds=10)
            server.stop()
        with archive.opened(folder) as database:
            database.execute("DELETE FROM journal")
            lines = "avg(length(log) - length(replace(log, char(10), '')) - 1)"
            games, moves = database.execute(f"SELECT count(*), {lines} FROM games").fetchone()
            used = "(page_count - freelist_count) * page_size"
            pages = "pragma_page_count, pragma_freelist_count, pragma_page_size"
            (size,) = database.execute(f"SELECT {used} FROM {pages}").fetchone()
    return {"games": games, "bytes_per_game": size / games, "moves_per_game": moves}


def idle(executable, window):
    with replicado(executable, limited=True) as server:
        time.sleep(1)
        before = server.cpu_seconds()
        time.sleep(window["seconds"])
        cpu_us = (server.cpu_seconds() - before) * 1e6
        pages = int(Path(f"/proc/{server.process.pid}/statm").read_text().split()[1])
        return {"start_ms": server.start_ms, "rss_kib": pages * os.sysconf("SC_PAGE_SIZE") / 1024, "cpu_us": cpu_us}


def fsync(*_):
    """The disk alone: overwriting one page and waiting for it, as a commit does."""
    with data_folder() as folder, open(folder / "page", "wb", buffering=0) as file:
        times = []
        for _ in range(2000):
            started = time.perf_counter()
            os.pwrite(file.fileno(), os.urandom(4096), 0)
            os.fsync(file.fileno())
            times.append((time.perf_counter() - started) * 1e6)
    return {"p50_us": statistics.median(times), "p99_us": statistics.quantiles(times, n=100)[-1]}


CASES = {
    "fsync": fsync,
    "idle": idle,
    "plain": playing("play"),
    "tls": tls,
    # At most 50 messages a second on each connection, which is half the limit.
    "limits": playing("play", limited=True, rate=100_000, addresses=ADDRESSES),
    "readers": playing("play", reads=1000, also=["pages_per_s"]),
    "bots": playing("play", games=10, rate=500, bots=100, also=["bot_moves_per_s"]),
    "sacaito": playing("sacaito", games=500),
    "dados": playing("dados"),
    "tenth": archived(100_000),
    "million": archived(1_000_000),
    "capacity": capacity,
    "restart": restart(encrypted=False),
    "restart_tls": restart(encrypted=True),
    "register": register,
    "spectators": spectators,
    "browser_crowd": browser_crowd,
    "browser_class": browser_class,
    "disk": disk,
}


NAMES = list(CASES)


def measure(name, executable, seed, quick):
    return {"case": CASES[name](executable, {"seed": seed, "warmup": 1 if quick else 2, "seconds": 2 if quick else 4})}


def print_table(rounds: dict[str, Rounds]) -> None:
    for name, measured in rounds.items():
        print(name)
        print_rows([[f"  {field}", spread(measured, "case", field)] for field in measured[0]["case"]])
