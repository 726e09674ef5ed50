# Lights Out: pressing a light flips it and its neighbours. Turn them all off.

size = param("size", 3)

title = "Lights Out on %d by %d" % (size, size)

# A state is rows of lights, True where one is on.
start = ((True,) * size,) * size
goal = ((False,) * size,) * size

# A second press undoes the first.
reversible = True

def press(lights, row, column):
    return [
        [lit != (abs(r - row) + abs(c - column) <= 1) for c, lit in enumerate(line)]
        for r, line in enumerate(lights)
    ]

def moves(lights):
    return {
        "%s%d" % (chr(ord("a") + column), row + 1): press(lights, row, column)
        for row in range(size)
        for column in range(size)
    }

def label(lights):
    return "/".join(["".join(["*" if lit else "." for lit in line]) for line in lights])

def picture(lights):
    return lights

# The board looks the same turned or flipped, which --symmetry makes use of.
def canonical(lights):
    images = []
    for _ in range(4):
        lights = tuple(zip(*lights[::-1]))
        images += [lights, lights[::-1]]
    return min(images)

# One press puts out at most five lights.
def estimate(lights):
    return (len([lit for line in lights for lit in line if lit]) + 4) // 5
