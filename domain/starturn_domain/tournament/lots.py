"""Chance in a tournament, all of which follows from its recorded seed."""

from collections.abc import Iterable

from starturn_domain.kernel import Draws
from starturn_domain.kernel.dice import Dice

from .state import Tournament


def dice_for(tournament: Tournament, purpose: str) -> Dice:
    assert tournament.seed is not None
    return Dice(Draws(tournament.seed.encode(), "", {}), purpose)


def by_lot(tournament: Tournament, purpose: str, entrants: Iterable[int]) -> list[int]:
    """The entrants in a random order, in which no entrant's place depends on who else is drawn."""
    return sorted(entrants, key=lambda entrant: dice_for(tournament, f"{purpose} {entrant}").roll(2**32))
