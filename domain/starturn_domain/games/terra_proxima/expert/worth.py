"""What a seat's holdings are worth. The unit is one Planetary card that the next Research Token lacks."""

from functools import cache, lru_cache
from itertools import accumulate
from math import exp

from msgspec.structs import astuple

from ..board import Gate
from ..bot.worth import FAMILIES, Income, WorthTable, family_worth
from ..cards import LUNAR, MATERIALS, PLANETARY, WEIGHT_LIMIT, Material, can_pay_for_move
from ..rules.building import REPAIR_CARDS
from .shopping import Holdings

# The worth of the first, second, third and fourth card of a type, if that many tokens remain to be bought.
FOR_TOKENS = (1.0, 0.8, 0.63, 0.52)
SURPLUS = 0.4
# Before the Nebula is open, tokens raise our production and the Repair does not.
FOR_EARLY_REPAIR = 0.48
FOR_REPAIR = 0.85
# What each third of a Scout's price adds, if we will hold it next turn.
FOR_SCOUT = 0.7
ODD_LUNAR_CARD = 0.45

TOKEN = 6.0
REPAIR_PAID = 0.3
OPEN_BARRIER = 1.0
SCOUT = 7.0
PLUS_ONE = 1.3
READY_TO_LAND = 8.0

INCOME_TRUSTED = 0.9


@lru_cache(maxsize=32768)
def worth(holdings: Holdings, income: Income, next_round: float) -> float:
    """Counts what is paid for, the hand, the income that fits in it, and `next_round` times that income."""
    hand, research, repair = holdings.hand, holdings.research, holdings.repair
    total = _paid(research, repaired=not repair) + PLUS_ONE * holdings.plus_one - SCOUT * holdings.wants_scout
    if research == Gate.LANDING and not repair and (holdings.plus_one or can_pay_for_move(hand)):
        total += READY_TO_LAND
    held, tables = astuple(hand), _tables(research, repair)
    lunar = next_round + _share_kept(hand.lunar_count, sum(income[: len(LUNAR)]))
    planetary = next_round + _share_kept(hand.planetary_count, sum(income[len(LUNAR) :]))
    for raw, one, other in FAMILIES:
        pairs = held[raw] // 2 + held[raw] % 2 * ODD_LUNAR_CARD
        total += family_worth(
            pairs + income[raw] * lunar / 2,
            (tables[one], held[one] + income[one] * planetary),
            (tables[other], held[other] + income[other] * planetary),
        )
        if holdings.wants_scout:
            lacking = max(0, 1 - pairs - held[one] - held[other])
            total += FOR_SCOUT * (1 - lacking * exp(-income[raw] / 2 - income[one] - income[other]))
    return total


def _repair_card(research: int) -> float:
    return FOR_REPAIR if research >= Gate.NEBULA else FOR_EARLY_REPAIR


def _paid(research: int, *, repaired: bool) -> float:
    barriers = (research >= Gate.BELT) + (research >= Gate.NEBULA)
    repair = REPAIR_CARDS * _repair_card(research) + REPAIR_PAID if repaired else 0
    return TOKEN * research + OPEN_BARRIER * barriers + repair


@cache
def _tables(research: int, repair: Material | None) -> dict[int, WorthTable]:
    tables = {}
    for material in PLANETARY:
        for_repair = [_repair_card(research)] * (REPAIR_CARDS if material is repair else 0)
        worths = sorted([*FOR_TOKENS[: Gate.LANDING - research], *for_repair], reverse=True)
        tables[MATERIALS.index(material)] = tuple(accumulate([*worths, SURPLUS], initial=0.0))
    return tables


def _share_kept(held: int, expected: float) -> float:
    """A smooth minimum of the production and the room for it, since the dice vary."""
    room = max(0, WEIGHT_LIMIT - held)
    return INCOME_TRUSTED * room / float((room**4 + expected**4) ** 0.25) if room else 0
