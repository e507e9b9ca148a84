"""Trades between players (TX-27, TX-61 to TX-63, TX-83, TX-94 to TX-96)."""

from functools import lru_cache

from starturn_domain.kernel import Form, Option, Seat, form, require

from ..cards import MATERIALS, WEIGHT_LIMIT, Cards
from ..commands import AcceptTrade, CloseOffer, DeclineTrade, OfferTrade
from ..events import OfferClosed, TradeAccepted, TradeDeclined, TradeOffered
from ..state import Handover, Turn
from ..table import Position, require_held, require_room

ALLY_RATIO = 2
ALLY_VALUE_PER_TURN = 8


def offer_trade(position: Position, seat: Seat, command: OfferTrade) -> TradeOffered:
    """Also a counter-offer. Whether the partner holds the cards is checked only if they accept (TX-95)."""
    state, give, take = position.state, command.give, command.take
    require(_offers_left(position), "TX-96", "This turn's trade offers are used up.")
    partner = "An offer goes to another seat, and a counter-offer to whoever made the offer."
    require(command.to in _partners(position, seat), "TX-27", partner)
    require(give and take, "TX-83", "A trade has at least one card each way.")
    require(not give & take, "TX-27", "No material may be on both sides of a trade.")
    require_held(position, seat, give, "TX-27")
    require_room(state.hand(seat) - give + take)
    require_room(state.hand(command.to) - take + give)
    if position.setup.same_side(seat, command.to):
        _check_ally_handover(state.turn, Handover(seat, command.to, give), take)
        _check_ally_handover(state.turn, Handover(command.to, seat, take), give)
    return TradeOffered(seat, state.offers_made + 1, command.to, give, take)


def _offers_left(position: Position) -> bool:
    return position.state.turn.offers < position.setup.options.offers_per_turn


def _partners(position: Position, seat: Seat) -> tuple[Seat, ...]:
    if offer := position.state.offer:
        return (offer.by,)
    return tuple(other for other in range(position.setup.seats) if other != seat)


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


def offer_forms(position: Position, seat: Seat) -> list[Form]:
    hand = position.state.hand(seat)
    if not hand or not _offers_left(position):
        return []
    label = "Make a counter-offer" if position.state.offer else "Offer a trade"
    return [_offer_form(label, _partners(position, seat), hand)]


@lru_cache(maxsize=1024)
def _offer_form(label: str, partners: tuple[Seat, ...], hand: Cards) -> Form:
    return form(
        label,
        OfferTrade,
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


def accept_trade(position: Position, seat: Seat, command: AcceptTrade) -> TradeAccepted:
    offer = position.state.open_offer
    require_held(position, seat, offer.take, "TX-27")
    return TradeAccepted(seat, offer.by, offer.take, offer.give)


def accept_options(position: Position, seat: Seat) -> list[Option]:
    return [
        Option(f"Accept: give {trade.give} and get {trade.take}", "Trade", (), command)
        for command, trade in position.allowed(
            seat, accept_trade, [AcceptTrade(position.state.open_offer.number)]
        )
    ]


def decline_trade(position: Position, seat: Seat, command: DeclineTrade) -> TradeDeclined:
    return TradeDeclined(seat)


def decline_options(position: Position, seat: Seat) -> list[Option]:
    return [Option("Decline the offer", "Trade", (), DeclineTrade(position.state.open_offer.number))]


def close_offer(position: Position, seat: Seat, command: CloseOffer) -> OfferClosed:
    return OfferClosed(seat)


def close_options(position: Position, seat: Seat) -> list[Option]:
    return [Option("Close your offer", "Trade", (), CloseOffer(position.state.open_offer.number))]
