from collections.abc import Iterable, Mapping
from types import MappingProxyType

from starturn_domain.kernel import (
    Ask,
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

from . import narration, prompts, timing, views
from .asks import Kind, asks
from .bot import standard_bot
from .commands import AnyCommand
from .content import Content
from .events import AnyEvent
from .evolve import evolve
from .flaws import flaws
from .pack import standard_pack
from .phases import Phase
from .rules import opening
from .state import Player, State
from .table import Position, Table
from .terms import Options, Setup

LANDING = "landing"
ROUND_LIMIT = "round_limit"


class TerraProxima(Game[Setup, State, AnyCommand, AnyEvent]):
    id = "terra-proxima"
    title = "Terra Proxima"
    seats = SeatRange(3, 6, "TX-1")
    shapes = Shapes(Options, Content, State, AnyCommand, AnyEvent, views.PublicView, views.PrivateView)
    bots = MappingProxyType({"standard": standard_bot})
    house_endings = frozenset({ROUND_LIMIT})
    declinable = MappingProxyType(
        {
            Kind.SUPPORT.value: "Never offer Support",
            Kind.TRADE.value: "Decline every trade offer",
            Kind.DEFENSE.value: "Never play the Defense card",
        }
    )

    def pack(self) -> Pack[Content]:
        return standard_pack()

    def flaws(self, content: Content) -> Iterable[Flaw]:
        return flaws(content)

    def set_up(self, terms: Terms[Options, Content]) -> Setup:
        return Setup(terms)

    def team(self, setup: Setup, seat: Seat) -> int | None:
        return setup.side(seat) if setup.options.teams else None

    def initial(self, setup: Setup) -> State:
        return State(players=(Player(),) * setup.seats, defense_cards=(False,) * setup.sides)

    def start(self, table: Table) -> None:
        opening.start(table)

    def decide(self, table: Table, seat: Seat, command: AnyCommand) -> None:
        prompts.decide(table, seat, command)

    def out_of_turn(self, position: Position, seat: Seat, command: Command) -> Refusal:
        timing.check_still_open(position.state, command)
        return timing.untimely(position, seat, command, None)

    def evolve(self, setup: Setup, state: State, event: AnyEvent) -> State:
        return evolve(setup, state, event)

    def asks(self, state: State) -> Mapping[Seat, Ask]:
        return asks(state)

    def menu(self, position: Position, seat: Seat) -> Menu:
        return prompts.menu(position, seat)

    def result(self, position: Position) -> Result | None:
        state = position.state
        if state.phase is not Phase.OVER:
            return None
        return Result(
            winners=state.winners,
            ranks=tuple(
                2 if state.winners and seat not in state.winners else 1 for seat in range(len(state.players))
            ),
            scores=self.scores(position),
            reason=LANDING if state.winners else ROUND_LIMIT,
        )

    def scores(self, position: Position) -> tuple[int, ...]:
        return tuple(player.research for player in position.state.players)

    def public_view(self, position: Position) -> views.PublicView:
        return views.public_view(position)

    def private_view(self, position: Position, seat: Seat) -> views.PrivateView:
        return views.private_view(position, seat)

    def redact(self, event: AnyEvent, viewer: Seat | None) -> AnyEvent:
        return views.redact(event, viewer)

    def describe(self, setup: Setup, event: AnyEvent) -> str:
        return narration.describe(setup.board, event)
