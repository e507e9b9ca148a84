"""Effects on other players and on the shipyard, and winning, in the turn order (SB-14, SB-121)."""

from starturn_domain.kernel import Seat

from .. import events as e
from ..cards import effects as fx
from ..choices import Choice, Kind, Origin, Queued
from ..state import Ending
from ..table import Act, Table
from .overrun import overrun
from .rewards import resolve


def next_seat(table: Table) -> Seat | None:
    order = table.setup.clockwise_from(table.state.active)
    return next((seat for seat in order if table.state.work[seat].queued), None)


def resolve_next(table: Table, seat: Seat) -> None:
    queued = table.state.work[seat].queued[0]
    with Act(table, seat) as act:
        act.emit(e.EffectReached(seat, queued.card))
        _resolve(act, queued)


def _resolve(act: Act, queued: Queued) -> None:
    origin, order = Origin(queued.card), act.setup.clockwise_from(act.seat)
    match effect := queued.effect:
        case fx.LoseVp(amount):
            for seat in order[1:]:
                if lost := min(amount, act.state.players[seat].vp):
                    act.emit(e.VpLost(seat, lost))
        case fx.Win():
            act.emit(e.GameEnded((act.seat,), Ending.WIN_ABILITY))
        case fx.EachPlayer(effects):
            for seat in order:
                with Act(act.table, seat) as each:
                    resolve(each, effects, origin)
        case fx.Overrun():
            overrun(act, effect)
        case fx.SearchDeck():
            act.ask(Choice(Kind.DECK, origin, effect))
        case fx.Claim():
            act.ask(Choice(Kind.CLAIM, origin, effect, optional=True))
        case _:
            act.ask(Choice(Kind.EXTRA_BUY, origin, effect, optional=True))
