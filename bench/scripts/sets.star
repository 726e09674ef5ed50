# Three robots collect keys on a grid, with dicts, sets and helpers.
N = 7
WALLS = set([(1, 1), (1, 4), (3, 3), (4, 1), (5, 5), (2, 5)])
KEYS = {(0, 6): "a", (6, 0): "b", (3, 4): "c", (6, 6): "d", (2, 2): "e"}
DIRS = {"N": (-1, 0), "S": (1, 0), "W": (0, -1), "E": (0, 1)}
start = (((0, 0), (0, 1), (1, 0)), ())

def inside(p, n=N):
    return 0 <= p[0] and p[0] < n and 0 <= p[1] and p[1] < n

def step(p, d):
    return (p[0] + d[0], p[1] + d[1])

def moves(state):
    robots, held = state
    taken = set(robots)
    out = {}
    for i, robot in enumerate(robots):
        for name, d in DIRS.items():
            to = step(robot, d)
            if not inside(to) or to in WALLS or to in taken:
                continue
            keys = set(held)
            if to in KEYS:
                keys.add(KEYS[to])
            others = taken - set([robot])
            others.add(to)
            out["{}{}".format(i, name)] = (tuple(sorted(others)), tuple(sorted(keys)))
    return out
