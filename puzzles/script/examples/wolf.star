# Wolf, goat and cabbage: ferry them over a river one at a time, with nothing eaten.

title = "The wolf, the goat and the cabbage"

CARGO = ["wolf", "goat", "cabbage"]
EVERYONE = ["farmer"] + CARGO

# A state is the set of those who are still on the near bank.
start = set(EVERYONE)
goal = set()

def is_safe(bank):
    return "farmer" in bank or "goat" not in bank or len(bank) == 1

def moves(near):
    results = {}
    for passenger in [None] + CARGO:
        if passenger and (passenger in near) != ("farmer" in near):
            continue
        after = near ^ set(["farmer", passenger] if passenger else ["farmer"])
        if is_safe(after) and is_safe(start - after):
            results["take the " + passenger if passenger else "cross alone"] = after
    return results

def label(near):
    return " | ".join([" ".join([who for who in EVERYONE if who in bank]) for bank in [near, start - near]]).strip()

def picture(near):
    def bank(here):
        return [(who[0].upper(), i) if who in here else None for i, who in enumerate(EVERYONE)]

    return [bank(near), bank(start - near)]
