"""The commands that each phase takes. One table both lists them and gates them."""

from collections.abc import Callable
from typing import Any

from starturn_domain.kernel import Command, Menu, Option, Reason, Refusal, Seat, Value, breach

from . import commands as c
from .rules import aliens, cargo, colonies, damage, flow, outfitting, production, travel, turns
from .state import Phase
from .table import Events, Position, Table
from .wording import counted, cube_words, hazard_words, listed, tile_words


class Handler(Value):
    """A `phase` of None is any phase of the seat's own turn."""

    phase: Phase | None
    rule: Callable[[Table, Seat, Any], Events]
    options: Callable[[Position, Seat], list[Option]]


# In the order of a menu, whose first option is its safe default.
HANDLERS: dict[type[Command], Handler] = {
    c.Produce: Handler(Phase.PRODUCTION, production.produce, production.produce_options),
    c.Pass: Handler(Phase.ACTION, turns.pass_action, turns.pass_options),
    c.Colonize: Handler(Phase.ACTION, colonies.colonize, colonies.colonize_options),
    c.Collect: Handler(Phase.ACTION, cargo.collect, cargo.collect_options),
    c.Refill: Handler(Phase.ACTION, colonies.refill, colonies.refill_options),
    c.Install: Handler(Phase.ACTION, outfitting.install, outfitting.install_options),
    c.Upgrade: Handler(Phase.ACTION, outfitting.upgrade, outfitting.upgrade_options),
    c.Move: Handler(Phase.ACTION, travel.move, travel.move_options),
    c.Explore: Handler(Phase.ACTION, travel.explore, travel.explore_options),
    c.Deliver: Handler(Phase.ACTION, cargo.deliver, cargo.deliver_options),
    c.SendShuttle: Handler(Phase.ACTION, cargo.send_shuttle, cargo.shuttle_options),
    c.Scan: Handler(Phase.ACTION, travel.scan, travel.scan_options),
    c.PlaceTile: Handler(Phase.ROTATION, travel.place_tile, travel.placement_options),
    c.Fight: Handler(Phase.ALIENS, aliens.fight, aliens.fight_options),
    c.Endure: Handler(Phase.ALIENS, aliens.endure, aliens.endure_options),
    c.HoldFire: Handler(Phase.ALIENS, aliens.hold_fire, aliens.hold_fire_options),
    c.Negotiate: Handler(Phase.ALIENS, aliens.negotiate, aliens.gift_options),
    c.LoseModule: Handler(Phase.DAMAGE, damage.lose_module, damage.loss_options),
    c.Discard: Handler(None, cargo.discard, cargo.discard_options),
}

_UNFINISHED: dict[Phase | None, tuple[str, str]] = {
    Phase.PRODUCTION: ("TP-93", "First choose which of your colonies produce."),
    Phase.ROTATION: ("TP-14", "First choose the revealed tile's rotation."),
    Phase.ALIENS: ("TP-48", "First deal with the aliens beside your ship."),
    Phase.DAMAGE: ("TP-50", "First choose a module to lose."),
    Phase.SURPLUS: ("TP-88", "First discard the cubes that no longer fit."),
}
_NOT_DUE: dict[Phase | None, tuple[str, str]] = {
    Phase.PRODUCTION: ("TP-10", "Colonies produce as your turn begins."),
    Phase.ROTATION: ("TP-14", "No revealed tile awaits its rotation."),
    Phase.ALIENS: ("TP-56", "No aliens await you. They are met once after each action beside them."),
    Phase.DAMAGE: ("TP-50", "Your ship has no hit to assign."),
}


def decide(table: Table, seat: Seat, command: Command) -> None:
    handler, phase = HANDLERS[type(command)], table.state.phase
    if handler.phase not in (phase, None):
        raise breach(*(_UNFINISHED.get(phase) or _NOT_DUE[handler.phase]))
    flow.carry_out(table, seat, handler.rule(table, seat, command))


def out_of_turn(command: Command) -> Refusal:
    if isinstance(command, c.Discard):
        return Refusal(Reason.NOT_YOUR_TURN, "You discard only on your own turn.", rule="TP-97")
    return Refusal(Reason.NOT_YOUR_TURN, "It is not your turn.", rule="TP-1")


def menu(position: Position, seat: Seat) -> Menu:
    phases = (position.state.phase, None)
    handlers = [handler for handler in HANDLERS.values() if handler.phase in phases]
    options = tuple([option for handler in handlers for option in handler.options(position, seat)])
    return Menu(_question(position, seat), options)


def _question(position: Position, seat: Seat) -> str:
    state, board = position.state, position.setup.board
    turn, ship = state.turn, state.ship(seat)
    if found := turn.discovery:
        shown, entering = tile_words(board.tiles[found.tile]), board.names[found.to]
        return f"{found.slot} shows {shown}. Choose its rotation; you then enter {entering}."
    match state.phase:
        case Phase.PRODUCTION:
            return "The supply is short of cubes. Choose a colony to produce."
        case Phase.DAMAGE:
            return f"Your ship has {counted(turn.hits, 'hit')} to assign. Choose a module to lose."
        case Phase.SURPLUS:
            return f"Your ship has lost a Cargo Hold. Discard {counted(-ship.room, 'cube')}."
        case Phase.ALIENS if turn.hazards:
            choice = "Go first, or let them attack." if state.open_foes else "Choose who attacks next."
            return f"You face {listed([hazard_words(hazard) for hazard in turn.hazards])}. {choice}"
        case Phase.ALIENS:
            return "The aliens have attacked. You may answer with weapons or gifts."
    return _action_question(position, seat)


def _action_question(position: Position, seat: Seat) -> str:
    state, player = position.state, position.state.players[seat]
    turn = "last turn" if state.ending and state.ending.turns_left < position.setup.seats else "turn"
    place, cargo = position.setup.board.names[player.ship.sector], player.ship.cargo
    return (
        f"Your {turn}, at {place}, with {counted(state.turn.actions_left, 'action')} left. "
        f"You have {player.leadership} LP and {counted(player.credits, 'Credit')}. "
        f"Aboard: {counted(player.ship.markers, 'marker')}; {cube_words(cargo) if cargo else 'no cubes'}."
    )
