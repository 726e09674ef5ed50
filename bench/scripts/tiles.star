# Sliding tiles on 2 by 5, as a string.
start = "1234_56789"

def moves(s):
    i = s.index("_")
    out = []
    for j in (i - 5, i + 5, i - 1 if i % 5 else -1, i + 1 if i % 5 < 4 else -1):
        if 0 <= j and j < 10:
            out.append(s.replace("_", "x").replace(s[j], "_").replace("x", s[j]))
    return out
