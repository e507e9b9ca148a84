from types import MappingProxyType

from starturn_domain.kernel import (
    Command,
    Pack,
    Refusal,
    SearchingBot,
    Seat,
    SeatRange,
    Shapes,
    TableDrivenGame,
)

from . import narration, timing, views
from .asks import asks
from .beginner import beginner_bot
from .bot import StandardBot
from .chances import MODEL
from .commands import AnyCommand
from .content import SEATS, Content
from .events import AnyEvent, TurnBegan
from .evolve import REDUCERS
from .expert import think
from .flaws import flaws
from .pack import first_pack, standard_pack
from .questions import QUESTIONS
from .resampling import resample
from .rules import flow, turns
from .state import State, Trigger
from .table import Position
from .terms import Options, Setup


class TerraPrime(TableDrivenGame[Setup, State, AnyCommand, AnyEvent]):
    id = "terra-prime"
    title = "Terra Prime"
    seats = SeatRange(min(SEATS), max(SEATS), "TP-1")
    shapes = Shapes(Options, Content, State, AnyCommand, AnyEvent, views.PublicView, views.PrivateView)
    rules_version = 2
    supports_notaries = True
    notaries_since_version = 2
    turn_event = TurnBegan
    manual_package = __package__
    bots = MappingProxyType(
        {
            "standard": StandardBot(),
            "beginner": beginner_bot,
            "expert": SearchingBot(think, lambda: TerraPrime()),
        }
    )
    house_endings = frozenset({Trigger.IDLE_ROUNDS.value})

    questions = QUESTIONS
    reducers = REDUCERS
    pack = staticmethod(standard_pack)
    flaws = staticmethod(flaws)
    set_up = staticmethod(Setup)
    initial = staticmethod(turns.initial)
    start = staticmethod(turns.start)
    asks = staticmethod(asks)
    advance = staticmethod(flow.advance)
    result = staticmethod(turns.result)
    scores = staticmethod(turns.scores)
    chances, chances_version = staticmethod(MODEL), MODEL.version
    public_view = staticmethod(views.public_view)
    private_view = staticmethod(views.private_view)
    redact = staticmethod(views.redact)
    resample = staticmethod(resample)
    describe = staticmethod(narration.describe)
    out_of_turn = staticmethod(timing.out_of_turn)

    def earlier_packs(self) -> tuple[Pack[Content], ...]:
        return (first_pack(),)

    def untimely(self, position: Position, seat: Seat, command: Command) -> Refusal:
        return timing.untimely(position.state, self.timing(command))
