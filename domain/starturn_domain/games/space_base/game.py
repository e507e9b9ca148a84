from types import MappingProxyType

from starturn_domain.kernel import (
    Command,
    Reason,
    Refusal,
    SearchingBot,
    Seat,
    SeatRange,
    Shapes,
    TableDrivenGame,
)

from . import narration, saga, views
from .asks import asks
from .beginner import beginner_bot
from .bot import standard_bot
from .chances import MODEL
from .choices import Kind
from .commands import AnyCommand
from .content import FEWEST_SEATS, MOST_SEATS, Content
from .events import AnyEvent, TurnBegan
from .evolve import REDUCERS
from .expert import think
from .flaws import flaws
from .orders import ORDERS
from .pack import standard_pack
from .questions import QUESTIONS
from .resampling import resample
from .rules import ending, flow, opening
from .state import Ending, State
from .table import Position, Table
from .terms import Options, Setup


class SpaceBase(TableDrivenGame[Setup, State, AnyCommand, AnyEvent]):
    id = "space-base"
    title = "Space Base"
    seats = SeatRange(FEWEST_SEATS, MOST_SEATS, "SB-1")
    shapes = Shapes(Options, Content, State, AnyCommand, AnyEvent, views.PublicView, views.PrivateView)
    rules_version = 2
    bots = MappingProxyType(
        {
            "standard": standard_bot,
            "beginner": beginner_bot,
            "expert": SearchingBot(think, lambda: SpaceBase()),
        }
    )
    supports_notaries = True
    notaries_since_version = 2
    house_endings = frozenset({Ending.ROUND_LIMIT.value})
    declinable = MappingProxyType({Kind.ABILITY.value: "Pass every ability window"})
    conditional_orders = MappingProxyType(ORDERS)
    turn_event = TurnBegan
    manual_package = __package__

    questions = QUESTIONS
    reducers = REDUCERS
    pack = staticmethod(standard_pack)
    flaws = staticmethod(flaws)
    chapters = staticmethod(saga.chapters)
    set_up = staticmethod(Setup)
    initial = staticmethod(opening.initial)
    asks = staticmethod(asks)
    advance = staticmethod(flow.advance)
    result = staticmethod(ending.result)
    scores = staticmethod(ending.scores)
    chances, chances_version = staticmethod(MODEL), MODEL.version
    public_view = staticmethod(views.public_view)
    private_view = staticmethod(views.private_view)
    redact = staticmethod(views.redact)
    resample = staticmethod(resample)
    describe = staticmethod(narration.describe)

    def start(self, table: Table) -> None:
        opening.start(table)
        flow.advance(table)

    def out_of_turn(self, position: Position, seat: Seat, command: Command) -> Refusal:
        rule, detail = self.timing(command)
        return Refusal(Reason.NOT_YOUR_TURN, f"You are not asked now. {detail}", rule=rule)
