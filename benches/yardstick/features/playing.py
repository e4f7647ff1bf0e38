"""The games that the scenes need."""

from .connection import Connection, Message


def red_to_move(room: Message) -> str:
    """The room's position as text."""
    return " ".join([*("/".join(rows) for rows in room["view"]["boards"]), "R"])


def start(seats: list[Connection], script: Message) -> str:
    room = seats[0].ask("create", game="replicado", options=script["options"])["room"]
    seats[1].ask("join", room=room)
    return room


def play(seats: list[Connection], room: str, moves: list[str]) -> None:
    for ply, move in enumerate(moves):
        seats[ply % 2].ask("play", room=room, move=move)


def whole_game(seats: list[Connection], script: Message) -> str:
    room = start(seats, script)
    play(seats, room, script["moves"])
    return room
