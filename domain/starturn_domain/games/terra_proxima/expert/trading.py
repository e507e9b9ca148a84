"""Offers and counter-offers, ranked by our gain times the chance that they are accepted."""

from collections.abc import Iterator
from itertools import combinations_with_replacement, islice

from starturn_domain.kernel import Command, Seat, Value

from .. import commands as c
from ..bot import trading
from ..cards import LUNAR, STAKES, Cards
from ..rules.offers import ALLY_RATIO
from .outlook import Outlook
from .partners import Estimate, Partner, chance_of_accepting, expected_hands, partner

OFFERS_PER_TURN = 8
COUNTER_OFFERS_PER_TURN = 2
LEAST_GAIN = 0.08
LEAST_CHANCE = 0.05
LEAST_EXPECTED_GAIN = 0.01
# An offer that falls this far short of what the partner probably asks is not worth a closer look.
MOST_DOUBT = 0.3
SHORTLIST = 25
# A refusal says little about an offer whose chance is higher by this much.
CLEARLY_LIKELIER = 0.25
# What is left of an offer's chance once that player has refused to give, or to take, one of its materials.
AFTER_SAME_REQUEST = 0.45
AFTER_SAME_GIFT = 0.65

_UNITS = (*map(Cards.of, LUNAR), *STAKES)
_LOTS = tuple(
    dict.fromkeys([*_UNITS, *(one + other for one, other in combinations_with_replacement(_UNITS, 2))])
)


class Bid(Value):
    """An offer with the chance that it is accepted. `gain` is net of what the partner's gain costs us."""

    offer: c.OfferTrade
    chance: float
    gain: float


def make_offer(outlook: Outlook) -> Command | None:
    return _next_offer(outlook, trading.partners(outlook), OFFERS_PER_TURN)


def answer_offer(outlook: Outlook) -> Command:
    answer, offer = trading.answer_offer(outlook), outlook.public.offer
    assert offer is not None
    if isinstance(answer, c.DeclineTrade) and offer.by in trading.partners(outlook):
        return _next_offer(outlook, [offer.by], COUNTER_OFFERS_PER_TURN) or answer
    return answer


def _next_offer(outlook: Outlook, seats: list[Seat], limit: int) -> Command | None:
    """The bot has no memory, so it takes its count of offers as the number that were refused."""
    made = outlook.public.turn.offered_by.count(outlook.seat)
    if made >= limit or not outlook.prompt.forms:
        return None
    # No rival helps a player who is about to win.
    if outlook.is_about_to_win(outlook.seat):
        seats = list(filter(outlook.is_ally, seats))
    hands = expected_hands(outlook)
    found = [bid for seat in seats for bid in _bids(outlook, seat, partner(outlook, seat, hands[seat]))]
    bids = _best_bids([bid for bid in found if bid.chance >= LEAST_CHANCE], limit)
    return bids[made].offer if made < len(bids) else None


def _best_bids(bids: list[Bid], count: int) -> list[Bid]:
    """Picks offers that are unlikely to fail together, and puts first those that would gain us most."""
    scores = {bid: bid.chance * bid.gain for bid in bids}
    picked: list[Bid] = []
    while scores and len(picked) < count:
        best = max(scores, key=scores.__getitem__)
        if scores.pop(best) < LEAST_EXPECTED_GAIN:
            break
        picked.append(best)
        for other in scores:
            if other.offer.to == best.offer.to and other.chance < best.chance + CLEARLY_LIKELIER:
                scores[other] *= AFTER_SAME_REQUEST if other.offer.take & best.offer.take else 1
                scores[other] *= AFTER_SAME_GIFT if other.offer.give & best.offer.give else 1
    return sorted(picked, key=lambda bid: -bid.gain)


def _bids(outlook: Outlook, seat: Seat, other: Partner) -> Iterator[Bid]:
    """Values the two sides of every offer apart, which is quick, and then the best offers as a whole."""
    hand, rivalry, least = outlook.hand, outlook.spite(seat), _asked(outlook, seat)

    def bid(offer: c.OfferTrade, ours: float, theirs: Estimate) -> Bid:
        return Bid(offer, chance_of_accepting(theirs, least), ours - rivalry * max(least, theirs.mean))

    gifts = [(give, outlook.gain(hand - give), other.getting(give)) for give in _LOTS if hand.holds(give)]
    requests = [
        (take, outlook.gain(hand + take), loss)
        for take in _LOTS
        if (loss := other.giving(take)).chance >= LEAST_CHANCE
    ]
    rough = [
        bid(c.OfferTrade(seat, give, take), gain + cost, loss + benefit)
        for take, gain, loss in requests
        for give, cost, benefit in gifts
        if gain + cost > LEAST_GAIN and benefit.mean + loss.mean > least - MOST_DOUBT
    ]
    offers = (each.offer for each in sorted(rough, key=lambda each: -each.chance * each.gain))
    for offer in islice((each for each in offers if _is_allowed(outlook, each)), SHORTLIST):
        if (gain := outlook.gain(hand - offer.give + offer.take)) >= LEAST_GAIN:
            yield bid(offer, gain, other.getting(offer.give) + other.giving(offer.take))


def _asked(outlook: Outlook, seat: Seat) -> float:
    """The least gain for which we expect the seat to trade with us."""
    if outlook.is_ally(seat):
        return -trading.MOST_LOSS_FOR_ALLY
    return trading.LEAST_GAIN_TO_ACCEPT + trading.MORE_PER_TOKEN_OF_LEAD * max(0, -outlook.lead_of(seat))


def _is_allowed(outlook: Outlook, offer: c.OfferTrade) -> bool:
    less, more = sorted((offer.give.value, offer.take.value))
    is_fair = not outlook.is_ally(offer.to) or more <= ALLY_RATIO * less
    return is_fair and trading.is_allowed(outlook, offer)
