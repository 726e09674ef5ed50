# Frogs and toads change sides, in Python: each steps forward, or jumps one of the others.
n = param("n", 2)
start, goal = "F" * n + "_" + "T" * n, "T" * n + "_" + "F" * n


def moves(row):
    for before, after in [("F_", "_F"), ("_T", "T_"), ("FT_", "_TF"), ("_FT", "TF_")]:
        if before in row:
            yield row.replace(before, after)
