"""The expert's reading of its document. `standard`'s helpers take it too, and then use its values."""

from functools import cached_property
from math import exp

from starturn_domain.kernel import Seat

from ..board import Gate
from ..bot.shopping import is_building_site, wants_piece_in
from ..bot.situation import Situation
from ..bot.worth import Income, income_from
from ..cards import Cards
from ..content import Zone
from ..pieces import base_of
from .shopping import Holdings, Shop, purchases
from .worth import worth

# Pieces mostly stay put, so this much of a further round's production counts, until the endgame.
NEXT_ROUND = 0.6
CARDS_IN_THE_ENDGAME = 16

# What a card lost by every opponent is worth to us.
RIVALRY = 0.9
# A card in hand counts as this much of one that is paid.
CARD_IN_HAND = 0.6
# The spread, in cards, of how far a seat will get. It grows with the cards that the leader still needs.
LEAST_SPREAD = 2.0
SPREAD_PER_CARD = 0.2


class Outlook(Situation):
    @cached_property
    def holdings(self) -> Holdings:
        zone = self.places[self.cruiser].zone
        return Holdings(
            self.hand, self.me.plus_one, self.me.research, self.unpaid_repair, wants_piece_in(self, zone)
        )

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

    @cached_property
    def _threats(self) -> dict[Seat, float]:
        """Each opponent's share of the chance that an opponent wins."""
        to_go = {
            seat: self.cards_to_go(seat)
            - CARD_IN_HAND * (player.planetary_count + player.lunar.lunar_count / 2)
            for seat, player in enumerate(self.public.players)
            if not self.is_ally(seat)
        }
        spread = LEAST_SPREAD + SPREAD_PER_CARD * max(0, min(to_go.values()))
        weights = {seat: exp(-cards / spread) for seat, cards in to_go.items()}
        return {seat: weight / sum(weights.values()) for seat, weight in weights.items()}

    def spite(self, seat: Seat) -> float:
        return super().spite(seat) if self.is_ally(seat) else RIVALRY * self._threats[seat]

    @cached_property
    def _next_round(self) -> float:
        return NEXT_ROUND * min(1, self.cards_to_go(self.seat) / CARDS_IN_THE_ENDGAME) ** 2

    def appraise(self, holdings: Holdings, income: Income | None = None) -> float:
        return worth(holdings, income or self.income, self._next_round)

    def after_shopping(self, holdings: Holdings) -> float:
        return max([self.appraise(each) for each in purchases(holdings, self.shop)])

    def worth(self, hand: Cards) -> float:
        """On our own turn, a hand is worth the best that it can buy."""
        if hand not in self._worths:
            holdings, is_our_turn = self.holdings.holding(hand), self.public.active == self.seat
            self._worths[hand] = self.after_shopping(holdings) if is_our_turn else self.appraise(holdings)
        return self._worths[hand]
