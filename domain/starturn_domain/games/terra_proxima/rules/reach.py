"""How far a Ship can get this turn, and where it may stop (TX-19 to TX-26, TX-69 to TX-74)."""

from starturn_domain.kernel import Seat

from ..board import STEPS_PER_MOVE, Gate, Route
from ..content import SpaceId, Terrain
from ..pieces import PIECES_PER_SPACE, PieceId, PieceKind, cruiser_of
from ..state import Progress, State
from ..table import Position

_GATES = tuple(Gate)


def clearance(state: State, ship: PieceId) -> Gate:
    """The highest gate that the Ship's owner has opened for it."""
    piece = state.pieces[ship]
    if piece.kind is not PieceKind.CRUISER:
        return Gate.NONE
    player = state.players[piece.owner]
    highest = max(gate for gate in _GATES if gate <= player.research)
    return highest if player.repaired else min(highest, Gate.NEBULA)


def can_jump(state: State, ship: PieceId) -> bool:
    return state.round > 1 and any(move.ship == ship for move in state.turn.progress.moves)


def is_grounded(state: State, ship: PieceId) -> bool:
    piece = state.pieces[ship]
    return ship == state.turn.stopped or (
        piece.kind is PieceKind.CRUISER and state.players[piece.owner].landed
    )


def pooled_steps(progress: Progress, ship: PieceId) -> int:
    return STEPS_PER_MOVE * sum(move.serves(ship) for move in progress.moves) - progress.flown.get(ship, 0)


def steps_left(state: State, ship: PieceId, through: Gate = Gate.NONE) -> int:
    """The steps that the Ship has left if it passes every gate up to `through`."""
    progress = state.turn.progress
    if is_grounded(state, ship):
        return 0
    steps = pooled_steps(progress, ship)
    if state.pieces[ship].kind is PieceKind.CRUISER:
        for gate in _GATES:
            if (
                gate <= max(through, progress.gate_passed)
                and progress.moves
                and progress.moves[0].research < gate
            ):
                steps = min(steps, _steps_on_a_late_token(progress, ship, gate))
    return max(steps, 0)


def _steps_on_a_late_token(progress: Progress, cruiser: PieceId, gate: Gate) -> int:
    """TX-26 and TX-73: only the Moves paid since the token count, and one of them must be the Cruiser's."""
    paid_since = [move for move in progress.moves if move.research >= gate]
    if not any(move.ship == cruiser or move.cruiser_unmoved for move in paid_since):
        return 0
    flown_since = progress.flown.get(cruiser, 0) - progress.flown_before_token[gate]
    return STEPS_PER_MOVE * len(paid_since) - flown_since


def destinations(position: Position, ship: PieceId) -> dict[SpaceId, Route]:
    """Each space that the Ship can fly to now, by the route that leaves it the most steps."""
    state, board = position.state, position.setup.board
    if not state.turn.progress.moves or is_grounded(state, ship):
        return {}
    piece, jumps = state.pieces[ship], can_jump(state, ship)
    fewest = int(ship in state.turn.progress.just_jumped)
    closed = closed_spaces(position, piece.owner)
    best: dict[SpaceId, Route] = {}
    spare: dict[SpaceId, int] = {}
    for budget, gate in _budgets(state, ship).items():
        for space, route in board.routes(piece.space, gate, jumps).items():
            if route.steps > budget:
                break
            is_open = space not in closed and board[space].terrain is not Terrain.OBSTACLE
            if is_open and route.steps >= fewest and budget - route.steps > spare.get(space, -1):
                best[space], spare[space] = route, budget - route.steps
    return best


def _budgets(state: State, ship: PieceId) -> dict[int, Gate]:
    """For each number of steps that the Ship could have, the highest gate that leaves it so many."""
    highest = clearance(state, ship)
    return {steps_left(state, ship, gate): gate for gate in _GATES if gate <= highest}


def closed_spaces(position: Position, seat: Seat) -> set[SpaceId]:
    """Spaces that hold an opponent or are full (TX-10, TX-60). Terra Proxima never fills (TX-91)."""
    setup, closed = position.setup, set()
    counts: dict[SpaceId, int] = {}
    for piece in position.state.pieces.values():
        counts[piece.space] = counts.get(piece.space, 0) + 1
        blocks = counts[piece.space] >= PIECES_PER_SPACE or not setup.same_side(seat, piece.owner)
        if blocks and setup.board[piece.space].terrain is not Terrain.TERRA_PROXIMA:
            closed.add(piece.space)
    return closed


def is_hemmed_in(position: Position, seat: Seat) -> bool:
    """Whether other pieces take every space that one Move could bring the Cruiser to."""
    board, closed = position.setup.board, closed_spaces(position, seat)
    routes = board.routes(position.state.pieces[cruiser_of(seat)].space, Gate.NONE, False)
    near = (space for space, route in routes.items() if route.steps <= STEPS_PER_MOVE)
    return all(space in closed or board[space].terrain is Terrain.OBSTACLE for space in near)
