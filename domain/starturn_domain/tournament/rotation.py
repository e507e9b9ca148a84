"""Orders a table so that its entrants get the seats that they have had least."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations


def rotated(table: Sequence[int], seats_had: Mapping[int, list[int]]) -> tuple[int, ...]:
    """Swaps two seats at a time until no swap helps. Other things equal, nobody keeps their last seat."""
    costs = {}
    for entrant in table:
        had = seats_had[entrant]
        costs[entrant] = Counter({seat: 2 * len(table) * count for seat, count in Counter(had).items()})
        costs[entrant].update(had[-1:])
    order, helped = list(table), True
    while helped:
        helped = False
        for one, two in combinations(range(len(order)), 2):
            first, second = costs[order[one]], costs[order[two]]
            if first[two] + second[one] < first[one] + second[two]:
                order[one], order[two], helped = order[two], order[one], True
    return tuple(order)
