"""The same games on Replicado, on its peers and on a bare relay."""

from contextlib import AbstractContextManager

from harness import Server, binary, bun, log, peers, replicado, running
from report import Figures, Rounds, median, print_rows, spread

NAMES = ["replicado", "relay", "colyseus", "colyseus_bun", "boardgame"]
PACED_RATE = 2000
# Fewer than any of the servers has under way when it is saturated.
EQUAL_UNDER_WAY = 50

# They run in this order on one server, so each also warms it up for the next.
LOADS = {
    "alone": {"games": 1, "warmup": 1, "seconds": 1},
    "paced": {"games": 200, "rate": PACED_RATE, "warmup": 1, "seconds": 3},
    "equal": {"games": 1000, "under_way": EQUAL_UNDER_WAY, "warmup": 3, "seconds": 3},
    "saturated": {"games": 1000, "warmup": 2, "seconds": 3},
}
THROUGHPUT = "moves_per_s", "cpu_us_per_move", "under_way"
SHOWN = {
    "saturated": THROUGHPUT,
    "equal": (*THROUGHPUT, "p99_us"),
    "paced": ("cpu_us_per_move", "p50_us", "p99_us"),
    "alone": ("p50_us", "p99_us"),
    "held": ("kib_per_connection",),
}
ROWS = [(experiment, field) for experiment, fields in SHOWN.items() for field in fields]


def start(name: str, executable: str | None, is_lean: bool) -> AbstractContextManager[Server]:
    """A JavaScript runtime trades memory for speed, so it is set for whichever is being measured."""
    match name:
        case "replicado":
            return replicado(executable)
        case "relay":
            return running(name, [binary(name)])
        case "colyseus_bun":
            return running("colyseus", [bun(), *(["--smol"] if is_lean else []), peers() / "colyseus.js"])
        case _:
            return running(name, ["node", *([] if is_lean else ["--max-semi-space-size=64"]), peers() / f"{name}.js"])


def measure(name: str, executable: str | None, seed: int, _quick: bool) -> dict[str, Figures]:
    with start(name, executable, is_lean=False) as server:
        results = {experiment: server.load("play", seed=seed, **load) for experiment, load in LOADS.items()}
    with start(name, executable, is_lean=True) as server:
        return {**results, "held": server.load("hold", games=5000, seed=seed)}


def advantage(ours: Rounds, theirs: Rounds, experiment: str, field: str) -> float:
    """How many times better `ours` is than `theirs`."""
    ratio = median(ours, experiment, field) / median(theirs, experiment, field)
    return ratio if field == "moves_per_s" else 1 / ratio


def print_table(rounds: dict[str, Rounds]) -> None:
    for name, measured in rounds.items():
        warn_of_doubts(name, measured)
    figures = [[" ".join(row), *(spread(measured, *row) for measured in rounds.values())] for row in ROWS]
    print_rows([["", *rounds], *figures])
    first, *others = rounds
    if others:
        print(f"\nHow many times better {first} is than:")
        ratios = [
            [" ".join(row), *(f"{advantage(rounds[first], rounds[name], *row):.2f}" for name in others)]
            for row in ROWS
            if "under_way" not in row
        ]
        print_rows([["", *others], *ratios])


def warn_of_doubts(name: str, rounds: Rounds) -> None:
    if (busy := median(rounds, "saturated", "server_busy")) < 0.9:
        log(
            f"note: saturated, {name} used only {busy:.0%} of its core: "
            "the disk, the generator or another process held it back"
        )
    if median(rounds, "equal", "under_way") < 0.8 * EQUAL_UNDER_WAY:
        log(f"note: {name} had well under {EQUAL_UNDER_WAY} moves under way, so its equal figures do not compare")
    if median(rounds, "paced", "moves_per_s") < 0.97 * PACED_RATE:
        log(f"note: {name} did not sustain the paced {PACED_RATE} moves/s, so its paced figures are too kind")
