title = "Chutes and Ladders"
JUMPS = {1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100,
         16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78}
start, goal = 0, 100

# The board itself: each square leads to the next, and the foot of a ladder or the top of a chute to its other end.
def moves(square):
    return [to for to in (square + 1, JUMPS.get(square)) if to and to <= goal]

# The rows run to and fro, from the bottom.
def position(square):
    row, column = (square - 1) // 10, (square - 1) % 10
    if square == 0:
        return (-1, 0)
    return (9 - column if row % 2 else column, -row)
