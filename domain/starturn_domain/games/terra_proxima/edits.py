"""Small changes to the state, which the reducers share."""

from typing import Any

from msgspec.structs import replace

from starturn_domain.kernel import Seat, with_item

from .cards import NO_CARDS, Cards
from .content import SpaceId
from .pieces import PieceId
from .state import ActionType, Checkpoint, State


def with_player(state: State, seat: Seat, **changes: Any) -> State:
    return replace(state, players=with_item(state.players, seat, replace(state.players[seat], **changes)))


def with_turn(state: State, **changes: Any) -> State:
    return replace(state, turn=replace(state.turn, **changes))


def with_progress(state: State, **changes: Any) -> State:
    return with_turn(state, progress=replace(state.turn.progress, **changes))


def with_defense_card(state: State, side: int, *, held: bool) -> State:
    return replace(state, defense_cards=with_item(state.defense_cards, side, held))


def with_piece_at(state: State, piece: PieceId, space: SpaceId) -> State:
    return replace(state, pieces=state.pieces | {piece: replace(state.pieces[piece], space=space)})


def yard_exchange(state: State, seat: Seat, *, pay: Cards = NO_CARDS, take: Cards = NO_CARDS) -> State:
    player, gain = state.players[seat], take - pay
    players = with_item(state.players, seat, replace(player, hand=player.hand + gain))
    return replace(state, players=players, yard=state.yard - gain)


def hand_over(state: State, giver: Seat, receiver: Seat, cards: Cards) -> State:
    state = with_player(state, giver, hand=state.hand(giver) - cards)
    return with_player(state, receiver, hand=state.hand(receiver) + cards)


def undoable(state: State, action: ActionType) -> State:
    """Saves the position before an action. An action of another type locks all earlier ones (TX-55)."""
    turn, saved = state.turn, state.turn.checkpoints
    locked = turn.locked_moves if action is ActionType.MOVE else len(turn.progress.moves)
    if saved and saved[-1].action is not action:
        saved = ()
    now = Checkpoint(action, state.players[state.active], state.pieces, state.yard, turn.progress)
    return replace(state, turn=replace(turn, checkpoints=(*saved, now), locked_moves=locked))


def final(state: State) -> State:
    """Locks every action so far. Undo goes newest first, so it stops at a final action (TX-89)."""
    turn = state.turn
    if not turn.checkpoints and not turn.progress.moves:
        return state
    return replace(state, turn=replace(turn, checkpoints=(), locked_moves=len(turn.progress.moves)))


def undone(state: State) -> State:
    *earlier, last = state.turn.checkpoints
    state = with_turn(state, checkpoints=tuple(earlier), progress=last.progress, undos=state.turn.undos + 1)
    players = with_item(state.players, state.active, last.player)
    return replace(state, players=players, pieces=last.pieces, yard=last.yard)
