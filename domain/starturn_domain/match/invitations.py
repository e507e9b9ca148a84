"""Invitations, and who may see a private match."""

from starturn_domain.kernel import Event, Reason, Refusal

from .context import MatchContext
from .messages import MOST_INVITED, InvitationWithdrawn, MatchAborted, PlayerInvited
from .seating import require_open, seat_of
from .state import AnyState


def admits(context: MatchContext, state: AnyState, player: str | None) -> bool:
    return is_admitted(context.created.settings.visibility, context.created.creator, state.invited, player)


def is_admitted(visibility: str, creator: str, invited: tuple[str, ...], player: str | None) -> bool:
    return visibility != "private" or player == creator or player in invited


def no_such_match() -> Refusal:
    """An outsider gets the same answer for a private match as for one that does not exist."""
    return Refusal(Reason.NOT_FOUND, "There is no such match.")


def invite(context: MatchContext, state: AnyState, sender: str, player: str) -> PlayerInvited:
    if sender != context.created.creator or context.created.group:
        raise Refusal(Reason.FORBIDDEN, "Only the creator invites, and not in a saga or a tournament.")
    require_open(state)
    if player in state.invited:
        raise Refusal(Reason.NOTHING_TO_DO, "That player is invited already.", field="player")
    if player in state.declined and player != sender and context.created.match_version >= 3:
        raise Refusal(Reason.FORBIDDEN, "That player has declined this match.", field="player")
    if len(state.invited) >= MOST_INVITED:
        raise Refusal(Reason.FORBIDDEN, f"A match has at most {MOST_INVITED} invitations.", field="player")
    return PlayerInvited(player)


def withdraw(context: MatchContext, state: AnyState, sender: str, player: str) -> list[Event]:
    if sender not in (context.created.creator, player):
        raise Refusal(Reason.FORBIDDEN, "Only the creator or the invitee ends an invitation.")
    if context.created.tournament and sender != player:
        raise Refusal(Reason.FORBIDDEN, "Only the invitee ends an invitation to a tournament's match.")
    require_open(state)
    if player not in state.invited:
        raise Refusal(Reason.NOTHING_TO_DO, "That player has no invitation.")
    if seat_of(state, player) is not None:
        raise Refusal(Reason.ALREADY_SEATED, "That player has a seat, and must leave it first.")
    called_off = [MatchAborted("player", context.seed.secret.hex())] * is_rated_rematch(context)
    return [InvitationWithdrawn(player), *called_off]


def is_rated_rematch(context: MatchContext) -> bool:
    """From match version 3, it is called off if any of its players will not play."""
    created = context.created
    return created.settings.rated and created.rematch_of is not None and created.match_version >= 3
