"""A bot that speaks the WebSocket protocol itself. For an easier start, see docs/first-bot.md.

    pip install websockets
    python examples/bot.py ws://localhost:7375/ws          # plays level 1
    python examples/bot.py ws://localhost:7375/ws K7QFXM   # joins that room

From another machine, the server needs a real certificate (use wss://) or --allow-plain.
If it asks for a join code, put that in REPLICADO_JOIN_CODE.
"""

import json
import os
import random
import sys

from websockets.sync.client import connect


def choose(moves, boards):
    """Make this cleverer. `moves` look like "1 A1 SE 2 A3"; `boards` are rows of R, A and dots."""
    return random.choice(moves)


def play(server, code):
    def send(kind, **fields):
        server.send(json.dumps({"type": kind, **fields}))

    alias = f"python{random.randrange(10**6)}"
    send(
        "register",
        alias=alias,
        name="Example bot",
        age=1,
        program=True,
        join_code=os.environ.get("REPLICADO_JOIN_CODE"),
    )
    if code:
        send("join", room=code)
    else:
        send("create", game="replicado", seats=[alias, "bot:1"])

    for text in server:
        message = json.loads(text)
        kind = message["type"]
        # A move is stale when the game went on while it was chosen, which does no harm.
        if kind == "error" and message["code"] not in ("stale", "game_over"):
            sys.exit(message["message"])
        if kind == "room":
            seat = [taken and taken["alias"] for taken in message["seats"]].index(alias)
        if kind == "played":
            print(f"{message['ply']}. {message['move']}")
        if kind in ("room", "played"):
            boards, on_turn = message["view"]["boards"], message["turn"] == seat
            if result := message["result"]:
                verdict = "I won" if seat in result["winners"] else "I lost" if result["winners"] else "A draw"
                return print(f"{verdict}: {result['reason']}")
            if on_turn:
                send("legal", room=message["room"])
        if kind == "legal" and on_turn and message["moves"]:
            send("play", room=message["room"], move=choose(message["moves"], boards), ply=message["ply"])


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    with connect(sys.argv[1]) as server:
        play(server, sys.argv[2] if len(sys.argv) == 3 else None)
