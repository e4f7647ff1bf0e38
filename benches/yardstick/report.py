"""Sums up the rounds of a run, and prints them."""

import statistics

Figures = dict[str, float]
# For each round, the figures of each experiment.
Rounds = list[dict[str, Figures]]


def median(rounds: Rounds, experiment: str, field: str) -> float:
    return statistics.median(one[experiment][field] for one in rounds)


def medians(rounds: Rounds) -> dict[str, Figures]:
    return {
        experiment: {field: median(rounds, experiment, field) for field in fields}
        for experiment, fields in rounds[0].items()
    }


def rounded(value: float) -> str:
    return f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2}f}"


def spread(rounds: Rounds, experiment: str, field: str) -> str:
    """The median, with the range of the rounds if there are several."""
    values = [one[experiment][field] for one in rounds]
    limits = f" ({rounded(min(values))}-{rounded(max(values))})" if len(values) > 1 else ""
    return rounded(median(rounds, experiment, field)) + limits


def print_rows(rows: list[list[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for label, *cells in rows:
        print(label.ljust(widths[0]), *map(str.rjust, cells, widths[1:]), sep="  ")
