"""What hits cost (TP-50, TP-75, TP-88, TP-89)."""

from starturn_domain.kernel import Option, Seat, require

from ..commands import LoseModule
from ..equipment import BUILT_IN, Module
from ..events import CubesDiscarded, LeadershipLost, ModuleDestroyed, ShuttleLost
from ..ship import HOLDS_FOR_A_SHUTTLE
from ..table import Events, Position

POINTS_FOR_A_HIT = 3


def lose_module(position: Position, seat: Seat, command: LoseModule) -> Events:
    ship, module = position.state.ship(seat), command.module
    require(module is not Module.SHUTTLE, "TP-75", "A hit cannot be assigned to the Shuttle.")
    if module in BUILT_IN:
        require(module in ship.modules, "TP-8", f"The built-in {module.words} is never lost.")
    require(module in ship.modules, "TP-50", f"Your ship has no {module.words}.")
    holds_left = ship.fitted(Module.CARGO_HOLD) - (module is Module.CARGO_HOLD)
    if ship.has_shuttle and holds_left < HOLDS_FOR_A_SHUTTLE:
        return [ModuleDestroyed(seat, module), ShuttleLost(seat)]
    return [ModuleDestroyed(seat, module)]


def loss_options(position: Position, seat: Seat) -> list[Option]:
    options = []
    for command, events in position.allowed(seat, lose_module, map(LoseModule, Module)):
        also = ", and with it the Shuttle" if ShuttleLost(seat) in events else ""
        options.append(Option(f"Lose a {command.module.words}{also}", "Damage", (command.module,), command))
    return options


def forced_loss(position: Position, seat: Seat) -> Events:
    player, hits = position.state.players[seat], position.state.turn.hits
    exposed = player.ship.exposed
    if not exposed:
        return [LeadershipLost(seat, hits, min(POINTS_FOR_A_HIT * hits, player.leadership))]
    if hits >= len(exposed) or len(set(exposed)) == 1:
        return lose_module(position, seat, LoseModule(exposed[0]))
    return []


def forced_discard(position: Position, seat: Seat) -> Events:
    ship = position.state.ship(seat)
    return [CubesDiscarded(seat, ship.cargo[ship.capacity :])] if len(set(ship.cargo)) == 1 else []
