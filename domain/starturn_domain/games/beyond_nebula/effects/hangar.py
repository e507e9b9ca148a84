"""The red techs (BN-46 to BN-51, BN-87 to BN-89)."""

from collections.abc import Iterable

from starturn_domain.kernel import Amounts, Seat, amounts, breach, require

from .. import commands as c
from .. import events as e
from ..pieces import IMPROVED_CAPACITY
from ..rules.combat import fighter
from ..rules.planets import lapse_cost, lapse_if_weak, would_lapse
from ..table import Position, Table, own_ship
from ..techs import SUPERNOVA_USES
from ..words import NAMES, regiments
from .tech_move import TechMove, in_range

SUPERNOVA_KILLS = 10


class UseBattleSpeed(TechMove[c.UseBattleSpeed]):
    rule = "BN-46"
    needs = "You have no Ships."
    about = "A Ship that a Defensive Ring holds gains nothing."

    def check_effect(self, position: Position, seat: Seat, command: c.UseBattleSpeed) -> None:
        require(position.state.ships_of(seat), "BN-46", "You have no Ships.")

    def play_effect(self, table: Table, seat: Seat, command: c.UseBattleSpeed) -> None:
        table.emit(e.SpeedRaised(seat))

    def label(self, position: Position, seat: Seat, command: c.UseBattleSpeed) -> str:
        return "give all your Ships an extra step this turn"


class UseImprovedCargo(TechMove[c.UseImprovedCargo]):
    rule = "BN-47"
    exact = True
    needs = "You have no Ship without Improved Cargo."
    about = "The extra room lasts as long as the Ship."

    def effect_candidates(self, position: Position, seat: Seat) -> Iterable[c.UseImprovedCargo]:
        ships = position.state.ships_of(seat).items()
        return [c.UseImprovedCargo(name) for name, ship in ships if ship.capacity < IMPROVED_CAPACITY]

    def check_effect(self, position: Position, seat: Seat, command: c.UseImprovedCargo) -> None:
        ship = own_ship(position, seat, command.ship, "BN-47")
        require(ship.capacity < IMPROVED_CAPACITY, "BN-47", "That Ship has Improved Cargo already.")

    def play_effect(self, table: Table, seat: Seat, command: c.UseImprovedCargo) -> None:
        table.emit(e.CargoImproved(seat, command.ship, IMPROVED_CAPACITY))

    def label(self, position: Position, seat: Seat, command: c.UseImprovedCargo) -> str:
        return f"let {NAMES[command.ship]} carry {regiments(IMPROVED_CAPACITY)}"


class UseRevealSpy(TechMove[c.UseRevealSpy]):
    rule = "BN-48"
    about = "That adds 1 to each of your rolls."

    def play_effect(self, table: Table, seat: Seat, command: c.UseRevealSpy) -> None:
        table.emit(e.SpyRevealed(seat, fighter(table.state, seat)))

    def label(self, position: Position, seat: Seat, command: c.UseRevealSpy) -> str:
        return f"count an extra Regiment on {NAMES[fighter(position.state, seat)]} for this Combat"


class UseEnergyShield(TechMove[c.UseEnergyShield]):
    rule = "BN-49"

    def play_effect(self, table: Table, seat: Seat, command: c.UseEnergyShield) -> None:
        table.emit(e.ShipShielded(seat, table.state.hits[0]))

    def label(self, position: Position, seat: Seat, command: c.UseEnergyShield) -> str:
        return f"save {NAMES[position.state.hits[0]]} from this hit"


class UseInvisibilityField(TechMove[c.UseInvisibilityField]):
    rule = "BN-50"
    about = "These two Ships do not fight this turn."

    def play_effect(self, table: Table, seat: Seat, command: c.UseInvisibilityField) -> None:
        table.emit(e.CombatAvoided((fighter(table.state, 0), fighter(table.state, 1))))

    def label(self, position: Position, seat: Seat, command: c.UseInvisibilityField) -> str:
        return "avoid this Combat"


class UseSupernovaCannon(TechMove[c.UseSupernovaCannon]):
    rule = "BN-51"
    needs = "You need a shot left, and a target within 5 blocks of one of your Ships."
    about = "Uses one of your two shots in the game. A colony left under 5 Regiments turns Neutral."

    def effect_candidates(self, position: Position, seat: Seat) -> Iterable[c.UseSupernovaCannon]:
        if position.state.players[seat].supernovas_fired >= SUPERNOVA_USES:
            return ()
        return [
            c.UseSupernovaCannon(name)
            for name, planet in position.state.planets.items()
            if planet.regiments or position.setup.lists_idle_moves
        ]

    def check_effect(self, position: Position, seat: Seat, command: c.UseSupernovaCannon) -> None:
        fired = position.state.players[seat].supernovas_fired
        require(fired < SUPERNOVA_USES, "BN-51", "A player fires the Supernova Cannon twice in a game.")
        planet = position.state.planets.get(command.planet)
        if planet is None:
            raise breach("BN-89", "Name a planet.")
        if planet.controller == seat:
            require(position.setup.supernova_on_own_planet, "BN-89", "Name a planet that you do not control.")
            last = len(position.state.planets_of(seat)) == 1
            require(not (last and would_lapse(planet, SUPERNOVA_KILLS)), "BN-70", "You must keep one planet.")
        require(
            in_range(position, seat, planet.at), "BN-51", "You have no Ship within 5 blocks of that planet."
        )

    def play_effect(self, table: Table, seat: Seat, command: c.UseSupernovaCannon) -> None:
        table.emit(e.PlanetBombarded(seat, command.planet, self._kills(table, command)))
        lapse_if_weak(table, command.planet)

    def label(self, position: Position, seat: Seat, command: c.UseSupernovaCannon) -> str:
        own = "your own " if position.state.planets[command.planet].controller == seat else ""
        return f"kill {regiments(self._kills(position, command))} on {own}{NAMES[command.planet]}"

    def cost(self, position: Position, seat: Seat, command: c.UseSupernovaCannon) -> Amounts | None:
        planet, kills = position.state.planets[command.planet], self._kills(position, command)
        if planet.controller != seat:
            return amounts(supernovas_left=1)
        return amounts(lapse_cost(planet, kills) or {}, regiments=kills, supernovas_left=1)

    def targets(self, seat: Seat, command: c.UseSupernovaCannon) -> tuple[str, ...]:
        return (command.planet,)

    def _kills(self, position: Position, command: c.UseSupernovaCannon) -> int:
        return min(SUPERNOVA_KILLS, position.state.planets[command.planet].regiments)
