from collections.abc import Sequence
from types import MappingProxyType

from starturn_domain import kernel
from starturn_domain.kernel import Chance, Command, Refusal, Seat

from . import narration, timing, views
from .asks import Kind, asks
from .beginner import beginner_bot
from .bot import standard_bot
from .chances import MODEL
from .commands import AnyCommand
from .content import Content
from .events import AnyEvent, TurnBegan
from .evolve import REDUCERS
from .expert import think
from .flaws import flaws
from .orders import ORDERS
from .pack import standard_pack
from .phases import Phase
from .questions import QUESTIONS
from .resampling import resample
from .rules import flow, opening
from .state import Player, State
from .table import Position
from .terms import Options, Setup

LANDING = "landing"
ROUND_LIMIT = "round_limit"


class TerraProxima(kernel.TableDrivenGame[Setup, State, AnyCommand, AnyEvent]):
    id = "terra-proxima"
    title = "Terra Proxima"
    seats = kernel.SeatRange(3, 6, "TX-1")
    shapes = kernel.Shapes(Options, Content, State, AnyCommand, AnyEvent, views.PublicView, views.PrivateView)
    bots = MappingProxyType(
        {
            "standard": standard_bot,
            "beginner": beginner_bot,
            "expert": kernel.SearchingBot(think, lambda: TerraProxima()),
        }
    )
    rules_version = 2
    supports_notaries = True
    notaries_since_version = 2
    turn_event = TurnBegan
    manual_package = __package__
    house_endings = frozenset({ROUND_LIMIT})
    declinable = MappingProxyType(
        {
            Kind.SUPPORT.value: "Never offer Support",
            Kind.TRADE.value: "Decline every trade offer",
            Kind.DEFENSE.value: "Never play the Defense card",
        }
    )
    conditional_orders = MappingProxyType(ORDERS)

    questions = QUESTIONS
    reducers = REDUCERS
    pack = staticmethod(standard_pack)
    flaws = staticmethod(flaws)
    set_up = staticmethod(Setup)
    start = staticmethod(opening.start)
    asks = staticmethod(asks)
    advance = staticmethod(flow.advance)
    chances, chances_version = staticmethod(MODEL), MODEL.version
    public_view = staticmethod(views.public_view)
    private_view = staticmethod(views.private_view)
    redact = staticmethod(views.redact)

    def team(self, setup: Setup, seat: Seat) -> int | None:
        return setup.side(seat) if setup.options.teams else None

    def initial(self, setup: Setup) -> State:
        return State(players=(Player(),) * setup.seats, defense_cards=(False,) * setup.sides)

    def resample(
        self, setup: Setup, document: views.Document, events: Sequence[AnyEvent], chance: Chance
    ) -> State:
        return resample(self, setup, document, events, chance)

    def untimely(self, position: Position, seat: Seat, command: Command) -> Refusal:
        return timing.untimely(position, seat, command, self.timing(command))

    def out_of_turn(self, position: Position, seat: Seat, command: Command) -> Refusal:
        return timing.out_of_turn(position, seat, command, self.timing(command))

    def result(self, position: Position) -> kernel.Result | None:
        state = position.state
        if state.phase is not Phase.OVER:
            return None
        seats, winners = range(position.setup.seats), state.winners
        ranks = tuple(2 if winners and seat not in winners else 1 for seat in seats)
        reason = LANDING if winners else ROUND_LIMIT
        return kernel.Result(winners=winners, ranks=ranks, scores=self.scores(position), reason=reason)

    def scores(self, position: Position) -> tuple[int, ...]:
        return tuple(player.research for player in position.state.players)

    def describe(self, setup: Setup, event: AnyEvent) -> str:
        return narration.describe(setup.board, event)
