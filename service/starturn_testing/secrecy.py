"""Looks for leaks by playing a command in two matches that differ only in what a viewer may not know."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from starturn_domain.kernel import Command, Event, Refusal, Seat
from starturn_domain.kernel.values import as_json
from starturn_domain.match.aggregate import Match, Step
from starturn_domain.match.audience import PUBLIC, Audience, document
from starturn_domain.match.context import MatchContext
from starturn_domain.match.deltas import EntryDeltas
from starturn_domain.match.seed import seed_of

from .fuzzing import generated_commands
from .matches import attempt


def check_secrecy(
    step: Step,
    viewer: Seat | None,
    disguised_state: Any,
    disclosed: Callable[[Sequence[Event], Seat | None], Iterable[object]],
    rng: Random,
    unprobed: tuple[type[Command], ...] = (),
) -> int:
    """Asserts that the viewer cannot tell the match from its twin. Returns how many steps it compared."""
    audience: Audience = PUBLIC if viewer is None else viewer
    match, is_actor, compared = step.before, viewer == step.entry.actor.seat, 0
    twin = Match(match.context, replace(match.state, game=disguised_state), match.link)
    assert document(twin, audience) == document(match, audience), "A view or a prompt shows a secret."
    for real, other in _outcomes(step, twin, is_actor, rng, unprobed):
        if isinstance(real, Refusal) or isinstance(other, Refusal):
            # Another seat's command may depend on that seat's secrets, but only its sender sees a refusal.
            if is_actor:
                assert _refusal(real) == _refusal(other), "A refusal depends on a secret."
            continue
        facts = zip(disclosed(real.entry.events, viewer), disclosed(other.entry.events, viewer), strict=False)
        if not real.after.state.status.ended and all(one == two for one, two in facts):
            assert _sent(real, audience) == _sent(other, audience), "An event or a patch shows a secret."
            compared += 1
    return compared


def _outcomes(
    step: Step, twin: Match, is_actor: bool, rng: Random, unprobed: tuple[type[Command], ...]
) -> list[tuple[Step | Refusal, Step | Refusal]]:
    """Pairs of outcomes, in the match and in its twin: of the step's command, with other dice too."""
    match, entry, seat = step.before, step.entry, step.entry.actor.seat
    pairs: list[tuple[Step | Refusal, Step | Refusal]] = [
        (step, attempt(twin, seat, entry.command, entry.prompt))
    ]
    if entry.dice:
        context = match.context
        reseeded = MatchContext(context.created, context.game, context.content, seed_of(rng.random()))
        pairs.append((step, attempt(Match(reseeded, twin.state, twin.link), seat, entry.command)))
    if is_actor:
        # A player could also probe for secrets with commands that are not listed.
        for _, command in generated_commands(match, rng):
            if not isinstance(command, unprobed):
                pairs.append((attempt(match, seat, command), attempt(twin, seat, command)))
    return pairs


def _refusal(outcome: Step | Refusal) -> object:
    return (type(outcome), vars(outcome)) if isinstance(outcome, Refusal) else None


def _sent(step: Step, audience: Audience) -> Any:
    deltas = EntryDeltas(step)
    return as_json([deltas.events(audience), deltas.patch(audience)])
