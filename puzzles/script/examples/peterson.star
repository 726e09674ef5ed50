# Peterson's lock for two threads: a model to verify. Try --set lock=hasty and --set lock=polite.
LOCK = param("lock", "peterson")

title = {"peterson": "Peterson's lock", "hasty": "A lock that looks first", "polite": "A lock that gives way"}[LOCK]

# Where each thread is, whether its flag is up, and whose turn it is.
start = (("idle", "idle"), (False, False), 0)

def put(pair, i, value):
    return (value, pair[1]) if i == 0 else (pair[0], value)

def step(state, i):
    """Returns what thread i does next: its name, and the thread's place, its flag and the turn after it."""
    at, flag, turn = state
    if at[i] == "inside":
        return "leaves", "idle", False, turn
    if LOCK == "hasty":  # it raises its flag only after it has seen the other's down
        if at[i] == "asking":
            return "enters", "inside", True, turn
        return ("waits", "idle", False, turn) if flag[1 - i] else ("looks", "asking", False, turn)
    if at[i] == "idle":
        return "asks", "asking", True, turn
    if LOCK == "polite":  # it lowers its flag whenever the other's is up
        if at[i] == "waiting":
            return "asks again", "asking", True, turn
        return ("gives way", "waiting", False, turn) if flag[1 - i] else ("enters", "inside", True, turn)
    if at[i] == "asking":
        return "yields", "waiting", True, 1 - i
    return ("waits", "waiting", True, turn) if flag[1 - i] and turn != i else ("enters", "inside", True, turn)

def moves(state):
    at, flag, turn = state
    out = {}
    for i in range(2):
        name, place, raised, whose = step(state, i)
        out["t%d %s" % (i, name)] = (put(at, i, place), put(flag, i, raised), whose)
    return out

def both_inside(state):
    return state[0] == ("inside", "inside")

def asking(state):
    return state[0][0] == "asking"

def inside(state):
    return state[0][0] == "inside"

never = [both_inside]
eventually = [(asking, inside)]

# Each thread is a process, and neither is held up for ever.
fair = "^t(.)"
