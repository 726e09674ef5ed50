# Pancake sorting: order a stack by flipping over some number from its top.

# A state is the pancakes' sizes from the top down.
start = param("stack", (2, 4, 1, 3))
goal = sorted(start)

# A second flip undoes the first.
reversible = True

title = "Sorting %d pancakes" % len(start)

def moves(stack):
    return {"flip %d" % n: stack[:n][::-1] + stack[n:] for n in range(2, len(stack) + 1)}

def label(stack):
    return " ".join([str(size) for size in stack])

def picture(stack):
    widest = 10 + 8 * len(stack)
    shapes = []
    for level, size in enumerate(stack):
        rank = goal.index(size)
        width = 18 + 8 * rank
        shapes.append(rect((widest - width) / 2, 8 * level, width, 6.5, rank))
    return shapes

# A flip can mend only one place where neighbours in the stack are not neighbours in size.
def estimate(stack):
    ranks = [goal.index(size) for size in stack] + [len(stack)]
    if len(set(stack)) < len(stack):
        return 0
    return len([i for i in range(len(stack)) if abs(ranks[i] - ranks[i + 1]) > 1])
