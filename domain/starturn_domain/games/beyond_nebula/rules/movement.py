"""Moving a Ship along a path (BN-30 to BN-33, BN-59, BN-73 to BN-75)."""

from collections.abc import Iterable
from functools import lru_cache

from starturn_domain.kernel import Option, Seat, require

from .. import commands as c
from .. import events as e
from ..board import Board
from ..content import BlockId
from ..pieces import SPEED, Hold, Ship, ShipId
from ..state import State, Turn, opponent
from ..table import CONFLICT_TIMING, Position, Table, own_ship
from ..table import Move as BaseMove
from ..words import NAMES
from .combat import unexcused
from .rings import rings_against
from .routes import Leeway, safest_routes
from .signposts import Signposts, route_options
from .zones import live_zone, trigger_zone


def require_unstopped(ship: Ship) -> None:
    require(not ship.new, "BN-19", "A new Ship cannot move until your next turn.")
    require(not ship.pulsed, "BN-41", "An Electromagnetic Pulse stops that Ship for this turn.")
    require(ship.hold is not Hold.HALTED, "BN-74", "Entering a Defensive Ring ended that Ship's movement.")


def _is_stopped(ship: Ship) -> bool:
    return ship.new or ship.pulsed or (ship.hold is not None and ship.hold is Hold.HALTED)


def require_movable(ship: Ship) -> None:
    require_unstopped(ship)
    require(ship.regiments, "BN-31", "A Ship needs a Regiment aboard to move.")


def allowance(turn: Turn, hold: Hold | None) -> int:
    """The steps that a Ship may take in the whole turn, unless something stops it."""
    return 1 if hold else SPEED + turn.extra_steps


def steps_left(state: State, ship: Ship) -> int:
    """The steps that the Ship has left this turn. An empty Ship has them too, but cannot take them."""
    if ship.owner != state.active or _is_stopped(ship):
        return 0
    return allowance(state.turn, ship.hold) - ship.moved


def leeway(position: Position, seat: Seat, name: ShipId) -> Leeway:
    ship = own_ship(position, seat, name, "BN-30")
    require_movable(ship)
    return _leeway(position, name, rings_against(position, seat))


def leeways(position: Position, seat: Seat) -> list[tuple[ShipId, Leeway]]:
    """For each Ship that `require_movable` accepts."""
    movable = [
        name
        for name, ship in position.state.ships.items()
        if ship.owner == seat and ship.regiments and not _is_stopped(ship)
    ]
    rings = rings_against(position, seat) if movable else frozenset()
    return [(name, _leeway(position, name, rings)) for name in movable]


def _leeway(position: Position, name: ShipId, rings: frozenset[BlockId]) -> Leeway:
    state, board, ship = position.state, position.setup.board, position.state.ships[name]
    ambushes = _ambushes(board, tuple([state.ships[foe].at for foe in unexcused(state, name)]))
    return Leeway(
        board, ship.at, steps_left(state, ship), ship.hold is not None, ship.crossings, rings, ambushes
    )


@lru_cache(maxsize=256)
def _ambushes(board: Board, foes: tuple[BlockId, ...]) -> frozenset[BlockId]:
    return frozenset().union(*map(board.around, foes))


@lru_cache(maxsize=512)
def _moves(name: ShipId, bounds: Leeway) -> list[c.Move]:
    return [c.Move(name, path) for path in safest_routes(bounds).values()]


class Move(BaseMove[c.Move]):
    timing = CONFLICT_TIMING

    def legal(self, position: Position, seat: Seat) -> Iterable[c.Move]:
        """The safest route to each block that a Ship can reach. A form takes other paths."""
        return [move for name, bounds in leeways(position, seat) for move in _moves(name, bounds)]

    def check(self, position: Position, seat: Seat, command: c.Move) -> None:
        leeway(position, seat, command.ship).check(command.path)

    def play(self, table: Table, seat: Seat, command: c.Move) -> None:
        fly_leg(table, command.ship, command.path)

    def options(self, position: Position, seat: Seat) -> list[Option]:
        return [
            option
            for name, bounds in leeways(position, seat)
            for option in route_options(name, bounds, Signposts.of(position, seat, name))
        ]

    def expected(self, position: Position, seat: Seat) -> Iterable[Option]:
        """Any one step, for each Ship that has no crew or no steps."""
        state, exits = position.state, position.setup.board.exits
        return [
            Option(f"Move {NAMES[name]}", "Move", (name,), c.Move(name, (next(iter(exits[ship.at])),)))
            for name, ship in state.ships_of(seat).items()
            if not ship.regiments or not steps_left(state, ship)
        ]


def fly_leg(table: Table, name: ShipId, path: tuple[BlockId, ...]) -> None:
    """Moves as far as the next zone, planet or ring, where something may happen before the Ship goes on."""
    state, ship = table.state, table.state.ships[name]
    rings = rings_against(table, ship.owner)
    stops = (
        step
        for step, block in enumerate(path, 1)
        if live_zone(table, block) or state.planet_at(block) or block in rings
    )
    length = 1 if _guards_planet(table, ship) else next(stops, len(path))
    leg = path[:length]
    crossings = table.setup.board.crossings(ship.at, leg)
    table.emit(e.ShipMoved(ship.owner, name, leg, crossings, path[length:]))
    arrive(table, name)


def _guards_planet(position: Position, ship: Ship) -> bool:
    """Whether an opposing Ship is on a nearby planet, and may capture it once this Ship leaves (BN-72)."""
    state, distance = position.state, position.setup.board.distance
    near = [
        planet.at for planet in state.planets_of(ship.owner).values() if distance(planet.at, ship.at) <= 1
    ]
    return any(foe.at in near for foe in state.ships_of(opponent(ship.owner)).values())


def arrive(table: Table, name: ShipId) -> None:
    ship = table.state.ships[name]
    if ship.hold is None and ship.at in rings_against(table, ship.owner):
        table.emit(e.ShipHalted(ship.owner, name))
    trigger_zone(table, ship.owner, name)
