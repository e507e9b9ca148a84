"""Trades with other players."""

from starturn_domain.kernel import Command, Seat

from .. import commands as c
from ..cards import LUNAR, NO_CARDS, PLANETARY, WEIGHT_LIMIT, Cards
from ..phases import Offer
from ..rules.offers import ALLY_RATIO
from .situation import Situation

OFFERS_PER_TURN = 2
LEAST_GAIN_TO_OFFER = 0.4
LEAST_GAIN_TO_ACCEPT = 0.12
MORE_PER_TOKEN_OF_LEAD = 0.08
# An ally's gain is ours too, so we accept a small loss.
MOST_LOSS_FOR_ALLY = 0.3
# A player with this many of one Lunar type, or this many Planetary cards, probably has some to spare.
SPARE_LUNAR = 2
SPARE_PLANETARY = 2
STAKE_VALUE = 2


def answer_offer(situation: Situation) -> Command:
    offer = situation.public.offer
    assert offer is not None
    return _answer(situation, offer)


def answer_pending_offer(situation: Situation) -> Command | None:
    pending = situation.public.turn.pending_offers
    return _answer(situation, pending[0]) if pending else None


def _answer(situation: Situation, offer: Offer) -> Command:
    if c.AcceptTrade(offer.number) in situation.offered(c.AcceptTrade) and _is_welcome(situation, offer):
        return c.AcceptTrade(offer.number)
    return c.DeclineTrade(offer.number)


def _is_welcome(situation: Situation, offer: Offer) -> bool:
    gain = situation.gain(situation.hand - offer.take + offer.give)
    if situation.is_ally(offer.by):
        return situation.me.landed or gain > -MOST_LOSS_FOR_ALLY
    least = LEAST_GAIN_TO_ACCEPT + MORE_PER_TOKEN_OF_LEAD * max(0, situation.lead_of(offer.by))
    return gain >= least and not situation.is_about_to_win(offer.by)


def make_offer(situation: Situation) -> Command | None:
    """The bot has no memory, so it uses its count of offers to try the next best after a decline."""
    made = situation.public.turn.offered_by.count(situation.seat)
    if made >= OFFERS_PER_TURN or not situation.prompt.forms:
        return None
    offers = _gifts(situation) if situation.me.landed else _bargains(situation)
    return offers[made] if made < len(offers) else None


def partners(situation: Situation) -> list[Seat]:
    # One trade with each ally in a turn cannot breach TX-62 or TX-63.
    dealt_with = {situation.seat, *(each.receiver for each in situation.public.turn.ally_handovers)}
    return [
        seat
        for seat in situation.seats
        if seat not in dealt_with and (situation.is_ally(seat) or not situation.is_about_to_win(seat))
    ]


def _likely_spares(situation: Situation, seat: Seat) -> list[Cards]:
    """Lunar cards are public. A player's Planetary cards are mostly what their pieces produce."""
    player = situation.public.players[seat]
    pairs = [Cards.of(material, 2) for material in LUNAR if player.lunar[material] >= SPARE_LUNAR]
    products = situation.products_of(seat) if player.planetary_count >= SPARE_PLANETARY else []
    return pairs + [Cards.of(material) for material in PLANETARY if material in products]


def _likely_wants(situation: Situation, seat: Seat) -> list[Cards]:
    """Our stakes of the materials that a seat does not produce."""
    products = situation.products_of(seat)
    return [stake for stake in situation.stakes if stake.types[0] not in products]


def is_allowed(situation: Situation, offer: c.OfferTrade) -> bool:
    partner, change = situation.public.players[offer.to], offer.give - offer.take
    return (
        not offer.give & offer.take
        and (situation.hand - change).within_weight_limit
        and partner.lunar.lunar_count + change.lunar_count <= WEIGHT_LIMIT
        and partner.planetary_count + change.planetary_count <= WEIGHT_LIMIT
    )


def _bargains(situation: Situation) -> list[c.OfferTrade]:
    """Even swaps of what we can spare for what others probably can, the best first."""
    offers = [
        c.OfferTrade(seat, give, take)
        for seat in partners(situation)
        for give in _likely_wants(situation, seat)[:1]
        for take in _likely_spares(situation, seat)
    ]
    gains = {offer: situation.gain(situation.hand - offer.give + offer.take) for offer in offers}
    helpful = [
        offer for offer in offers if gains[offer] >= LEAST_GAIN_TO_OFFER and is_allowed(situation, offer)
    ]
    return sorted(helpful, key=gains.__getitem__, reverse=True)


def _gifts(situation: Situation) -> list[c.OfferTrade]:
    """After landing, we offer an ally as much as TX-61 allows, in return for whatever they can spare."""
    offers = [
        c.OfferTrade(seat, sum(wants[: ALLY_RATIO * take.value // STAKE_VALUE], NO_CARDS), take)
        for seat in partners(situation)
        if situation.is_ally(seat) and not situation.public.players[seat].landed
        if (wants := _likely_wants(situation, seat))
        for take in (
            *_likely_spares(situation, seat),
            *map(Cards.of, situation.public.players[seat].lunar.types),
        )
    ]
    return [offer for offer in offers if is_allowed(situation, offer)]
