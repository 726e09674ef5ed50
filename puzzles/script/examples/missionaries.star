# Missionaries and cannibals: cross a river, never leaving missionaries outnumbered.

each = param("each", 3)
seats = param("seats", 2)

title = "%d missionaries, %d cannibals and a boat for %d" % (each, each, seats)

# A state is the missionaries, cannibals and boats on the near bank.
start = (each, each, 1)
goal = (0, 0, 0)

def is_safe(missionaries, cannibals):
    return cannibals >= 0 and (missionaries == 0 or missionaries >= cannibals)

def moves(state):
    missionaries, cannibals, boat = state
    way = -1 if boat else 1
    results = {}
    for m in range(seats + 1):
        for c in range(seats + 1 - m):
            near = (missionaries + way * m, cannibals + way * c)
            if m + c > 0 and is_safe(*near) and is_safe(each - near[0], each - near[1]):
                results["M" * m + "C" * c] = near + (1 - boat,)
    return results

def picture(state):
    def row(letter, colour, near, river):
        people = [(letter, colour)] * each
        return people[:near] + [None] * (each - near) + [river] + [None] * near + people[near:]

    return [row("M", "blue", state[0], "<" if state[2] else ">"), row("C", "gold", state[1], " ")]
