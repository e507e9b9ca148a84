"""The order of play, undo and the ending (TX-7, TX-8, TX-53 to TX-58, TX-92, TX-93)."""

from starturn_domain.kernel import Option, Seat, require

from ..cards import ONE_OF_EACH_LUNAR, Cards, has_stake
from ..commands import EndTurn, Undo
from ..events import (
    ActionPhaseBegan,
    ActionUndone,
    CruiserLanded,
    FreeMoveGranted,
    RaceWon,
    RoundLimitReached,
    TurnBegan,
    TurnEnded,
)
from ..state import State
from ..table import Position, Table
from .reach import is_hemmed_in


def begin_turn(table: Table, seat: Seat, round_number: int) -> None:
    table.emit(TurnBegan(seat, round_number))
    if round_number == 1:
        begin_actions(table)


def begin_actions(table: Table) -> None:
    seat = table.state.active
    table.emit(ActionPhaseBegan(seat))
    if table.setup.options.free_move_when_stranded and _stranded(table, seat):
        table.emit(FreeMoveGranted(seat))


def _stranded(position: Position, seat: Seat) -> bool:
    state, board = position.state, position.setup.board
    on_a_body = any(board[piece.space].is_body for piece in state.pieces_of(seat).values())
    return not on_a_body and not can_pay_for_move(state.hand(seat))


def can_pay_for_move(hand: Cards) -> bool:
    return has_stake(hand) or hand.holds(ONE_OF_EACH_LUNAR)


def must_launch(state: State) -> bool:
    """TX-68. Someone who traded away every way to pay is not held to it until they can."""
    player = state.players[state.active]
    return not player.launched and bool(state.turn.progress.moves or can_pay_for_move(player.hand))


def _may_end_turn(position: Position, seat: Seat) -> bool:
    return not must_launch(position.state) or is_hemmed_in(position, seat)


def end_turn(table: Table, seat: Seat, command: EndTurn) -> None:
    require(_may_end_turn(table, seat), "TX-68", "Fly your Cruiser off its Launch Pad before anything else.")
    table.emit(TurnEnded(seat))
    state, following = table.state, (seat + 1) % table.setup.seats
    if following != state.first:
        begin_turn(table, following, state.round)
    elif state.round < table.setup.options.round_limit:
        begin_turn(table, following, state.round + 1)
    else:
        table.emit(RoundLimitReached(state.round))


def end_turn_options(position: Position, seat: Seat) -> list[Option]:
    return [Option("End your turn", "Turn", (), EndTurn())] if _may_end_turn(position, seat) else []


def land(table: Table, seat: Seat) -> None:
    table.emit(CruiserLanded(seat))
    side = tuple(other for other in range(table.setup.seats) if table.setup.same_side(seat, other))
    if all(table.state.players[member].landed for member in side):
        table.emit(RaceWon(side))


def undo(position: Position, seat: Seat, command: Undo) -> ActionUndone:
    turn = position.state.turn
    require(turn.checkpoints, "TX-55", "Nothing can be undone: what came before is locked or final.")
    require(turn.undos < position.setup.options.undos_per_turn, "TX-96", "You have used this turn's undos.")
    return ActionUndone(seat, turn.checkpoints[-1].action)


def undo_options(position: Position, seat: Seat) -> list[Option]:
    return [
        Option(f"Undo your last {undone.action.title()} action", "Turn", (), command)
        for command, undone in position.allowed(seat, undo, [Undo()])
    ]
