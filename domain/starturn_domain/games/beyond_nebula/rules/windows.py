"""What follows from a command, up to the next choice, and the windows on the way (BN-39, BN-72, BN-81)."""

from starturn_domain.kernel import Option, Seat

from .. import commands as c
from .. import events as e
from ..state import Combat, Kind, Phase, opponent
from ..table import Position, Table
from .combat import fight_round, foes_of, take_hit
from .movement import fly_leg
from .planets import due_capture, due_ending
from .tech_use import can_use_any


def play_on(table: Table) -> None:
    while table.state.phase is not Phase.OVER and table.state.window is None and _step(table):
        pass


def _step(table: Table) -> bool:
    """Does the most pressing thing that is due, and says whether there was one."""
    state, mover = table.state, table.state.turn.mover
    if ending := due_ending(state):
        table.emit(ending)
    elif state.hits:
        _resolve_hit(table)
    elif state.combat:
        _resolve_combat(table, state.combat)
    elif mover in state.ships and (foes := foes_of(table, mover)):
        table.emit(e.CombatStarted(state.active, mover, foes[0]))
    elif capture := due_capture(table):
        table.emit(capture)
    elif mover and state.turn.ahead:
        fly_leg(table, mover, state.turn.ahead)
    else:
        return False
    return True


def _resolve_hit(table: Table) -> None:
    owner = table.state.ships[table.state.hits[0]].owner
    if can_use_any(table, owner, Kind.DAMAGE):
        table.emit(e.WindowOpened(owner, Kind.DAMAGE))
    else:
        take_hit(table)


def _resolve_combat(table: Table, combat: Combat) -> None:
    survivors = tuple(name for name in combat.ships if name in table.state.ships)
    if survivors != combat.ships:
        table.emit(e.CombatEnded(survivors))
        return
    kind = Kind.BETWEEN_ROUNDS if combat.rounds else Kind.BEFORE_COMBAT
    for seat in (combat.priority, opponent(combat.priority)):
        if seat not in combat.passed and can_use_any(table, seat, kind):
            table.emit(e.WindowOpened(seat, kind))
            return
    fight_round(table, combat)


def pass_window(table: Table, seat: Seat, command: c.Pass) -> None:
    table.emit(e.Passed(seat))
    if table.state.hits:
        take_hit(table)


def pass_options(position: Position, seat: Seat) -> list[Option]:
    return [Option("Take the hit" if position.state.hits else "Use no tech", "Combat", (), c.Pass())]
