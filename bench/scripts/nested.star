# Four-peg Hanoi as stacks.
start = (tuple(range(9, 0, -1)), (), (), ())

def moves(pegs):
    out = []
    for a in range(4):
        if not pegs[a]:
            continue
        for b in range(4):
            if a != b and (not pegs[b] or pegs[b][-1] > pegs[a][-1]):
                stacks = [list(p) for p in pegs]
                stacks[b].append(stacks[a].pop())
                out.append(tuple([tuple(p) for p in stacks]))
    return out
