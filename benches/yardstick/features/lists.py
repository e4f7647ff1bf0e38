"""A server of 1,000 players, as they and its host look through it."""

from .playing import whole_game
from .stage import Stage


def browse(stage: Stage) -> None:
    online, veteran = stage.players(30), stage.player()
    scripts = [stage.script(turns=2) for _ in range(20)]
    for _ in range(100 * stage.scale):
        whole_game(stage.rng.sample([veteran, stage.rng.choice(online)], 2), stage.rng.choice(scripts))
    for player in online * 3:
        player.ask("create", game="replicado")
    alias, last = veteran.alias, 980 * stage.scale
    table = {
        "lobby": [{"type": "rooms"}, "/"],
        "players": [{"type": "players", "offset": last}],
        "players online": [{"type": "players", "online": True}],
        "ranking": [{"type": "ranking", "offset": last}, f"/ranking?offset={last}", ["ranking"]],
        "profile": [{"type": "profile", "alias": alias}, f"/u/{alias}"],
        "progress": [{"type": "progress", "alias": alias}],
        "history": [{"type": "history", "alias": alias}],
        "oldest history": [{"type": "history", "alias": alias, "offset": 90 * stage.scale}],
    }
    stage.time_table(online[0], table)
    stage.time_table(veteran, {"veteran's lobby": ["/"], "veteran's news": [{"type": "news"}]})


def administer(stage: Stage) -> None:
    host, online = stage.host(), stage.players(30)
    rooms = [whole_game(online[:2], stage.script(turns=5)) for _ in range(3)]
    alias, other, third = (f"known{number}" for number in stage.rng.sample(range(1, 1000), 3))
    reading = {
        "players": [stage.admin("players"), "/host", ["admin", "players"]],
        "one player": [f"/host/player?alias={alias}"],
        "online": [stage.admin("online"), ["admin", "online"]],
        "results": [stage.admin("results"), "/host/results", ["admin", "results", "--csv"]],
        "results workbook": ["/host/results.xlsx"],
    }
    stage.time_table(host, reading, repeats=3)
    backup = stage.folder / "backup.db"
    changing = {
        "reset": [stage.admin("reset", alias=alias), ["admin", "reset", other]],
        "ban": [stage.admin("ban", alias=alias, on=True), ["admin", "ban", other]],
        "void": [stage.admin("void", room=rooms[0]), ["admin", "void", rooms[1]]],
        "erase": [stage.admin("erase", alias=alias), ["admin", "erase", third]],
        "backup": [["backup", backup]],
    }
    stage.time_table(host, changing, repeats=1)
    stage.time("restore, command", lambda: stage.command("restore", backup, folder=stage.folder / "restored"))
