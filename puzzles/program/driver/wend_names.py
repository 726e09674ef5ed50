"""Check a file's use of the names that mean something to wend."""

from __future__ import annotations

import difflib

from wend_file import File

FUNCTIONS = ("moves", "weighted_moves", "canonical", "label", "picture", "position", "group", "odds", "as_puzzle", "read_move")
PUZZLE_NAMES = ("goal", "cost", "estimate", "reversible")
GAME_NAMES = ("turn", "payoff", "guess", "players", "even")
NAMES = ("start", "title", *FUNCTIONS, *PUZZLE_NAMES, *GAME_NAMES)

# What other programs call some of them.
SYNONYMS = {
    "start": ("initial", "initial_state", "start_state"),
    "moves": ("neighbors", "neighbours", "successors", "next_states", "get_moves", "legal_moves"),
    "goal": ("is_goal", "goal_test", "goal_state", "solved", "is_solved"),
    "cost": ("step_cost", "move_cost", "action_cost"),
    "estimate": ("heuristic",),
    "picture": ("draw",),
}


class InterfaceError(Exception):
    """One of the names is missing or misused. The message begins with its place."""


def interface_of(file: File) -> set[str]:
    """Return the names that the file defines for wend."""
    is_game = "turn" in file.names or "payoff" in file.names
    names = {name for name in NAMES if name in file.names} - set(PUZZLE_NAMES if is_game else GAME_NAMES)

    def refuse(name: str, problem: str) -> InterfaceError:
        return InterfaceError(f"{file.place_of(name)}: {problem}")

    if "weighted_moves" in names:
        for replaced in ("moves", "cost"):
            if replaced in names and not file.uses(replaced):
                raise refuse(replaced, f"weighted_moves takes the place of moves and cost: remove or rename {replaced}")
            names.discard(replaced)
    for needed in ("start", "weighted_moves" if "weighted_moves" in names else "moves"):
        if needed not in names:
            guesses = [f": did you mean {needed} for {own}?" for own in resembling(file, needed)]
            raise refuse(needed, "the file must define start and moves(state), outside its __main__ block" + "".join(guesses[:1]))
    if file.uses("reversible"):  # it is a variable of the file's own, and no claim
        names.discard("reversible")
    if not is_game and "odds" in names and not file.accepts("odds", 1):
        names.discard("odds")
    for name in sorted(names):
        if rule := broken_rule(file, name):
            raise refuse(name, f"{name} must be {rule}; if the file has its own use for the name, import from it in another file")
    if is_game and not {"turn", "payoff"} <= names:
        raise refuse("turn" if "turn" in names else "payoff", "a game must define both turn(state) and payoff(state)")
    for name in ("cost", "weighted_moves") if is_game else ():
        if name in names or (name in file.names and not file.uses(name)):
            raise refuse(name, f"{name} has no meaning in a game: count the costs in the payoff")
    # A function of two states that nothing calls can be meant for nothing else, and it would change the answer.
    for own in [] if is_game or names & {"cost", "weighted_moves"} else resembling(file, "cost"):
        if not file.uses(own) and file.accepts(own, 2) and not file.accepts(own, 1):
            raise refuse(own, f"{own} is never called: name it cost, or remove it")
    return names


def broken_rule(file: File, name: str) -> str | None:
    """Say what a name must be, if it is not."""
    value = file.names[name]
    if name == "start":
        return None
    if name == "goal":
        return None if not callable(value) or file.accepts(name, 1) else "a state, or a function of one"
    if name == "cost":
        return None if file.accepts(name, 2) else "a function of two states, as in cost(state, after)"
    if name == "read_move":
        return None if file.accepts(name, 2) else "a function of a state and a text"
    if name == "title":
        return None if isinstance(value, str) else "a string"
    if name == "reversible":
        return None if isinstance(value, bool) else "True or False"
    if name == "players":
        return None if isinstance(value, (list, tuple)) and 1 <= len(value) <= 2 else "a list of one or two names"
    if name == "even":
        return None if isinstance(value, (int, float)) and abs(value) < float("inf") else "a number"
    return None if file.accepts(name, 1) else "a function of one state"


def resembling(file: File, name: str) -> list[str]:
    """List the file's names that may have been meant as the given one."""

    def is_near(own: str) -> bool:
        return own in SYNONYMS.get(name, ()) or difflib.get_close_matches(own, NAMES, 1, 0.8) == [name]

    return [own for own, value in file.names.items() if own not in NAMES and not isinstance(value, type) and is_near(own.lower())]


def near_misses(file: File, names: set[str]) -> list[str]:
    """Point out the names that are close to one that the file lacks, and that it makes no use of."""
    lacking = [name for name in NAMES if name not in file.names and not ("weighted_moves" in names and name in ("moves", "cost"))]
    return [
        f"{file.place_of(own)}: {own} means nothing to wend: did you mean {name}?"
        for name in lacking
        for own in resembling(file, name)
        # Without a goal nothing can be solved, so even a name in use is worth pointing out.
        if not file.uses(own) or (name == "goal" and "turn" not in names)
    ]
