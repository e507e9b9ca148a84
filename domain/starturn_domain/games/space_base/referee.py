"""Plays a command, and then everything that follows from it until somebody has a decision to make."""

from itertools import islice

from starturn_domain.kernel import Command, Seat

from . import commands as c
from . import events as e
from .asks import asks, own_business
from .choices import Choice, Kind
from .questions import MOVES, QUESTIONS, answers
from .rules import queue
from .rules.ending import notice_goal
from .rules.rewards import activate
from .rules.rolling import gain_ongoing, throw
from .rules.turns import next_phase
from .state import Phase
from .table import Act, Desk, Table
from .timing import untimely

# In events. A command is two runs, each with one step beyond this. The longest step is 600 cards paying 13
# events each, and only the first run can hold it, so no pack reaches the kernel's limit.
LONGEST_RUN = 500


def decide(table: Table, seat: Seat, command: Command) -> None:
    kind = asks(table.state)[seat].kind
    if type(command) not in QUESTIONS[kind].takes:
        raise untimely(table, seat, command)
    MOVES[type(command)].check(Desk(table, seat), command)
    _play(table, seat, command)
    carry_on(table)


def _play(table: Table, seat: Seat, command: Command) -> None:
    move = MOVES[type(command)]
    with Act(table, seat) as act:
        if act.choice and move.settles(act.choice):
            act.emit(e.ChoiceSettled(seat, act.choice.kind, isinstance(command, c.Skip)))
        move.play(act, command)


def carry_on(table: Table) -> None:
    """A new run of events begins once nobody is awaited, so that who answered last moves no pause."""
    run_began = 0
    while table.state.phase is not Phase.OVER:
        order = table.setup.clockwise_from(table.state.active)
        for seat in order:
            while _step(table, seat, run_began):
                pass
        if any(own_business(table.state, seat) for seat in order):
            return
        run_began = run_began or len(table.events)
        notice_goal(table)
        if (owner := queue.next_seat(table)) is not None:
            if not _paused(table, owner, run_began):
                queue.resolve_next(table, owner)
        elif not gain_ongoing(table):
            if _active_decides(table):
                return
            next_phase(table)


def _paused(table: Table, seat: Seat, run_began: int) -> bool:
    overlong = len(table.events) - run_began > LONGEST_RUN
    if overlong:
        table.emit(e.ChoicesOpened(seat, (Choice(Kind.PAUSE),)))
    return overlong


def _step(table: Table, seat: Seat, run_began: int) -> bool:
    """Does the next thing on the seat's own console, if it takes no decision."""
    work, player = table.state.work[seat], table.state.players[seat]
    if work.choices:
        return _answered_for(table, seat, work.choices[0].kind, run_began)
    if player.roll is not None:
        if not player.roll.allocated:
            return _answered_for(table, seat, Kind.ALLOCATE, run_began)
        if not work.due:
            table.emit(e.RewardsCollected(seat))
        elif not _paused(table, seat, run_began):
            with Act(table, seat) as act:
                activate(act, work.due[0].sector)
        return True
    if player.bonus_rolls and table.state.phase is not Phase.REROLL:
        table.emit(e.BonusRolled(seat, throw(table.dice_of(seat), seat)))
        return True
    if work.in_window and not MOVES[c.UseAbility].possible(Desk(table, seat)):
        table.emit(e.WindowPassed(seat, whole_turn=False))
    return False


def _answered_for(table: Table, seat: Seat, kind: Kind, run_began: int) -> bool:
    """Plays the only answer. What a search finds is secret, so there the seat is always asked."""
    if kind in (Kind.SEARCH, Kind.PAUSE):
        return False
    only, *others = islice(answers(Desk(table, seat), kind), 2)
    if others or _paused(table, seat, run_began):
        return False
    _play(table, seat, only)
    return True


def _active_decides(table: Table) -> bool:
    asked = asks(table.state).get(table.state.active)
    if asked is None or asked.kind == Kind.ROLL:
        return asked is not None
    return len(list(islice(answers(Desk(table, table.state.active), asked.kind), 2))) > 1
