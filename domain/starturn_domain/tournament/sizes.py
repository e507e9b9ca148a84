"""Divides a field into tables of the sizes that the game allows."""

from collections.abc import Sequence


def table_sizes(count: int, sizes: Sequence[int]) -> list[int]:
    """Seats as many as possible, with the smallest table as large as possible. Largest first."""
    for seated in range(count, 0, -1):
        for smallest in sorted(sizes, reverse=True):
            if found := _fewest_tables(seated, [size for size in sizes if size >= smallest]):
                return sorted(found, reverse=True)
    return []


def _fewest_tables(count: int, sizes: Sequence[int]) -> list[int]:
    """Empty if the sizes cannot add up to `count`."""
    best = {0: (0, 0)}
    for seated in range(1, count + 1):
        if ways := [(best[seated - size][0] + 1, size) for size in sizes if seated - size in best]:
            best[seated] = min(ways)
    tables = []
    while count and count in best:
        tables.append(best[count][1])
        count -= tables[-1]
    return tables
