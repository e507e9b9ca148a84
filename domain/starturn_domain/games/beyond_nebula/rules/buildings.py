"""Buildings, and the Regiments and Ships that they produce (BN-15 to BN-19)."""

from starturn_domain.kernel import Option, Seat, breach, require

from .. import commands as c
from .. import events as e
from ..pieces import FLEETS
from ..resources import Resources
from ..table import Position, own_planet, require_building, require_funds
from ..techs import Building
from ..words import NAMES, regiments

_PURPOSES = {
    Building.ACADEMY: "Regiments and yellow techs",
    Building.HANGAR: "Ships and red techs",
    Building.LABORATORY: "faster cooldowns and green techs",
}


def construct(position: Position, seat: Seat, command: c.Construct) -> e.ConstructionStarted:
    player, price = position.state.players[seat], position.setup.prices.building[command.building]
    owned = player.buildings + player.under_construction
    require(command.building not in owned, "BN-16", "You have that building already.")
    require_funds(position, seat, price, "BN-15")
    return e.ConstructionStarted(seat, command.building, price)


def construct_options(position: Position, seat: Seat) -> list[Option]:
    built = position.state.players[seat].buildings
    candidates = [c.Construct(building) for building in Building if building not in built]
    return [
        Option(
            f"Construct the {NAMES[event.building]} for {event.price}: {_PURPOSES[event.building]}",
            "Buildings",
            (event.building,),
            command,
        )
        for command, event in position.allowed(seat, construct, candidates)
    ]


def produce_regiments(position: Position, seat: Seat, command: c.ProduceRegiments) -> e.RegimentsProduced:
    require_building(position, seat, Building.ACADEMY, "BN-17")
    planet = own_planet(position, seat, command.planet, "BN-17")
    limit = "BN-27" if planet.root else "BN-67"
    require(command.regiments <= planet.room, limit, "A planet holds at most 20 Regiments.")
    price = Resources(metal=position.setup.prices.regiment.metal * command.regiments)
    require_funds(position, seat, price, "BN-17")
    return e.RegimentsProduced(seat, command.planet, command.regiments, price)


def regiment_options(position: Position, seat: Seat) -> list[Option]:
    if Building.ACADEMY not in position.state.players[seat].buildings:
        return []
    affordable = position.state.players[seat].reserves.metal // position.setup.prices.regiment.metal
    candidates = [
        c.ProduceRegiments(name, number)
        for name, planet in position.state.planets_of(seat).items()
        for number in range(1, min(affordable, planet.room) + 1)
    ]
    return [
        Option(
            f"Produce {regiments(event.regiments)} on {NAMES[event.planet]} for {event.price}",
            "Regiments",
            (Building.ACADEMY, event.planet),
            command,
        )
        for command, event in position.allowed(seat, produce_regiments, candidates)
    ]


def produce_ship(position: Position, seat: Seat, command: c.ProduceShip) -> e.ShipProduced:
    require_building(position, seat, Building.HANGAR, "BN-18")
    own_planet(position, seat, command.planet, "BN-18")
    free = [name for name in FLEETS[seat] if name not in position.state.ships]
    if not free:
        raise breach("BN-18", "You may have at most 6 Ships.")
    require_funds(position, seat, position.setup.prices.ship, "BN-18")
    return e.ShipProduced(seat, free[0], command.planet, position.setup.prices.ship)


def ship_options(position: Position, seat: Seat) -> list[Option]:
    if Building.HANGAR not in position.state.players[seat].buildings:
        return []
    candidates = map(c.ProduceShip, position.state.planets_of(seat))
    return [
        Option(
            f"Produce a Ship at {NAMES[event.planet]} for {event.price}",
            "Ships",
            (Building.HANGAR, event.planet),
            command,
        )
        for command, event in position.allowed(seat, produce_ship, candidates)
    ]
