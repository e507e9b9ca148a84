"""Offers and counter-offers, ranked by our gain times the chance that they are accepted."""

from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement

from starturn_domain.kernel import Command, Seat

from .. import commands as c
from ..bot import trading
from ..bot.rivalry import spite
from ..cards import LUNAR, STAKES, Cards
from ..rules.offers import ALLY_RATIO
from .outlook import Outlook
from .partners import chance_of_accepting, expected_hands, partner

OFFERS_PER_TURN = 6
COUNTER_OFFERS_PER_TURN = 1
LEAST_GAIN = 0.15
LEAST_CHANCE = 0.05
LEAST_EXPECTED_GAIN = 0.03
SHORTLIST = 24
# What is left of an offer's chance once that player has refused to give, or to take, one of its materials.
AFTER_SAME_REQUEST = 0.45
AFTER_SAME_GIFT = 0.65

_LOTS = (
    *map(Cards.of, LUNAR),
    *STAKES,
    *(one + other for one, other in combinations_with_replacement(STAKES, 2)),
)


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
    if outlook.is_about_to_win(outlook.seat):
        seats = list(filter(outlook.is_ally, seats))
    scores, best = _expected_gains(outlook, seats), None
    for _ in range(made + 1):
        best = max(scores, key=scores.__getitem__, default=None)
        if best is None or scores.pop(best) < LEAST_EXPECTED_GAIN:
            return None
        for other in scores:
            if other.to == best.to:
                scores[other] *= AFTER_SAME_REQUEST if other.take & best.take else 1
                scores[other] *= AFTER_SAME_GIFT if other.give & best.give else 1
    return best


def _expected_gains(outlook: Outlook, seats: Iterable[Seat]) -> dict[c.OfferTrade, float]:
    """Values the two sides of every offer apart, which is quick, and then the best offers exactly."""
    scores: dict[c.OfferTrade, float] = {}
    for _, chance, harm, offer in sorted(_rough_offers(outlook, seats), key=lambda each: -each[0]):
        if _is_allowed(outlook, offer):
            gain = outlook.gain(outlook.hand - offer.give + offer.take) - harm
            scores[offer] = chance * gain if gain >= LEAST_GAIN else 0
            if len(scores) == SHORTLIST:
                break
    return scores


def _rough_offers(
    outlook: Outlook, seats: Iterable[Seat]
) -> Iterator[tuple[float, float, float, c.OfferTrade]]:
    """Each promising offer, after its rough expected gain, its chance and the harm of the partner's gain."""
    hand, hands = outlook.hand, expected_hands(outlook)
    for seat in seats:
        other, rivalry, least = (
            partner(outlook, seat, hands[seat]),
            spite(outlook, seat),
            _asked(outlook, seat),
        )
        gifts = [(give, outlook.gain(hand - give), other.getting(give)) for give in _LOTS if hand.holds(give)]
        for take in _LOTS:
            loss = other.giving(take)
            if loss.chance < LEAST_CHANCE:
                continue
            gain = outlook.gain(hand + take)
            for give, cost, benefit in gifts:
                if gain + cost > 0 and min(give.value, take.value) <= trading.STAKE_VALUE:
                    trade = loss + benefit
                    chance, harm = chance_of_accepting(trade, least), rivalry * max(least, trade.mean)
                    if chance >= LEAST_CHANCE:
                        yield chance * (gain + cost - harm), chance, harm, c.OfferTrade(seat, give, take)


def _asked(outlook: Outlook, seat: Seat) -> float:
    """The least gain for which we expect the seat to trade with us."""
    if outlook.is_ally(seat):
        return -trading.MOST_LOSS_FOR_ALLY
    return trading.LEAST_GAIN_TO_ACCEPT + trading.MORE_PER_TOKEN_OF_LEAD * max(0, -outlook.lead_of(seat))


def _is_allowed(outlook: Outlook, offer: c.OfferTrade) -> bool:
    less, more = sorted((offer.give.value, offer.take.value))
    is_fair = not outlook.is_ally(offer.to) or more <= ALLY_RATIO * less
    return is_fair and trading.is_allowed(outlook, offer)
