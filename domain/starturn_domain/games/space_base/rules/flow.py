"""Everything that happens by itself after a move, until somebody has a decision to make."""

from collections.abc import Sequence
from itertools import islice

from starturn_domain.kernel import Command, Seat

from .. import events as e
from ..asks import active_ask, console_asks
from ..choices import Choice, Kind
from ..questions import QUESTIONS
from ..state import Phase
from ..table import Table, has_uses_left, open_choices
from . import queue
from .choosing import UseAbility
from .comparing import all_alike, takes_plainly_differ
from .ending import trigger_end
from .overrun import reveal_cured_cards
from .rewards import activate
from .rolling import apply_ongoing, roll_pair
from .turns import next_phase

# Play pauses after this many events in a row, so that no pack reaches the kernel's limit for one command.
# A command has at most two such runs, and each can go over by one step. The longest step is 600 cards
# paying 13 events each, and only the first run can contain it.
LONGEST_RUN = 500
_ALWAYS_ASKED = (Kind.SEARCH, Kind.PAUSE)
# Every move of a prompt but its default. The last are the likeliest to be possible, so they are tried first.
_ALTERNATIVES = {kind: list(question.moves.values())[:0:-1] for kind, question in QUESTIONS.items()}


def advance(table: Table) -> None:
    # Moving a cube sets nothing off, and the seat can move it back unless it has reached the limit.
    if table.events and isinstance(table.events[0], e.CubeMoved) and has_uses_left(table, table.state.active):
        return
    run_start, seats = 0, _seats_affected(table)
    while not table.state.ending:
        for seat in seats:
            while _step(table, seat, run_start):
                pass
        if console_asks(table.state):
            return
        # Restart the event count after the last seat answers, so that answer order cannot move a pause.
        run_start = run_start or len(table.events)
        if not _step_of_table(table, run_start):
            return
        seats = table.setup.clockwise_from(table.state.active)


def _seats_affected(table: Table) -> Sequence[Seat]:
    """Every console was left at a decision or at rest, so those that the move did not touch still are."""
    seats = {getattr(event, "seat", None) for event in table.events}
    only = seats.pop() if len(seats) == 1 else None
    return table.setup.clockwise_from(table.state.active) if only is None else (only,)


def _step_of_table(table: Table, run_start: int) -> bool:
    """Does the next thing that waits until no console has a prompt. False if the active seat must decide."""
    if reveal_cured_cards(table):
        return True
    trigger_end(table)
    if (owner := queue.next_seat(table)) is not None:
        if not _pause_if_long(table, owner, run_start):
            queue.resolve_next(table, owner)
    elif not apply_ongoing(table):
        if _active_must_decide(table):
            return False
        next_phase(table)
    return True


def _pause_if_long(table: Table, seat: Seat, run_start: int) -> bool:
    too_long = len(table.events) - run_start > LONGEST_RUN
    if too_long:
        open_choices(table, seat, [Choice(Kind.PAUSE)])
    return too_long


def _step(table: Table, seat: Seat, run_start: int) -> bool:
    """Does the next thing on the seat's own console that takes no decision. True if more may follow."""
    work, player = table.state.work[seat], table.state.players[seat]
    if work.curing:
        return False
    if work.choices:
        return _play_if_forced(table, seat, work.choices[0].kind, run_start)
    if player.roll is not None:
        if not player.roll.allocated:
            must_choose = takes_plainly_differ(table, seat, player.roll)
            return not must_choose and _play_if_forced(table, seat, Kind.ALLOCATE, run_start)
        if not work.due:
            table.emit(e.RewardsCollected(seat))
        elif not _pause_if_long(table, seat, run_start):
            activate(table, seat, work.due[0].sector)
        return True
    if player.bonus_rolls and table.state.phase is not Phase.REROLL:
        table.emit(e.BonusRolled(seat, roll_pair(table.dice_of(seat), seat)))
        return True
    if work.in_window and not UseAbility().is_possible(table, seat):
        table.emit(e.WindowPassed(seat, whole_turn=False))
    return False


def _play_if_forced(table: Table, seat: Seat, kind: Kind, run_start: int) -> bool:
    """Plays a prompt's only answer or, from version 2, the first of answers that all come to the same.

    A prompt about secret cards is always asked, or others would learn how many answers it had.
    """
    if kind in _ALWAYS_ASKED or (table.state.drafts[seat].ships and kind is Kind.LIGHT_SPEED):
        return False
    answers: list[Command] = []
    for move in QUESTIONS[kind].moves.values():
        answers += islice(move.legal(table, seat), 3)
        if len(answers) > 2:
            return False
    first, *others = answers
    if others and not (table.setup.rules_version > 1 and all_alike(table, seat, answers)):
        return False
    if _pause_if_long(table, seat, run_start):
        return False
    QUESTIONS[kind].moves[type(first)].play(table, seat, first)
    return True


def _active_must_decide(table: Table) -> bool:
    """The active player is always asked to roll, but to reroll or buy only if there is a choice."""
    ask, seat = active_ask(table.state), table.state.active
    if ask is None:
        return False
    return ask.kind == Kind.ROLL or any(move.is_possible(table, seat) for move in _ALTERNATIVES[ask.kind])
