"""What resources and effects are worth in final VP, if they are gained now or at some later roll."""

import math
from statistics import fmean
from typing import NamedTuple

from starturn_domain.kernel import Seat

from ..cards import effects as fx
from ..cards.sides import Ability
from ..console import squares
from ..table import Position
from ..terms import Setup
from . import weights as w
from .horizon import Horizon, die_rolls

Aid = type[fx.Effect]
"""A kind of effect whose worth depends on what the console's sectors pay."""

USUAL_WORTH: dict[Aid, float] = {
    fx.BonusRoll: 1.8,
    fx.ShiftSum: 0.7,
    fx.ModifyDie: 1.0,
    fx.Double: 1.8,
    fx.SetDie: 1.2,
    fx.Reroll: 0.5,
}
# For each round that is left when the effect is gained.
_WORTH_BY_ROUND: dict[type[fx.Effect], float] = {
    fx.Buy: 0.3,
    fx.BuyInto: 0.3,
    fx.SearchDeck: 0.4,
    fx.SwapStationDeployed: 0.7,
    fx.Exchange: 0.1,
    fx.DeployAny: 0.2,
    fx.Overrun: -0.2,
}


class Prices(NamedTuple):
    setup: Setup
    resources: dict[fx.Resource, float]
    rounds: float
    can_cure: bool

    @property
    def credit(self) -> float:
        return self.resources[fx.Resource.CREDITS]

    def effects(self, effects: fx.Effects) -> float:
        return sum(map(self.effect, effects))

    def effect(self, effect: fx.Effect) -> float:
        """Arrows count for nothing here, since `payouts.py` follows them."""
        match effect:
            case fx.Gain():
                return effect.amount * self.resources[effect.resource]
            case fx.ChooseOne() | fx.May():
                return max(map(self.effects, fx.parts(effect)))
            case fx.IfExactRoll():
                return self.effects(effect.effects) / 6
            case fx.Claim():
                return w.FREE_SHIP * self.rounds * (0.5 + effect.level) * math.pow(effect.count, 0.8)
            case fx.LoseVp():
                return w.RIVAL * effect.amount
            case fx.Cure():
                return 0.6 * self.rounds * self.can_cure
        return _FLAT_WORTH.get(type(effect), 0) + _WORTH_BY_ROUND.get(type(effect), 0) * self.rounds

    def charge(self, ability: Ability) -> float:
        """One charge of an ability that spends them."""
        worth = self.effects(ability.effects) + w.WIN * (fx.Win() in ability.effects)
        return max(0.0, worth) / activations_per_use(self.setup, ability)


_FLAT_WORTH = USUAL_WORTH | {fx.StoreDie: USUAL_WORTH[fx.ShiftSum], fx.PlaceCharge: 1.2}


def charges_per_use(setup: Setup, ability: Ability) -> int:
    return squares(setup, ability) if ability.linked else 1


def activations_per_use(setup: Setup, ability: Ability) -> float:
    """More than the charges, since linked squares are often left part full at the end."""
    return math.pow(charges_per_use(setup, ability), 1.2)


def prices_of(position: Position, seat: Seat, horizon: Horizon) -> tuple[Prices, Prices]:
    """The prices now, and their mean over the rolls to come."""
    setup, state, buys = position.setup, position.state, horizon.own_rolls
    can_cure = any(sector.overrun for sector in state.players[seat].sectors)

    def prices(credit: float, income: float, token: float, rounds: float) -> Prices:
        return Prices(
            setup, dict(zip(fx.Resource, (credit, income, 1, token), strict=True)), rounds, can_cure
        )

    def income(buys: float) -> float:
        upgrades = w.UPGRADE_OPTION * bool(state.supply.market)
        return max(0, buys - 1) * (w.INCOME_USED * _credit(buys / 2) + upgrades)

    credit, rounds = _credit((buys + 1) / 2) * horizon.spendable, horizon.rounds
    tokens = w.TOKEN_USED * _paid_for_a_token(position, prices(credit, income(buys / 2), 0, rounds / 2))
    now = prices(w.KEPT_CREDITS * _credit(buys), income(buys), tokens * max(0, rounds - 1), rounds)
    # The best dice go early, so a later token buys less.
    return now, prices(credit, income(buys / 2), 0.35 * tokens * max(0, rounds - 2), rounds / 2)


def _credit(buys: float) -> float:
    return min(buys * w.LAST_CREDIT, w.LAST_CREDIT + w.CREDIT_GROWTH * max(0, buys - 1), w.BEST_CREDIT)


def _paid_for_a_token(position: Position, later: Prices) -> float:
    """What the better dice, on sale and in the bag, pay in a round for each token that they cost."""
    setup, station = position.setup, position.state.supply.mining_station
    costs = [max(1, cost) for cost in setup.content.die_prices]
    faces = {
        die: later.effects(setup.dice[die].face.reward) for die in (*station, *position.state.bag) if die
    }
    on_sale = [faces[die] / cost for die, cost in zip(station, costs, strict=False) if die]
    if not on_sale:
        return 0
    usual = fmean(faces.values()) / fmean(costs) * min(1, len(faces) / len(costs))
    return (max(on_sale) + 1.3 * usual) / 2 * die_rolls(setup, 1, setup.seats - 1)
