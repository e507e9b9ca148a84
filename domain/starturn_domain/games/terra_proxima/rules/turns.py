"""The order of play and the ending (TX-7, TX-8, TX-56 to TX-58, TX-92, TX-93)."""

from functools import cache

from starturn_domain.kernel import Option, Seat, require

from .. import commands as c
from .. import events as e
from ..board import Gate
from ..cards import can_pay_for_move
from ..state import State
from ..table import ACTION_TIMING, Move, Position, Table
from .reach import is_hemmed_in


def begin_first_turn(table: Table) -> None:
    begin_turn(table, table.state.active, 1)


def begin_turn(table: Table, seat: Seat, round_number: int) -> None:
    table.emit(e.TurnBegan(seat, round_number))
    if round_number == 1:
        begin_actions(table)


def begin_actions(table: Table) -> None:
    seat = table.state.active
    table.emit(e.ActionPhaseBegan(seat))
    if table.setup.options.free_move_when_stranded and _stranded(table, seat):
        table.emit(e.FreeMoveGranted(seat))


def _stranded(position: Position, seat: Seat) -> bool:
    state, board = position.state, position.setup.board
    has_plus_one = position.setup.plus_one_prevents_stranding and state.players[seat].plus_one
    if has_plus_one or can_pay_for_move(state.hand(seat)):
        return False
    return board.bodies.isdisjoint([piece.space for piece in state.pieces.values() if piece.owner == seat])


def must_launch(state: State) -> bool:
    """Whether the active player must leave the pad now (TX-68). One who cannot pay for a Move is excused."""
    player = state.players[state.active]
    return not player.launched and bool(state.turn.progress.moves or can_pay_for_move(player.hand))


class EndTurn(Move[c.EndTurn]):
    timing = ACTION_TIMING

    def legal(self, position: Position, seat: Seat) -> list[c.EndTurn]:
        return [c.EndTurn()] if not must_launch(position.state) or is_hemmed_in(position, seat) else []

    def check(self, position: Position, seat: Seat, command: c.EndTurn) -> None:
        require(
            self.legal(position, seat), "TX-68", "Fly your Cruiser off the Launch Pad before anything else."
        )

    def play(self, table: Table, seat: Seat, command: c.EndTurn) -> None:
        table.emit(e.TurnEnded(seat))

    def option(self, position: Position, seat: Seat, command: c.EndTurn) -> Option:
        turn, detail = position.state.turn, None
        if turn.pending_offers:
            detail = "The offers made to you lapse."
        elif turn.progress.moves and not turn.progress.flown:
            detail = "No Ship has flown yet, and unused steps are lost."
        return _end_option(detail)


@cache
def _end_option(detail: str | None) -> Option:
    return Option("End your turn", "Turn", (), c.EndTurn(), detail=detail, rule="TX-7", final=True)


def pass_turn(table: Table) -> None:
    state, following = table.state, (table.state.active + 1) % table.setup.seats
    if following != state.first:
        begin_turn(table, following, state.round)
    elif state.round < table.setup.options.round_limit:
        begin_turn(table, following, state.round + 1)
    else:
        table.emit(e.RoundLimitReached(state.round))


def land_if_arrived(table: Table) -> None:
    seat, flight = table.state.active, table.events[-1]
    assert isinstance(flight, e.ShipMoved)
    if flight.gate is not Gate.LANDING:
        return
    table.emit(e.CruiserLanded(seat))
    side = tuple(table.setup.side_of(seat))
    if all(table.state.players[member].landed for member in side):
        table.emit(e.RaceWon(side))
