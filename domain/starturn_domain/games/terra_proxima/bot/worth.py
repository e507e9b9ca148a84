"""What a hand is worth. The unit is one Planetary card that the next Research Token lacks."""

from collections.abc import Iterable
from functools import cache
from itertools import accumulate
from typing import TypeAlias

from msgspec.structs import astuple

from starturn_domain.kernel import Value

from ..board import Gate
from ..cards import LUNAR, MATERIALS, PLANETARY, REFINES_INTO, WEIGHT_LIMIT, Cards, Material
from ..content import Space
from ..rules.building import REPAIR_CARDS

# The first, second and third card of a type, while that many tokens remain to be bought.
FOR_TOKENS = (1.0, 0.6, 0.42)
FOR_REPAIR = 0.85
SURPLUS = 0.3
ODD_LUNAR_CARD = 0.35
# Production is counted at a discount, and needs more room than its mean, because the dice vary.
INCOME_TRUSTED = 0.7
ROOM_PER_CARD = 1.3

Ladder: TypeAlias = tuple[float, ...]
"""The worth of holding none, one, two and so on of a material."""

Income: TypeAlias = tuple[float, ...]
"""The cards expected before our next Action Phase, in the order of `MATERIALS`."""

_FAMILIES = [tuple(map(MATERIALS.index, (raw, *refined))) for raw, refined in REFINES_INTO.items()]


@cache
def ladders(research: int, unpaid_repair: Material | None) -> dict[int, Ladder]:
    """By place in `MATERIALS`. The Repair opens nothing, so it waits until the Nebula is open."""
    repair = unpaid_repair if research >= Gate.NEBULA else None
    return {
        MATERIALS.index(material): _ladder(Gate.LANDING - research, material is repair)
        for material in PLANETARY
    }


def _ladder(tokens_to_buy: int, repairs: bool) -> Ladder:
    rungs = [*FOR_TOKENS[:tokens_to_buy], *[FOR_REPAIR] * (REPAIR_CARDS if repairs else 0)]
    return tuple(accumulate([*sorted(rungs, reverse=True), SURPLUS], initial=0.0))


def _climb(ladder: Ladder, count: float) -> float:
    rung = min(int(count), len(ladder) - 2)
    return ladder[rung] + (count - rung) * (ladder[rung + 1] - ladder[rung])


def cards_per_roll(space: Space) -> float:
    return 1 - (1 - len(space.numbers) / 6) ** 2


def income_from(spaces: Iterable[Space], rolls: int) -> Income:
    income = dict.fromkeys(MATERIALS, 0.0)
    for space in spaces:
        if space.material:
            income[space.material] += rolls * cards_per_roll(space)
    return tuple(income.values())


def _share_kept(held: int, expected: float) -> float:
    room = WEIGHT_LIMIT - held
    return INCOME_TRUSTED * min(1, room / (expected * ROOM_PER_CARD)) if expected else 0


class Appraisal(Value):
    """Values a hand together with the production that it has room for."""

    ladders: dict[int, Ladder]
    income: Income

    def worth(self, hand: Cards) -> float:
        held, income, total = astuple(hand), self.income, 0.0
        lunar = _share_kept(hand.lunar_count, sum(income[: len(LUNAR)]))
        planetary = _share_kept(hand.planetary_count, sum(income[len(LUNAR) :]))
        for raw, one, other in _FAMILIES:
            total += _family_worth(
                held[raw] // 2 + held[raw] % 2 * ODD_LUNAR_CARD + income[raw] * lunar / 2,
                (self.ladders[one], held[one] + income[one] * planetary),
                (self.ladders[other], held[other] + income[other] * planetary),
            )
        return total


def _family_worth(pairs: float, one: tuple[Ladder, float], other: tuple[Ladder, float]) -> float:
    """Two Planetary types, with the Lunar pairs that refine into them shared out for the best."""
    shares = (*range(int(pairs) + 1), pairs) if pairs else (0,)
    return max(
        [_climb(one[0], one[1] + share) + _climb(other[0], other[1] + pairs - share) for share in shares]
    )
