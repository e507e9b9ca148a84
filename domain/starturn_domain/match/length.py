"""How long a log may grow, from match version 3 on. These figures are rules, which an audit applies.

Ending a match at its limit has no winner, so a player who is losing must not be able to get there.
Each player therefore runs out of commands long before, and forfeits.
"""

from starturn_domain.kernel import Event, Position, Reason, Refusal, Result, Status

from .context import MatchContext
from .endings import finish, resign
from .messages import CommandsRanOut, MatchAborted
from .state import AnyState

MOST_ENTRIES = 100_000
MOST_ENTRIES_WHILE_OPEN = 1000
"""Without this, taking and leaving a seat could use up a match's entries before it starts."""
MOST_COMMANDS_WHILE_OPEN = 50
"""For each player but the creator, so that one stranger cannot make a match expire."""
MOST_COMMANDS_OF_A_SEAT = 10_000
ENTRY_LIMIT = "entry_limit"


def require_commands_left(context: MatchContext, state: AnyState, player: str | None) -> None:
    """For taking a seat and setting orders. Leaving is always allowed."""
    created = context.created
    sent = state.commands_while_open.get(player or "", 0)
    if created.match_version >= 3 and player != created.creator and sent >= MOST_COMMANDS_WHILE_OPEN:
        raise Refusal(Reason.FORBIDDEN, "You have changed your seat or orders in this open match too often.")


def events_at_limit(context: MatchContext, state: AnyState) -> list[Event]:
    """What an entry must log after its own events, if it has reached a limit. `state` is the one after it."""
    if context.created.match_version < 3 or state.status.ended:
        return []
    entries = state.seq - state.guard.entries if state.guard else state.seq
    if state.status is Status.OPEN:
        return [MatchAborted("expired", context.seed.secret.hex())] * (entries >= MOST_ENTRIES_WHILE_OPEN)
    if entries >= MOST_ENTRIES:
        seats = len(state.seats)
        scores = context.game.scores(Position(context.setup, state.game)) or (0,) * seats
        return [finish(context, state, Result((), (1,) * seats, scores, ENTRY_LIMIT))]
    for seat, commands in enumerate(state.commands):
        if commands >= MOST_COMMANDS_OF_A_SEAT and seat not in state.resigned:
            return [CommandsRanOut(seat), *resign(context, state, state.seats[seat].player)]
    return []
