"""The engine, the puzzles and matches between programs."""

import functools
import json
import shlex
import sys

from harness import HERE

from .playing import red_to_move, whole_game
from .stage import Stage

SHIPPED_PUZZLES = 1200


def engine(stage: Stage) -> None:
    seats, script = [stage.player(), stage.player()], stage.script(turns=30 * stage.scale)
    student, room = seats[0], whole_game(seats, script)
    stage.time_table(student, {"first review": [{"type": "review", "room": room}]}, repeats=1)
    stage.time_table(student, {"first mistake": [{"type": "puzzle", "puzzle": "mistakes"}]}, repeats=1)
    stage.time_table(student, {"kept review": [{"type": "review", "room": room}, f"/r/{room}/review"]})
    retry = stage.time("retry, protocol", lambda: student.ask("retry", room=room, ply=40 * stage.scale))
    table = {
        "hint": [{"type": "hint", "room": retry["room"]}],
        "analyse": [{"type": "analyse", "position": red_to_move(retry)}],
    }
    stage.time_table(student, table, repeats=1)


def puzzles(stage: Stage) -> None:
    solver = stage.player()
    for _ in range(100 * stage.scale):
        puzzle = stage.time("next puzzle, protocol", lambda: solver.ask("puzzle"))
        moves = puzzle["solution"][::2] if stage.rng.random() < 0.7 else []
        stage.time("solve, protocol", functools.partial(solver.ask, "solve", puzzle=puzzle["puzzle"], moves=moves))
    count = 6 * stage.scale
    first = stage.rng.randint(1, SHIPPED_PUZZLES - count)
    table = {
        "puzzle": [f"/puzzles/{first}"],
        "sheet": [f"/puzzles/sheet?first={first}&count={count}", ["puzzles", "--first", first, "--count", count]],
        "progress": [{"type": "progress", "alias": solver.alias}, f"/u/{solver.alias}"],
    }
    stage.time_table(solver, table)


def match(stage: Stage) -> None:
    program = shlex.join([sys.executable, str(HERE.parent.parent / "examples/first.py")])
    options = "--json", "--seed", stage.seed, "--games", 10 * stage.scale
    for feature, opponent in {"two levels": "bot:2", "a program": program}.items():
        printed = stage.time(
            f"{feature}, command", functools.partial(stage.command, "match", *options, opponent, "bot:1")
        )
        if any(player["forfeits"] for player in json.loads(printed)["players"]):
            raise RuntimeError(f"a game was forfeited: {printed.decode()}")
