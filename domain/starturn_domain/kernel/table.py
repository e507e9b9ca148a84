from collections.abc import Callable, Iterable, Mapping
from typing import Generic, Protocol, TypeVar

from .dice import Dice, Draws
from .prompt import Ask
from .refusal import Refusal
from .values import Command, Event, Seat

SetupT = TypeVar("SetupT")
StateT = TypeVar("StateT")
EventT = TypeVar("EventT", bound=Event)
CommandT = TypeVar("CommandT", bound=Command)
OutcomeT = TypeVar("OutcomeT")
_SetupIn = TypeVar("_SetupIn", contravariant=True)
_EventIn = TypeVar("_EventIn", contravariant=True)

MOST_EVENTS = 10_000
"""For one command. It stops rules that some pack has sent into a loop."""


class Position(Generic[SetupT, StateT]):
    """A game's state beside what is fixed for the whole match."""

    def __init__(self, setup: SetupT, state: StateT) -> None:
        self.setup = setup
        self.state = state

    def allowed(
        self,
        seat: Seat,
        rule: Callable[["Position[SetupT, StateT]", Seat, CommandT], OutcomeT],
        candidates: Iterable[CommandT],
    ) -> list[tuple[CommandT, OutcomeT]]:
        """The candidates that `rule` accepts, each with its outcome: listing runs the validating code."""
        accepted = []
        for command in candidates:
            try:
                accepted.append((command, rule(self, seat, command)))
            except Refusal:
                continue
        return accepted


class _Evolver(Protocol[_SetupIn, StateT, _EventIn]):
    def evolve(self, setup: _SetupIn, state: StateT, event: _EventIn) -> StateT: ...

    def asks(self, state: StateT) -> Mapping[Seat, Ask]: ...


class Table(Position[SetupT, StateT], Generic[SetupT, StateT, EventT]):
    """Where one command is worked out. It is thrown away if the command is refused or crashes."""

    def __init__(
        self, game: _Evolver[SetupT, StateT, EventT], setup: SetupT, state: StateT, draws: Draws
    ) -> None:
        super().__init__(setup, state)
        self.events: list[EventT] = []
        self._game = game
        self._draws = draws

    def emit(self, event: EventT) -> None:
        if len(self.events) >= MOST_EVENTS:
            raise RuntimeError(f"One command led to over {MOST_EVENTS} events.")
        self.state = self._game.evolve(self.setup, self.state, event)
        self.events.append(event)

    @property
    def dice(self) -> Dice:
        """The shared stream. While several seats are awaited it would let arrival order pick the dice."""
        if sum(not ask.optional for ask in self._game.asks(self.state).values()) > 1:
            raise RuntimeError("Several seats are awaited: draw from dice_of(seat).")
        return Dice(self._draws, "table")

    def dice_of(self, seat: Seat) -> Dice:
        """The seat's own stream, for draws that belong to its answer to a simultaneous prompt."""
        return Dice(self._draws, f"seat-{seat}")
