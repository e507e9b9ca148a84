"""The option for buying a card. Its label says what changes hands now, and its detail what the card does."""

from functools import lru_cache

from starturn_domain.kernel import Amounts, Option, Value, amounts, counted, listed

from .. import commands as c
from ..cards import effects as fx
from ..choices import Choice, Kind
from ..content import Card
from ..words import haul_amounts, sector_target
from .placing import immediate_haul


class Offer(Value):
    """The terms of a purchase. `choice` is None for the turn's own buy."""

    price: int
    paid: int
    from_hand: bool
    token: bool
    charges_lost: int
    choice: Choice | None


def purchase_option(command: c.BuyCard, card: Card, sector: int, offer: Offer, detail: str) -> Option:
    terms, cost, rule = _terms(offer, card.vp)
    return Option(
        f"Buy {card.name}{' from your hand' * offer.from_hand} for sector {sector}, {terms}",
        "Buy",
        (card.id, sector_target(sector)),
        command,
        cost=cost,
        gain=_gain(card, offer.token) if offer.token or card.is_colony else None,
        detail=detail,
        rule=rule,
        final=True,
    )


@lru_cache(maxsize=1024)
def _terms(offer: Offer, vp: int) -> tuple[str, Amounts | None, str]:
    """The end of the label, the cost and the rule, all of which many cards share."""
    words = _spending(offer)
    if now := [f"{vp} VP"] * bool(vp) + ["1 token"] * offer.token:
        words += f": {listed(now)} now"
    return words, amounts(credits=offer.paid, charges=offer.charges_lost), _rule(offer)


def _gain(card: Card, token: bool) -> Amounts | None:
    reward = haul_amounts(immediate_haul(card)) if card.station.ability else None
    return amounts(reward or {}, vp=card.vp, tokens=int(token))


def _spending(offer: Offer) -> str:
    if offer.choice or offer.paid == 0:
        return f"spending {counted(offer.paid, 'credit')}"
    spent = f"spending all {offer.paid} credits" if offer.paid > 1 else "spending your only credit"
    return spent if offer.price == offer.paid else f"{spent} (price {offer.price})"


def _rule(offer: Offer) -> str:
    if offer.choice is None:
        return "SB-46" if offer.from_hand else "SB-35"
    if offer.choice.kind is Kind.LIGHT_SPEED:
        return "SB-6"
    return "SB-28" if isinstance(offer.choice.effect, fx.BuyInto) else "SB-27"
