from types import MappingProxyType

from starturn_domain.kernel import Command, Refusal, SearchingBot, Seat, SeatRange, Shapes, TableDrivenGame

from . import narration, orders, timing, views
from .asks import asks
from .beginner import beginner_bot
from .bot import standard_bot
from .chances import MODEL
from .commands import AnyCommand
from .content import Content
from .events import AnyEvent, TurnBegan
from .evolve import REDUCERS
from .expert import think
from .flaws import flaws
from .pack import standard_pack
from .questions import QUESTIONS
from .resampling import resample
from .rules import ending, flow, opening
from .state import Ending, State
from .table import Position
from .terms import Options, Setup


class BeyondNebula(TableDrivenGame[Setup, State, AnyCommand, AnyEvent]):
    id = "beyond-nebula"
    title = "Beyond Nebula"
    seats = SeatRange(2, 2, "BN-1")
    shapes = Shapes(Options, Content, State, AnyCommand, AnyEvent, views.PublicView, views.PrivateView)
    bots = MappingProxyType(
        {
            "standard": standard_bot,
            "beginner": beginner_bot,
            "expert": SearchingBot(think, lambda: BeyondNebula()),
        }
    )
    house_endings = frozenset({Ending.AGREEMENT, Ending.ROUND_LIMIT})
    rules_version = 2
    supports_notaries = True
    notaries_since_version = 2
    declinable = orders.DECLINABLE
    conditional_orders = orders.CONDITIONAL_ORDERS
    turn_event = TurnBegan
    manual_package = __package__
    demo_options = MappingProxyType({"one_jumpgate_per_turn": True})

    questions = QUESTIONS
    reducers = REDUCERS
    pack = staticmethod(standard_pack)
    flaws = staticmethod(flaws)
    set_up = staticmethod(Setup)
    initial = staticmethod(opening.initial)
    start = staticmethod(opening.start)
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

    def untimely(self, position: Position, seat: Seat, command: Command) -> Refusal:
        return timing.untimely(position.setup, asks(position.state)[seat].kind, command, self.timing(command))

    def out_of_turn(self, position: Position, seat: Seat, command: Command) -> Refusal:
        return timing.out_of_turn(position.state, seat, command, self.timing(command))
