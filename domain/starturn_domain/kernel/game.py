from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from .bots import Bot, Chance
from .document import MatchDocument, Result
from .pack import Chapter, Flaw, Pack
from .prompt import Ask, Menu
from .refusal import Reason, Refusal
from .table import CommandT, EventT, Position, SetupT, StateT, Table
from .values import Command, Event, Seat, Value

OptionsT = TypeVar("OptionsT")
ContentT = TypeVar("ContentT")


class SeatRange(Value):
    """How many can play, and the rule that says so."""

    min: int
    max: int
    rule: str | None = None


class Shapes(Value):
    """A game's types, for decoding and for schemas. `command` and `event` are unions.

    They are built from `Value`s, tuples, dicts, enums, strings, integers and booleans, never floats.
    Bound every integer and string in a command, since an accepted command goes into the log.
    A view that is left as `Any` is untyped in the specs. `private_view` is None if the game has none.
    """

    options: type[Value]
    content: Any
    state: Any
    command: Any
    event: Any
    public_view: Any = Any
    private_view: Any = Any


class Terms(Value, Generic[OptionsT, ContentT]):
    """What a match is created with. None of it changes afterwards."""

    seats: int
    options: OptionsT
    content: ContentT
    rules_version: int


class ConditionalOrder(Value):
    """A standing order that answers only some prompts, such as an allocation that has one best answer.

    `answer(position, seat)` gives the legal command to play for an awaited seat, or None to ask the player.
    Everyone sees whether it answered, so it must read no secret. An audit checks each answer, so changing
    one is changing the rules.
    """

    label: str
    answer: Callable[[Any, Seat], Command | None]


