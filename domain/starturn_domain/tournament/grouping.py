"""Groups entrants into tables, keeping neighbours in the order together and avoiding repeats.

Matching algorithms only make pairs, and the general problem is NP-hard. So this fills the tables greedily,
and then swaps entrants between nearby tables for as long as that may remove a repeat (min-conflicts search).
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from starturn_domain.kernel.dice import Dice

Meetings: TypeAlias = Mapping[int, Counter[int]]
"""How often each entrant has shared a table with each other."""

# How many entrants are considered for a seat, and how many tables each way for a swap.
REACH = 32
# The search gives up after this many swaps in a row that find nothing better.
IDLE_SWAPS_PER_TABLE = 25
MOST_IDLE_SWAPS = 300
MOST_SWAPS = 5000
# A pair that has met at all costs this much extra, so that first meetings come before evening out repeats.
_REPEAT = 4
# One swap in this many is random, which gets the search out of a dead end.
_RANDOM_SWAP = 10


def group(order: Sequence[int], sizes: Sequence[int], met: Meetings, dice: Dice) -> list[list[int]]:
    unseated, tables = list(order), []
    for size in sizes:
        table: list[int] = []
        while len(table) < size:
            costs = [_cost(met, entrant, table) for entrant in unseated[:REACH]]
            table.append(unseated.pop(costs.index(min(costs))))
        tables.append(table)
    return _improved(tables, met, dice) if len(tables) > 1 else tables


def _cost(met: Meetings, entrant: int, others: Sequence[int]) -> int:
    known = met[entrant]
    return sum([_REPEAT + known[other] for other in others if other in known])


def _table_cost(met: Meetings, table: Sequence[int]) -> int:
    return sum(_cost(met, entrant, table[:seat]) for seat, entrant in enumerate(table))


def _improved(tables: list[list[int]], met: Meetings, dice: Dice) -> list[list[int]]:
    """A swap replaces two tables with new lists, so a shallow copy keeps the best arrangement."""
    costs = [_table_cost(met, table) for table in tables]
    best, lowest, idle = list(tables), sum(costs), 0
    patience = min(MOST_IDLE_SWAPS, IDLE_SWAPS_PER_TABLE * len(tables))
    for _ in range(MOST_SWAPS):
        if not lowest or idle >= patience:
            break
        here = dice.pick([index for index, cost in enumerate(costs) if cost])
        mover = dice.pick([each for each in tables[here] if _cost(met, each, tables[here])])
        swaps = _swaps(tables, met, here, mover)
        if idle and dice.roll(_RANDOM_SWAP) == 1:
            swap = dice.pick(swaps)
        else:
            least = min(swaps)
            # Prefer the nearest table while that gains. On a plateau it would only swap back and forth.
            swap = dice.pick([each for each in swaps if each[0] == least[0]]) if idle else least
        _, _, there, other = swap
        for index, leaving, coming in ((here, mover, other), (there, other, mover)):
            tables[index] = [coming if each == leaving else each for each in tables[index]]
            costs[index] = _table_cost(met, tables[index])
        idle += 1
        if sum(costs) < lowest:
            best, lowest, idle = list(tables), sum(costs), 0
    return best


def _swaps(tables: list[list[int]], met: Meetings, here: int, mover: int) -> list[tuple[int, int, int, int]]:
    """Each swap that the mover could make: the change in cost, the distance, the table and the entrant."""
    staying = [each for each in tables[here] if each != mover]
    saved, swaps = _cost(met, mover, staying), []
    for there in range(max(0, here - REACH), min(len(tables), here + REACH + 1)):
        for other in tables[there] if there != here else ():
            rest = [each for each in tables[there] if each != other]
            change = _cost(met, mover, rest) + _cost(met, other, staying) - _cost(met, other, rest) - saved
            swaps.append((change, abs(there - here), there, other))
    return swaps
