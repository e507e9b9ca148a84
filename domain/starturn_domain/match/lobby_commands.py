"""Who may send each of the match's own commands, apart from creating it and taking a seat."""

from starturn_domain.kernel import Command, Event, Reason, Refusal, Status

from . import clocks, endings, invitations, orders, pauses
from . import messages as m
from .context import MatchContext
from .entry import Actor, ActorKind
from .seating import leave_seat
from .state import AnyState


def decide_lobby_command(
    context: MatchContext, state: AnyState, actor: Actor, command: Command, at: int
) -> list[Event]:
    if context.created.match_version == 1 and actor.kind is not ActorKind.OPERATOR:
        # A verifier of that version would call the log unsound.
        raise Refusal(Reason.FORBIDDEN, "This match is of version 1, which has no such command.")
    if actor.kind is ActorKind.OPERATOR and actor.player and not context.takes_signatures:
        raise Refusal(Reason.FORBIDDEN, "Only a player sends that command.")
    is_being_seated = context.created.lineup and state.status is Status.OPEN
    if is_being_seated and actor.player and isinstance(command, m.AbortMatch | m.LeaveSeat | m.InvitePlayer):
        raise Refusal(Reason.FORBIDDEN, "The server is seating this table, which is about to start.")
    if isinstance(command, m.AbortMatch):
        return [endings.abort(context, state, actor, at)]
    if actor.kind is ActorKind.CLOCK:
        match command:
            case m.ExtendDeadlines():
                return [clocks.extend(context, state, at)]
            case m.ForfeitOnTime():
                return clocks.forfeit(context, state, at)
            case m.ExpirePauseRequests():
                return pauses.expire(state, at)
    if actor.player is None:
        raise Refusal(Reason.FORBIDDEN, "Only a player sends that command.")
    return _from_player(context, state, actor.player, command, at)


def _from_player(
    context: MatchContext, state: AnyState, player: str, command: Command, at: int
) -> list[Event]:
    match command:
        case m.InvitePlayer():
            return [invitations.invite(context, state, player, command.player)]
        case m.WithdrawInvitation():
            return invitations.withdraw(context, state, player, command.player)
        case m.LeaveSeat():
            return [leave_seat(state, player)]
        case m.SetStandingOrders():
            return [orders.set_orders(context, state, player, command.decline)]
        case m.ReclaimSeat():
            return [clocks.reclaim(state, player)]
        case m.RequestPause():
            return pauses.request(context, state, player, at)
        case m.WithdrawPauseRequest():
            return [pauses.withdraw(state, player)]
        case m.ResumeMatch():
            return [pauses.resume(state, player)]
        case m.ResignMatch():
            return endings.resign(context, state, player)
    raise Refusal(Reason.FORBIDDEN, "No player sends that command to a match that exists.")
