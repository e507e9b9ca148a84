"""Checks that a resampled state is one that its viewer cannot tell from the real one."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from starturn_domain.kernel import AnyGame, Game, Knowledge, Seat, Simulation
from starturn_domain.kernel.values import as_json
from starturn_domain.lab.reading import read_document, read_events
from starturn_domain.match.aggregate import Match, Step
from starturn_domain.match.audience import PUBLIC, Audience, document, visible_events
from starturn_domain.match.context import MatchContext
from starturn_domain.match.seed import Seed
from starturn_domain.match.state import MatchState


def can_resample(game: AnyGame) -> bool:
    return type(game).resample is not Game.resample


def resampled(match: Match, viewer: Seat | None, history: Sequence[Step], rng: Random) -> Simulation:
    """Resamples from JSON, as a client would. `history` is empty, or every step up to the match."""
    context, audience = match.context, _audience(viewer)
    served = as_json(document(match, audience))
    events = as_json(
        visible_events(context, tuple(each for step in history for each in step.entry.events), audience)
    )
    known = Knowledge(
        context.game, read_document(context.game, served), context.content, read_events(context.game, events)
    )
    sample = known.sample(rng)
    assert sample.document(viewer) == served, "A resampled state gives another document."
    assert sample.asks == {seat: prompt.ask for seat, prompt in match.state.prompts.items()}
    return sample


def with_state(match: Match, state: Any) -> Match:
    return Match(match.context, replace(match.state, game=state), match.link)


def check_nothing_secret_is_handed_over(match: Match, seat: Seat, *, has_secrets: bool) -> None:
    """Follows every reference from a bot's arguments. A view may share the state's public parts."""
    context = match.context
    secrets = (context.seed.secret, context.seed.secret.hex(), context.seed.dice_key)
    for each in _reachable((document(match, seat), context.content), set()):
        assert not isinstance(each, Match | MatchContext | MatchState | Seed), "A bot can reach the match."
        assert each is not match.position, "A bot can reach the real position."
        assert not (has_secrets and each is match.state.game), "A bot can reach the real state."
        assert not (
            isinstance(each, str | bytes)
            and any(type(each) is type(secret) and each == secret for secret in secrets)
        ), "A bot can reach the seed."


def _audience(viewer: Seat | None) -> Audience:
    return PUBLIC if viewer is None else viewer


def _reachable(value: object, seen: set[int]) -> Iterator[object]:
    if id(value) in seen:
        return
    seen.add(id(value))
    yield value
    for part in _parts(value):
        yield from _reachable(part, seen)


def _parts(value: object) -> list[object]:
    if isinstance(value, msgspec.Struct):
        return [getattr(value, name) for name in value.__struct_fields__]
    if isinstance(value, Mapping):
        return [*value, *value.values()]
    if isinstance(value, tuple | list | set | frozenset):
        return list(value)
    if isinstance(value, type | str | int | bytes | None):
        return []
    slots = [getattr(value, name, None) for name in getattr(value, "__slots__", ())]
    return [*slots, *getattr(value, "__dict__", {}).values()]
