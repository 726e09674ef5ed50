# The 2x2x2 cube: undo a scramble in the fewest turns, where a half turn counts as one.

scramble = param("scramble", "U2 F R2 U2 R2 F2 U2 F2 R' U")

title = "The 2x2x2 cube"

# Each face's colour, its place in the unfolded cube, and which ways are out, right and down on it.
FACES = {
    "U": ("paper", 1, 0, (0, 1, 0), (1, 0, 0), (0, 0, 1)),
    "L": ("pink", 0, 1, (-1, 0, 0), (0, 0, 1), (0, -1, 0)),
    "F": ("green", 1, 1, (0, 0, 1), (1, 0, 0), (0, -1, 0)),
    "R": ("red", 2, 1, (1, 0, 0), (0, 0, -1), (0, -1, 0)),
    "B": ("blue", 3, 1, (0, 0, -1), (-1, 0, 0), (0, -1, 0)),
    "D": ("gold", 1, 2, (0, -1, 0), (1, 0, 0), (0, 0, -1)),
}

# Where each sticker is in space, with the cube's centre at the origin.
STICKERS = [
    tuple([2 * out[i] + across * right[i] + below * down[i] for i in range(3)])
    for _, _, _, out, right, down in FACES.values()
    for below in (-1, 1)
    for across in (-1, 1)
]

# A state has a letter for each sticker: the face that it belongs on.
goal = "".join([face * 4 for face in FACES])

# Where the sticker at p was before a clockwise turn of the face that looks along n.
def source(p, n):
    height = p[0] * n[0] + p[1] * n[1] + p[2] * n[2]
    if height < 0:
        return p
    return tuple([height * n[i] + n[i - 2] * p[i - 1] - n[i - 1] * p[i - 2] for i in range(3)])

# For each turn, the place that each sticker comes from.
TURNS = {}
for face in FACES:
    once = [STICKERS.index(source(p, FACES[face][3])) for p in STICKERS]
    twice = [once[i] for i in once]
    TURNS.update({face: once, face + "2": twice, face + "'": [once[i] for i in twice]})

def turned(cube, name):
    return "".join([cube[i] for i in TURNS[name]])

# Three faces are enough, and they leave the corner of down, left and back where it is.
NAMES = [name for name in TURNS if name[0] in "URF"]
reversible = True

def moves(cube):
    return {name: turned(cube, name) for name in NAMES}

def scrambled():
    cube = goal
    for name in scramble.replace("’", "'").split():
        if name not in TURNS:
            fail("%s is not a turn: use U, D, L, R, F or B, alone or with 2 or '" % name)
        cube = turned(cube, name)

    # The stickers on the corner that stays still say which colour belongs where.
    belongs = {}
    for at, face, opposite in [(22, "D", "U"), (6, "L", "R"), (19, "B", "F")]:
        belongs[cube[at]] = face
        belongs["UDLRFB"["DURLBF".index(cube[at])]] = opposite
    return "".join([belongs[letter] for letter in cube.elems()])

start = scrambled()

def label(cube):
    return " ".join([cube[i:i + 4] for i in range(0, 24, 4)])

# The shapes are for diagrams, and the rows for the terminal.
def picture(cube):
    shapes, rows = [], [[(" ", "ink")] * 8 for _ in range(6)]
    for n, (_, x, y, _, _, _) in enumerate(FACES.values()):
        shapes.append(rect(23 * x, 23 * y, 22.4, 22.4, "ink"))
        for i, letter in enumerate(cube[4 * n:4 * n + 4].elems()):
            colour = FACES[letter][0]
            shapes.append(rect(23 * x + 1.2 + 10.5 * (i % 2), 23 * y + 1.2 + 10.5 * (i // 2), 9.5, 9.5, colour))
            rows[2 * y + i // 2][2 * x + i % 2] = (letter, colour)
    return shapes + rows
