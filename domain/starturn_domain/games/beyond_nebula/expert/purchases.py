"""Progress: what to buy, and when Balance or Exchange pays for it."""

from collections.abc import Iterator
from itertools import accumulate, islice, permutations

from msgspec.structs import replace

from starturn_domain.kernel import Command

from .. import commands as c
from ..resources import RESERVE_LIMIT, Extractor, Resource, Resources
from ..techs import Tech
from .budget import Basket, basket, delay
from .finishing import SURE
from .means import Means, harvest_of, means_of
from .tactics import Tactician
from .wishes import wishes

MOST_WISHES = 22
WORTH_A_TRADE = 0.5
CAUTION = Resources(2, 2, 2)
"""What is taken off the mean Harvest before it is spent in advance."""


def purchase(tactician: Tactician) -> Command | None:
    survey = tactician.survey
    if extractor := survey.find(c.BuildExtractor):
        return extractor
    plan = tactician.plan() if survey.fleet or survey.foes else None
    if plan and plan.value >= SURE:
        return None
    buyer = _Buyer(tactician, plan.payments if plan else 0)
    return (
        buyer.buy(Resources())
        or buyer.trade()
        or buyer.buy(buyer.harvest - CAUTION)
        or survey.find(c.UseClone)
        or (survey.find(c.UseFreeExchange) if survey.me.penalty else None)
    )


class _Buyer:
    """It leaves enough for the `owed` payments to the Laboratory that this turn's plan needs."""

    def __init__(self, tactician: Tactician, owed: int) -> None:
        self._survey = survey = tactician.survey
        self._wishes = list(islice(wishes(tactician), MOST_WISHES))
        self._means = means_of(survey, survey.seat)
        self._owed = owed
        self.harvest = harvest_of(survey.me, survey.me.penalty)

    def buy(self, credit: Resources) -> Command | None:
        """Regiments come last, and all at once."""
        bought = self._basket(self._means, credit).bought
        commands = [wish.command for wish in bought]
        levies = [command for command in commands if isinstance(command, c.ProduceRegiments)]
        others = [command for command in commands if command not in levies]
        return others[0] if others else replace(levies[0], regiments=len(levies)) if levies else None

    def _basket(self, means: Means, credit: Resources) -> Basket:
        def allows(reserves: Resources) -> bool:
            return not self._owed or means._replace(reserves=reserves).payments() >= self._owed

        return basket(self._wishes, means.reserves, credit, allows)

    def trade(self) -> Command | None:
        """Extractors are not among the wishes, so it waits until they are all built."""
        me = self._survey.me
        if list(me.extractors.values()).count(Extractor.SPECIALIZED) < len(Resource):
            return None
        least = self._delay(self._means, me.penalty) - WORTH_A_TRADE
        for trades in self._balances(), self._exchanges():
            costs = {
                command: self._delay(means, penalty)
                for command, means, penalty in trades
                if means.payments() >= self._owed
            }
            if costs and costs[best := min(costs, key=costs.__getitem__)] < least:
                return (
                    c.LowerCooldown(Tech.BALANCE)
                    if isinstance(best, c.UseBalance) and self._means.balance
                    else best
                )
        return None

    def _delay(self, means: Means, penalty: Resource | None) -> float:
        harvest = harvest_of(self._survey.me, penalty)
        return delay(self._basket(means, harvest - CAUTION), harvest, harvest_of(self._survey.me, None))

    def _balances(self) -> Iterator[tuple[Command, Means, Resource | None]]:
        means = self._means
        if means.balance is None:
            return
        reserves = means.reserves - Resources(crystal=means.balance * means.price)
        for source, target in permutations(Resource, 2):
            if reserves.crystal >= 0 and reserves[source] > reserves[target]:
                after = reserves + Resources.of(target, reserves[source] - reserves[target])
                yield (
                    c.UseBalance(source, target),
                    means._replace(reserves=after, balance=None),
                    self._survey.me.penalty,
                )

    def _exchanges(self) -> Iterator[tuple[Command, Means, Resource | None]]:
        """The amounts are those that just pay for the first so many wishes."""
        reserves, turn = self._means.reserves, self._survey.view.turn
        totals = [] if turn.exchanged else list(accumulate(wish.price for wish in self._wishes))
        for pay, take in permutations(Resource, 2):
            most = min(reserves[pay], RESERVE_LIMIT - reserves[take])
            for amount in dict.fromkeys(total[take] - reserves[take] for total in totals):
                if 0 < amount <= most:
                    after = reserves + Resources.of(take, amount) - Resources.of(pay, amount)
                    means = self._means._replace(reserves=after, exchange=False)
                    yield c.Exchange(pay, take, amount), means, None if turn.free_exchange else pay
