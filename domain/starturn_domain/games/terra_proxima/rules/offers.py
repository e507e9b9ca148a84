"""Making an offer to another player (TX-27, TX-61 to TX-63, TX-83, TX-95, TX-96).

An offer by the active player, or a counter-offer, halts the turn until it is answered. An offer by a waiting
player is pending: the turn goes on, and the active player may answer it or not.
"""

from collections.abc import Sequence
from functools import lru_cache

from starturn_domain.kernel import Command, Form, Option, Seat, form, require

from .. import commands as c
from .. import events as e
from ..cards import MATERIALS, WEIGHT_LIMIT, Cards
from ..state import Handover, State, Turn
from ..table import Move, Position, Table, require_held, require_room

ALLY_RATIO = 2
ALLY_VALUE_PER_TURN = 8


class OfferTrade(Move[c.OfferTrade]):
    """An offer or a counter-offer. The partner's cards are checked only if they accept (TX-95)."""

    timing = (
        "TX-27",
        "A trade is offered in the Action Phase, one at a time, by a player whose prompt has the form.",
    )

    def legal(self, position: Position, seat: Seat) -> list[c.OfferTrade]:
        """There are too many offers to list, so the menu has a form: see `offer_forms`."""
        return []

    def check(self, position: Position, seat: Seat, command: c.OfferTrade) -> None:
        state, give, take = position.state, command.give, command.take
        require(has_offers_left(position, seat), "TX-96", "You can make no more trade offers this turn.")
        partner = (
            "A trade is with the player whose turn this is, and a counter-offer goes to the offer's maker."
        )
        require(command.to in _partners(position, seat), "TX-27", partner)
        require(give and take, "TX-83", "A trade has at least one card each way.")
        require(not give & take, "TX-27", "No material may be on both sides of a trade.")
        require_held(position, seat, give, "TX-27")
        require_room(state.hand(seat) - give + take)
        # The active player is free to make room before accepting a pending offer.
        if not _is_waiting(state, seat):
            require_room(state.hand(command.to) - take + give)
        check_allies(position, seat, command.to, give, take)

    def play(self, table: Table, seat: Seat, command: c.OfferTrade) -> None:
        event = e.PendingOfferMade if _is_waiting(table.state, seat) else e.TradeOffered
        table.emit(event(seat, table.state.offers_made + 1, command.to, command.give, command.take))

    def option(self, position: Position, seat: Seat, command: c.OfferTrade) -> Option:
        """Only a suggestion shows this."""
        label = f"Offer {command.give} to seat {command.to} for {command.take}"
        return Option(
            label, "Trade", (), command, detail="If they accept, it is final.", rule="TX-27", final=True
        )


class WaiveOffers(Move[c.WaiveOffers]):
    timing = "TX-27", "Only a waiting player who could make an offer gives that up."

    def play(self, table: Table, seat: Seat, command: c.WaiveOffers) -> None:
        table.emit(e.OffersWaived(seat))

    def option(self, position: Position, seat: Seat, command: c.WaiveOffers) -> Option:
        detail = "Nobody is waiting for you, so you may also do nothing."
        return Option(
            "Make no offer this turn", "Trade", (), command, detail=detail, rule="TX-27", final=True
        )


def _is_waiting(state: State, seat: Seat) -> bool:
    return seat != state.active and not (state.offer and state.offer.to == seat)


def has_offers_left(position: Position, seat: Seat) -> bool:
    makers = position.state.turn.offered_by
    made = makers.count(seat) if position.setup.counts_offers_by_seat else len(makers)
    return made < position.setup.options.offers_per_turn


def _partners(position: Position, seat: Seat) -> tuple[Seat, ...]:
    state = position.state
    if seat != state.active:
        return (state.active,)
    if state.offer:
        return (state.offer.by,)
    return (*range(seat), *range(seat + 1, position.setup.seats))


def check_allies(position: Position, by: Seat, to: Seat, give: Cards, take: Cards) -> None:
    if position.setup.same_side(by, to):
        _check_ally_handover(position.state.turn, Handover(by, to, give), take)
        _check_ally_handover(position.state.turn, Handover(to, by, take), give)


def _check_ally_handover(turn: Turn, handover: Handover, in_return: Cards) -> None:
    value = handover.cards.value
    ratio = "Allies trade at 2:1 or closer, with a Planetary card worth two Lunar."
    require(value <= ALLY_RATIO * in_return.value, "TX-61", ratio)
    received = sum(each.cards.value for each in turn.ally_handovers if each.receiver == handover.receiver)
    limit = "A player gets at most 8 Lunar cards' worth from allies in a turn."
    require(received + value <= ALLY_VALUE_PER_TURN, "TX-62", limit)
    for earlier in turn.ally_handovers:
        going_back = (earlier.giver, earlier.receiver) == (handover.receiver, handover.giver)
        returned = going_back and earlier.cards & handover.cards
        require(not returned, "TX-63", "A material given to an ally cannot come back from them this turn.")


def offer_forms(position: Position, seat: Seat, listed: Sequence[Command]) -> list[Form]:
    hand = position.state.hand(seat)
    if not hand or not has_offers_left(position, seat):
        return []
    if _is_waiting(position.state, seat):
        label = f"Offer seat {position.state.active} a trade"
    else:
        label = "Make a counter-offer" if position.state.offer else "Offer a trade"
    return [_offer_form(label, _partners(position, seat), hand)]


@lru_cache(maxsize=1024)
def _offer_form(label: str, partners: tuple[Seat, ...], hand: Cards) -> Form:
    return form(
        label,
        c.OfferTrade,
        to={"title": "Seat", "enum": partners},
        give=_cards_schema("You give", {material: hand[material] for material in hand.types}),
        take=_cards_schema("You get", dict.fromkeys(MATERIALS, WEIGHT_LIMIT)),
    )


def _cards_schema(title: str, most: dict[str, int]) -> dict[str, object]:
    return {
        "title": title,
        "type": "object",
        "properties": {
            name: {"type": "integer", "minimum": 1, "maximum": count} for name, count in most.items()
        },
        "minProperties": 1,
        "additionalProperties": False,
    }
