"""Games as their players and spectators come to them, and talk in them."""

from urllib.parse import urlencode

from .playing import play, red_to_move, start
from .stage import REPEATS, Stage


def time_resuming(stage: Stage, token: str) -> None:
    # Replies come in order, so the pong follows every room.
    for _ in range(REPEATS):
        stage.time("resume, protocol", lambda: stage.connect().sign_in("resume", token=token).ask("ping"))


def long_game(stage: Stage) -> None:
    seats, script = [stage.player(), stage.player()], stage.script(turns=45 * stage.scale)
    room, (*moves, last_move) = start(seats, script), script["moves"]
    play(seats, room, moves)
    time_resuming(stage, seats[0].token)
    stage.time_table(stage.player(), {"watch": [{"type": "watch", "room": room}, f"/r/{room}"]})

    audience = stage.players(10)
    for spectator in audience:
        spectator.ask("watch", room=room)

    def chat() -> None:
        seats[0].ask("chat", room=room, text=stage.new_name())
        for spectator in audience:
            spectator.hear('"type":"chat"')

    for _ in range(10 * stage.scale):
        stage.time("chat, protocol", chat)
    stage.time_table(seats[1], {"last move": [{"type": "play", "room": room, "move": last_move}]}, repeats=1)

    record = stage.folder / "record.txt"
    record.write_bytes(stage.command("export", room))
    unplayed = stage.player().ask("create", game="replicado", options=script["options"])
    added = ".".join(moves[: 60 * stage.scale]).replace(" ", "")
    link = {"position": red_to_move(unplayed), "plies_left": len(script["moves"]), "moves": added}
    table = {
        "finished game": [{"type": "watch", "room": room}, f"/r/{room}"],
        "export": [f"/r/{room}/record", ["export", room]],
        "replay": [["replay", record]],
        "analysis board": [f"/r/{room}/analysis"],
        "analysis link": [f"/analysis?{urlencode(link)}"],
    }
    stage.time_table(seats[0], table)


def returning(stage: Stage) -> None:
    """A player comes back to many games, each with chat that they missed."""
    absent, script = stage.player(), stage.script(turns=20)
    rooms = {opponent: start([absent, opponent], script) for opponent in stage.players(5)}
    for opponent, room in rooms.items():
        play([absent, opponent], room, script["moves"][:-2])
    absent.socket.close()
    for opponent, room in rooms.items():
        for _ in range(20):
            opponent.ask("chat", room=room, text=stage.new_name())
    time_resuming(stage, absent.token)
    stage.time_table(stage.connect().sign_in("resume", token=absent.token), {"news": [{"type": "news"}, "/"]})
