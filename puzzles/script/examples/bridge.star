# Bridge and torch: cross by night, two at a time at the slower one's pace, as soon as you can.

minutes = param("minutes", (1, 2, 5, 10))
room = param("room", 2)

title = "The bridge and torch"

WALKERS = range(len(minutes))

# A state says, of each walker and last of the torch, whether it has crossed.
start = (False,) * (len(minutes) + 1)
goal = (True,) * (len(minutes) + 1)

def parties(walkers):
    found = [[]]
    for walker in walkers:
        found += [party + [walker] for party in found if len(party) < room]
    return found[1:]

# A walker is known by the minutes that they take, with a mark for each namesake before them.
NAMES = [str(minutes[w]) + "'" * len([m for m in minutes[:w] if m == minutes[w]]) for w in WALKERS]

def names(walkers):
    return "+".join([NAMES[w] for w in walkers])

def moves(crossed):
    torch = crossed[-1]
    return {
        ("return " if torch else "send ") + names(party): [crossed[w] != (w in party) for w in WALKERS] + [not torch]
        for party in parties([w for w in WALKERS if crossed[w] == torch])
    }

def cost(state, after):
    return max([minutes[w] for w in WALKERS if state[w] != after[w]])

# The slowest who is left has still to cross.
def estimate(crossed):
    return max([0] + [minutes[w] for w in WALKERS if not crossed[w]])

def label(crossed):
    near, far = [names([w for w in WALKERS if crossed[w] == side]) for side in (False, True)]
    return (near + (" > " if crossed[-1] else " < ") + far).strip()

def picture(crossed):
    rows = max((len(minutes) + 1) // 2, 2)
    bank, river, height = 48, 26, 22 * rows + 4
    shapes = [
        rect(0, 0, bank, height, "faint"),
        rect(bank + river, 0, bank, height, "faint"),
        rect(bank + 2, 0, river - 4, height, "sky"),
        rect(bank - 2, height / 2 - 2, river + 4, 7, "ink"),
    ]
    torch = bank + (river - 6 if crossed[-1] else 6)
    shapes += [rect(torch - 1.2, height / 2 - 12, 2.4, 12, "ink"), disc(torch, height / 2 - 15, 5.5, "gold"), disc(torch, height / 2 - 14, 2.5, "paper")]
    for w in WALKERS:
        x, y = 13 + 22 * (w % 2) + (bank + river if crossed[w] else 0), 13 + 22 * (w // 2)
        shapes += [disc(x, y, 10, "purple"), text(x, y, NAMES[w], "paper")]
    return shapes
