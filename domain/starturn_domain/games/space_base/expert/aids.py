"""What shifts, modified dice and the like add to one console's rolls."""

from typing import NamedTuple

from ..cards import effects as fx
from . import weights as w
from .payouts import ROLLS, mean
from .prices import Aid

Chances = list[tuple[float, float]]
"""Occasions to use an aid, best first: what it would gain, and how many such rolls are expected."""


class Rolls(NamedTuple):
    """The rolls to come for one side of a console."""

    table: list[float]
    takes: list[float]
    number: float


def chances_for(aid: Aid, own: Rolls, others: Rolls, forecast: float) -> Chances:
    """`forecast` is the gain from a successful forecast, after paying for the cube."""
    found: Chances = []
    if aid is fx.BonusRoll:
        return [(mean(own.takes) + 0.15 * forecast, 1000)]
    if aid is fx.SetDie:
        best = max(sum(_take(own.table, a, b) for b in range(1, 7)) for a in range(1, 7)) / 6
        return [(best - mean(own.takes) + 0.25 * forecast, 2 * w.CHOOSINESS * own.number)]
    for rolls in (own,) if aid is fx.Reroll else (own, others):
        gains = _gains(aid, rolls)
        found += [(gain, roll[2] * rolls.number) for gain, roll in zip(gains, ROLLS, strict=True) if gain > 0]
    if aid is fx.ModifyDie:
        # With two or three cubes apart, about this share of rolls miss a forecast by one pip.
        found.append((0.8 * forecast, 0.4 * (own.number + others.number)))
    return sorted(found, reverse=True)


def _take(table: list[float], a: int, b: int) -> float:
    return max(table[a] + table[b], table[a + b])


def _gains(aid: Aid, rolls: Rolls) -> list[float]:
    table = rolls.table
    if aid is fx.ShiftSum:
        aided = [max(table[a + b + 1], 0.6 * table[a + b + 2], 0.6 * table[a + b - 1]) for a, b, _ in ROLLS]
    elif aid is fx.ModifyDie:
        turned = [max(table[pips % 6 + 1], table[(pips - 2) % 6 + 1]) for pips in range(7)]
        aided = [max(turned[a] + table[b], table[a] + turned[b]) for a, b, _ in ROLLS]
    elif aid is fx.Double:
        aided = [max(2 * table[a + b], table[a] + table[b] + max(table[a], table[b])) for a, b, _ in ROLLS]
    else:
        aided = [1.2 * mean(rolls.takes)] * len(ROLLS)
    return [after - before for after, before in zip(aided, rolls.takes, strict=True)]


def gain_from(chances: Chances, uses: float) -> float:
    total, left = 0.0, uses * w.CHOOSINESS
    for gain, count in chances:
        if count >= left:
            total += gain * left
            break
        total += gain * count
        left -= count
    return total / w.CHOOSINESS
