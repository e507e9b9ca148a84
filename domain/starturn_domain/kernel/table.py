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
"""The most events that one command may emit. It stops a faulty pack from making the rules loop for ever."""


class Position(Generic[SetupT, StateT]):
    """A game's `state`, with the `setup` that `Game.set_up` fixed for the whole match."""

    def __init__(self, setup: SetupT, state: StateT) -> None:
        self.setup = setup
        self.state = state

    def allowed(
        self,
        seat: Seat,
        rule: Callable[["Position[SetupT, StateT]", Seat, CommandT], OutcomeT],
        candidates: Iterable[CommandT],
    ) -> list[tuple[CommandT, OutcomeT]]:
        """The candidates that `rule` does not refuse, each with what it returned.

        It lets a plain `Game` build its menu from the code that validates. `Move.legal` does the same.
        """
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
    """The position while one command is played. It is discarded if the command is refused or crashes."""

    def __init__(
        self, game: _Evolver[SetupT, StateT, EventT], setup: SetupT, state: StateT, draws: Draws
    ) -> None:
        super().__init__(setup, state)
        self.events: list[EventT] = []
        self._game = game
        self._draws = draws

    def emit(self, event: EventT) -> None:
        """Records the event and applies it at once, so `state` is up to date on the next line."""
        if len(self.events) >= MOST_EVENTS:
            raise RuntimeError(f"One command led to over {MOST_EVENTS} events.")
        self.state = self._game.evolve(self.setup, self.state, event)
        self.events.append(event)

    @property
    def dice(self) -> Dice:
        """The shared dice. They raise while several seats are awaited, or answer order would change rolls."""
        asks = self._game.asks(self.state)
        if len(asks) > 1 and sum(not ask.optional for ask in asks.values()) > 1:
            raise RuntimeError("Several seats are awaited: draw from dice_of(seat).")
        return Dice(self._draws, "table")

    def dice_of(self, seat: Seat) -> Dice:
        """The seat's own dice, for its answer to a prompt that several seats answer at once."""
        return Dice(self._draws, f"seat-{seat}")

    def await_notaries(self) -> None:
        """Makes the command wait for the match's notaries, as a draw would. Without any, it does nothing.

        Everyone sees that wait. So call this wherever a secret would decide whether a command draws.
        """
        self._draws.await_notaries()
