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

# The worth of the first, second and third card of a type, if that many tokens remain to be bought.
FOR_TOKENS = (1.0, 0.6, 0.42)
FOR_REPAIR = 0.85
SURPLUS = 0.3
ODD_LUNAR_CARD = 0.35
# Production is counted at a discount, and needs more room than its mean, because the dice vary.
INCOME_TRUSTED = 0.7
ROOM_PER_CARD = 1.3

WorthTable: TypeAlias = tuple[float, ...]
"""The worth of holding none, one, two and so on of a material."""

Income: TypeAlias = tuple[float, ...]
"""The cards expected before our next Action Phase, in the order of `MATERIALS`."""

# Each Lunar material with the two Planetary ones that it refines into, as indexes in `MATERIALS`.
FAMILIES = [tuple(map(MATERIALS.index, (raw, *refined))) for raw, refined in REFINES_INTO.items()]


@cache
def worth_tables(research: int, unpaid_repair: Material | None) -> dict[int, WorthTable]:
    """Keyed by index in `MATERIALS`. Only landing needs the Repair, so it counts once the Nebula is open."""
    repair = unpaid_repair if research >= Gate.NEBULA else None
    return {
        MATERIALS.index(material): _table(Gate.LANDING - research, material is repair)
        for material in PLANETARY
    }


def _table(tokens_to_buy: int, repairs: bool) -> WorthTable:
    worths = [*FOR_TOKENS[:tokens_to_buy], *[FOR_REPAIR] * (REPAIR_CARDS if repairs else 0)]
    return tuple(accumulate([*sorted(worths, reverse=True), SURPLUS], initial=0.0))


def _interpolate(table: WorthTable, count: float) -> float:
    whole = min(int(count), len(table) - 2)
    return table[whole] + (count - whole) * (table[whole + 1] - table[whole])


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

    tables: dict[int, WorthTable]
    income: Income

    def worth(self, hand: Cards) -> float:
        held, income, total = astuple(hand), self.income, 0.0
        lunar = _share_kept(hand.lunar_count, sum(income[: len(LUNAR)]))
        planetary = _share_kept(hand.planetary_count, sum(income[len(LUNAR) :]))
        for raw, one, other in FAMILIES:
            total += family_worth(
                held[raw] // 2 + held[raw] % 2 * ODD_LUNAR_CARD + income[raw] * lunar / 2,
                (self.tables[one], held[one] + income[one] * planetary),
                (self.tables[other], held[other] + income[other] * planetary),
            )
        return total


def family_worth(pairs: float, one: tuple[WorthTable, float], other: tuple[WorthTable, float]) -> float:
    """The worth of two Planetary types, given the best split of the Lunar pairs that refine into them."""
    shares = (*range(int(pairs) + 1), pairs) if pairs else (0,)
    return max(
        [
            _interpolate(one[0], one[1] + share) + _interpolate(other[0], other[1] + pairs - share)
            for share in shares
        ]
    )
