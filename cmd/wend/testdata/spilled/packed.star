start = ((0, 1, 2, 3), "ab", True)

def moves(state):
    stack, word, flag = state
    return [(stack[1:] + stack[:1], word, flag), (stack[1::-1] + stack[2:], word[::-1], flag), (stack, word, not flag)]
