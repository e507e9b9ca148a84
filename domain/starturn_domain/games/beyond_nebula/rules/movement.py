"""Moving a Ship along a path (BN-30 to BN-33, BN-59, BN-73 to BN-75)."""

from collections.abc import Iterable, Iterator

from starturn_domain.kernel import Option, Refusal, Seat, require

from .. import commands as c
from .. import events as e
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


def require_movable(ship: Ship) -> None:
    require_unstopped(ship)
    require(ship.regiments, "BN-31", "A Ship needs a Regiment aboard to move.")


def allowance(turn: Turn, hold: Hold | None) -> int:
    """The steps that a Ship may take in the whole turn, unless something stops it."""
    return 1 if hold else SPEED + turn.extra_steps


def steps_left(state: State, ship: Ship) -> int:
    """The steps that the Ship has left this turn. An empty Ship has them too, but cannot take them."""
    if ship.owner != state.active or ship.new or ship.pulsed or ship.hold is Hold.HALTED:
        return 0
    return allowance(state.turn, ship.hold) - ship.moved


def leeway(position: Position, seat: Seat, name: ShipId) -> Leeway:
    state, board = position.state, position.setup.board
    ship = own_ship(position, seat, name, "BN-30")
    require_movable(ship)
    ambushes = frozenset().union(*[board.around(state.ships[foe].at) for foe in unexcused(state, name)])
    steps, rings = steps_left(state, ship), rings_against(position, seat)
    return Leeway(board, ship.at, steps, ship.hold is Hold.SLOWED, ship.crossings, rings, ambushes)


def leeways(position: Position, seat: Seat) -> Iterator[tuple[ShipId, Leeway]]:
    crewed = [name for name, ship in position.state.ships_of(seat).items() if ship.regiments]
    for name in crewed:
        try:
            yield name, leeway(position, seat, name)
        except Refusal:
            continue


class Move(BaseMove[c.Move]):
    timing = CONFLICT_TIMING

    def legal(self, position: Position, seat: Seat) -> Iterator[c.Move]:
        """The safest route to each block that a Ship can reach. A form takes other paths."""
        for name, bounds in leeways(position, seat):
            yield from [c.Move(name, path) for path in safest_routes(bounds).values()]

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
