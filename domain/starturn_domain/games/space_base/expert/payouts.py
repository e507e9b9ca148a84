"""What each sector of a console pays, and what a roll is worth to a player who allocates it well."""

from itertools import combinations_with_replacement
from typing import NamedTuple

from ..cards import effects as fx
from ..console import places
from ..state import Player
from ..table import PIPS
from . import weights as w
from .prices import USUAL_WORTH, Aid, Prices, activations_per_use

ROLLS = tuple((a, b, (1 if a == b else 2) / 36) for a, b in combinations_with_replacement(PIPS, 2))
"""Each pair of numbers, with its chance."""

# A table has room for the longest shift past either end. A negative index finds a 0 at its end.
_TABLE_SIZE = fx.SECTOR_13 + 4
_Place = tuple[int, bool]


class Payment(NamedTuple):
    """What one side of a card gives each time that it is activated."""

    worth: float
    arrows: tuple[fx.Arrow | fx.CrossArrow, ...]
    aids: tuple[tuple[Aid, float], ...]
    """How many uses of each aid `worth` includes at the usual worth."""


class Payouts:
    """Reads consoles at one set of prices."""

    def __init__(self, prices: Prices) -> None:
        self.prices = prices
        self._payments: dict[tuple[str, bool], Payment] = {}

    def payment(self, card: str, deployed: bool) -> Payment:
        if (known := self._payments.get((card, deployed))) is None:
            known = self._payments[card, deployed] = self._payment(card, deployed)
        return known

    def _payment(self, card: str, deployed: bool) -> Payment:
        prices, setup = self.prices, self.prices.setup
        reward, each = setup.rewards[deployed][card], prices.resources
        haul, ability = reward.haul, reward.ability
        worth = haul.vp + haul.credits * prices.credit + haul.income * each[fx.Resource.INCOME]
        worth += haul.tokens * each[fx.Resource.TOKENS]
        if not (reward.others or ability):
            return Payment(worth, (), ())
        worth += prices.effects(reward.others)
        aids = [(type(effect), 1.0) for effect in reward.others if type(effect) in USUAL_WORTH]
        if ability and ability.colour.spends_cubes:
            worth += w.CHARGE_USED * prices.charge(ability)
            uses = w.CHARGE_USED / activations_per_use(setup, ability)
            aids += [(type(effect), uses) for effect in ability.effects if type(effect) in USUAL_WORTH]
        arrows = [effect for effect in reward.others if isinstance(effect, fx.Arrow | fx.CrossArrow)]
        return Payment(worth, tuple(arrows), tuple(aids))

    def tables(self, player: Player) -> tuple[list[float], list[float]]:
        """What each sector pays with its arrows, by number: on the owner's rolls, and on opponents'."""
        plain = [0.0] * _TABLE_SIZE, [0.0] * _TABLE_SIZE
        arrows: dict[_Place, list[fx.Arrow | fx.CrossArrow]] = {}
        for card, sector, deployed in places(player):
            payment = self.payment(card, deployed)
            for side in (False, True) if sector == fx.SECTOR_13 else (deployed,):
                plain[side][sector] += payment.worth
                if payment.arrows:
                    arrows.setdefault((sector, side), []).extend(payment.arrows)
        tables = plain[0].copy(), plain[1].copy()
        for sector, side in arrows:
            tables[side][sector] = _chain((sector, side), plain, arrows)
        return tables


def _chain(
    start: _Place, plain: tuple[list[float], ...], arrows: dict[_Place, list[fx.Arrow | fx.CrossArrow]]
) -> float:
    reached = [start]
    for sector, side in reached:
        for arrow in arrows.get((sector, side), ()):
            if isinstance(arrow, fx.Arrow):
                targets = [(sector + offset, side) for offset in arrow.way.offsets]
            else:
                targets = [(sector + arrow.crossing.offset, arrow.crossing.to_deployed)]
            if fresh := [target for target in targets if target not in reached]:
                reached.append(max(fresh, key=lambda target: plain[target[1]][target[0]]))
    return sum(plain[side][sector] for sector, side in reached)


def best_takes(table: list[float]) -> list[float]:
    """What the better allocation pays, for each of `ROLLS`."""
    return [max(table[a] + table[b], table[a + b]) for a, b, _ in ROLLS]


def mean(by_roll: list[float]) -> float:
    return sum([worth * roll[2] for worth, roll in zip(by_roll, ROLLS, strict=True)])
