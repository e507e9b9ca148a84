"""The best use of the active seat's credits: forecast cubes, a card, or saving."""

from typing import NamedTuple

from starturn_domain import kernel

from .. import commands as c
from ..choices import Kind
from ..console import place_of
from ..edits import with_player, with_work
from ..rules.buying import BuyCard, price_of
from ..state import State
from ..table import may_shop
from .cubes import NUMBERS
from .prospects import Prospects
from .search import Search

# More than any card can cost.
_PLENTY = 100
_LINES_FOR_A_CARD = 30


class Plan(NamedTuple):
    worth: float
    first: c.BuyCube | c.BuyCard | None
    """The purchase that it begins with."""


class Budget:
    """Each card is valued once, on the console as it stands before the decision."""

    def __init__(self, search: Search, prospects: Prospects, state: State) -> None:
        self._search, self._prospects = search, prospects
        setup, seat = search.setup, search.seat
        state = with_work(state, seat, choices=(), queued=(), due=())
        self._shop = with_player(state, seat, credits=_PLENTY, roll=None)
        self._before = prospects.without_credits(self._shop)
        self._offers = [
            (price_of(setup.cards[move.card], state.players[seat], state.supply), move)
            for move in BuyCard().legal(kernel.Position(setup, self._shop), seat)
        ]
        self._gains: dict[c.BuyCard, float] = {}

    def appraise(self, state: State) -> float:
        return self._prospects.without_credits(state) + self.plan(state).worth

    def plan(self, state: State) -> Plan:
        me, prices = state.players[self._search.seat], self._search.setup.content.cube_prices
        best = self._card_or_saving(state, me.credits)
        if not may_shop(kernel.Position(self._search.setup, state)):
            return best
        slots = sorted((slot for slot, full in enumerate(me.cubes_for_sale) if full), key=prices.__getitem__)
        by_count, spare = self._prospects.engine(me).cubes, me.cubes_for_sale.count(False)
        credits = me.credits
        for bought, slot in enumerate(slots, 1):
            if (credits := credits - prices[slot]) < 0:
                break
            worth = by_count[spare + bought] - by_count[spare] + self._card_or_saving(state, credits).worth
            if worth > best.worth:
                number = next(each for each in NUMBERS if each not in me.forecasts)
                best = Plan(worth, c.BuyCube(slots[0], number))
        return best

    def _card_or_saving(self, state: State, credits: int) -> Plan:
        me, credit = state.players[self._search.seat], self._prospects.now.prices.credit
        best = Plan(credit * max(credits, me.income), None)
        if state.turn.bought or not may_shop(kernel.Position(self._search.setup, state)):
            return best
        for price, move in self._offers:
            if price <= credits:
                worth = self._gain(move) + credit * me.income
                if worth > best.worth and not place_of(me, move.card):
                    best = Plan(worth, move)
        return best

    def _gain(self, move: c.BuyCard) -> float:
        if (gain := self._gains.get(move)) is None:
            appraise = self._prospects.without_credits
            after = self._search.worth(self._shop, Kind.BUY, move, appraise, _LINES_FOR_A_CARD)
            gain = self._gains[move] = after - self._before
        return gain
