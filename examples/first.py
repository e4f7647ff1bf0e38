import json, random, sys

for line in sys.stdin:
    turn = json.loads(line)
    print(random.choice(turn["legal"]), flush=True)
