"""Which wishes some reserves can buy now, and what it costs to leave the others for later."""

from collections.abc import Callable, Sequence
from math import exp
from typing import NamedTuple

from ..resources import Resource, Resources
from .wishes import Wish

HORIZON = 3
SPREAD = 1.6
"""How uncertain a reserve is after one Harvest."""
BY_EXCHANGE = 0.7
"""What it counts for if a later purchase will need an Exchange."""
EARLY = 0.1
"""The share of a wish's weight that each turn costs before it is due."""


class Basket(NamedTuple):
    bought: list[Wish]
    waiting: list[Wish]
    left: Resources


def basket(
    wishes: Sequence[Wish], reserves: Resources, credit: Resources, allows: Callable[[Resources], bool]
) -> Basket:
    """A wish that must wait holds its price back from those after it, less what `credit` will pay.

    `allows` says whether so little may be left.
    """
    bought, waiting, budget = [], [], reserves + credit
    for wish in wishes:
        price = wish.price
        if (
            wish.command
            and reserves.covers(price)
            and all(budget[each] >= price[each] for each in Resource if price[each])
            and allows(reserves - price)
        ):
            bought.append(wish)
            reserves -= price
        else:
            waiting.append(wish)
        budget -= price
    return Basket(bought, waiting, reserves)


def delay(after: Basket, harvest: Resources, later_harvest: Resources) -> float:
    """The expected cost of the turns for which wishes will be late, if they are bought in order."""
    cost = sum([wish.weight * (EARLY if wish.turns else 1) for wish in after.waiting])
    reserves = after.left + harvest
    for turn in range(1, HORIZON):
        slack, spread = reserves, SPREAD * turn**0.5
        for wish in after.waiting:
            slack -= wish.price
            cost += (
                wish.weight * (EARLY if wish.turns > turn else 1) * (1 - _affords(slack, wish.price, spread))
            )
        reserves += later_harvest
    return cost


def _affords(slack: Resources, price: Resources, spread: float) -> float:
    """The chance that none of the resources in `price` runs short."""
    amounts = slack.metal, slack.gas, slack.crystal
    worst, *others = sorted(
        [amount for amount, due in zip(amounts, (price.metal, price.gas, price.crystal), strict=True) if due]
    ) or [0]
    traded = min([worst + max(0, *amounts), *others])
    plain, with_trade = (1 / (1 + exp(min(50, -(each + 0.5) / spread))) for each in (worst, traded))
    return plain + BY_EXCHANGE * (with_trade - plain)
