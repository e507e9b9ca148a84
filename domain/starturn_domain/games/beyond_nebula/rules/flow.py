"""What happens by itself after a move, until a seat has a choice (BN-39, BN-72, BN-81)."""

from starturn_domain.kernel import Seat

from .. import events as e
from ..effects.tech_move import TechMove
from ..questions import QUESTIONS
from ..state import Combat, Kind, Phase, opponent
from ..table import Table
from .combat import fight_round, foes_of, take_hit
from .ending import due_ending
from .movement import fly_leg
from .planets import due_capture
from .rings import due_release


def advance(table: Table) -> None:
    while table.state.phase is not Phase.OVER and table.state.window is None and _step(table):
        pass


def _step(table: Table) -> bool:
    """Does the first thing that is due, in this order. Returns False if nothing is."""
    state, mover = table.state, table.state.turn.mover
    if ending := due_ending(state):
        table.emit(ending)
    elif release := due_release(table):
        table.emit(release)
    elif state.hits:
        _resolve_hit(table)
    elif state.combat:
        _resolve_combat(table, state.combat)
    elif mover in state.ships and (foes := foes_of(table, mover)):
        table.emit(e.CombatStarted(state.active, mover, foes[0]))
    elif state.reaction_due and (not state.turn.ahead or due_capture(table)):
        _offer_reaction(table)
    elif capture := due_capture(table):
        table.emit(capture)
    elif mover and state.turn.ahead:
        fly_leg(table, mover, state.turn.ahead)
    else:
        return False
    return True


def _offer_reaction(table: Table) -> None:
    seat = opponent(table.state.active)
    if _can_use_tech(table, seat, Kind.AFTER_MOVE):
        table.emit(e.WindowOpened(seat, Kind.AFTER_MOVE))
    else:
        table.emit(e.WindowSkipped(seat))


def _resolve_hit(table: Table) -> None:
    owner = table.state.ships[table.state.hits[0]].owner
    if _can_use_tech(table, owner, Kind.DAMAGE):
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
        if seat not in combat.passed and _can_use_tech(table, seat, kind):
            table.emit(e.WindowOpened(seat, kind))
            return
    fight_round(table, combat)


def _can_use_tech(table: Table, seat: Seat, kind: Kind) -> bool:
    """A window opens only for a seat that could do more than pass in it."""
    moves = QUESTIONS[kind].moves.values()
    return any(move.is_possible(table, seat) for move in moves if isinstance(move, TechMove))
