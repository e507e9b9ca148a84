"""Buildings, and the Regiments and Ships that they produce (BN-15 to BN-19)."""

from collections.abc import Iterable
from functools import lru_cache

from starturn_domain.kernel import Missing, Option, Seat, require

from .. import commands as c
from .. import events as e
from ..board import Prices
from ..pieces import FLEETS, Planet, PlanetId
from ..resources import Resources
from ..state import Player
from ..table import (
    PURCHASE_TIMING,
    Move,
    Position,
    Table,
    lacking,
    own_planet,
    require_building,
    require_funds,
    shortfall,
)
from ..techs import Building
from ..words import NAMES, regiments
from .purchases import Purchase, Stock

_PURPOSES = {
    Building.ACADEMY: "produce Regiments and research yellow techs",
    Building.HANGAR: "produce Ships and research red techs",
    Building.LABORATORY: "pay to shorten cooldowns, and research green techs",
}
_FLEET_IS_FULL = "BN-18", "You may have at most 6 Ships."


class Construct(Purchase[c.Construct]):
    def stock(self, prices: Prices, player: Player) -> Stock:
        return _unbuilt(prices, player.buildings + player.under_construction)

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


@lru_cache(maxsize=128)
def _unbuilt(prices: Prices, owned: tuple[Building, ...]) -> Stock:
    stock = Stock([], [])
    for building in Building:
        if building not in owned:
            price = prices.building[building]
            stock.add(
                price, _construct_option(c.Construct(building), price), f"Construct the {NAMES[building]}"
            )
    return stock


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
        return [
            c.ProduceRegiments(name, number)
            for name, most in _most_recruits(position, seat)
            for number in range(1, most + 1)
        ]

    def check(self, position: Position, seat: Seat, command: c.ProduceRegiments) -> None:
        require_building(position, seat, Building.ACADEMY, "BN-17")
        planet = own_planet(position, seat, command.planet, "BN-17")
        require(command.regiments <= planet.room, *_no_room(planet))
        require_funds(position, seat, position.setup.prices.regiments(command.regiments), "BN-17")

    def play(self, table: Table, seat: Seat, command: c.ProduceRegiments) -> None:
        price = table.setup.prices.regiments(command.regiments)
        table.emit(e.RegimentsProduced(seat, command.planet, command.regiments, price))

    def option(self, position: Position, seat: Seat, command: c.ProduceRegiments) -> Option:
        return _regiments_option(command, position.setup.prices)

    def options(self, position: Position, seat: Seat) -> Iterable[Option]:
        options: list[Option] = []
        for name, most in _most_recruits(position, seat):
            options += _regiments_options(name, most, position.setup.prices)
        return options

    def missing(self, position: Position, seat: Seat) -> Iterable[Missing]:
        player, price = position.state.players[seat], position.setup.prices.regiment
        planets = position.state.planets.values()
        if Building.ACADEMY not in player.buildings:
            rule, detail = lacking(player, Building.ACADEMY, "BN-17")
        elif not [planet for planet in planets if planet.controller == seat and planet.room]:
            rule, detail = _no_room(next(iter(position.state.planets_of(seat).values())))
        elif not player.reserves.covers(price):
            rule, detail = "BN-17", shortfall(price, player.reserves)
        else:
            return ()
        return (Missing("Produce Regiments", (Building.ACADEMY,), detail, rule),)


def _no_room(planet: Planet) -> tuple[str, str]:
    return "BN-27" if planet.root else "BN-67", "A planet holds at most 20 Regiments."


def _most_recruits(position: Position, seat: Seat) -> Iterable[tuple[PlanetId, int]]:
    """How many Regiments the seat could buy for each of its planets."""
    player = position.state.players[seat]
    affordable = player.reserves.metal // position.setup.prices.regiment.metal
    if not affordable or Building.ACADEMY not in player.buildings:
        return ()
    planets = position.state.planets.items()
    return [(name, min(affordable, planet.room)) for name, planet in planets if planet.controller == seat]


@lru_cache(maxsize=256)
def _regiments_options(planet: PlanetId, most: int, prices: Prices) -> list[Option]:
    return [_regiments_option(c.ProduceRegiments(planet, number), prices) for number in range(1, most + 1)]


def _regiments_option(command: c.ProduceRegiments, prices: Prices) -> Option:
    price = prices.regiments(command.regiments)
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
        return () if _no_ship(position, seat) else map(c.ProduceShip, position.state.planets_of(seat))

    def check(self, position: Position, seat: Seat, command: c.ProduceShip) -> None:
        require_building(position, seat, Building.HANGAR, "BN-18")
        own_planet(position, seat, command.planet, "BN-18")
        require(position.state.fleet_size(seat) < len(FLEETS[seat]), *_FLEET_IS_FULL)
        require_funds(position, seat, position.setup.prices.ship, "BN-18")

    def play(self, table: Table, seat: Seat, command: c.ProduceShip) -> None:
        name = next(name for name in FLEETS[seat] if name not in table.state.ships)
        table.emit(e.ShipProduced(seat, name, command.planet, table.setup.prices.ship))

    def option(self, position: Position, seat: Seat, command: c.ProduceShip) -> Option:
        return _ship_option(command, position.setup.prices.ship, position.state.fleet_size(seat) + 1)

    def missing(self, position: Position, seat: Seat) -> Iterable[Missing]:
        if obstacle := _no_ship(position, seat):
            rule, detail = obstacle
            return (Missing("Produce a Ship", (Building.HANGAR,), detail, rule),)
        return ()


def _no_ship(position: Position, seat: Seat) -> tuple[str, str] | None:
    """Why the seat cannot produce a Ship anywhere, as a rule and a sentence. None if it can."""
    player, price = position.state.players[seat], position.setup.prices.ship
    if Building.HANGAR not in player.buildings:
        return lacking(player, Building.HANGAR, "BN-18")
    if position.state.fleet_size(seat) >= len(FLEETS[seat]):
        return _FLEET_IS_FULL
    return None if player.reserves.covers(price) else ("BN-18", shortfall(price, player.reserves))


@lru_cache(maxsize=128)
def _ship_option(command: c.ProduceShip, price: Resources, number: int) -> Option:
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
