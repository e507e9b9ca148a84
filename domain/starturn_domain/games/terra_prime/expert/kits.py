"""What a ship's modules and techs are worth in LP, and what they make of each danger."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from ..board import Board
from ..bot.arms import Forecast, armament
from ..bot.odds import hit_chances, spread
from ..cubes import Colour, Cubes
from ..equipment import MODULES, Module, Tech, next_techs
from ..rules.damage import POINTS_FOR_A_HIT
from ..ship import Ship

# The LP that the first, second... module of a kind earns in each remaining turn.
_CELL_YIELD = (1.5, 1.1, 0.9)
_HOLD_YIELD = (0.45, 0.15, 0.05)
# Any Weapon or Shield takes a hit that would have cost a Fuel Cell.
_ARMOUR_YIELD = (0.12, 0.08, 0.05, 0.02)
# The same for a tech, with a share of what it unlocks. It pays only after some turns.
_TECH_YIELD = {
    Tech.CARGO_1: 0.6,
    Tech.CARGO_2A: -1.0,
    Tech.CARGO_2B: 1.6,
    Tech.FUEL_1: 0.8,
    Tech.FUEL_2: 0.6,
    Tech.FUEL_3: 1.1,
}
# What the Weapons techs add to the forecast, which looks at no more than one of them at a time.
_WEAPONS_YIELD = {Tech.WEAPONS_1: 0.5, Tech.WEAPONS_2: 0.3, Tech.WEAPONS_3: 0.2}
_TURNS_BEFORE_A_TECH_PAYS = 3
_SHARE_OF_THE_FORECAST = 0.6
# The most that a Shuttle is worth, in LP.
_SHUTTLE = 5.0
# A cube aboard is worth a share of its price, and of any tech that it helps to pay for.
_SHARE_OF_A_PRICE = 0.7
_SHARE_OF_A_TECH = 0.4
_MOST_FOR_A_WANTED_CUBE = 5.0
# Replacing a lost module costs its price, a detour, and a share of its worth for the wait.
_DETOUR = 1.5
_SHARE_LOST_IN_WAITING = 0.4
_LEAST_LOSS = 0.3
# Expected damage is weighted up, since a plan on averages never meets a run of bad rolls.
_CAUTION = 1.2


class Stakes(NamedTuple):
    """What the worth of any equipment depends on."""

    board: Board
    turns: float
    forecast: Forecast
    prices: tuple[tuple[Colour, int], ...]
    cells_in_stock: int
    readiness: float
    """From 0 to 1. Arms are no use until the ship is fast enough to leave the green tiles."""


class Odds(NamedTuple):
    """Of going first against aliens: the chance of a win, and the LP lost to those that are left."""

    chance: float
    damage: float


class Kit:
    """One set of modules and techs. `kit_of` keeps them, so each figure is worked out once."""

    def __init__(self, stakes: Stakes, modules: tuple[Module, ...], techs: tuple[Tech, ...]) -> None:
        self.stakes = stakes
        self.ship = ship = Ship(modules=modules, techs=techs)
        self.arms = armament(modules, techs)
        self.actions, self.explores = ship.actions, ship.explores
        self.capacity, self.marker_capacity = ship.capacity, ship.marker_capacity
        self.has_shuttle = ship.has_shuttle
        self.worth = self._worth()
        self._damage: dict[int, float] = {}
        self._fights: dict[int, Odds] = {}
        self._cargo: dict[Cubes, float] = {}
        self._added: dict[Module | Tech, Kit] = {}

    def _worth(self) -> float:
        ship, turns = self.ship, self.stakes.turns
        count = ship.modules.count
        modules = sum(_CELL_YIELD[: count(Module.FUEL_CELL)]) + sum(_HOLD_YIELD[: count(Module.CARGO_HOLD)])
        modules += self.stakes.readiness * sum(_ARMOUR_YIELD[: count(Module.WEAPON) + count(Module.SHIELD)])
        techs = sum([_TECH_YIELD.get(tech, 0) for tech in ship.techs])
        techs += self.stakes.readiness * sum([_WEAPONS_YIELD.get(tech, 0) for tech in ship.techs])
        return (
            modules * turns
            + techs * max(turns - _TURNS_BEFORE_A_TECH_PAYS, 0)
            + _SHARE_OF_THE_FORECAST * self.stakes.readiness * self.stakes.forecast.worth(self.arms)
            + self.has_shuttle * min(_SHUTTLE, turns)
        )

    def plus(self, part: Module | Tech) -> "Kit":
        if part not in self._added:
            modules, techs = self.ship.modules, self.ship.techs
            if isinstance(part, Tech):
                techs = tuple(sorted((*techs, part)))
            else:
                modules = tuple(sorted((*modules, part), key=MODULES.index))
            self._added[part] = kit_of(self.stakes, modules, techs)
        return self._added[part]

    def minus(self, module: Module) -> "Kit":
        modules = list(self.ship.modules)
        modules.remove(module)
        return kit_of(self.stakes, tuple(modules), self.ship.techs)

    @cached_property
    def price_list(self) -> dict[Module, int]:
        """The price of each module that the ship has room for."""
        ship = self.ship
        return {module: ship.price(module) for module in MODULES if ship.fitted(module) < ship.limit(module)}

    @cached_property
    def credits_wanted(self) -> int:
        """The price of all the Fuel Cells that could still be fitted."""
        ship, cell = self.ship, Module.FUEL_CELL
        room = min(ship.limit(cell) - ship.fitted(cell), self.stakes.cells_in_stock)
        return sum(range(ship.price(cell), ship.price(cell) + room))

    def loss_of(self, module: Module) -> float:
        """Its worth, or less if it pays to buy another and do without it until then."""
        worth = max(self.worth - self.minus(module).worth, _LEAST_LOSS)
        return min(worth, self.ship.modules.count(module) + _DETOUR + _SHARE_LOST_IN_WAITING * worth)

    @cached_property
    def _losses(self) -> list[float]:
        """What each hit in turn would cost."""
        exposed = self.ship.exposed
        losses = {module: self.loss_of(module) for module in dict.fromkeys(exposed)}
        return sorted([losses[module] for module in exposed])

    def damage(self, dice: int) -> float:
        """The LP that an attack is expected to cost."""
        if dice not in self._damage:
            losses = self._losses + [POINTS_FOR_A_HIT] * dice
            chances = hit_chances(dice, self.arms.shield_dice, self.arms.cancels_on)
            expected = sum([chance * sum(losses[:hits]) for hits, chance in enumerate(chances)])
            self._damage[dice] = _CAUTION * expected
        return self._damage[dice]

    def attempt(self, symbols: int, dice: int, needed: int) -> Odds:
        chances = spread(dice, needed)
        damage = sum([chance * self.damage(symbols - won) for won, chance in enumerate(chances[:symbols])])
        return Odds(sum(chances[symbols:]), damage)

    def fight(self, symbols: int) -> Odds:
        if symbols not in self._fights:
            self._fights[symbols] = self.attempt(symbols, self.arms.weapon_dice, self.arms.hits_on)
        return self._fights[symbols]

    @cached_property
    def wishes(self) -> list[tuple[Tech, Cubes, float]]:
        """Each next tech that is worth having, best first, with its cost and what it adds."""
        costs = self.stakes.board.costs
        gains = [
            (tech, costs[tech], self.upgraded(tech).worth - self.worth)
            for tech in next_techs(self.ship.techs)
        ]
        return sorted([each for each in gains if each[2] > 0], key=lambda each: -each[2])

    def upgraded(self, tech: Tech) -> "Kit":
        return self.plus(tech).plus(Module.SHUTTLE) if tech is Tech.CARGO_2A else self.plus(tech)

    @cached_property
    def savings(self) -> list[tuple[Colour, float]]:
        """The cubes to keep for techs, each with what it is worth over its price."""
        prices, savings = dict(self.stakes.prices), []
        for _, cost, gain in self.wishes:
            share = _SHARE_OF_A_TECH * (gain - sum([prices[cube] for cube in cost]) - 1) / len(cost)
            if share > 0 and len(cost) <= self.capacity:
                savings += [(cube, min(share, _MOST_FOR_A_WANTED_CUBE)) for cube in cost]
        return savings

    def cargo_worth(self, cargo: Cubes) -> float:
        if cargo not in self._cargo:
            prices, left = dict(self.stakes.prices), list(cargo)
            worth = _SHARE_OF_A_PRICE * sum([prices[cube] for cube in cargo])
            for cube, share in self.savings:
                if cube in left:
                    left.remove(cube)
                    worth += share
            self._cargo[cargo] = worth
        return self._cargo[cargo]


kit_of = lru_cache(maxsize=1024)(Kit)
