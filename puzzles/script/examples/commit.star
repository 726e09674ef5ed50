# Two-phase commit: a model to verify. Under --set hasty=True the manager commits on one vote.
COUNT = param("workers", 3)
HASTY = param("hasty", False)

title = "Two-phase commit"

# Each worker's state, the manager's, who has voted to commit, and whose votes have arrived.
start = (("working",) * COUNT, "open", (False,) * COUNT, (False,) * COUNT)

def put(row, i, value):
    return row[:i] + (value,) + row[i + 1:]

def moves(state):
    worker, manager, voted, heard = state
    out = {}
    if manager == "open":
        out["manager aborts"] = (worker, "aborted", voted, heard)
        if all(heard) or HASTY and any(heard):
            out["manager commits"] = (worker, "committed", voted, heard)
    for i in range(COUNT):
        if worker[i] == "working":
            out["w%d prepares" % i] = (put(worker, i, "ready"), manager, put(voted, i, True), heard)
            out["w%d gives up" % i] = (put(worker, i, "aborted"), manager, voted, heard)
        if manager == "open" and voted[i] and not heard[i]:
            out["manager hears w%d" % i] = (worker, manager, voted, put(heard, i, True))
        if manager != "open" and worker[i] != manager:
            out["w%d is told" % i] = (put(worker, i, manager), manager, voted, heard)
    return out

def split(state):
    return "aborted" in state[0] and "committed" in state[0]

def settled(state):
    return state[0] == (state[1],) * COUNT

never = [split]
eventually = [settled]
