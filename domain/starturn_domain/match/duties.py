"""What the server itself must do for a match, and when."""

from enum import IntEnum
from typing import NamedTuple

from starturn_domain.kernel import Seat

from .context import MatchContext
from .orders import answer_by_order
from .state import AnyState


class DutyKind(IntEnum):
    ORDER = 0
    BOT = 1
    DEADLINE = 2
    EXPIRY = 3
    PAUSE_REQUEST_EXPIRY = 4
    NOTARIES = 5


class Duty(NamedTuple):
    at: int
    kind: DutyKind
    seat: Seat = 0


def next_duty(context: MatchContext, state: AnyState) -> Duty | None:
    if state.guard and (draw := state.draw):
        return Duty(draw.deadline, DutyKind.NOTARIES)
    if state.expires_at is not None:
        return Duty(state.expires_at, DutyKind.EXPIRY)
    if state.paused_at is not None:
        return None
    duties = []
    for seat, prompt in state.prompts.items():
        if state.seats[seat].bot and not prompt.ask.optional:
            # Count from the last move, not the last entry, or changing orders could delay a bot for ever.
            duties.append(Duty(state.played_at + context.created.settings.bot_pace_ms, DutyKind.BOT, seat))
        elif state.orders[seat] and answer_by_order(context, state, seat):
            # Return at once, so that the order is played even if the deadline has also come.
            return Duty(state.at, DutyKind.ORDER, seat)
    for deadline in state.deadlines:
        duties.append(Duty(deadline.at, DutyKind.DEADLINE, deadline.seat))
    for request in state.pause_requests:
        duties.append(Duty(request.expires_at, DutyKind.PAUSE_REQUEST_EXPIRY))
    return min(duties) if duties else None
