"""Times the moves between two people while level-5 games keep the engine busy.

pip install websockets
replicado serve --listen 127.0.0.1:7375 --data-dir "$(mktemp -d)" &
python benches/crowd.py ws://127.0.0.1:7375/ws BOT_GAMES SECONDS
"""

import asyncio
import json
import random
import statistics
import sys
from time import perf_counter

from websockets.asyncio.client import connect

# Keeps each person within the server's default rate of messages.
PAUSE = 0.015


async def hear(socket, *kinds):
    while (message := json.loads(await socket.recv()))["type"] not in kinds:
        if message["type"] == "error":
            raise RuntimeError(message["message"])
    return message


async def ask(socket, kind, reply, **fields):
    await socket.send(json.dumps({"type": kind, **fields}))
    return await hear(socket, reply)


async def player(url):
    socket = await connect(url)
    await ask(socket, "register", "welcome", alias=f"p{random.randrange(10**12)}", name="Crowd", age=30)
    return socket


async def watch_bots(socket, moves):
    while True:
        news = await ask(socket, "create", "room", game="replicado", seats=["bot:5", "bot:5"])
        while not news["result"]:
            news = await hear(socket, "played")
            moves.append(news["ply"])


async def play(people, delays):
    while True:
        room = (await ask(people[0], "create", "room", game="replicado"))["room"]
        news = await ask(people[1], "join", "room", room=room)
        while not news["result"]:
            mover, other = people[news["turn"]], people[1 - news["turn"]]
            move = random.choice((await ask(mover, "legal", "legal", room=room))["moves"])
            await asyncio.sleep(PAUSE)
            sent = perf_counter()
            await mover.send(json.dumps({"type": "play", "room": room, "move": move}))
            news = await hear(other, "played")
            delays.append(1000 * (perf_counter() - sent))
            await hear(mover, "played")


async def main(url, games, seconds):
    sockets, moves, delays = [await player(url) for _ in range(2 + games)], [], []
    crowd = [watch_bots(socket, moves) for socket in sockets[2:]]
    try:
        await asyncio.wait_for(asyncio.gather(play(sockets[:2], delays), *crowd), seconds)
    except TimeoutError:
        percentiles = statistics.quantiles(delays, n=100)
        print(f"{games} bot games: {len(moves) / seconds:.0f} bot moves a second")
        print(f"{len(delays)} moves between people: median {percentiles[49]:.1f} ms, 99% {percentiles[98]:.1f} ms")


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    asyncio.run(main(sys.argv[1], int(sys.argv[2]), float(sys.argv[3])))
