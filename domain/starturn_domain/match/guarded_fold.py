"""The fold of a match that has notaries.

A move that draws takes several entries. The first holds the command and closes the mover's prompt. The last
is folded as that move, with every clock put back by the wait, so the wait costs nobody any time.
"""

from typing import Any

from msgspec.structs import replace

from starturn_domain.kernel import Position
from starturn_domain.kernel.canonical import canonical
from starturn_domain.kernel.document import Bank, Deadline

from . import messages as m
from .context import MatchContext
from .entry import ActorKind, AnyEntry
from .guard import GuardState, HeldCommand
from .state import AnyState, OpenPrompt, evolve, fold


def guarded_fold(
    context: MatchContext, state: AnyState, entry: AnyEntry, decided: Position[Any, Any] | None = None
) -> AnyState:
    guard, logged = _guard(state), {type(event) for event in entry.events}
    if m.MatchAborted in logged:
        return fold(context, state, entry)
    if guard.held or entry.actor.kind is ActorKind.NOTARY:
        state = replace(state, guard=replace(guard, entries=guard.entries + 1))
        if guard.held and m.DrawSettled in logged:
            as_move = replace(entry, actor=guard.held.actor)
            return fold(context, _without_wait(context, state, guard.held, entry.at), as_move, decided)
        return _events_only(context, state, entry)
    if m.DrawSettled not in logged and logged & {m.DrawRequested, m.NotariesAwaited}:
        return _holding(context, state, entry)
    return fold(context, state, entry, decided)


def with_request_link(state: AnyState, link: bytes) -> AnyState:
    """The notaries sign the request's link, which is known only after the fold."""
    guard = _guard(state)
    if guard.draw is None or guard.draw.seq != state.seq:
        return state
    return replace(state, guard=replace(guard, draw=replace(guard.draw, link=link.hex())))


def _guard(state: AnyState) -> GuardState:
    assert state.guard is not None
    return state.guard


def _events_only(context: MatchContext, state: AnyState, entry: AnyEntry) -> AnyState:
    state = replace(state, seq=entry.seq, at=entry.at)
    for event in entry.events:
        state = evolve(context, state, event)
    return state


def _holding(context: MatchContext, state: AnyState, entry: AnyEntry) -> AnyState:
    held, mover = HeldCommand(entry.actor, canonical(entry.command), entry.at, state.at), entry.actor.seat
    state = _events_only(context, state, entry)
    return replace(
        state,
        guard=replace(_guard(state), held=held),
        prompts={seat: prompt for seat, prompt in state.prompts.items() if seat != mover},
        deadlines=tuple(each for each in state.deadlines if each.seat != mover),
    )


def _without_wait(context: MatchContext, state: AnyState, held: HeldCommand, at: int) -> AnyState:
    """The state as the held command found it, but as if that had been just now."""
    wait, mover, prompts = at - held.at, held.actor.seat, state.prompts
    if mover is not None:
        prompts = prompts | {mover: OpenPrompt(0, context.game.asks(state.game)[mover])}
    return replace(
        state,
        at=held.previous_at + wait,
        prompts=prompts,
        deadlines=tuple(Deadline(each.seat, each.at + wait) for each in state.deadlines),
        banks=tuple(
            each if each.since is None else Bank(each.left_ms, each.since + wait) for each in state.banks
        ),
    )
