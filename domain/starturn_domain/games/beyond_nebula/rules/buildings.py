"""Buildings, and the Regiments and Ships that they produce (BN-15 to BN-19)."""

from collections.abc import Iterable
from functools import lru_cache

from starturn_domain.kernel import Option, Seat, require

from .. import commands as c
from .. import events as e
from ..pieces import FLEETS
from ..resources import Resources
from ..table import PURCHASE_TIMING, Move, Position, Table, own_planet, require_building, require_funds
from ..techs import Building
from ..words import NAMES, regiments

_PURPOSES = {
    Building.ACADEMY: "produce Regiments and research yellow techs",
    Building.HANGAR: "produce Ships and research red techs",
    Building.LABORATORY: "pay to shorten cooldowns, and research green techs",
}
_CONSTRUCTIONS = {
    building: Option(f"Construct the {NAMES[building]}", "Buildings", (building,), c.Construct(building))
    for building in Building
}


class Construct(Move[c.Construct]):
    timing = PURCHASE_TIMING

    def candidates(self, position: Position, seat: Seat) -> Iterable[c.Construct]:
        player, prices = position.state.players[seat], position.setup.prices.building
        return [
            c.Construct(building)
            for building in _CONSTRUCTIONS
            if building not in player.buildings and player.reserves.covers(prices[building])
        ]

    def check(self, position: Position, seat: Seat, command: c.Construct) -> None:
        player = position.state.players[seat]
        owned = player.buildings + player.under_construction
        require(command.building not in owned, "BN-16", "You have that building already.")
        require_funds(position, seat, position.setup.prices.building[command.building], "BN-15")

    def play(self, table: Table, seat: Seat, command: c.Construct) -> None:
        table.emit(
            e.ConstructionStarted(seat, command.building, table.setup.prices.building[command.building])
        )

    def option(self, position: Position, seat: Seat, command: c.Construct) -> Option:
        return _construct_option(command, position.setup.prices.building[command.building])

    def expected(self, position: Position, seat: Seat) -> Iterable[Option]:
        player = position.state.players[seat]
        owned = player.buildings + player.under_construction
        return [_CONSTRUCTIONS[building] for building in _CONSTRUCTIONS if building not in owned]


@lru_cache(maxsize=64)
def _construct_option(command: c.Construct, price: Resources) -> Option:
    building = command.building
    return Option(
        f"Construct the {NAMES[building]} for {price}",
        "Buildings",
        (building,),
        command,
        cost=price.as_amounts(),
        detail=f"From your next turn you can {_PURPOSES[building]}.",
        rule="BN-15",
        final=True,
    )


class ProduceRegiments(Move[c.ProduceRegiments]):
    timing = PURCHASE_TIMING

    def legal(self, position: Position, seat: Seat) -> Iterable[c.ProduceRegiments]:
        player = position.state.players[seat]
        if Building.ACADEMY not in player.buildings:
            return ()
        affordable = player.reserves.metal // position.setup.prices.regiment.metal
        return [
            c.ProduceRegiments(name, number)
            for name, planet in position.state.planets_of(seat).items()
            for number in range(1, min(affordable, planet.room) + 1)
        ]

    def check(self, position: Position, seat: Seat, command: c.ProduceRegiments) -> None:
        require_building(position, seat, Building.ACADEMY, "BN-17")
        planet = own_planet(position, seat, command.planet, "BN-17")
        limit = "BN-27" if planet.root else "BN-67"
        require(command.regiments <= planet.room, limit, "A planet holds at most 20 Regiments.")
        require_funds(position, seat, position.setup.prices.regiments(command.regiments), "BN-17")

    def play(self, table: Table, seat: Seat, command: c.ProduceRegiments) -> None:
        price = table.setup.prices.regiments(command.regiments)
        table.emit(e.RegimentsProduced(seat, command.planet, command.regiments, price))

    def option(self, position: Position, seat: Seat, command: c.ProduceRegiments) -> Option:
        return _regiments_option(command, position.setup.prices.regiments(command.regiments))

    def expected(self, position: Position, seat: Seat) -> Iterable[Option]:
        planets = position.state.planets.items()
        _, roomiest = min([(each.regiments, name) for name, each in planets if each.controller == seat])
        return [
            Option("Produce Regiments", "Regiments", (Building.ACADEMY,), c.ProduceRegiments(roomiest, 1))
        ]


@lru_cache(maxsize=256)
def _regiments_option(command: c.ProduceRegiments, price: Resources) -> Option:
    return Option(
        f"Produce {regiments(command.regiments)} on {NAMES[command.planet]} for {price}",
        "Regiments",
        (Building.ACADEMY, command.planet),
        command,
        any_order=True,
        cost=price.as_amounts(),
        gain={"regiments": command.regiments},
        rule="BN-17",
        final=True,
    )


class ProduceShip(Move[c.ProduceShip]):
    timing = PURCHASE_TIMING

    def legal(self, position: Position, seat: Seat) -> Iterable[c.ProduceShip]:
        state, player = position.state, position.state.players[seat]
        able = player.reserves.covers(position.setup.prices.ship) and Building.HANGAR in player.buildings
        if not able or len(state.ships_of(seat)) >= len(FLEETS[seat]):
            return ()
        return map(c.ProduceShip, state.planets_of(seat))

    def check(self, position: Position, seat: Seat, command: c.ProduceShip) -> None:
        require_building(position, seat, Building.HANGAR, "BN-18")
        own_planet(position, seat, command.planet, "BN-18")
        require(
            len(position.state.ships_of(seat)) < len(FLEETS[seat]), "BN-18", "You may have at most 6 Ships."
        )
        require_funds(position, seat, position.setup.prices.ship, "BN-18")

    def play(self, table: Table, seat: Seat, command: c.ProduceShip) -> None:
        name = next(name for name in FLEETS[seat] if name not in table.state.ships)
        table.emit(e.ShipProduced(seat, name, command.planet, table.setup.prices.ship))

    def option(self, position: Position, seat: Seat, command: c.ProduceShip) -> Option:
        price, number = position.setup.prices.ship, len(position.state.ships_of(seat)) + 1
        return Option(
            f"Produce a Ship at {NAMES[command.planet]} for {price}",
            "Ships",
            (Building.HANGAR, command.planet),
            command,
            any_order=True,
            cost=price.as_amounts(),
            gain={"ships": 1},
            detail=f"Ship {number} of at most 6. From your next turn it can move, with a Regiment aboard.",
            rule="BN-18",
            final=True,
        )

    def expected(self, position: Position, seat: Seat) -> Iterable[Option]:
        port = next(iter(position.state.planets_of(seat)))
        return [Option("Produce a Ship", "Ships", (Building.HANGAR,), c.ProduceShip(port))]
