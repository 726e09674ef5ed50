# Nim: two players take counters from one heap at a time. Whoever takes the last wins.

heaps = param("heaps", (1, 2, 3))

title = "Nim with heaps of " + ", ".join([str(size) for size in heaps])
players = ["first", "second"]

# A state is the heaps, and the number of the player to move.
start = (heaps, 0)

def moves(state):
    sizes, mover = state
    return {
        "%d from %s" % (taken, chr(ord("A") + i)): (sizes[:i] + (size - taken,) + sizes[i + 1:], 1 - mover)
        for i, size in enumerate(sizes)
        for taken in range(1, size + 1)
    }

def turn(state):
    return players[state[1]]

# The payoff is the first player's score. The player who is left to move has lost.
def payoff(state):
    return state[1]

def label(state):
    return " ".join([str(size) for size in state[0]]) + " " + turn(state)

def canonical(state):
    return (sorted(state[0]), state[1])

def picture(state):
    colour = ["blue", "red"][state[1]]
    return [[("", colour) if n < size else None for n in range(max(heaps))] for size in state[0]]
