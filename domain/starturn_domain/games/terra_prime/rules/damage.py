"""What hits cost (TP-50, TP-75, TP-88, TP-89)."""

from collections.abc import Iterable

from starturn_domain.kernel import Option, Seat, amounts, breach, require

from .. import commands as c
from .. import events as e
from ..equipment import BUILT_IN, MODULES, Module
from ..offers import offer
from ..ship import HOLDS_FOR_A_SHUTTLE, Ship
from ..table import Move, Position, Table

POINTS_FOR_A_HIT = 3


class LoseModule(Move[c.LoseModule]):
    timing = "TP-50", "Your ship has no hit to assign."

    def candidates(self, position: Position, seat: Seat) -> Iterable[c.LoseModule]:
        exposed = position.state.ship(seat).exposed
        return [c.LoseModule(module) for module in MODULES if module in exposed]

    def check(self, position: Position, seat: Seat, command: c.LoseModule) -> None:
        module = command.module
        require(module is not Module.SHUTTLE, "TP-75", "A hit cannot be assigned to the Shuttle.")
        if module not in position.state.ship(seat).modules:
            require(module not in BUILT_IN, "TP-8", f"The built-in {module.words} is never lost.")
            raise breach("TP-50", f"Your ship has no {module.words}.")

    def play(self, table: Table, seat: Seat, command: c.LoseModule) -> None:
        loses_shuttle = _loses_shuttle(table.state.ship(seat), command.module)
        table.emit(e.ModuleDestroyed(seat, command.module))
        if loses_shuttle:
            table.emit(e.ShuttleLost(seat))

    def option(self, position: Position, seat: Seat, command: c.LoseModule) -> Option:
        module = command.module
        shuttles = int(_loses_shuttle(position.state.ship(seat), module))
        label = f"Lose a {module.words}{', and with it the Shuttle' if shuttles else ''}"
        cost = amounts({module: 1}, shuttle=shuttles)
        return offer(label, "Damage", (module,), command, "TP-50", "This settles one hit.", cost=cost)


def _loses_shuttle(ship: Ship, destroyed: Module) -> bool:
    holds_left = ship.fitted(Module.CARGO_HOLD) - (destroyed is Module.CARGO_HOLD)
    return ship.has_shuttle and holds_left < HOLDS_FOR_A_SHUTTLE


def forced_loss(table: Table, seat: Seat) -> None:
    player, hits = table.state.players[seat], table.state.turn.hits
    exposed = player.ship.exposed
    if not exposed:
        table.emit(e.LeadershipLost(seat, hits, min(POINTS_FOR_A_HIT * hits, player.leadership)))
    elif hits >= len(exposed) or len(set(exposed)) == 1:
        LoseModule().play(table, seat, c.LoseModule(exposed[0]))


def forced_discard(table: Table, seat: Seat) -> None:
    ship = table.state.ship(seat)
    if len(set(ship.cargo)) == 1 and not (ship.has_shuttle and table.setup.may_discard_shuttle):
        table.emit(e.CubesDiscarded(seat, ship.cargo[ship.capacity :]))
