# Sokoban: push every box onto a target. Give it an .xsb or .sok file with --set-file level=FILE.

source = param("level", """
######
##   #
# $  #
#$ # #
#. @.#
######
""")
number = param("number", 1)  # of the level, if the file has several

# A move is a walk and a push, or else a single step. Names are in the usual letters, with pushes in capitals.
by = param("by", "pushes")
if by not in ("pushes", "steps"):
    fail("by must be pushes or steps")

# Some files write other letters, and shorten a run such as #### to 4#, or # # to 2(# ).
SPELLINGS = {"-": " ", "_": " ", "p": "@", "P": "+", "b": "$", "B": "*"}

def expanded(line):
    groups, count = [[1, ""]], ""
    for letter in line.elems():
        if letter.isdigit():
            count += letter
            continue
        if letter == "(":
            groups.append([int(count or 1), ""])
        elif letter == ")" and len(groups) > 1:
            times, group = groups.pop()
            groups[-1][1] += times * group
        else:
            groups[-1][1] += int(count or 1) * SPELLINGS.get(letter, letter)
        count = ""
    return groups[0][1]

def is_board(line):
    return "#" in line and not line.strip("#@+$*. -_pPbB0123456789()|") and not line[-1].isdigit()

# Titles, comments and solutions lie between the levels.
def levels():
    found = [[]]
    for line in source.splitlines():
        if is_board(line.rstrip()):
            found[-1] += expanded(line.rstrip().rstrip("|")).split("|")
        elif found[-1]:
            found.append([])
    return [rows for rows in found if len(rows) > 2]

LEVELS = levels()
if number < 1 or number > len(LEVELS):
    fail("there is no level %d: the file has %d" % (number, len(LEVELS)))

title = "Sokoban, level %d" % number if len(LEVELS) > 1 else "Sokoban"

# A square is a position in BOARD, which has a margin at the right.
ROWS = LEVELS[number - 1]
WIDTH = max([len(row) for row in ROWS]) + 1
BOARD = "".join([row + " " * (WIDTH - len(row)) for row in ROWS])
STEPS = [("u", -WIDTH), ("d", WIDTH), ("l", -1), ("r", 1)]

def squares(letters):
    return tuple([i for i in range(len(BOARD)) if BOARD[i] in letters])

TARGETS, KEEPERS = squares(".*+"), squares("@+")
if len(KEEPERS) != 1 or len(squares("$*")) != len(TARGETS):
    fail("a level needs one keeper (@), and as many boxes ($) as targets (.)")

# A state is the keeper's square, and those of the boxes in order.
start = (KEEPERS[0], squares("$*"))

# The shortest walk to each square that the keeper can reach.
def walks(keeper, boxes):
    found, queue = {keeper: ""}, [keeper]
    while queue:
        square = queue.pop(0)
        for letter, step in STEPS:
            to = square + step
            if to < 0 or to >= len(BOARD):
                fail("the level has a gap in its wall")
            if BOARD[to] != "#" and to not in found and to not in boxes:
                found[to] = found[square] + letter
                queue.append(to)
    return found

FLOOR = walks(KEEPERS[0], ())

# The fewest pushes from each square to a target, found by pulling. A box anywhere else can never get there.
def distances():
    found, queue = {target: 0 for target in TARGETS}, list(TARGETS)
    while queue:
        square = queue.pop(0)
        for _, step in STEPS:
            if square + step in FLOOR and square + 2 * step in FLOOR and square + step not in found:
                found[square + step] = found[square] + 1
                queue.append(square + step)
    return found

PUSHES = distances()

def moves(state):
    keeper, boxes = state
    results, routes = {}, {keeper: ""}
    if by == "pushes":
        routes = walks(keeper, boxes)
    else:
        results = {letter: (keeper + step, boxes) for letter, step in STEPS if keeper + step in FLOOR and keeper + step not in boxes}
    for box in boxes:
        for letter, step in STEPS:
            if box - step in routes and box + step in FLOOR and box + step not in boxes:
                results[routes[box - step] + letter.upper()] = (box, sorted([b + step if b == box else b for b in boxes]))
    return results

reversible = False

def goal(state):
    return state[1] == TARGETS

# A box is stuck for good in any square of four that is all walls and boxes.
def is_frozen(box, boxes):
    for across in (-1, 1):
        if box + across in boxes or box + across not in FLOOR:
            for down in (-WIDTH, WIDTH):
                if (box + down in boxes or box + down not in FLOOR) and (box + down + across in boxes or box + down + across not in FLOOR):
                    return True
    return False

# Infinity says that the level is lost, so solve looks no further. The moves are there all the same, to be counted and drawn.
LOST = float("inf")

def estimate(state):
    total = 0
    for box in state[1]:
        if box not in PUSHES or PUSHES[box] > 0 and is_frozen(box, state[1]):
            return LOST
        total += PUSHES[box]
    return total

# A player may take any walk to a push, and need not write it in capitals.
def read_move(state, text):
    keeper, boxes = state
    for i, letter in enumerate(text.lower().elems()):
        step = dict(STEPS).get(letter)
        if by == "steps" or step == None and letter != " " or keeper + (step or 0) not in FLOOR:
            return None
        if step and keeper + step in boxes:
            return walks(state[0], boxes)[keeper] + letter.upper(), text[i + 1:]
        keeper += step or 0
    return None

def letter_at(square, state):
    if BOARD[square] == "#":
        return "#"
    return (".*+" if square in TARGETS else " $@")[2 if square == state[0] else 1 if square in state[1] else 0]

# What generate prints. Starts with the same boxes are one puzzle, wherever the keeper stands.
def as_puzzle(state):
    rows = ["".join([letter_at(y * WIDTH + x, state) for x in range(WIDTH)]).rstrip() for y in range(len(ROWS))]
    return "\n".join(rows), state[1]

def label(state):
    names = ["%s%d" % (chr(ord("a") + square % WIDTH % 26), square // WIDTH + 1) for square in (state[0],) + state[1]]
    return "@" + " ".join(names)

# The shapes are for diagrams, and the rows for the terminal.
def picture(state):
    side = 12
    shapes, rows = [], [[] for _ in ROWS]
    for square in range(len(BOARD)):
        x, y, colour = side * (square % WIDTH), side * (square // WIDTH), "ink"
        if BOARD[square] == "#":
            colour = "grey"
            shapes.append(rect(x, y, side - 0.6, side - 0.6, colour))
        if square in TARGETS:
            colour = "green"
            shapes.append(disc(x + 5.7, y + 5.7, 2.4, colour))
        if square in state[1]:
            colour = "green" if square in TARGETS else "gold"
            shapes += [rect(x + 0.7, y + 0.7, 10, 10, colour), line(x + 3.4, y + 3.4, x + 8, y + 8, "paper"), line(x + 8, y + 3.4, x + 3.4, y + 8, "paper")]
        if square == state[0]:
            colour = "blue"
            shapes += [disc(x + 5.7, y + 3.2, 2.4, colour), rect(x + 2.2, y + 6, 7, 4.8, colour)]
        rows[square // WIDTH].append((letter_at(square, state), colour))
    return shapes + rows
