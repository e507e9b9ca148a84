"""What the server itself must do for a match, and when."""

from enum import IntEnum
from typing import NamedTuple

from starturn_domain.kernel import Seat

from .orders import declines
from .rules import Rules
from .state import AnyState


class Chore(IntEnum):
    ORDER = 0
    BOT = 1
    DEADLINE = 2
    EXPIRY = 3


class Duty(NamedTuple):
    at: int
    chore: Chore
    seat: Seat = 0


def next_duty(rules: Rules, state: AnyState) -> Duty | None:
    if state.expires_at is not None:
        return Duty(state.expires_at, Chore.EXPIRY)
    duties = []
    for seat, prompt in state.prompts.items():
        if state.seats[seat].bot and not prompt.ask.optional:
            duties.append(Duty(state.at + rules.charter.settings.bot_pace_ms, Chore.BOT, seat))
        elif state.orders[seat] and declines(state, seat):
            # An order given at the last moment still comes before the clock.
            return Duty(state.at, Chore.ORDER, seat)
    for deadline in state.deadlines:
        duties.append(Duty(deadline.at, Chore.DEADLINE, deadline.seat))
    return min(duties) if duties else None
