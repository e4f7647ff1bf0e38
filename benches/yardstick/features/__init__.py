"""Times each feature through each interface, at its usual size and at ten times that."""

import functools

from report import Figures, Rounds, median, print_rows, rounded, spread

from . import classes, games, learning, lists, tournaments
from .stage import staged

# Each scene, and the finished games that its database starts with at the usual size.
SCENES = {
    "lists": (lists.browse, 10_000),
    "admin": (lists.administer, 10_000),
    "long_game": (games.long_game, 0),
    "returning": (games.returning, 0),
    "engine": (learning.engine, 0),
    "puzzles": (learning.puzzles, 0),
    "match": (learning.match, 0),
    "classes": (classes.enrol, 0),
    "login": (classes.log_in, 0),
    "swiss": (functools.partial(tournaments.hold, system="swiss", entrants=50, rounds=5), 0),
    "round_robin": (functools.partial(tournaments.hold, system="round_robin", entrants=6), 0),
    "arena": (functools.partial(tournaments.hold, system="arena", entrants=50, rounds=5), 0),
}
NAMES = list(SCENES)
SCALES = {"usual": 1, "tenfold": 10}


def measure(name: str, executable: str, seed: int, _quick: bool) -> dict[str, Figures]:
    scene, stored_games = SCENES[name]
    results = {}
    for size, scale in SCALES.items():
        with staged(executable, seed, scale, stored_games * scale) as stage:
            scene(stage)
            for feature, figures in stage.figures().items():
                results.setdefault(feature, {}).update({f"{size}_{field}": it for field, it in figures.items()})
    return results


def print_table(rounds: dict[str, Rounds]) -> None:
    rows = [["", "usual ms", "tenfold ms", "growth", "its slowest", "its server CPU"]]
    for name, measured in rounds.items():
        for feature in measured[0]:
            times = [spread(measured, feature, f"{size}_ms") for size in SCALES]
            growth = median(measured, feature, "tenfold_ms") / median(measured, feature, "usual_ms")
            details = [rounded(median(measured, feature, f"tenfold_{field}")) for field in ("slowest_ms", "cpu_ms")]
            rows.append([f"{name}: {feature}", *times, f"{growth:.1f}x", *details])
    print_rows(rows)