class Game(ABC, Generic[SetupT, StateT, CommandT, EventT]):
    """A game's rules, as a Decider: `decide` turns a command into events, and `evolve` applies an event.

    One stateless instance serves every match of the game. Most games subclass `TableDrivenGame`, which
    supplies `decide`, `menu` and `evolve`.

    Every method must give the same answer on every node and in every audit. So none may change its
    arguments, read a clock, use randomness other than the table's dice, or depend on the order of a set.
    """

    id: ClassVar[str]
    """The game's name in the API and in logs, such as `terra-prime`."""
    title: ClassVar[str]
    seats: ClassVar[SeatRange]
    shapes: ClassVar[Shapes]
    bots: ClassVar[Mapping[str, Bot]] = MappingProxyType({})
    """Bots by name, besides `random`. `standard`, if there is one, stands in for absent players, and
    suggests moves in coached matches.
    """
    rules_version: ClassVar[int] = 1
    """Raise it when a command or a default changes. Older matches keep their `Terms.rules_version`."""
    house_endings: ClassVar[frozenset[str]] = frozenset()
    """Each `Result.reason` that is not the rulebook's, such as a limit on rounds."""
    declinable: ClassVar[Mapping[str, str]] = MappingProxyType({})
    """The kinds of prompt that a player may decline in advance, each with a label.

    The server then plays the prompt's default, so that default must be the option that declines.
    """
    conditional_orders: ClassVar[Mapping[str, ConditionalOrder]] = MappingProxyType({})
    """More standing orders, by name. No name may be a prompt's kind, or clients would skip that kind."""
    supports_notaries: ClassVar[bool] = False
    """Whether a match may name notaries. Set it only if the conformance suite then passes.

    Such a game never refuses a command after drawing, draws nothing before a seat sees it, and lets no secret
    decide whether a command draws.
    """
    notaries_since_version: ClassVar[int] = 1
    """The first `rules_version` that keeps those rules. An audit rejects notaries under an earlier one."""
    turn_event: ClassVar[type[Event] | None] = None
    """The event, with a `seat`, that begins a turn. Without one, turn order is that of first moves."""
    manual_package: ClassVar[str | None] = None
    """The package that holds the game's `rules.toml` and `guide.md`, which the server serves."""
    demo_options: ClassVar[Mapping[str, object]] = MappingProxyType({})
    """The options of the match that `starturn serve --demo` keeps running."""
    chances_version: ClassVar[str] = "1"
    """Change it whenever `chances` changes, so that stored reviews are computed again."""

    @abstractmethod
    def pack(self) -> Pack[Any]:
        """The content that a match plays with unless it names another pack."""

    def earlier_packs(self) -> Sequence[Pack[Any]]:
        """Packs that were the default in earlier releases. Every server keeps them playable."""
        return ()

    def flaws(self, content: Any) -> Iterable[Flaw]:
        """Whatever makes the content unplayable, though its types are right. Such a pack is refused."""
        return ()

    def chapters(self, content: Any) -> Sequence[Chapter[Any]]:
        """The game's saga, if it has one. Each finished match opens the next chapter."""
        return ()

    @abstractmethod
    def set_up(self, terms: Terms[Any, Any]) -> SetupT:
        """Works out whatever is fixed for a match, or raises a `Refusal` if the terms cannot be played.

        It runs each time a match is loaded, and its result is not stored. A small game returns `terms`.
        """

    def team(self, setup: SetupT, seat: Seat) -> int | None:
        """The seat's team, numbered from 0, or None if the match has no teams."""
        return None

    @abstractmethod
    def initial(self, setup: SetupT) -> StateT:
        """The state while the seats fill. Shuffling and dealing belong in `start`."""

    def start(self, table: Table[SetupT, StateT, EventT]) -> None:
        """Runs when the last seat is taken. It emits what happens before anyone's first decision."""

    @abstractmethod
    def decide(self, table: Table[SetupT, StateT, EventT], seat: Seat, command: CommandT) -> None:
        """Emits at least one event, or raises a `Refusal`. It is called only for a seat that is asked.

        The command may be any that fits `shapes.command`, listed or not. A refusal or a crash discards the
        events that were already emitted. A refusal must not depend on what the seat may not know.
        """

    def out_of_turn(self, position: Position[SetupT, StateT], seat: Seat, command: Command) -> Refusal:
        """The refusal of a command from a seat that is not asked."""
        return Refusal(Reason.NOT_YOUR_TURN, "It is not your turn.")

    @abstractmethod
    def evolve(self, setup: SetupT, state: StateT, event: EventT) -> StateT:
        """The state after the event. It never rolls or validates, so old logs open under later rules."""

    @abstractmethod
    def asks(self, state: StateT) -> Mapping[Seat, Ask]:
        """The seats that may act now. It runs for every entry, so keep it cheap, and read no secret.

        Until there is a result, at least one ask must not be optional. When several seats are awaited,
        one's answer must leave the others' options legal.
        """

    @abstractmethod
    def menu(self, position: Position[SetupT, StateT], seat: Seat) -> Menu:
        """What an asked seat may do: at least one option, each with its own label and a legal command.

        Only that seat sees it. A clock or a standing order plays its default, and an audit checks that
        they did, so changing a default is changing the rules.
        """

    def legal_commands(self, position: Position[SetupT, StateT], seat: Seat) -> Iterator[Command]:
        """The commands of an asked seat's menu, in its order. Override it to spare a search the labels."""
        return (option.command for option in self.menu(position, seat).options)

    @abstractmethod
    def result(self, position: Position[SetupT, StateT]) -> Result | None:
        """The result, which ends the match, or None while play goes on. It runs after every command."""

    def scores(self, position: Position[SetupT, StateT]) -> tuple[int, ...] | None:
        """Each seat's score as things stand, for a match that ends by resignation. None counts as zeros."""
        return None

    def chances(self, position: Position[SetupT, StateT]) -> tuple[float, ...] | None:
        """Each seat's estimated chance of winning a running game. With None, its matches have no review.

        Allies each get their team's chance, and the sides' chances add up to 1. It may read secrets, since
        it sees only ended matches and simulations, but not the order of cards that nobody has seen.
        `ChanceModel` makes one from a few features of each seat.
        """
        return None

    @abstractmethod
    def public_view(self, position: Position[SetupT, StateT]) -> Value:
        """What everyone may know, spectators included. It is called while the seats fill, too."""

    def private_view(self, position: Position[SetupT, StateT], seat: Seat) -> Value | None:
        """What only this seat may know. Everyone can read it once the match is over."""
        return None

    def redact(self, event: EventT, viewer: Seat | None) -> EventT:
        """The event as the viewer may see it, or the event itself if it hides nothing.

        A viewer of None is a spectator. If a command hides nothing from spectators, seats get the same.
        """
        return event

    def resample(
        self, setup: SetupT, document: MatchDocument[Any, Any], events: Sequence[EventT], chance: Chance
    ) -> StateT:
        """A state of a running match that gives the viewer this very document, with secrets drawn afresh.

        It must agree with all that the viewer knows. `events` is empty, or it is every event of the game so
        far, redacted for that viewer. A game needs this only to be searched from a document.
        """
        detail = f"{self.title} cannot be simulated from a document, since it does not implement `resample`."
        raise Refusal(Reason.UNSUPPORTED_SETTING, detail, field="game")

    @abstractmethod
    def describe(self, setup: SetupT, event: EventT) -> str:
        """A sentence, with its full stop, for an event that is already redacted."""


AnyGame: TypeAlias = Game[Any, Any, Any, Any]
