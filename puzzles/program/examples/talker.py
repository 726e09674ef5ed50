# From 1 to 10 by doubling and adding one, as a program that talks to wend in lines of JSON.
import json
import sys

print(json.dumps({"start": 1, "title": "From 1 to 10"}), flush=True)
for line in sys.stdin:
    n = json.loads(line)
    moves = [{"name": name, "to": to} for name, to in [("add", n + 1), ("double", 2 * n)] if to <= 10]
    print(json.dumps({"moves": moves, "goal": n == 10}), flush=True)
