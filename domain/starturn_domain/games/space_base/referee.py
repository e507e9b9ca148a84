"""Plays a command, and then everything that follows from it until somebody has a decision to make."""

from itertools import islice

from starturn_domain.kernel import Command, Seat

from . import commands as c
from . import events as e
from .asks import asks, own_business
from .choices import Kind
from .questions import MOVES, QUESTIONS, answers
from .rules import queue
from .rules.ending import notice_goal
from .rules.rewards import activate
from .rules.rolling import throw
from .rules.turns import next_phase
from .state import Phase
from .table import Act, Desk, Table
from .timing import untimely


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
    while table.state.phase is not Phase.OVER:
        order = table.setup.clockwise_from(table.state.active)
        for seat in order:
            while _step(table, seat):
                pass
        if any(own_business(table.state, seat) for seat in order):
            return
        notice_goal(table)
        if queue.resolve_next(table):
            continue
        if _active_decides(table):
            return
        next_phase(table)


def _step(table: Table, seat: Seat) -> bool:
    """Does the next thing on the seat's own console, if it takes no decision."""
    work, player = table.state.work[seat], table.state.players[seat]
    if work.choices:
        return _answered_for(table, seat, work.choices[0].kind)
    if player.roll is not None:
        if work.due:
            with Act(table, seat) as act:
                activate(act, work.due[0].sector)
        elif player.roll.allocated:
            table.emit(e.RewardsCollected(seat))
        return player.roll.allocated or _answered_for(table, seat, Kind.ALLOCATE)
    if player.bonus_rolls and table.state.phase is not Phase.REROLL:
        table.emit(e.BonusRolled(seat, throw(table.dice_of(seat), seat)))
        return True
    if work.in_window and not MOVES[c.UseAbility].possible(Desk(table, seat)):
        table.emit(e.WindowPassed(seat, whole_turn=False))
    return False


def _answered_for(table: Table, seat: Seat, kind: Kind) -> bool:
    """Plays the only answer. What a search finds is secret, so there the seat is always asked."""
    if kind is Kind.SEARCH:
        return False
    only, *others = islice(answers(Desk(table, seat), kind), 2)
    if not others:
        _play(table, seat, only)
    return not others


def _active_decides(table: Table) -> bool:
    asked = asks(table.state).get(table.state.active)
    if asked is None or asked.kind == Kind.ROLL:
        return asked is not None
    return len(list(islice(answers(Desk(table, table.state.active), asked.kind), 2))) > 1
