"""Compares each seat's rolls with what fair dice would give."""

import math
from collections import defaultdict

from starturn_domain.kernel import Seat, Value
from starturn_domain.match.aggregate import Step

MOST_FACES_LISTED = 20


class DiceRecord(Value):
    """A seat's rolls of one size of die. With fair dice, `mean` is `expected` ± `margin` 95% of the time."""

    sides: int
    rolls: int
    mean: float
    expected: float
    margin: float
    faces: tuple[int, ...] | None


class _Tally:
    def __init__(self, sides: int) -> None:
        self.sides = sides
        self.rolls = 0
        self.total = 0
        self.faces = [0] * sides if sides <= MOST_FACES_LISTED else None

    def add(self, pips: int) -> None:
        self.rolls += 1
        self.total += pips
        if self.faces:
            self.faces[pips - 1] += 1

    def record(self) -> DiceRecord:
        mean, margin = self.total / self.rolls, 1.96 * math.sqrt((self.sides**2 - 1) / 12 / self.rolls)
        faces = tuple(self.faces) if self.faces else None
        return DiceRecord(
            self.sides, self.rolls, round(mean, 3), (self.sides + 1) / 2, round(margin, 3), faces
        )


class Luck:
    def __init__(self) -> None:
        self._tallies: defaultdict[Seat | None, dict[int, _Tally]] = defaultdict(dict)

    def count(self, step: Step) -> None:
        for seat, sides, pips in step.throws:
            by_size = self._tallies[step.mover.seat if seat is None else seat]
            by_size.setdefault(sides, _Tally(sides)).add(pips)

    def of(self, seat: Seat | None) -> tuple[DiceRecord, ...]:
        """A record for each size of die. Pass None for rolls that belong to no seat, as at set-up."""
        by_size = self._tallies[seat]
        return tuple(by_size[sides].record() for sides in sorted(by_size))
