"""The same games on Replicado, on its two peers and on a bare relay."""

from harness import binary, log, peer, replicado, running

SERVERS = ["replicado", "relay", "colyseus", "boardgame"]
PACED_RATE = 2000

# Heading, experiment, field, number format. More is better only in the first.
COLUMNS = [
    ("moves/s", "saturated", "moves_per_s", ",.0f"),
    ("CPU us/move", "saturated", "cpu_us_per_move", ".1f"),
    ("paced CPU us", "paced", "cpu_us_per_move", ".0f"),
    ("paced p50 us", "paced", "p50_us", ",.0f"),
    ("paced p99 us", "paced", "p99_us", ",.0f"),
    ("alone p50 us", "alone", "p50_us", ",.0f"),
    ("alone p99 us", "alone", "p99_us", ",.0f"),
    ("KiB/conn", "held", "kib_per_connection", ".1f"),
]


def start(name, executable, node_flags=()):
    if name == "replicado":
        return replicado(executable)
    return running(name, [binary("relay")] if name == "relay" else ["node", *node_flags, peer(name)])


def measure(name, executable, seed, quick):
    warmup, seconds = (3, 3) if quick else (4, 5)
    results = {}
    # A larger young generation makes Node faster but fatter, so memory is measured without it.
    with start(name, executable, ["--max-semi-space-size=64"]) as server:
        results["alone"] = server.load("play", games=1, seed=seed, warmup=2, seconds=1)
        results["paced"] = server.load("play", games=200, rate=PACED_RATE, seed=seed, warmup=1, seconds=seconds)
        results["saturated"] = server.load("play", games=1000, seed=seed, warmup=warmup, seconds=seconds)
    with start(name, executable) as server:
        results["held"] = server.load("hold", games=5000, seed=seed)
    return results


def advantages(ours, theirs):
    """For each column, how many times better `ours` is than `theirs`."""
    ratios = [theirs[experiment][field] / ours[experiment][field] for _, experiment, field, _ in COLUMNS]
    return [1 / ratios[0], *ratios[1:]]


def print_table(results):
    for name, result in results.items():
        warn_of_doubts(name, result)
    rows = [["", *(heading for heading, *_ in COLUMNS)]]
    for name, result in results.items():
        rows.append([name, *(format(result[experiment][field], style) for _, experiment, field, style in COLUMNS)])
    first, *others = results
    for name in others:
        rows.append([f"{first} vs {name}", *(f"{x:.2f}x" for x in advantages(results[first], results[name]))])
    widths = [max(map(len, column)) for column in zip(*rows, strict=False)]
    for label, *cells in rows:
        padded = (cell.rjust(width) for cell, width in zip(cells, widths[1:], strict=False))
        print(label.ljust(widths[0]), *padded, sep="  ")
    if others:
        print(f"\nAbove 1x, {first} is better.")


def warn_of_doubts(name, result):
    saturated = result["saturated"]
    if saturated["server_busy"] < 0.9:
        log(
            f"note: saturated, {name} used only {saturated['server_busy']:.0%} of its core: "
            "the disk, the generator or another process held it back"
        )
    if result["paced"]["moves_per_s"] < 0.97 * PACED_RATE:
        log(f"note: {name} did not sustain the paced {PACED_RATE} moves/s, so its paced figures are too kind")
