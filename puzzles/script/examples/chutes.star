# Chutes and Ladders for one: spin from 1 to 6, climb the ladders and slide down the chutes, until you land on 100.
# No move is a choice, so ask stats --random how long it takes.

title = "Chutes and Ladders"

LADDERS = {1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100}
CHUTES = {16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78}

start, goal = 0, 100

def moves(square):
    return {str(spin): land(square, spin) for spin in range(1, 7)}

# A spin that would pass the goal is lost.
def land(square, spin):
    to = square + spin
    return square if to > goal else LADDERS.get(to, CHUTES.get(to, to))
