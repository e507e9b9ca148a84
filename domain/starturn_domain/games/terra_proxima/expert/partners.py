"""What another player probably holds, and how they would value a trade."""

from functools import cache, lru_cache
from math import comb, exp, sqrt

from msgspec.structs import replace

from starturn_domain.kernel import Seat, Value

from ..bot.worth import Appraisal, Income, income_from, worth_tables
from ..cards import FULL_YARD, LUNAR, MATERIALS, PLANETARY, Cards, Material
from .outlook import Outlook

# How much likelier a player is to hold a type, for each card of it that they produce in a round.
HELD_PER_CARD_PRODUCED = 0.8
# The same for a type that they offer. They are as much less likely to hold one that they ask for.
HELD_IF_OFFERED = 4.0
FITTING_ROUNDS = 6
NEGLIGIBLE = 0.02
# How far a player's own valuation strays from ours, as a variance.
DISAGREEMENT = 0.005
# A logistic curve with this slope is close to the normal distribution's.
LOGISTIC_SLOPE = 1.7


class Estimate(Value):
    """The chance that a player can part with some cards, and the mean and variance of their worth to them."""

    chance: float = 1.0
    mean: float = 0.0
    variance: float = 0.0

    def __add__(self, other: "Estimate") -> "Estimate":
        return Estimate(self.chance * other.chance, self.mean + other.mean, self.variance + other.variance)


def expected_hands(outlook: Outlook) -> dict[Seat, dict[Material, float]]:
    """The mean number of each Planetary type in each other hand.

    The Yard shows how many of each type the others hold together. Iterative proportional fitting shares
    those out by hand size, favouring the players who produce the type.
    """
    unseen = FULL_YARD - outlook.public.yard.cards - outlook.hand
    hands = {}
    for seat in outlook.seats:
        if seat != outlook.seat:
            income = dict(zip(MATERIALS, _income(outlook, seat), strict=True))
            hands[seat] = {material: 1 + HELD_PER_CARD_PRODUCED * income[material] for material in PLANETARY}
    if offer := outlook.public.offer:
        for material in PLANETARY:
            hands[offer.by][material] *= HELD_IF_OFFERED ** (offer.give[material] - offer.take[material])
    for _ in range(FITTING_ROUNDS):
        totals = {material: sum([hand[material] for hand in hands.values()]) or 1 for material in PLANETARY}
        for seat, hand in hands.items():
            shares = {
                material: hand[material] * unseen[material] / totals[material] for material in PLANETARY
            }
            scale = outlook.public.players[seat].planetary_count / (sum(shares.values()) or 1)
            hands[seat] = {material: share * scale for material, share in shares.items()}
    return hands


def _income(outlook: Outlook, seat: Seat) -> Income:
    return income_from(outlook.places_of(seat).values(), len(outlook.seats))


class Partner:
    """A player who wants cards for their next tokens, as `standard` does, and whose hand we must guess."""

    def __init__(self, research: int, income: Income, lunar: Cards, means: tuple[float, ...]) -> None:
        self._worth = cache(Appraisal(worth_tables(research, None), income).worth)
        self._likely = lunar + Cards(0, 0, 0, *map(round, means))
        size = round(sum(means))
        self._counts = {material: {lunar[material]: 1.0} for material in LUNAR} | {
            material: _binomial(size, mean) for material, mean in zip(PLANETARY, means, strict=True)
        }
        self._estimates: dict[tuple[Cards, int], Estimate] = {}

    def getting(self, cards: Cards) -> Estimate:
        return self._estimate(cards, 1)

    def giving(self, cards: Cards) -> Estimate:
        return self._estimate(cards, -1)

    def _estimate(self, cards: Cards, sign: int) -> Estimate:
        if (cards, sign) not in self._estimates:
            changes = (self._change(material, sign * cards[material]) for material in cards.types)
            self._estimates[cards, sign] = sum(changes, Estimate())
        return self._estimates[cards, sign]

    def _change(self, material: Material, change: int) -> Estimate:
        cases = [
            (chance, self._holding(material, count + change) - self._holding(material, count))
            for count, chance in self._counts[material].items()
            if count + change >= 0
        ]
        total = sum([chance for chance, _ in cases])
        if not total:
            return Estimate(0)
        mean = sum([chance * gain for chance, gain in cases]) / total
        return Estimate(total, mean, sum([chance * (gain - mean) ** 2 for chance, gain in cases]) / total)

    def _holding(self, material: Material, count: int) -> float:
        return self._worth(replace(self._likely, **{material: count}))


_partner = lru_cache(maxsize=64)(Partner)


def partner(outlook: Outlook, seat: Seat, hand: dict[Material, float]) -> Partner:
    player = outlook.public.players[seat]
    return _partner(player.research, _income(outlook, seat), player.lunar, tuple(hand.values()))


def chance_of_accepting(trade: Estimate, least_gain: float) -> float:
    score = (trade.mean - least_gain) / sqrt(trade.variance + DISAGREEMENT)
    return trade.chance / (1 + exp(-LOGISTIC_SLOPE * score))


def _binomial(size: int, mean: float) -> dict[int, float]:
    share = min(1, mean / size) if size else 0
    chances = {n: comb(size, n) * share**n * (1 - share) ** (size - n) for n in range(size + 1)}
    return {count: chance for count, chance in chances.items() if chance > NEGLIGIBLE}
