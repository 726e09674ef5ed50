# Nim, in Python: two players take counters from one heap at a time. Whoever takes the last wins.
from dataclasses import dataclass

players = ["first", "second"]


@dataclass(frozen=True)
class Table:
    heaps: tuple[int, ...]
    mover: int = 0


start = Table(param("heaps", (1, 2, 3)))


def moves(table):
    return {
        f"{size - left} from {chr(ord('A') + i)}": Table((*table.heaps[:i], left, *table.heaps[i + 1 :]), 1 - table.mover)
        for i, size in enumerate(table.heaps)
        for left in reversed(range(size))
    }


def turn(table):
    return players[table.mover]


def payoff(table):
    """The first player's score. The player who is left to move has lost."""
    return table.mover


def canonical(table):
    return Table(tuple(sorted(table.heaps)), table.mover)
