from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType

from starturn_domain.kernel import (
    Ask,
    Chapter,
    Command,
    Flaw,
    Game,
    Menu,
    Pack,
    Refusal,
    Result,
    Seat,
    SeatRange,
    Shapes,
    Terms,
)

from . import narration, prompts, referee, saga, timing, views
from .asks import asks
from .bot import standard_bot
from .choices import Kind
from .commands import AnyCommand
from .content import FEWEST_SEATS, MOST_SEATS, Content
from .events import AnyEvent
from .evolve import evolve
from .flaws import flaws
from .pack import standard_pack
from .rules import ending, opening
from .state import Ending, State
from .table import Position, Table
from .terms import Options, Setup


class SpaceBase(Game[Setup, State, AnyCommand, AnyEvent]):
    id = "space-base"
    title = "Space Base"
    seats = SeatRange(FEWEST_SEATS, MOST_SEATS, "SB-1")
    shapes = Shapes(Options, Content, State, AnyCommand, AnyEvent, views.PublicView, None)
    bots = MappingProxyType({"standard": standard_bot})
    house_endings = frozenset({Ending.ROUND_LIMIT.value})
    declinable = MappingProxyType({Kind.ABILITY.value: "Pass every ability window"})

    def pack(self) -> Pack[Content]:
        return standard_pack()

    def flaws(self, content: Content) -> Iterable[Flaw]:
        return list(flaws(content))

    def chapters(self, content: Content) -> Sequence[Chapter[Content]]:
        return saga.chapters(content)

    def set_up(self, terms: Terms[Options, Content]) -> Setup:
        return Setup(terms)

    def initial(self, setup: Setup) -> State:
        return opening.initial(setup)

    def start(self, table: Table) -> None:
        opening.start(table)
        referee.carry_on(table)

    def decide(self, table: Table, seat: Seat, command: AnyCommand) -> None:
        referee.decide(table, seat, command)

    def out_of_turn(self, position: Position, seat: Seat, command: Command) -> Refusal:
        return timing.untimely(position, seat, command)

    def evolve(self, setup: Setup, state: State, event: AnyEvent) -> State:
        return evolve(setup, state, event)

    def asks(self, state: State) -> Mapping[Seat, Ask]:
        return asks(state)

    def menu(self, position: Position, seat: Seat) -> Menu:
        return prompts.menu(position, seat)

    def result(self, position: Position) -> Result | None:
        return ending.result(position.state)

    def scores(self, position: Position) -> tuple[int, ...]:
        return tuple(player.vp for player in position.state.players)

    def public_view(self, position: Position) -> views.PublicView:
        return views.public_view(position)

    def redact(self, event: AnyEvent, viewer: Seat | None) -> AnyEvent:
        return views.redact(event, viewer)

    def describe(self, setup: Setup, event: AnyEvent) -> str:
        return narration.describe(setup, event)
