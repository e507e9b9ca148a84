"""The one filter that everything outbound passes: who is looking, and what they may see."""

from typing import Any, Final, Literal, TypeAlias

import msgspec
from msgspec.structs import replace

from starturn_domain.kernel import Event, MatchDocument, Prompt, Reason, Refusal, Seat, Status, Value, View

from . import narration
from .aggregate import Match
from .context import MatchContext
from .endings import abortable
from .invitations import no_such_match
from .messages import OWN_TYPES
from .orders import answer_by_order
from .seating import seat_of

PUBLIC: Final = "public"
ALL: Final = "all"

Audience: TypeAlias = Seat | Literal["public", "all"]
"""Whose secrets a viewer sees: one seat's, nobody's or everyone's."""

_encode = msgspec.json.Encoder().encode


def audience_for(match: Match, player: str | None, wanted: Audience | None = None) -> Audience:
    """The audience that the player asked for, or else their own. It refuses one that they may not see."""
    if not match.admits(player):
        raise no_such_match()
    own = own_audience(match, player)
    if wanted is None:
        return own
    if isinstance(wanted, int) and not 0 <= wanted < len(match.state.seats):
        raise Refusal(Reason.MALFORMED, f"The seats are 0 to {len(match.state.seats) - 1}.", field="as")
    if wanted not in (PUBLIC, own) and not match.state.status.ended:
        raise Refusal(Reason.FORBIDDEN, "Other seats' views stay secret until the match is over.", field="as")
    return wanted


def own_audience(match: Match, player: str | None) -> Audience:
    """The player's seat, or `PUBLIC` if they have none. One who has resigned is `PUBLIC` until the end."""
    seat = seat_of(match.state, player)
    gone = seat in match.state.resigned and not match.state.status.ended
    return PUBLIC if seat is None or gone else seat


def is_delayed(match: Match, player: str | None) -> bool:
    """Whether the spectator delay applies to this viewer."""
    if not match.context.created.settings.spectator_delay_seconds:
        return False
    return match.state.status is Status.RUNNING and seat_of(match.state, player) is None


def document(match: Match, audience: Audience) -> MatchDocument[Any, Any]:
    public: MatchDocument[Any, Any] | None = match.view_cache.get(PUBLIC)
    if public is None:
        public = match.view_cache[PUBLIC] = _public_document(match)
    if audience == PUBLIC:
        return public
    seat, view = (
        None if audience == ALL else audience,
        View(match.public_view, private_views(match, audience)),
    )
    return replace(public, seat=seat, view=view, prompt=prompt_for(match, audience))


def _public_document(match: Match) -> MatchDocument[Any, Any]:
    state, created = match.state, match.context.created
    settings = created.settings
    assert settings.pack is not None
    return MatchDocument(
        id=created.match,
        game=settings.game,
        status=state.status,
        seq=state.seq,
        creator=created.creator,
        options=settings.options,
        pack=settings.pack,
        rules_version=created.rules_version,
        visibility=settings.visibility,
        rated=settings.rated,
        tag=settings.tag,
        clock=settings.clock,
        spectator_delay_seconds=settings.spectator_delay_seconds,
        bot_pace_ms=settings.bot_pace_ms,
        saga=created.saga,
        tournament=created.tournament,
        commitment=created.commitment,
        seed=match.context.seed.secret.hex() if state.status.ended else None,
        seats=state.seats,
        awaiting=match.awaiting,
        deadlines=state.deadlines,
        result=state.result,
        seat=None,
        view=View(match.public_view, (None,) * len(state.seats)),
        prompt=None,
        invited=state.invited,
        expires_at=state.expires_at,
        rematch_of=created.rematch_of,
        abortable=abortable(match.context, state),
        resigned=state.resigned,
        orders=state.orders,
        coached=settings.coached,
        banks=state.banks,
        pause_requests=state.pause_requests,
        paused_at=state.paused_at,
        require_signatures=settings.require_signatures,
        seat_keys=state.signing.keys if state.signing else msgspec.UNSET,
        notaries=settings.notaries,
        notary_seconds=settings.notary_seconds,
        guard=state.guard.shown if state.guard else msgspec.UNSET,
    )


def private_views(match: Match, audience: Audience) -> tuple[Value | None, ...]:
    seats = range(len(match.state.seats))
    return tuple(private_view(match, seat) if audience in (seat, ALL) else None for seat in seats)


def private_view(match: Match, seat: Seat) -> Value | None:
    if seat not in match.view_cache:
        match.view_cache[seat] = match.context.game.private_view(match.position, seat)
    view: Value | None = match.view_cache[seat]
    return view


def prompt_for(match: Match, audience: Audience) -> Prompt | None:
    if not isinstance(audience, int) or (open_prompt := match.state.prompts.get(audience)) is None:
        return None
    prompt: Prompt | None = match.view_cache.get(("prompt", audience))
    if prompt is None:
        menu = match.context.game.menu(match.position, audience)
        answer = answer_by_order(match.context, match.state, audience)
        prompt = menu.prompt(open_prompt.id, open_prompt.ask, answer.order if answer else None)
        match.view_cache["prompt", audience] = prompt
    return prompt


def visible_events(context: MatchContext, events: tuple[Event, ...], audience: Audience) -> tuple[Event, ...]:
    if audience == ALL:
        return events
    viewer = audience if isinstance(audience, int) else None
    redact = context.game.redact
    return tuple([event if type(event) in OWN_TYPES else redact(event, viewer) for event in events])


def narrated(context: MatchContext, visible: tuple[Event, ...]) -> msgspec.Raw:
    """Events as JSON, each with its readable `text`."""
    return msgspec.Raw(
        _encode([msgspec.to_builtins(event) | {"text": text_of(context, event)} for event in visible])
    )


def text_of(context: MatchContext, event: Event) -> str:
    if type(event) in OWN_TYPES:
        return narration.describe(context.game, event)
    return context.game.describe(context.setup, event)
