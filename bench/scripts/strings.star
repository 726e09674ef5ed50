# Cars slide along their lanes, on a board that is one string.
SIZE = 7
start = "AA.B..." + "JJ.B.C." + ".DD..C." + "E..F..." + "E..F.HH" + ".GG...I" + "......I"
CARS = "ABCDEFGHIJ"

def put(board, i, letter):
    return board[:i] + letter + board[i + 1:]

def moves(board):
    out = {}
    for i in range(len(CARS)):
        car = CARS[i]
        first, last = board.index(car), board.rfind(car)
        step = 1 if last - first < SIZE else SIZE
        if first >= step and (step > 1 or first % SIZE > 0) and board[first - step] == ".":
            out["%s back" % car] = put(put(board, last, "."), first - step, car)
        if last + step < len(board) and (step > 1 or (last + 1) % SIZE > 0) and board[last + step] == ".":
            out["%s on" % car] = put(put(board, first, "."), last + step, car)
    return out
