"""Clocks: time-outs, stand-in bots, empty banks, and deadlines that pass while the server is down."""

from msgspec import UNSET

from starturn_domain.kernel import Command, Event, Reason, Refusal, Seat
from starturn_domain.kernel.document import Bank, Deadline

from .context import MatchContext, best_bot
from .endings import forfeit_on_time
from .entry import ActorKind
from .messages import AbortMatch, BotStoodIn, ClockRanOut, DeadlinesExtended, RequestPause, SeatReclaimed
from .seating import playing_seat, require_running
from .state import AnyState
from .timekeeping import deadline_for, empty_at

GRACE_SECONDS = 10
"""A running server acts on a deadline well within this time. A longer delay means an outage."""
TIME_OUTS_TO_STAND_IN = 3
RECONNECT_SECONDS = 60
"""After an outage a running bank holds at least this, or its starting size if that is less."""


def missed(state: AnyState, at: int) -> bool:
    """Whether a deadline passed during an outage."""
    return any(at - deadline.at > 1000 * GRACE_SECONDS for deadline in state.deadlines)


def time_out(context: MatchContext, state: AnyState, seat: Seat, at: int) -> list[Event]:
    if not any(deadline.seat == seat and deadline.at <= at for deadline in state.deadlines):
        raise Refusal(Reason.FORBIDDEN, f"Seat {seat} has time left.")
    _require_no_outage(state, at)
    if any(deadline.seat == seat for deadline in bank_deadlines(state)):
        raise Refusal(Reason.FORBIDDEN, f"Seat {seat} has an empty bank, so it forfeits.")
    if state.time_outs[seat] + 1 < TIME_OUTS_TO_STAND_IN:
        return [ClockRanOut(seat)]
    return [ClockRanOut(seat), BotStoodIn(seat, best_bot(context.game))]


def bank_deadlines(state: AnyState) -> list[Deadline]:
    """The deadlines at which a bank runs out. The others are limits for a decision."""
    if not state.banks:
        return []
    return [each for each in state.deadlines if each.at >= empty_at(state.banks[each.seat], state.at)]


def forfeit(context: MatchContext, state: AnyState, at: int) -> list[Event]:
    """The first bank to run out forfeits, along with any that ran out in the same millisecond."""
    due = [deadline for deadline in bank_deadlines(state) if deadline.at <= at]
    if not due:
        raise Refusal(Reason.FORBIDDEN, "No bank is empty.")
    _require_no_outage(state, at)
    first = min(deadline.at for deadline in due)
    return forfeit_on_time(context, state, [deadline.seat for deadline in due if deadline.at == first])


def require_time_left(state: AnyState, seat: Seat, at: int) -> None:
    """Refuses a move that comes after the bank has run out, but before the server has logged that."""
    if state.banks and state.banks[seat].since is not None and empty_at(state.banks[seat], at) <= at:
        raise Refusal(Reason.STALE_PROMPT, "Your time bank is empty.")


def _require_no_outage(state: AnyState, at: int) -> None:
    if missed(state, at):
        raise Refusal(Reason.FORBIDDEN, "A deadline that was missed in an outage is extended, not fired.")


def events_after_outage(
    context: MatchContext, state: AnyState, kind: ActorKind, command: Command, at: int
) -> list[Event]:
    """What a command must log first, if it gets in after an outage before the server extends the deadlines.

    Otherwise it would charge the outage to a bank, or start a pause with no time left.
    """
    affected = state.banks or isinstance(command, RequestPause)
    if not affected or kind is ActorKind.CLOCK or isinstance(command, AbortMatch) or not missed(state, at):
        return []
    return [extend(context, state, at)]


def extend(context: MatchContext, state: AnyState, at: int) -> DeadlinesExtended:
    """Restarts every running clock, since nobody could move during the outage.

    The log does not show when the outage began, so a bank gets back all that it used since it last started.
    """
    clock = context.created.settings.clock
    if clock is None or not missed(state, at):
        raise Refusal(Reason.FORBIDDEN, "No deadline was missed.")
    least_ms = 1000 * min(RECONNECT_SECONDS, clock.bank_seconds or 0)
    banks = tuple(
        bank if bank.since is None else Bank(max(bank.left_ms, least_ms), at) for bank in state.banks
    )
    deadlines = tuple(deadline_for(clock, banks, deadline.seat, at) for deadline in state.deadlines)
    return DeadlinesExtended(deadlines, banks or UNSET)


def reclaim(state: AnyState, player: str) -> SeatReclaimed:
    seat = playing_seat(state, player)
    require_running(state)
    if state.seats[seat].bot is None:
        raise Refusal(Reason.NOTHING_TO_DO, "No bot is standing in for you.")
    return SeatReclaimed(seat)
