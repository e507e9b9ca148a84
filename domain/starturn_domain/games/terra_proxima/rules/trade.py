"""Answering an offer, and the offers that end unanswered (TX-27, TX-94, TX-95)."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from starturn_domain.kernel import Missing, Option, Seat

from .. import commands as c
from .. import events as e
from ..cards import Cards
from ..phases import Offer
from ..state import State
from ..table import Move, Position, Table, numbered, require_held, require_room
from ..targets import tally
from .offers import check_allies, has_offers_left

AnswerT = TypeVar("AnswerT", bound=c.OfferAnswer)


class _Reply(Move[AnswerT]):
    timing = "TX-27", "That offer is not yours to answer now."

    def offers(self, state: State, seat: Seat) -> tuple[Offer, ...]:
        return (state.offer,) if state.offer else state.turn.pending_offers

    def offer(self, position: Position, seat: Seat, command: AnswerT) -> Offer:
        return numbered(command.offer, self.offers(position.state, seat))

    def candidates(self, position: Position, seat: Seat) -> list[AnswerT]:
        command: Any = self.command
        return [command(offer.number) for offer in self.offers(position.state, seat)]

    def legal(self, position: Position, seat: Seat) -> Iterable[AnswerT]:
        state = position.state
        return super().legal(position, seat) if state.offer or state.turn.pending_offers else ()

    def check(self, position: Position, seat: Seat, command: AnswerT) -> None:
        self.offer(position, seat, command)


class AcceptTrade(_Reply[c.AcceptTrade]):
    def check(self, position: Position, seat: Seat, command: c.AcceptTrade) -> None:
        state, offer = position.state, self.offer(position, seat, command)
        require_held(position, seat, offer.take, "TX-27")
        # Hands may have changed under a pending offer. Its maker still holds their side: see `lapse_offers`.
        require_room(state.hand(seat) - offer.take + offer.give)
        require_room(state.hand(offer.by) - offer.give + offer.take)
        check_allies(position, offer.by, seat, offer.give, offer.take)

    def play(self, table: Table, seat: Seat, command: c.AcceptTrade) -> None:
        offer = self.offer(table, seat, command)
        table.emit(e.TradeAccepted(seat, offer.by, offer.take, offer.give))

    def option(self, position: Position, seat: Seat, command: c.AcceptTrade) -> Option:
        offer = self.offer(position, seat, command)
        whose = "" if position.state.offer else f" seat {offer.by}'s offer"
        label = f"Accept{whose}: give {offer.take} and get {offer.give}"
        cost, gain = tally(offer.take), tally(offer.give)
        return Option(label, _group(position), (), command, cost=cost, gain=gain, rule="TX-27", final=True)

    def expected(self, position: Position, seat: Seat) -> list[Option]:
        return [self.option(position, seat, command) for command in self.candidates(position, seat)]

    def missing(self, position: Position, seat: Seat) -> Iterable[Missing]:
        return super().missing(position, seat) if self.offers(position.state, seat) else ()


class DeclineTrade(_Reply[c.DeclineTrade]):
    def play(self, table: Table, seat: Seat, command: c.DeclineTrade) -> None:
        offer = self.offer(table, seat, command)
        if table.state.offer:
            table.emit(e.TradeDeclined(seat))
        else:
            table.emit(e.PendingOfferEnded(offer.by, offer.number, e.OfferEnding.DECLINED))

    def option(self, position: Position, seat: Seat, command: c.DeclineTrade) -> Option:
        whose = "the" if position.state.offer else f"seat {self.offer(position, seat, command).by}'s"
        return Option(f"Decline {whose} offer", _group(position), (), command, rule="TX-27", final=True)


def _group(position: Position) -> str:
    return "Trade" if position.state.offer else "Offers to you"


class CloseOffer(_Reply[c.CloseOffer]):
    timing = "TX-94", "Only the player who made an offer closes the offer."

    def offers(self, state: State, seat: Seat) -> tuple[Offer, ...]:
        offer = state.offer_by(seat)
        return (offer,) if offer else ()

    def play(self, table: Table, seat: Seat, command: c.CloseOffer) -> None:
        if self.offer(table, seat, command) == table.state.offer:
            table.emit(e.OfferClosed(seat))
        else:
            table.emit(e.PendingOfferEnded(seat, command.offer, e.OfferEnding.CLOSED))

    def option(self, position: Position, seat: Seat, command: c.CloseOffer) -> Option:
        detail = "No cards change hands, and the offer still counts towards your limit for this turn."
        return Option("Take back your offer", "Trade", (), command, detail=detail, rule="TX-94", final=True)


def decline_if_impossible(table: Table) -> None:
    """Spares a partner the question when everyone can see that they can neither pay nor counter (TX-95)."""
    offer = table.state.open_offer
    hand = table.state.hand(offer.to)
    might_pay = hand.holds(offer.take.lunar) and hand.planetary_count >= offer.take.planetary_count
    may_counter = hand and has_offers_left(table, offer.to)
    if table.setup.skips_impossible_offers and not might_pay and not may_counter:
        table.emit(e.TradeDeclined(offer.to))


def lapse_offers(table: Table) -> None:
    """Ends each pending offer whose maker has just parted with a material that it promises.

    It lapses even if they hold more of that material, since whether they do is a secret (TX-95).
    """
    for offer in table.state.turn.pending_offers:
        if any(seat == offer.by and cards & offer.give for seat, cards in _losses(table)):
            table.emit(e.PendingOfferEnded(offer.by, offer.number, e.OfferEnding.LAPSED))


def _losses(table: Table) -> Iterator[tuple[Seat, Cards]]:
    """The cards that a waiting player can lose in an Action Phase, in this command's events."""
    for event in table.events:
        match event:
            case e.TradeAccepted(seat, partner, give, take):
                yield from ((seat, give), (partner, take))
            case e.CardsForfeited(seat, cards):
                yield seat, cards
