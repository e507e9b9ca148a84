"""The expert's reading of its document. `standard`'s helpers take it too, and then use its values."""

from functools import cached_property

from ..board import Gate
from ..bot.shopping import is_building_site, wants_piece_in
from ..bot.situation import Situation
from ..bot.worth import Income, income_from
from ..cards import Cards
from ..content import Zone
from ..pieces import base_of
from .shopping import Holdings, Shop, purchases
from .worth import worth


class Outlook(Situation):
    @cached_property
    def holdings(self) -> Holdings:
        return Holdings(self.hand, self.me.plus_one, self.me.research, self.unpaid_repair)

    @cached_property
    def income(self) -> Income:
        """What we expect to produce before our next turn's Action Phase."""
        rolls = (self.seat - (self.public.active or 0)) % len(self.seats) or len(self.seats)
        return income_from(self.places.values(), rolls)

    @cached_property
    def shop(self) -> Shop:
        site = self.places[self.cruiser]
        may_build = not self.public.turn.built and base_of(self.seat) in self.places
        # The Cruiser leaves the Outer Board once it has a token, so the Outer pieces come first.
        scout_first = self.me.research < Gate.BELT and wants_piece_in(self, Zone.OUTER)
        return Shop(
            self.public.yard.cards,
            site.id if may_build and is_building_site(self, site) else None,
            scout_first,
        )

    def after_shopping(self, holdings: Holdings) -> float:
        return max([worth(each, self.income) for each in purchases(holdings, self.shop)])

    def worth(self, hand: Cards) -> float:
        """On our own turn, a hand is worth the best that it can buy."""
        if hand not in self._worths:
            holdings, is_our_turn = self.holdings.holding(hand), self.public.active == self.seat
            self._worths[hand] = (
                self.after_shopping(holdings) if is_our_turn else worth(holdings, self.income)
            )
        return self._worths[hand]
