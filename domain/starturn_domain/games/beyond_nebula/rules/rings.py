"""Defensive Rings (BN-29, BN-74)."""

from starturn_domain.kernel import Seat

from ..content import BlockId
from ..events import ShipReleased, ShipSlowed
from ..state import opponent
from ..table import Position, Table


def rings_against(position: Position, seat: Seat) -> frozenset[BlockId]:
    """The blocks inside the opponent's rings."""
    rings: frozenset[BlockId] = frozenset()
    rival = opponent(seat)
    for planet in position.state.planets.values():
        if planet.controller == rival and (reach := planet.ring):
            rings |= position.setup.board.area(reach, planet.at)
    return rings


def slow_ships(table: Table, seat: Seat) -> None:
    rings = rings_against(table, seat)
    for name, ship in table.state.ships_of(seat).items():
        if ship.at in rings:
            table.emit(ShipSlowed(seat, name))


def due_release(position: Position) -> ShipReleased | None:
    """A held Ship that no ring covers any more, since it has left the ring or the ring has fallen."""
    if position.setup.rings_release:
        for name, ship in position.state.ships.items():
            if ship.hold and ship.at not in rings_against(position, ship.owner):
                return ShipReleased(ship.owner, name)
    return None
