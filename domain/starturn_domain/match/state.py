"""A match's state, and the fold that builds it from the log."""

from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from starturn_domain.kernel import Ask, Event, Occupant, Result, Seat, Status, Value

from .entry import AnyEntry
from .messages import MatchAborted, MatchCreated, MatchFinished, MatchStarted, SeatTaken
from .rules import Rules
from .seed import pooled_entropy

GameStateT = TypeVar("GameStateT")


class OpenPrompt(Value):
    id: int
    ask: Ask


class MatchState(Value, Generic[GameStateT]):
    seq: int
    at: int
    status: Status
    seats: tuple[Occupant, ...]
    entropies: tuple[str | None, ...]
    entropy: str
    dice: dict[str, int]
    prompts: dict[Seat, OpenPrompt]
    result: Result | None
    game: GameStateT


AnyState = MatchState[Any]


def blank(rules: Rules) -> AnyState:
    seats = range(rules.charter.settings.seats)
    return MatchState(
        seq=0,
        at=0,
        status=Status.OPEN,
        seats=tuple(Occupant(team=rules.game.team(rules.setup, seat)) for seat in seats),
        entropies=(None,) * len(seats),
        entropy="",
        dice={},
        prompts={},
        result=None,
        game=rules.game.initial(rules.setup),
    )


def fold(rules: Rules, state: AnyState, entry: AnyEntry) -> AnyState:
    for event in entry.events:
        state = evolve(rules, state, event)
    return replace(
        state,
        seq=entry.seq,
        at=entry.at,
        dice=state.dice | entry.dice if entry.dice else state.dice,
        prompts=_prompts_after(rules, state, entry),
    )


def evolve(rules: Rules, state: AnyState, event: Event) -> AnyState:
    match event:
        case MatchCreated():
            return state
        case SeatTaken(seat=seat):
            seats, entropies = list(state.seats), list(state.entropies)
            seats[seat] = replace(seats[seat], player=event.player, bot=event.bot)
            entropies[seat] = event.entropy
            return replace(state, seats=tuple(seats), entropies=tuple(entropies))
        case MatchStarted():
            return replace(state, status=Status.RUNNING, entropy=pooled_entropy(state.entropies))
        case MatchFinished():
            return replace(state, status=Status.FINISHED, result=event.result)
        case MatchAborted():
            return replace(state, status=Status.ABORTED)
        case _:
            return replace(state, game=rules.game.evolve(rules.setup, state.game, event))


def _prompts_after(rules: Rules, state: AnyState, entry: AnyEntry) -> dict[Seat, OpenPrompt]:
    if state.status is not Status.RUNNING:
        return {}
    prompts = {}
    for seat, ask in rules.game.asks(state.game).items():
        old = state.prompts.get(seat) if seat != entry.actor.seat else None
        still_open = old is not None and (old.ask.kind, old.ask.subject) == (ask.kind, ask.subject)
        prompts[seat] = OpenPrompt(old.id if old and still_open else entry.seq, ask)
    return prompts
