# Pig: roll a die as often as you dare, and hold to bank what you have rolled. A 1 loses that, and the turn.

target = param("target", 20)
faces = param("faces", 6)

title = "Pig to %d" % target
players = ["Ann", "Bob"]

# A state is the two banks, the turn's total, the number of the player, and whether the die is in the air.
start = ((0, 0), 0, 0, False)

def moves(state):
    banks, total, mover, is_rolling = state
    if banks[mover] + total >= target:
        return {}
    if is_rolling:
        return {str(face): (banks, total + face, mover, False) if face > 1 else (banks, 0, 1 - mover, False) for face in range(1, faces + 1)}
    choices = {"roll": (banks, total, mover, True)}
    if total > 0:
        banked = (banks[0] + total, banks[1]) if mover == 0 else (banks[0], banks[1] + total)
        choices["hold"] = (banked, 0, 1 - mover, False)
    return choices

def turn(state):
    return "chance" if state[3] else players[state[2]]

# The payoff is Ann's score. Whoever has the turn at the end has won.
def payoff(state):
    return 1 - state[2]

def label(state):
    banks, total, mover, is_rolling = state
    doing = " rolls" if is_rolling else " wins" if banks[mover] + total >= target else ""
    return "%d:%d %s+%d%s" % (banks[0], banks[1], players[mover], total, doing)
