"""Notaries: who may join, answer and be dropped, and the entropy that their values give."""

from starturn_domain.kernel import Command, Event, Reason, Refusal, Seat

from . import messages as m
from .clocks import GRACE_SECONDS
from .context import MatchContext
from .ed25519 import require_key, require_signature
from .entry import Actor, ActorKind
from .guard import GuardState
from .invitations import no_such_match
from .state import AnyState
from .statements import answer_statement, commitment_to, draw_entropy, join_statement

MOST_JOINS = 100
"""For each notary in a match. A notary that kept returning could otherwise stall every draw."""


class DrawPending(Refusal):
    """The command must wait until the open draw is settled."""

    def __init__(self) -> None:
        super().__init__("unavailable", "The match is waiting for its notaries.", field="notaries")


def concerns_notaries(state: AnyState, actor: Actor, command: Command) -> bool:
    if actor.kind is ActorKind.NOTARY or isinstance(command, m.JoinAsNotary | m.AnswerDraw | m.DropNotaries):
        return True
    return state.draw is not None and isinstance(command, m.ExtendDeadlines)


def decide_notary_command(
    context: MatchContext, state: AnyState, actor: Actor, command: Command, at: int
) -> list[Event]:
    """The command's own events. Those that settle the draw may follow them."""
    guard, player = state.guard, actor.player
    is_named = guard is not None and actor.kind is ActorKind.NOTARY and player in guard.notaries
    if actor.kind is ActorKind.NOTARY and not is_named:
        if context.created.settings.visibility == "private":
            raise no_such_match()
        raise Refusal(Reason.FORBIDDEN, "This match does not name you as a notary.")
    if state.status.ended:
        raise Refusal(Reason.MATCH_NOT_RUNNING, "The match is over.")
    match command:
        case m.JoinAsNotary() if guard and player and is_named:
            return [_join(context, guard, player, command)]
        case m.AnswerDraw() if guard and player and is_named:
            return [_answer(context, guard, player, command)]
        case m.DropNotaries() | m.ExtendDeadlines() if guard and actor.kind is ActorKind.CLOCK:
            return _at_deadline(context, guard, command, at)
    raise Refusal(Reason.FORBIDDEN, "A notary only joins and answers, and only the clock drops one.")


def _join(context: MatchContext, guard: GuardState, player: str, command: m.JoinAsNotary) -> m.NotaryJoined:
    own = guard.notaries[player]
    if (own.public_key, own.commitment) == (command.public_key, command.commitment):
        raise Refusal(Reason.NOTHING_TO_DO, "You have joined with that commitment already.")
    if guard.draw and player in guard.draw.owed:
        raise Refusal(Reason.STALE_PROMPT, f"Answer request {guard.draw.number}, or wait to be dropped.")
    if command.number != guard.requests + 1:
        raise Refusal(Reason.STALE_PROMPT, f"The next request is {guard.requests + 1}.", field="number")
    if own.joins >= MOST_JOINS:
        raise Refusal(Reason.FORBIDDEN, f"A notary joins a match at most {MOST_JOINS} times.")
    require_key(command.public_key)
    statement = join_statement(context.created.match, player, command.number, command.commitment)
    require_signature(command.public_key, command.signature, statement)
    return m.NotaryJoined(player, command.public_key, command.commitment)


def _answer(context: MatchContext, guard: GuardState, player: str, command: m.AnswerDraw) -> m.NotaryAnswered:
    draw, key, match_id = guard.draw, guard.notaries[player].public_key, context.created.match
    if draw is None or draw.number != command.number or player not in draw.owed:
        raise Refusal(
            Reason.NOTHING_TO_DO, f"Request {command.number} is not waiting for you.", field="number"
        )
    assert key is not None
    assert draw.link is not None
    if commitment_to(match_id, key, draw.number, command.value) != draw.owed[player]:
        raise Refusal(Reason.BAD_SIGNATURE, "This is not the value that you committed to.", field="value")
    statement = answer_statement(match_id, draw.number, draw.link, command.value, command.commitment)
    require_signature(key, command.signature, statement)
    return m.NotaryAnswered(player, draw.number, command.value, command.commitment)


def _at_deadline(context: MatchContext, guard: GuardState, command: Command, at: int) -> list[Event]:
    """The server may always wait longer, since only it knows whether the notaries could reach it."""
    if guard.draw is None or at < guard.draw.deadline:
        raise Refusal(Reason.FORBIDDEN, "No notary is late.")
    if isinstance(command, m.ExtendDeadlines):
        return [m.DrawExtended(_deadline(context, at))]
    if missed_draw(guard, at):
        raise Refusal(Reason.FORBIDDEN, "A deadline that was missed in an outage is extended, not fired.")
    return [m.NotaryDropped(player) for player in guard.awaited]


def missed_draw(guard: GuardState, at: int) -> bool:
    """Whether the notaries' deadline passed during an outage."""
    return guard.draw is not None and at - guard.draw.deadline > 1000 * GRACE_SECONDS


def request_draw(context: MatchContext, guard: GuardState, seat: Seat | None, at: int) -> m.DrawRequested:
    return m.DrawRequested(guard.requests + 1, seat, _deadline(context, at))


def request_set_up(context: MatchContext, guard: GuardState, at: int) -> Event:
    """The roster is fixed before any value is opened, or a late joiner could choose the outcome."""
    return (
        m.NotariesAwaited(_deadline(context, at)) if guard.absent else request_draw(context, guard, None, at)
    )


def entropy_of(context: MatchContext, guard: GuardState, seats_entropy: str) -> str:
    assert guard.draw is not None
    values = [guard.draw.values.get(player) for player in guard.notaries]
    return draw_entropy(context.created.match, guard.draw.number, seats_entropy, values)


def _deadline(context: MatchContext, at: int) -> int:
    return at + 1000 * (context.created.settings.notary_seconds or 0)
