"""Pushes a piece off when it can, and keeps its own away from the edges.

replicado match "python3 examples/greedy.py" bot:1
"""

import json
import random
import sys

STEPS = {
    "N": (-1, 0),
    "NE": (-1, 1),
    "E": (0, 1),
    "SE": (1, 1),
    "S": (1, 0),
    "SO": (1, -1),
    "O": (0, -1),
    "NO": (-1, -1),
}


def worth(move, boards, enemy):
    board, prepared, direction, count, replica = move.split()  # 1 A1 SE 2 A3
    other = boards[2 - int(board)]  # The replica is on the other board.
    down, right = STEPS[direction]
    count = int(count)

    def ahead(square, steps):
        return ord(square[0]) - ord("A") + steps * down, int(square[1]) - 1 + steps * right

    def margin(row, column):  # 0 on an edge, and -1 off the board.
        return min(row, len(other) - 1 - row, column, 4 - column)

    path = [ahead(replica, steps) for steps in range(1, count + 1)]
    pushes = any(other[row][column] == enemy for row, column in path)
    pushes_off = pushes and margin(*ahead(replica, count + 1)) < 0
    inwards = sum(margin(*ahead(piece, count)) - margin(*ahead(piece, 0)) for piece in (prepared, replica))
    return 10 * pushes_off + 2 * pushes + inwards + random.random()


for line in sys.stdin:
    turn = json.loads(line)
    boards, enemy = turn["view"]["boards"], "AR"[turn["seat"]]
    print(max(turn["legal"], key=lambda move: worth(move, boards, enemy)), flush=True)
