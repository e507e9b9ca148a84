"""Everything that a hand can buy in one turn, by every way of trading with the Yard."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TypeAlias

from msgspec.structs import replace

from starturn_domain.kernel import Command, Value

from .. import commands as c
from ..board import Gate
from ..bot.shopping import PAIR_FOR
from ..cards import NO_CARDS, ONE_OF_EACH_PLANETARY, PLANETARY, WEIGHT_LIMIT, Cards, Material
from ..content import SpaceId
from ..rules.building import REPAIR_CARDS, SCOUT_PRICES

Trade: TypeAlias = c.TradeWithYard | c.PlayPlusOne


class Holdings(Value):
    """What a seat has. `repair` is None once it is paid."""

    hand: Cards
    plus_one: bool
    research: int
    repair: Material | None
    wants_scout: bool

    def holding(self, hand: Cards) -> "Holdings":
        return replace(self, hand=hand)


class Shop(Value):
    """What is on sale: `site` is where a Scout may be built, and `scout_first` bars tokens until it is."""

    yard: Cards
    site: SpaceId | None
    scout_first: bool


class Payment(Value):
    """The steps that gather a price, the cards that they take from the Yard, and what paying leaves."""

    steps: tuple[Command, ...]
    taken: Cards
    hand: Cards
    plus_one: bool


@lru_cache(maxsize=4096)
def purchases(start: Holdings, shop: Shop) -> dict[Holdings, tuple[Command, ...]]:
    """The holdings that shopping can lead to, with the commands for each. The first is to buy nothing."""
    found: dict[Holdings, tuple[Command, ...]] = {start: ()}
    queue = [start]
    for before in queue:
        for command, price, bought in _goods(before, shop):
            for payment in _payments(before.hand, before.plus_one, price):
                after = replace(bought, hand=payment.hand, plus_one=payment.plus_one)
                if after not in found and shop.yard.holds(payment.taken):
                    found[after] = (*found[before], *payment.steps, command)
                    queue.append(after)
    return found


def _goods(holdings: Holdings, shop: Shop) -> Iterator[tuple[Command, Cards, Holdings]]:
    if shop.site and holdings.wants_scout:
        for price in SCOUT_PRICES:
            yield c.BuildScout(shop.site, price), price, replace(holdings, wants_scout=False)
    if holdings.research < Gate.LANDING and not (holdings.wants_scout and shop.scout_first):
        yield c.BuyResearch(), ONE_OF_EACH_PLANETARY, replace(holdings, research=holdings.research + 1)
    if holdings.repair:
        yield c.PayRepair(), Cards.of(holdings.repair, REPAIR_CARDS), replace(holdings, repair=None)


@lru_cache(maxsize=16384)
def _payments(hand: Cards, plus_one: bool, price: Cards) -> tuple[Payment, ...]:
    if price.value > hand.value + 2 * plus_one:
        return ()
    missing = hand.lacks(price)
    ways = _trades_for(tuple(missing.each()), hand + missing - price, plus_one)
    return tuple(filter(None, (_in_order(hand, plus_one, price, *way) for way in ways)))


def _trades_for(
    missing: tuple[Material, ...], spare: Cards, plus_one: bool
) -> Iterator[tuple[tuple[Trade, ...], Cards]]:
    """Each set of trades that gets the missing cards, with the cards that stay spare."""
    if not missing:
        yield (), spare
        return
    for trades, cost in _sources(missing[0], spare):
        for rest, left in _trades_for(missing[1:], spare - cost, plus_one):
            # Three for one makes room, so it goes first.
            yield (*trades, *rest) if cost.planetary_count == 3 else (*rest, *trades), left
    if plus_one:
        for rest, left in _trades_for(missing[1:], spare, False):
            yield (*rest, c.PlayPlusOne(missing[0])), left


def _sources(wanted: Material, spare: Cards) -> Iterator[tuple[tuple[Trade, ...], Cards]]:
    if spare.holds(PAIR_FOR[wanted]):
        yield (c.TradeWithYard(PAIR_FOR[wanted], wanted),), PAIR_FOR[wanted]
    for other in PLANETARY:
        held, pair = min(spare[other], 3), PAIR_FOR[other]
        if held == 3:
            yield (c.TradeWithYard(Cards.of(other, 3), wanted),), Cards.of(other, 3)
        elif held and pair != PAIR_FOR[wanted] and spare[pair.types[0]] >= 2 * (3 - held):
            refining = (c.TradeWithYard(pair, other),) * (3 - held)
            cost = Cards.of(other, held) + Cards.of(pair.types[0], 2 * (3 - held))
            yield (*refining, c.TradeWithYard(Cards.of(other, 3), wanted)), cost


def _in_order(
    hand: Cards, plus_one: bool, price: Cards, trades: tuple[Trade, ...], spare: Cards
) -> Payment | None:
    """Adds the jettisons that keep the hand within the weight limit. It is None if no card can go."""
    steps: list[Command] = []
    taken = NO_CARDS
    for trade in trades:
        card = Cards.of(trade.take)
        hand, taken = hand + card, taken + card
        if isinstance(trade, c.TradeWithYard):
            hand -= trade.give
        else:
            plus_one = False
        if hand.planetary_count > WEIGHT_LIMIT:
            if not spare.planetary_count:
                return None
            dropped = Cards.of(max(PLANETARY, key=spare.__getitem__))
            hand, spare = hand - dropped, spare - dropped
            steps.append(c.Jettison(dropped))
        steps.append(trade)
    return Payment(tuple(steps), taken, hand - price, plus_one)
