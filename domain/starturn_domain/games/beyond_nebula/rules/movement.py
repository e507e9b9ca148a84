"""Moving a Ship along a path (BN-30 to BN-33, BN-59, BN-73 to BN-75)."""

from typing import NamedTuple

from starturn_domain.kernel import Refusal, Seat, breach, require

from .. import commands as c
from .. import events as e
from ..board import Board
from ..content import BlockId
from ..pieces import SPEED, Hold, Ship, ShipId
from ..state import State, opponent
from ..table import Position, Table, own_ship
from .combat import unexcused
from .rings import rings_against
from .zones import live_zone, trigger_zone


def require_unstopped(ship: Ship) -> None:
    require(not ship.new, "BN-19", "A new Ship cannot move until your next turn.")
    require(not ship.pulsed, "BN-41", "An Electromagnetic Pulse stops that Ship for this turn.")
    require(ship.hold is not Hold.HALTED, "BN-74", "Entering a Defensive Ring ended that Ship's movement.")


def require_movable(ship: Ship) -> None:
    require_unstopped(ship)
    require(ship.regiments, "BN-31", "A Ship needs a Regiment aboard to move.")


def steps_left(state: State, ship: Ship) -> int:
    """What the Ship may still move this turn, once it has a crew."""
    if ship.owner != state.active or ship.new or ship.pulsed or ship.hold is Hold.HALTED:
        return 0
    return (1 if ship.hold else SPEED + state.turn.extra_steps) - ship.moved


class Leeway(NamedTuple):
    """All that bounds one Ship's move. It cannot go on from a block in `rings` or `ambushes`."""

    board: Board
    start: BlockId
    steps: int
    slowed: bool
    crossings: int
    rings: frozenset[BlockId]
    ambushes: frozenset[BlockId]

    def check(self, path: tuple[BlockId, ...]) -> None:
        if len(path) > self.steps:
            if self.slowed:
                raise breach("BN-74", "A Ship that starts its turn inside a Defensive Ring moves 1 block.")
            raise breach("BN-30", f"That path takes {len(path)} steps, and the Ship has {self.steps} left.")
        at, crossings = self.start, self.crossings
        for step, block in enumerate(path):
            if step:
                require(at not in self.ambushes, "BN-36", "The path must end where Combat starts.")
                require(at not in self.rings, "BN-74", "The path must end where it enters a Defensive Ring.")
            crosses = self.board.exits[at].get(block)
            if crosses is None:
                raise self._no_step(at, block)
            crossings -= crosses
            require(crossings >= 0, "BN-59", "Each step onto or off the lanes needs a use of Pathfinder.")
            at = block

    def _no_step(self, at: BlockId, block: BlockId) -> Refusal:
        if block not in self.board.blocks:
            return breach("BN-1", "The path names a block that is not on the map.")
        how = "along a lane" if self.board.is_mapped(at) else "orthogonally"
        return breach("BN-32", f"{self.board.name(block)} is not one step {how} from {self.board.name(at)}.")


def leeway(position: Position, seat: Seat, name: ShipId) -> Leeway:
    state, board = position.state, position.setup.board
    ship = own_ship(position, seat, name, "BN-30")
    require_movable(ship)
    ambushes = frozenset().union(*[board.around(state.ships[foe].at) for foe in unexcused(state, name)])
    steps, rings = steps_left(state, ship), rings_against(position, seat)
    return Leeway(board, ship.at, steps, ship.hold is Hold.SLOWED, ship.crossings, rings, ambushes)


def move(table: Table, seat: Seat, command: c.Move) -> None:
    leeway(table, seat, command.ship).check(command.path)
    fly_leg(table, command.ship, command.path)


def fly_leg(table: Table, name: ShipId, path: tuple[BlockId, ...]) -> None:
    """Moves as far as the next zone, planet or ring, where something may happen before the Ship goes on."""
    state, ship = table.state, table.state.ships[name]
    rings = rings_against(table, ship.owner)
    stops = (
        step
        for step, block in enumerate(path, 1)
        if live_zone(table, block) or state.planet_at(block) or block in rings
    )
    length = 1 if _holds_off_capture(table, ship) else next(stops, len(path))
    leg = path[:length]
    crossings = table.setup.board.crossings(ship.at, leg)
    table.emit(e.ShipMoved(ship.owner, name, leg, crossings, path[length:]))
    arrive(table, name)


def _holds_off_capture(position: Position, ship: Ship) -> bool:
    """Whether the Ship's first step may leave a planet to an opposing Ship that stands on it (BN-72)."""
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
