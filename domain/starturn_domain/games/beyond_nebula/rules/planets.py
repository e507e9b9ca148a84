"""Who controls a planet (BN-4, BN-24 to BN-28, BN-68 to BN-72)."""

from collections.abc import Iterable

from starturn_domain.kernel import Amounts, Missing, Option, Seat, amounts, breach, require

from .. import commands as c
from .. import events as e
from ..pieces import COLONY, Planet, PlanetId, ShipId, Standing
from ..state import State, opponent
from ..table import Move, Position, Table, own_ship
from ..techs import Colour
from ..words import NAMES, regiments
from .combat import foes_of


def holds_colour(state: State, seat: Seat, colour: Colour) -> bool:
    return any(planet.colour is colour for planet in state.planets_of(seat).values())


def is_contested(state: State, seat: Seat, planet: Planet) -> bool:
    return any(ship.at == planet.at for ship in state.ships_of(opponent(seat)).values())


def _planet_under(state: State, ship: ShipId) -> PlanetId:
    name = state.planet_at(state.ships[ship].at)
    if name is None:
        raise breach("BN-24", "That Ship is not at a planet.")
    return name


def _over_free_planets(state: State, seat: Seat) -> list[tuple[ShipId, PlanetId]]:
    free, found = {}, []
    for name, planet in state.planets.items():
        if planet.controller is None:
            free[planet.at] = name
    for name, ship in state.ships.items():
        if ship.at in free and ship.owner == seat:
            found.append((name, free[ship.at]))
    return found


class Land(Move[c.Land]):
    def candidates(self, position: Position, seat: Seat) -> Iterable[c.Land]:
        state = position.state
        return [
            c.Land(name, number)
            for name, _ in _over_free_planets(state, seat)
            for number in range(1, state.ships[name].regiments + 1)
        ]

    def check(self, position: Position, seat: Seat, command: c.Land) -> None:
        state, ship = position.state, own_ship(position, seat, command.ship, "BN-24")
        planet = state.planets[_planet_under(state, command.ship)]
        require(planet.controller != seat, "BN-66", "That planet is yours already: transfer Regiments there.")
        require(not holds_colour(state, seat, planet.colour), "BN-69", "You control a planet of that colour.")
        require(not is_contested(state, seat, planet), "BN-68", "An opposing Ship contests that planet.")
        require(planet.controller is None, "BN-28", "An opposing planet is captured, not colonized.")
        rule = "BN-26" if planet.standing is Standing.NEUTRAL else "BN-24"
        require(command.regiments <= ship.regiments, rule, "The Ship does not carry that many Regiments.")
        garrison = planet.regiments + command.regiments
        require(garrison >= COLONY, "BN-68", "A landing must bring the planet to 5 Regiments.")

    def play(self, table: Table, seat: Seat, command: c.Land) -> None:
        planet = _planet_under(table.state, command.ship)
        table.emit(e.PlanetColonized(seat, planet, command.ship, command.regiments))

    def option(self, position: Position, seat: Seat, command: c.Land) -> Option:
        planet = _planet_under(position.state, command.ship)
        label = f"Colonize {NAMES[planet]} with {regiments(command.regiments)} from {NAMES[command.ship]}"
        emptied = command.regiments == position.state.ships[command.ship].regiments
        found = position.state.planets[planet]
        return Option(
            label,
            "Colonize",
            (command.ship, planet),
            command,
            any_order=True,
            gain=amounts(planets=1, regiments=found.regiments),
            detail="The Ship is left empty, and cannot move without a Regiment." if emptied else None,
            rule="BN-26" if found.standing is Standing.NEUTRAL else "BN-24",
            final=True,
        )

    def options(self, position: Position, seat: Seat) -> Iterable[Option]:
        return super().options(position, seat) if _over_free_planets(position.state, seat) else ()

    def missing(self, position: Position, seat: Seat) -> Iterable[Missing]:
        return super().missing(position, seat) if _over_free_planets(position.state, seat) else ()

    def expected(self, position: Position, seat: Seat) -> Iterable[Option]:
        state = position.state
        return [
            Option(
                f"Colonize {NAMES[planet]} from {NAMES[name]}",
                "Colonize",
                (name, planet),
                c.Land(name, state.ships[name].regiments),
            )
            for name, planet in _over_free_planets(state, seat)
        ]


def would_lapse(planet: Planet, leaving: int = 0) -> bool:
    return not planet.root and planet.regiments - leaving < COLONY


def lapse_cost(planet: Planet, leaving: int) -> Amounts | None:
    """What its controller loses with the planet, if so many Regiments leave: it and those that stay."""
    return amounts(planets=1, regiments=planet.regiments - leaving) if would_lapse(planet, leaving) else None


def lapse_if_weak(table: Table, name: PlanetId) -> None:
    planet = table.state.planets[name]
    if planet.controller is not None and would_lapse(planet):
        table.emit(e.PlanetTurnedNeutral(planet.controller, name))


def _is_any_planet_visited(state: State) -> bool:
    """Whether a Ship is at an opposing planet."""
    for planet in state.planets.values():
        if planet.controller is not None:
            for ship in state.ships.values():
                if ship.at == planet.at and ship.owner != planet.controller:
                    return True
    return False


def due_capture(position: Position) -> e.PlanetCaptured | None:
    """The active player's captures come first."""
    state = position.state
    if not _is_any_planet_visited(state):
        return None
    for seat in (state.active, opponent(state.active)):
        targets = {planet.at: name for name, planet in state.planets_of(opponent(seat)).items()}
        for ship_name, ship in state.ships_of(seat).items():
            if ship.at in targets and not foes_of(position, ship_name):
                planet = state.planets[targets[ship.at]]
                if not is_contested(state, seat, planet) and not holds_colour(state, seat, planet.colour):
                    return e.PlanetCaptured(seat, targets[ship.at], ship_name, planet.regiments)
    return None
