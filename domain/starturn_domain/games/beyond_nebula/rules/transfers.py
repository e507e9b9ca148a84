"""Loading and unloading Regiments (BN-19, BN-30, BN-31, BN-66, BN-67, BN-70)."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from msgspec.structs import replace

from starturn_domain.kernel import Option, Seat, breach, require

from .. import commands as c
from ..content import BlockId
from ..events import RegimentsTransferred
from ..pieces import Allotment, PieceId, Planet, PlanetId, Ship, ShipId
from ..state import State
from ..table import Move, Position, Table
from ..words import NAMES, regiments
from .planets import lapse_cost, lapse_if_weak, would_lapse

_Holdings: TypeAlias = tuple[
    tuple[tuple[PlanetId, Planet], ...], tuple[tuple[ShipId, BlockId, int, int], ...]
]
"""A seat's planets, and its Ships with the block, crew and capacity of each."""


def check_withdrawal(state: State, seat: Seat, sources: Iterable[Allotment], rule: str) -> None:
    """Refuses unless these Regiments may leave the seat's planets."""
    lapsing = 0
    for source in sources:
        planet, leaving = state.planets[source.planet], source.regiments
        require(leaving <= planet.regiments, rule, "The planet does not hold that many Regiments.")
        require(leaving <= planet.movable, "BN-19", "New Regiments cannot move until your next turn.")
        lapsing += would_lapse(planet, leaving)
    require(not lapsing or lapsing < len(state.planets_of(seat)), "BN-70", "You must keep one planet.")


class Transfer(Move[c.Transfer]):
    timing = "BN-66", "Regiments transfer on your own turn, outside Combat."

    def legal(self, position: Position, seat: Seat) -> Iterable[c.Transfer]:
        return _transfers(_holdings(position, seat))

    def check(self, position: Position, seat: Seat, command: c.Transfer) -> None:
        state, amount = position.state, command.regiments
        source, target = _own_piece(state, seat, command.source), _own_piece(state, seat, command.target)
        require(command.source != command.target, "BN-66", "Transfer from one piece to another.")
        require(source.at == target.at, "BN-31", "Regiments travel only by Ship: transfer on one block.")
        if _at_limit(position):
            raise breach("BN-66", "You have reached this match's limit of transfers in a turn.")
        if amount > target.room:
            if isinstance(target, Ship):
                raise breach("BN-30", f"That Ship carries at most {target.capacity} Regiments.")
            raise breach("BN-27" if target.root else "BN-67", "A planet holds at most 20 Regiments.")
        if isinstance(source, Ship):
            require(amount <= source.regiments, "BN-66", "The Ship does not carry that many Regiments.")
        else:
            check_withdrawal(state, seat, [Allotment(command.source, amount)], "BN-66")

    def play(self, table: Table, seat: Seat, command: c.Transfer) -> None:
        table.emit(RegimentsTransferred(seat, command.source, command.target, command.regiments))
        if command.source in table.state.planets:
            lapse_if_weak(table, command.source)

    def option(self, position: Position, seat: Seat, command: c.Transfer) -> Option:
        return _option(command, position.state.planets.get(command.source))

    def options(self, position: Position, seat: Seat) -> Iterable[Option]:
        return _options(_holdings(position, seat))


def _holdings(position: Position, seat: Seat) -> _Holdings:
    """It is empty if the seat can make no transfer."""
    ships = [
        (name, ship.at, ship.regiments, ship.capacity)
        for name, ship in position.state.ships.items()
        if ship.owner == seat
    ]
    if not ships or _at_limit(position):
        return (), ()
    return tuple(position.state.planets_of(seat).items()), tuple(ships)


def _transfers(holdings: _Holdings) -> list[c.Transfer]:
    planets, ships = holdings
    # The last planet must keep its garrison (BN-70).
    sources = [
        (name, planet.at, planet.spare, planet.movable, planet.spare if len(planets) == 1 else planet.movable)
        for name, planet in planets
        if planet.regiments
    ]
    sources += [(name, at, 0, crew, crew) for name, at, crew, _ in ships if crew]
    if not sources:
        return []
    targets = [(name, planet.at, planet.room) for name, planet in planets]
    targets += [(name, at, capacity - crew) for name, at, crew, capacity in ships]
    transfers: list[c.Transfer] = []
    for source, here, spare, most, limit in sources:
        for target, there, room in targets:
            if here == there and target != source:
                transfers += _usual_transfers(source, target, spare, most, room, limit)
    return transfers


@lru_cache(maxsize=2048)
def _options(holdings: _Holdings) -> tuple[Option, ...]:
    """Cached, because most commands leave the seat's Regiments where they are."""
    planets = dict(holdings[0])
    return tuple([_option(each, planets.get(each.source)) for each in _transfers(holdings)])


def _option(command: c.Transfer, source: Planet | None) -> Option:
    option = _transfer_option(command)
    if source and (cost := lapse_cost(source, command.regiments)):
        label = f"{option.label}, turning the planet Neutral"
        return replace(option, label=label, cost=cost, rule="BN-70", final=True)
    return option


def _at_limit(position: Position) -> bool:
    return position.state.turn.transfers >= position.setup.options.transfers_per_turn


def _own_piece(state: State, seat: Seat, name: PieceId) -> Ship | Planet:
    if (ship := state.ships.get(name)) and ship.owner == seat:
        return ship
    if (planet := state.planets.get(name)) and planet.controller == seat:
        return planet
    raise breach("BN-66", "Regiments transfer among your own Ships and planets. To colonize, land them.")


@lru_cache(maxsize=4096)
def _usual_transfers(
    source: PieceId, target: PieceId, spare: int, most: int, room: int, limit: int
) -> tuple[c.Transfer, ...]:
    """One Regiment, the most that a planet can spare, and the most that can move. A form takes the rest."""
    amounts = sorted({1, min(spare, room) or 1, min(most, room)}) if most and room else []
    return tuple([c.Transfer(source, target, amount) for amount in amounts if amount <= limit])


@lru_cache(maxsize=4096)
def _transfer_option(command: c.Transfer) -> Option:
    source, target = command.source, command.target
    label = f"Transfer {regiments(command.regiments)} from {NAMES[source]} to {NAMES[target]}"
    return Option(label, "Transfer", (source, target), command, rule="BN-66", final=False)
