"""How far a Ship can get this turn, and where it may stop (TX-19 to TX-26, TX-69 to TX-74)."""

from collections.abc import Container, Iterable
from typing import TypeAlias

from starturn_domain.kernel import Seat

from ..board import STEPS_PER_MOVE, Board, Budgets, Gate, Route, highest_gate
from ..content import SpaceId
from ..pieces import PIECES_PER_SPACE, Piece, PieceId, PieceKind, cruiser_of
from ..state import Progress, State
from ..table import Position

_GATES = tuple(Gate)

Reach: TypeAlias = tuple[SpaceId, Budgets, bool, int]
"""The arguments of `Board.stops`: a Ship's space, its budgets, whether it may jump, and its fewest steps."""


def clearance(state: State, ship: PieceId) -> Gate:
    """The highest gate that the Ship may pass. A Scout passes none (TX-25)."""
    piece = state.pieces[ship]
    player = state.players[piece.owner]
    return highest_gate(player.research, player.repaired) if piece.kind is PieceKind.CRUISER else Gate.NONE


def can_jump(state: State, ship: PieceId) -> bool:
    return state.round > 1 and ship in [move.ship for move in state.turn.progress.moves]


def is_grounded(state: State, ship: PieceId) -> bool:
    owner = state.pieces[ship].owner
    return ship == state.turn.stopped or (state.players[owner].landed and ship == cruiser_of(owner))


def pooled_steps(progress: Progress, ship: PieceId) -> int:
    steps = -progress.flown.get(ship, 0)
    for move in progress.moves:
        if move.serves(ship):
            steps += STEPS_PER_MOVE
    return steps


def steps_left(position: Position, ship: PieceId, through: Gate = Gate.NONE) -> int:
    """The steps that the Ship has left if it passes every gate up to `through`."""
    state, progress = position.state, position.state.turn.progress
    if is_grounded(state, ship):
        return 0
    steps = pooled_steps(progress, ship)
    if (through or progress.gate_passed) and progress.moves and state.pieces[ship].kind is PieceKind.CRUISER:
        for gate in _GATES:
            if progress.moves[0].research < gate <= max(through, progress.gate_passed):
                cap = _steps_to_cross if position.setup.caps_only_the_crossing else _steps_since_the_token
                steps = min(steps, cap(progress, ship, gate))
    return max(steps, 0)


def _steps_to_cross(progress: Progress, cruiser: PieceId, gate: Gate) -> int:
    """The steps left for passing a gate whose token was bought after the first Move (TX-26, TX-73).

    The crossing may begin with any Move paid after the token, and then has the steps of the Moves from that
    one on. One of those must name the Cruiser, or be paid before it moved.
    """
    flown, best = progress.flown.get(cruiser, 0), 0
    approach = progress.flown_before_gate.get(gate, flown)
    for index, move in enumerate(progress.moves):
        earlier, later = progress.moves[:index], progress.moves[index:]
        if move.research >= gate and any(each.ship == cruiser or each.cruiser_unmoved for each in later):
            # A Cruiser that was under way spends the rest of its earlier Moves on the approach.
            rest = (
                0 if move.cruiser_unmoved else STEPS_PER_MOVE * sum(each.serves(cruiser) for each in earlier)
            )
            began = max(move.cruiser_flown, min(approach, rest))
            best = max(best, STEPS_PER_MOVE * len(later) - (flown - began))
    return best


def _steps_since_the_token(progress: Progress, cruiser: PieceId, gate: Gate) -> int:
    """As `_steps_to_cross`, but for version 1, which counts every step flown since the token was bought."""
    paid_since = [move for move in progress.moves if move.research >= gate]
    if not any(move.ship == cruiser or move.cruiser_unmoved for move in paid_since):
        return 0
    flown_since = progress.flown.get(cruiser, 0) - progress.flown_before_token[gate]
    return STEPS_PER_MOVE * len(paid_since) - flown_since


def destinations(position: Position, ship: PieceId) -> dict[SpaceId, Route]:
    """Each space that the Ship can fly to now, by the route that leaves it the most steps."""
    found = _stops(position, ship).copy()
    if found:
        for space in closed_to(position, position.state.pieces[ship].owner):
            found.pop(space, None)
    return found


def route_to(position: Position, ship: PieceId, space: SpaceId) -> Route | None:
    """The one of `destinations`, if it is among them."""
    there = [piece for piece in position.state.pieces.values() if piece.space == space]
    if there and closed_spaces(
        position.setup.board, there, position.setup.side_of(position.state.pieces[ship].owner)
    ):
        return None
    return _stops(position, ship).get(space)


def _stops(position: Position, ship: PieceId) -> dict[SpaceId, Route]:
    reach = reach_of(position, ship)
    return position.setup.board.stops(*reach) if reach else {}


def reach_of(position: Position, ship: PieceId) -> Reach | None:
    """All that decides where the Ship can stop, other pieces aside. It is None if the Ship cannot fly."""
    state, progress = position.state, position.state.turn.progress
    if not progress.moves or is_grounded(state, ship):
        return None
    origin, fewest = state.pieces[ship].space, int(ship in progress.just_jumped)
    return origin, _budgets(position, ship), can_jump(state, ship), fewest


def _budgets(position: Position, ship: PieceId) -> Budgets:
    highest, progress = clearance(position.state, ship), position.state.turn.progress
    if highest <= progress.moves[0].research:
        return ((pooled_steps(progress, ship), highest),)
    return tuple({steps_left(position, ship, gate): gate for gate in _GATES if gate <= highest}.items())


def closed_spaces(board: Board, pieces: Iterable[Piece], side: Container[Seat]) -> set[SpaceId]:
    """Spaces that are full or hold an opponent of `side` (TX-10, TX-60). The centre never fills (TX-91)."""
    closed: set[SpaceId] = set()
    counts: dict[SpaceId, int] = {}
    for piece in pieces:
        count = counts[piece.space] = counts.get(piece.space, 0) + 1
        if count >= PIECES_PER_SPACE or piece.owner not in side:
            closed.add(piece.space)
    return closed - board.centre


def closed_to(position: Position, seat: Seat) -> set[SpaceId]:
    return closed_spaces(position.setup.board, position.state.pieces.values(), position.setup.side_of(seat))


def is_hemmed_in(position: Position, seat: Seat) -> bool:
    """Whether other pieces occupy every space that the Cruiser could reach from its pad in one Move."""
    pad = position.state.pieces[cruiser_of(seat)].space
    return position.setup.board.opening_stops(pad) <= closed_to(position, seat)
