"""Exact chances for the game's dice."""

from functools import cache
from math import comb

from ..ship import HIT


def spread(dice: int, needed: int) -> list[float]:
    """The chance of each number of successes."""
    chance = (7 - needed) / 6
    return [comb(dice, count) * chance**count * (1 - chance) ** (dice - count) for count in range(dice + 1)]


@cache
def expected_hits(dice: int, shield_dice: int, cancels_on: int) -> float:
    return sum(
        struck * shielded * max(hits - cancelled, 0)
        for hits, struck in enumerate(spread(dice, HIT))
        for cancelled, shielded in enumerate(spread(shield_dice, cancels_on))
    )


@cache
def going_first(
    symbols: int, dice: int, needed: int, shield_dice: int, cancels_on: int
) -> tuple[float, float]:
    """The chance that an attempt removes the aliens, and the hits to expect from those that it leaves."""
    chances = spread(dice, needed)
    hits = sum(
        chance * expected_hits(symbols - successes, shield_dice, cancels_on)
        for successes, chance in enumerate(chances[:symbols])
    )
    return sum(chances[symbols:]), hits


@cache
def hit_chances(dice: int, shield_dice: int, cancels_on: int) -> tuple[float, ...]:
    """The chance of each number of hits that the shields do not cancel."""
    chances = [0.0] * (dice + 1)
    for hits, struck in enumerate(spread(dice, HIT)):
        for cancelled, shielded in enumerate(spread(shield_dice, cancels_on)):
            chances[max(hits - cancelled, 0)] += struck * shielded
    return tuple(chances)
