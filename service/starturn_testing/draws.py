"""Checks the three rules of a game that takes notaries, by deciding commands again with other draws."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from itertools import chain, combinations, product, zip_longest
from random import Random
from typing import Any, NamedTuple, TypeVar

from starturn_domain.kernel import Draws, Refusal
from starturn_domain.match.aggregate import Match, Request, Step
from starturn_domain.match.audience import PUBLIC, Audience, document, visible_events
from starturn_domain.match.entry import Actor, ActorKind
from starturn_domain.match.seed import SEED_BYTES, Seed

from .fuzzing import generated_commands
from .matches import prompt_of

T = TypeVar("T")

SAMPLED_STEPS = 12
"""Of each run, for each check."""
SAMPLED_OPTIONS = 6
"""Of each prompt."""
CHANGED_DRAWS = 8
"""Of each command."""
OTHER_VALUES = 12
"""For one draw of each command. The other draws get one value each."""
SET_UPS = 4
"""A run has only one set-up, and most shuffles are there, so it is tried with several seeds."""


class _Trial(NamedTuple):
    """`step` is None if the command was refused. `bounds` has the number of outcomes of each draw."""

    step: Step | None
    bounds: list[int]


class _ChangedDraws(Draws):
    """Adds `changes[n]` to draw number n, from 0. Every other draw keeps its random word."""

    def __init__(self, key: bytes, changes: Mapping[int, int]) -> None:
        super().__init__(key, "", {})
        self._changes = changes
        self.bounds: list[int] = []

    def below(self, stream: str, bound: int) -> int:
        place = len(self.bounds)
        self.bounds.append(bound)
        return (super().below(stream, bound) + self._changes.get(place, 0)) % bound

    def await_notaries(self) -> None:
        self.bounds.append(1)


class _SeedWith(Seed):
    def __init__(self, draws: Draws) -> None:
        super().__init__(bytes(SEED_BYTES))
        self._draws = draws

    def draws(self, entropy: str, counters: Mapping[str, int]) -> Draws:
        return self._draws


def varied_steps(steps: Iterable[Step], rng: Random) -> list[Step]:
    """A sample in which a rare kind of step is as likely as a common one."""
    kinds = (((bool(step.entry.dice), frozenset(map(type, step.entry.events))), step) for step in steps)
    return _interleaved(kinds, rng)[:SAMPLED_STEPS]


def request_of(step: Step) -> Request:
    return Request(step.entry.actor, step.entry.command)


def requests_at(step: Step, rng: Random) -> list[Request]:
    """The step's own command, some that its seat could have picked instead, and some that may be illegal."""
    match, seat = step.before, step.entry.actor.seat
    options = ((type(each.command), each.command) for each in prompt_of(match, seat).options)
    listed = [(seat, command) for command in _interleaved(options, rng)[:SAMPLED_OPTIONS]]
    sent = [*listed, *generated_commands(match, rng)]
    return [request_of(step), *(Request(Actor(ActorKind.BOT, by), command) for by, command in sent)]


def check_draws(match: Match, request: Request, rng: Random) -> None:
    """Asserts that the command is accepted whatever it draws, and that some seat sees what each draw decides.

    One draw is changed at a time. With all of them changed, a shuffled deck whose top card is shown would
    nearly always look different, although nobody sees the rest of its order.
    """
    key = rng.randbytes(SEED_BYTES)
    first = _trial(match, request, key)
    places = [place for place, bound in enumerate(first.bounds) if bound > 1]
    trials = [first]
    for number, place in enumerate(rng.sample(places, min(len(places), CHANGED_DRAWS))):
        # Several values of one draw can show that only a part of it is seen, such as a card's suit.
        shifts = range(1, first.bounds[place])
        for shift in rng.sample(shifts, min(len(shifts), 1 if number else OTHER_VALUES)):
            trials.append(_trial(match, request, key, {place: shift}))
    seats = range(len(match.state.seats))
    for one, other in combinations([trial.step for trial in trials if trial.step], 2):
        is_hidden = one.after.state.game != other.after.state.game and _look_alike(one, other, seats)
        assert not is_hidden, f"{_name(match, request)} draws ahead: no seat sees all that its draws decide."


def check_no_secret_decides_a_draw(match: Match, twins: Sequence[Match], requests: Sequence[Request]) -> None:
    """Everyone sees a draw request. Each twin differs from the match only in some viewer's secrets."""
    drawing, plain = list[Step](), list[Step]()
    for request in requests:
        step, bounds = _trial(match, request)
        if step is None:
            continue
        (drawing if bounds else plain).append(step)
        for other in (_trial(twin, request) for twin in twins):
            agree = other.step is None or bool(other.bounds) == bool(bounds)
            assert agree, f"A secret decides whether {_name(match, request)} draws."
    for one, two in product(drawing, plain):
        is_secret = one.entry.actor == two.entry.actor and _look_alike(one, two, [PUBLIC])
        assert not is_secret, (
            f"The choice between {one.entry.command} and {two.entry.command} is secret, "
            "but only the first draws."
        )


def _trial(
    match: Match, request: Request, key: bytes = b"", changes: Mapping[int, int] | None = None
) -> _Trial:
    draws, context = _ChangedDraws(key, changes or {}), copy(match.context)
    context.seed = _SeedWith(draws)
    try:
        return _Trial(Match(context, match.state, match.link).decide(request, 0), draws.bounds)
    except Exception as error:
        is_refusal = isinstance(error, Refusal)
        if draws.bounds:
            fault = "is refused" if is_refusal else "crashes"
            raise AssertionError(f"{_name(match, request)} {fault} after drawing.") from error
        if not is_refusal:
            raise
        return _Trial(None, [])


def _look_alike(one: Step, other: Step, audiences: Sequence[Audience]) -> bool:
    # Events are compared first, since documents cost much more.
    return all(_events(one, each) == _events(other, each) for each in audiences) and all(
        document(one.after, each) == document(other.after, each) for each in audiences
    )


def _events(step: Step, audience: Audience) -> tuple[Any, ...]:
    return visible_events(step.after.context, step.entry.events, audience)


def _name(match: Match, request: Request) -> str:
    return "The set-up" if request.actor.seat is None else f"{request.command} after entry {match.seq}"


def _interleaved(items: Iterable[tuple[object, T]], rng: Random) -> list[T]:
    """One item of each kind, then a second of each, and so on."""
    by_kind = defaultdict(list)
    for kind, item in items:
        by_kind[kind].append(item)
    groups = [rng.sample(each, len(each)) for each in by_kind.values()]
    rng.shuffle(groups)
    return [item for item in chain.from_iterable(zip_longest(*groups)) if item is not None]
