# The dining philosophers: a model with a deadlock in it. Find that with --to-dead-end.
COUNT = param("philosophers", 5)

title = "%d dining philosophers" % COUNT

# Each is Thinking, Hungry, holds the Left fork, or is Eating.
start = "T" * COUNT

STEPS = {"T": ("wakes", "H"), "H": ("takes left", "L"), "L": ("takes right", "E"), "E": ("is done", "T")}

def is_waiting(table, i):
    left, right = table[i - 1], table[(i + 1) % COUNT]
    return table[i] == "H" and left == "E" or table[i] == "L" and right in "LE"

def moves(table):
    return {
        "p%d %s" % (i, STEPS[table[i]][0]): table[:i] + STEPS[table[i]][1] + table[i + 1:]
        for i in range(COUNT)
        if not is_waiting(table, i)
    }

def label(table):
    return " ".join(["p%d=%s" % (i, table[i]) for i in range(COUNT)])

# A picture has one node for each group, unless --view all is given.
def group(table):
    return "eating: %d\none fork: %d" % (table.count("E"), table.count("L"))
