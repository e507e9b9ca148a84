"""A game's table of moves. The menu and `decide` both read it, so they cannot disagree."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, ClassVar, Generic, get_args

from .prompt import Form, Menu, Missing, Option
from .refusal import Refusal
from .table import CommandT, EventT, Position, SetupT, StateT, Table
from .values import Command, Seat


class Move(ABC, Generic[SetupT, StateT, EventT, CommandT]):
    """The rules for one type of command: which to list, when one is legal, what it does and its label.

    One stateless instance serves every match. Only `option`, `options` and `expected` build labels.
    """

    command: ClassVar[type[Command]]
    """The type of command that this move handles. A typed move gets it from its base, as in `Move[Roll]`."""
    timing: ClassVar[tuple[str | None, str]] = (None, "You cannot do that now.")
    """The rule and the sentence that refuse this command when the seat's prompt does not take it."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for base in vars(cls).get("__orig_bases__", ()):
            for argument in get_args(base):
                if (
                    isinstance(argument, type)
                    and issubclass(argument, Command)
                    and "command" not in vars(cls)
                ):
                    cls.command = argument

    def candidates(self, position: Position[SetupT, StateT], seat: Seat) -> Iterable[CommandT]:
        """The commands to list if `check` accepts them. The default suits a command with no fields."""
        only: Any = self.command()
        return (only,)

    def check(self, position: Position[SetupT, StateT], seat: Seat, command: CommandT) -> None:
        """Raises a `Refusal` unless the command is legal. A client may send one that is no candidate."""

    @abstractmethod
    def play(self, table: Table[SetupT, StateT, EventT], seat: Seat, command: CommandT) -> None:
        """Emits the events of a command that `check` has accepted."""

    def option(self, position: Position[SetupT, StateT], seat: Seat, command: CommandT) -> Option:
        """The menu's option for a legal command. A move that only a form offers needs none, unless it is to
        have a label when it is suggested.
        """
        raise NotImplementedError(f"{type(self).__name__} lists commands, so it needs `option`.")

    def legal(self, position: Position[SetupT, StateT], seat: Seat) -> Iterable[CommandT]:
        """The candidates that `check` accepts. It is lazy, since a caller often needs only the first.

        Override it where one search finds exactly the legal commands, so that none needs a check.
        """
        for command in self.candidates(position, seat):
            try:
                self.check(position, seat, command)
            except Refusal:
                continue
            yield command

    def options(self, position: Position[SetupT, StateT], seat: Seat) -> Iterable[Option]:
        """An option for each of `legal`, in its order. Override it to share work between the labels."""
        # Most moves have no legal command, and a comprehension would cost a call even so.
        options = []
        for command in self.legal(position, seat):
            options.append(self.option(position, seat, command))
        return options

    def expected(self, position: Position[SetupT, StateT], seat: Seat) -> Iterable[Option]:
        """Options that a player would look for, legal or not. The prompt explains those that `check` refuses.

        Only their labels, targets and commands are used. Give a few: each is checked for every prompt.
        """
        return ()

    def missing(self, position: Position[SetupT, StateT], seat: Seat) -> Iterable[Missing]:
        """Each of `expected` that is refused, with the refusal's own sentence and rule."""
        for option in self.expected(position, seat):
            command: Any = option.command
            try:
                self.check(position, seat, command)
            except Refusal as refusal:
                yield Missing(option.label, option.targets, refusal.detail, refusal.rule)

    def is_possible(self, position: Position[SetupT, StateT], seat: Seat) -> bool:
        """Whether the move has a legal command. It stops at the first."""
        return next(iter(self.legal(position, seat)), None) is not None


class Question(Generic[SetupT, StateT]):
    """One kind of prompt: its text, and the moves that answer it.

    Commands are listed in the order of `moves`. If `order` is given, they are then sorted by that key, and
    ties keep their order. The first option is always the prompt's default, which a clock or a standing
    order plays. So put the safe move first, and treat a change of the first option as a change of rules.

    `text` is a sentence, or a function `(position, seat)` that gives one. `forms` is a function
    `(position, seat, listed_commands)` that gives forms for commands that are too many to list.
    """

    def __init__(
        self,
        text: str | Callable[[Position[SetupT, StateT], Seat], str],
        *moves: Move[SetupT, StateT, Any, Any],
        order: Callable[[Command], int] | None = None,
        forms: Callable[[Position[SetupT, StateT], Seat, Sequence[Command]], Iterable[Form]] | None = None,
    ) -> None:
        self.moves = {move.command: move for move in moves}
        if len(self.moves) < len(moves):
            raise ValueError("A question has one move for each type of command.")
        self._explaining = [
            move
            for move in moves
            if (type(move).expected, type(move).missing) != (Move.expected, Move.missing)
        ]
        self._text = text
        self._order = order
        self._forms = forms

    def legal(self, position: Position[SetupT, StateT], seat: Seat) -> Iterator[Command]:
        """The commands on the menu, in its order. It builds no text."""
        commands: list[Command] = []
        for move in self.moves.values():
            commands += move.legal(position, seat)
        if self._order:
            commands.sort(key=self._order)
        return iter(commands)

    def menu(self, position: Position[SetupT, StateT], seat: Seat) -> Menu:
        """The text, options, forms and missing moves that the seat is shown."""
        options: list[Option] = []
        for move in self.moves.values():
            options += move.options(position, seat)
        if order := self._order:
            options.sort(key=lambda option: order(option.command))
        forms = self._forms(position, seat, [option.command for option in options]) if self._forms else ()
        text = self._text if isinstance(self._text, str) else self._text(position, seat)
        missing: list[Missing] = []
        for move in self._explaining:
            missing += move.missing(position, seat)
        return Menu(text, tuple(options), tuple(forms), missing=tuple(missing))
