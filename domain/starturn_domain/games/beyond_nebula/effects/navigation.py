"""The green techs that take a Ship off the lanes (BN-54, BN-57, BN-59, BN-92)."""

from collections.abc import Iterable

from starturn_domain.kernel import Seat, require

from .. import commands as c
from .. import events as e
from ..rules.movement import arrive, require_movable, require_unstopped
from ..rules.routes import Signposts, leeways
from ..table import Position, Table, own_ship
from ..words import NAMES
from .effect import OWN_CONFLICT, Effect

JUMP = 7


class Pathfinder(Effect[c.UsePathfinder]):
    use, rule, timing = c.UsePathfinder, "BN-54", OWN_CONFLICT

    def candidates(self, position: Position, seat: Seat) -> Iterable[c.UsePathfinder]:
        return map(c.UsePathfinder, position.state.ships_of(seat))

    def check(self, position: Position, seat: Seat, command: c.UsePathfinder) -> None:
        require_unstopped(own_ship(position, seat, command.ship, self.rule))

    def apply(self, table: Table, seat: Seat, command: c.UsePathfinder) -> None:
        table.emit(e.CrossingPermitted(seat, command.ship))

    def label(self, position: Position, seat: Seat, command: c.UsePathfinder) -> str:
        return f"let {NAMES[command.ship]} enter or leave the lanes once this turn"


class Jumpgate(Effect[c.UseJumpgate]):
    use, rule, timing = c.UseJumpgate, "BN-57", OWN_CONFLICT

    def candidates(self, position: Position, seat: Seat) -> Iterable[c.UseJumpgate]:
        board, ships = position.setup.board, position.state.ships_of(seat)
        return [
            c.UseJumpgate(name, block)
            for name, ship in ships.items()
            if ship.regiments
            for block in board.exactly(JUMP, ship.at)
        ]

    def check(self, position: Position, seat: Seat, command: c.UseJumpgate) -> None:
        ship = own_ship(position, seat, command.ship, "BN-92")
        require_movable(ship)
        require(ship.hold is None, "BN-74", "A Ship inside a Defensive Ring moves 1 block at most.")
        reached = position.setup.board.exactly(JUMP, ship.at)
        require(command.to in reached, self.rule, "Name a block exactly 7 from the Ship.")

    def apply(self, table: Table, seat: Seat, command: c.UseJumpgate) -> None:
        table.emit(e.ShipJumped(seat, command.ship, command.to))
        arrive(table, command.ship)

    def targets(self, command: c.UseJumpgate) -> tuple[str, ...]:
        return command.ship, command.to

    def label(self, position: Position, seat: Seat, command: c.UseJumpgate) -> str:
        return f"send {NAMES[command.ship]} to {position.setup.board.name(command.to)}"

    def options(self, position: Position, seat: Seat) -> list[tuple[c.UseJumpgate, str]]:
        """Each label goes on to name what awaits the Ship, which is worked out once for them all."""
        signposts, bounds = Signposts.of(position), dict(leeways(position, seat))
        return [
            (jump, label + signposts.notes(bounds[jump.ship], (jump.to,)))
            for jump, label in super().options(position, seat)
        ]
