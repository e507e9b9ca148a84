from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from inspect import signature
from typing import Any, ClassVar, TypeAlias, get_args, get_type_hints

from .game import Game
from .moves import Question
from .prompt import Menu
from .refusal import Reason, Refusal, breach
from .table import CommandT, EventT, Position, SetupT, StateT, Table
from .values import Command, Event, Seat

Reducer: TypeAlias = Callable[[Any, Any, Any], Any]
"""A function `(setup, state, event)` that returns the next state.

The annotation of `event`, a class or a union, says which events it gets. With none, it gets them all.
"""


class TableDrivenGame(Game[SetupT, StateT, CommandT, EventT]):
    """A game whose `decide` and `menu` come from `questions`, and whose `evolve` comes from `reducers`."""

    questions: ClassVar[Mapping[str, Question[Any, Any]]]
    """A question for each kind of prompt that `asks` can give."""
    reducers: ClassVar[Sequence[Reducer]]
    """An event passes, in this order, through each reducer that takes its type. Every type needs one."""

    def legal_commands(self, position: Position[SetupT, StateT], seat: Seat) -> Iterator[Command]:
        return self._question(position, seat).legal(position, seat)

    def menu(self, position: Position[SetupT, StateT], seat: Seat) -> Menu:
        return self._question(position, seat).menu(position, seat)

    def decide(self, table: Table[SetupT, StateT, EventT], seat: Seat, command: CommandT) -> None:
        move = self._question(table, seat).moves.get(type(command))
        if move is None:
            raise self.untimely(table, seat, command)
        move.check(table, seat, command)
        move.play(table, seat, command)
        self.advance(table)

    def advance(self, table: Table[SetupT, StateT, EventT]) -> None:
        """Emits whatever happens by itself, up to the next decision.

        It runs after every move, but not after `start`, which may call it.
        """

    def untimely(self, position: Position[SetupT, StateT], seat: Seat, command: Command) -> Refusal:
        """The refusal of a command that the seat's prompt does not take, from the move's `timing`.

        Override it where the rule or the sentence depends on the position.
        """
        return breach(*self.timing(command))

    def out_of_turn(self, position: Position[SetupT, StateT], seat: Seat, command: Command) -> Refusal:
        return Refusal(Reason.NOT_YOUR_TURN, "It is not your turn.", rule=self.timing(command)[0])

    def timing(self, command: Command) -> tuple[str | None, str]:
        """The `timing` of the first move in `questions` that handles this type of command."""
        for question in self.questions.values():
            if move := question.moves.get(type(command)):
                return move.timing
        return None, "That is not a move in this game."

    def evolve(self, setup: SetupT, state: StateT, event: EventT) -> StateT:
        for reducer in self._reducers_by_type[type(event)]:
            state = reducer(setup, state, event)
        return state

    def _question(self, position: Position[SetupT, StateT], seat: Seat) -> Question[SetupT, StateT]:
        return self.questions[self.asks(position.state)[seat].kind]

    @cached_property
    def _reducers_by_type(self) -> dict[type[Event], list[Reducer]]:
        handled = [(reducer, _events_taken_by(reducer)) for reducer in self.reducers]
        by_type = {
            event: [reducer for reducer, types in handled if issubclass(event, types)]
            for event in get_args(self.shapes.event) or (self.shapes.event,)
        }
        if missing := [event.__name__ for event, reducers in by_type.items() if not reducers]:
            raise TypeError(f"{self.title} has no reducer for {', '.join(missing)}.")
        return by_type


def _events_taken_by(reducer: Reducer) -> Any:
    _setup, _state, event, *_ = signature(reducer).parameters
    return get_type_hints(reducer).get(event, Event)
