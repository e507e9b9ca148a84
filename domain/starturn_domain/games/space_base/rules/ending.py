"""The end of the game (SB-41 to SB-43, SB-105, SB-122)."""

from starturn_domain.kernel import Result, Seat, ranked

from .. import events as e
from ..cards import effects as fx
from ..state import Ending
from ..table import Position, Table
from .charges import ongoing

GOAL = 40


def _at_goal(table: Table) -> list[Seat]:
    players = table.state.players
    return [seat for seat in table.setup.clockwise_from(table.state.active) if players[seat].vp >= GOAL]


def trigger_end(table: Table) -> None:
    for player in table.state.players:
        if player.vp >= GOAL and not table.state.last_round:
            table.emit(e.EndTriggered(_at_goal(table)[0]))


def end_round(table: Table) -> None:
    _postpone(table)
    state = table.state
    best = max(player.vp for player in state.players)
    leaders = tuple(seat for seat, player in enumerate(state.players) if player.vp == best)
    at_limit = state.round >= table.setup.options.round_limit
    if state.last_round and len(leaders) > 1 and not state.tie_break and not at_limit:
        table.emit(e.TieBreakCalled(leaders))
    elif state.last_round or at_limit:
        table.emit(e.GameEnded(leaders, Ending.VICTORY_POINTS if state.last_round else Ending.ROUND_LIMIT))


def _postpone(table: Table) -> None:
    lowered = tuple(sorted(_at_goal(table)))
    for seat in table.setup.clockwise_from(table.state.first) if lowered else ():
        for card, effects in ongoing(table, seat):
            if fx.PostponeEnd() in effects:
                table.emit(e.EndPostponed(seat, card, lowered, GOAL - 1))
                return


def scores(position: Position) -> tuple[int, ...]:
    return tuple([player.vp for player in position.state.players])


def result(position: Position) -> Result | None:
    state = position.state
    if state.ending is None:
        return None
    ranks = ranked([(seat in state.winners, player.vp) for seat, player in enumerate(state.players)])
    return Result(state.winners, ranks, scores(position), state.ending.value)
