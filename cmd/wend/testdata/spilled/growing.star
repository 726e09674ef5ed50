start = ()

def moves(state):
    return [state + (len(state) * 1000003,) * 9, state + ("more", 0.5)]
