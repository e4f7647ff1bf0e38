"""A tournament from its first entry to its results. Each game is two moves and a resignation."""

import functools
import itertools
import time

from .connection import PATIENCE_SECONDS, Connection, Message
from .playing import play
from .stage import Stage

POLLING_SECONDS = 0.005


def games_in_play(organiser: Connection, code: str, offset: int) -> list[Message]:
    """Waits for pairings from `offset` on, and for their rooms. There are none once the tournament is over."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        state = organiser.ask("tournament", tournament=code, offset=offset)
        games = [pairing for pairing in state["pairings"] if not pairing["result"]]
        if state["status"] == "over" or games and all(game["room"] for game in games):
            return games
        time.sleep(POLLING_SECONDS)
    raise TimeoutError(f"tournament {code} paired nobody")


def hold(stage: Stage, system: str, entrants: int, rounds: int | None = None) -> None:
    organiser, script = stage.host(), stage.script(turns=20)
    players = {player.alias: player for player in stage.players(entrants)}
    setup = {"game": "replicado", "options": script["options"], "clock": {"seconds": 600}, "pause": 0}
    length = {"rounds": rounds} if system == "swiss" else {}
    code = organiser.ask("organise", name="Copa", system=system, **setup, **length)["tournament"]
    for player in players.values():
        stage.time("enter, protocol", functools.partial(player.ask, "enter", tournament=code))

    def start() -> list[Message]:
        organiser.ask("start", tournament=code)
        return games_in_play(organiser, code, 0)

    def play_out(game: Message) -> None:
        seats = [players[alias] for alias in game["seats"]]
        play(seats, game["room"], script["moves"][:2])
        stage.rng.choice(seats).ask("play", room=game["room"], move="X")

    games = stage.time("start, protocol", start)
    for _ in range(rounds) if rounds else itertools.count():
        for game in games:
            stage.time("a short game, protocol", functools.partial(play_out, game))
        wait = functools.partial(games_in_play, organiser, code, games[-1]["number"])
        if not (games := stage.time("next pairings, protocol", wait)):
            break

    table = {
        "standings": [{"type": "tournament", "tournament": code}],
        "projector": [f"/t/{code}"],
        "rounds": [f"/t/{code}/rounds"],
        "list": [{"type": "tournaments"}, "/t"],
        "results": [f"/host/results.xlsx?tournament={code}", ["admin", "results", code, "--csv"]],
        "games": [f"/t/{code}/games", ["admin", "games", code]],
    }
    stage.time_table(organiser, table, repeats=3)
