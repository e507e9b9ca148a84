"""Pauses: every player must ask for one, and any player can end it."""

from starturn_domain.kernel import Event, Reason, Refusal, Seat

from .context import MatchContext
from .messages import MatchPaused, MatchResumed, PauseRequested, PauseRequestExpired, PauseRequestWithdrawn
from .seating import playing_seat, require_running
from .state import AnyState

REQUEST_SECONDS = 24 * 3600
"""How long a request to pause stands."""
_SINCE_VERSION = 3


def request(context: MatchContext, state: AnyState, player: str, at: int) -> list[Event]:
    seat = _running_seat(state, player)
    if context.created.match_version < _SINCE_VERSION:
        raise Refusal(Reason.FORBIDDEN, "This match is older than pauses. Newer matches have them.")
    if state.paused_at is not None:
        raise Refusal(Reason.NOTHING_TO_DO, "The match is paused already.")
    if any(each.seat == seat and at < each.expires_at for each in state.pause_requests):
        raise Refusal(Reason.NOTHING_TO_DO, "You have asked for a pause already.")
    # The server may be late in expiring a request, which must not count as consent meanwhile.
    return [*_expired(state, at), PauseRequested(seat, at + 1000 * REQUEST_SECONDS)]


def withdraw(state: AnyState, player: str) -> PauseRequestWithdrawn:
    seat = _running_seat(state, player)
    if state.paused_at is not None:
        raise Refusal(Reason.NOTHING_TO_DO, "The match is paused already. Resume it instead.")
    if all(each.seat != seat for each in state.pause_requests):
        raise Refusal(Reason.NOTHING_TO_DO, "You have no request to pause.")
    return PauseRequestWithdrawn(seat)


def resume(state: AnyState, player: str) -> MatchResumed:
    seat = _running_seat(state, player)
    if state.paused_at is None:
        raise Refusal(Reason.NOTHING_TO_DO, "The match is not paused.")
    return MatchResumed(seat)


def expire(state: AnyState, at: int) -> list[Event]:
    if not (events := _expired(state, at)):
        raise Refusal(Reason.FORBIDDEN, "No request to pause has expired.")
    return events


def yet_to_agree(state: AnyState, at: int) -> list[Seat]:
    """The seats that a pause still needs. A seat that a bot plays, even as a stand-in, is not needed."""
    asking = {each.seat for each in state.pause_requests if at < each.expires_at}
    return [seat for seat, each in enumerate(state.seats) if each.bot is None and seat not in asking]


def events_of_pause(context: MatchContext, state: AnyState) -> list[Event]:
    """What an entry must log after its own events, if it starts or ends a pause. `state` is the one after it.

    The entry need not be a request: the one player who had not agreed may have resigned.
    """
    if state.pause_requests:
        standing = any(state.at < each.expires_at for each in state.pause_requests)
        return [MatchPaused()] if standing and not yet_to_agree(state, state.at) else []
    if state.paused_at is not None:
        playing = [
            each for seat, each in enumerate(state.seats) if each.player and seat not in state.resigned
        ]
        # Nobody would be left to end the pause.
        return [] if playing else [MatchResumed(None)]
    return []


def _running_seat(state: AnyState, player: str) -> Seat:
    seat = playing_seat(state, player)
    require_running(state)
    return seat


def _expired(state: AnyState, at: int) -> list[Event]:
    return [PauseRequestExpired(each.seat) for each in state.pause_requests if each.expires_at <= at]
