"""Effects that resolve in turn order: those on other players or the shipyard, and a win (SB-14, SB-121)."""

from starturn_domain.kernel import Seat

from .. import events as e
from ..cards import effects as fx
from ..choices import Choice, Kind, Origin
from ..state import Ending
from ..table import Table, open_choices
from .overrun import overrun
from .rewards import gain


def next_seat(table: Table) -> Seat | None:
    for seat in table.setup.clockwise_from(table.state.active):
        if table.state.work[seat].queued:
            return seat
    return None


def resolve_next(table: Table, seat: Seat) -> None:
    queued = table.state.work[seat].queued[0]
    table.emit(e.EffectReached(seat, queued.card))
    origin, order = Origin(queued.card), table.setup.clockwise_from(seat)
    match effect := queued.effect:
        case fx.LoseVp(amount):
            for opponent in order[1:]:
                if lost := min(amount, table.state.players[opponent].vp):
                    table.emit(e.VpLost(opponent, lost))
        case fx.Win():
            table.emit(e.GameEnded((seat,), Ending.WIN_ABILITY))
        case fx.EachPlayer(effects):
            for each in order:
                open_choices(table, each, gain(table, each, effects, origin))
        case fx.Overrun(level):
            overrun(table, [seat], level)
        case fx.SearchDeck():
            open_choices(table, seat, [Choice(Kind.DECK, origin, effect)])
        case fx.Claim():
            open_choices(table, seat, [Choice(Kind.CLAIM, origin, effect, optional=True)])
        case _:
            open_choices(table, seat, [Choice(Kind.EXTRA_BUY, origin, effect, optional=True)])
