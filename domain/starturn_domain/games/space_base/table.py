"""One seat's place at the table, and the shape of everything that it can do there."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from starturn_domain import kernel
from starturn_domain.kernel import Command, Refusal, Seat

from .cards.effects import SECTORS
from .choices import Choice
from .events import AnyEvent, ChoicesOpened
from .state import Player, Roll, State, Work
from .terms import Setup

Position: TypeAlias = kernel.Position[Setup, State]
Table: TypeAlias = kernel.Table[Setup, State, AnyEvent]
CommandT = TypeVar("CommandT", bound=Command)

SHIP_SECTORS = range(1, SECTORS + 1)
PIPS = range(1, 7)


class Desk:
    """The position as one seat faces it. `choice` is the one that it is answering, if any."""

    def __init__(self, position: Position, seat: Seat) -> None:
        self.position = position
        self.setup = position.setup
        self.seat = seat
        choices = position.state.work[seat].choices
        self.choice = choices[0] if choices else None

    @property
    def state(self) -> State:
        return self.position.state

    @property
    def player(self) -> Player:
        return self.position.state.players[self.seat]

    @property
    def work(self) -> Work:
        return self.position.state.work[self.seat]

    @property
    def asked(self) -> Choice:
        assert self.choice is not None
        return self.choice

    @property
    def roll(self) -> Roll:
        roll = self.player.roll
        assert roll is not None
        return roll

    @property
    def on_bonus_roll(self) -> bool:
        roll = self.player.roll
        return roll is not None and roll.bonus

    @property
    def as_active(self) -> bool:
        """A bonus roll is taken as though on one's own turn (SB-61)."""
        return self.seat == self.state.active or self.on_bonus_roll

    def name(self, card: str) -> str:
        return self.setup.cards[card].name


class Act(Desk):
    """A seat that is acting. The choices that come up are opened together, when the `with` block ends."""

    def __init__(self, table: Table, seat: Seat) -> None:
        super().__init__(table, seat)
        self.table = table
        self.emit = table.emit
        self._opened: list[Choice] = []

    def ask(self, choice: Choice) -> None:
        self._opened.append(choice)

    def __enter__(self) -> "Act":
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        if self._opened and error is None:
            self.emit(ChoicesOpened(self.seat, tuple(self._opened)))


class Shown(NamedTuple):
    label: str
    targets: tuple[str, ...] = ()


def sector_target(sector: int) -> str:
    return f"sector-{sector}"


class Move(ABC, Generic[CommandT]):
    """One type of command. `check` alone says what is legal, for the menu and for the referee."""

    group: ClassVar[str]

    @abstractmethod
    def candidates(self, desk: Desk) -> Iterable[CommandT]: ...

    def check(self, desk: Desk, command: CommandT) -> None:
        """Raises a `Refusal`."""
        return

    @abstractmethod
    def play(self, act: Act, command: CommandT) -> None: ...

    @abstractmethod
    def show(self, desk: Desk, command: CommandT) -> Shown: ...

    def settles(self, choice: Choice) -> bool:
        """False if the choice stays open afterwards."""
        return True

    def legal(self, desk: Desk) -> Iterator[CommandT]:
        """Lazy, since the referee mostly asks only whether there is a command, or a second one."""
        for command in self.candidates(desk):
            try:
                self.check(desk, command)
            except Refusal:
                continue
            yield command

    def possible(self, desk: Desk) -> bool:
        return next(self.legal(desk), None) is not None
