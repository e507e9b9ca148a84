"""Resource cubes. A load of them is a tuple of colours, kept in the order of `Colour`."""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from itertools import combinations
from typing import TypeAlias

CUBES_OF_A_COLOUR = 15


class Colour(StrEnum):
    GREEN = "green"
    BLUE = "blue"
    YELLOW = "yellow"
    BROWN = "brown"
    RED = "red"


COLOURS = tuple(Colour)

Cubes: TypeAlias = tuple[Colour, ...]
Counts: TypeAlias = dict[Colour, int]


def load(cubes: Iterable[Colour]) -> Cubes:
    return tuple(sorted(cubes, key=COLOURS.index))


def holds(cubes: Cubes, wanted: Cubes) -> bool:
    return all(cubes.count(colour) >= wanted.count(colour) for colour in wanted)


def without(cubes: Cubes, gone: Iterable[Colour]) -> Cubes:
    """The cubes minus `gone`. Any of `gone` that are not among them are ignored."""
    left = list(cubes)
    for colour in gone:
        if colour in left:
            left.remove(colour)
    return tuple(left)


def adjusted(counts: Counts, cubes: Cubes, sign: int) -> Counts:
    changed = counts.copy()
    for colour in cubes:
        changed[colour] += sign
    return changed


@lru_cache(maxsize=2048)
def selections(cubes: Cubes) -> tuple[Cubes, ...]:
    """Every different choice of one or more of the cubes, largest first."""
    sizes = range(len(cubes), 0, -1)
    return tuple(dict.fromkeys(chosen for size in sizes for chosen in combinations(cubes, size)))
