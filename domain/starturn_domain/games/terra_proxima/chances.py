"""Each seat's chance of winning. docs/review.md says how the weights are fitted."""

from functools import lru_cache

from starturn_domain.kernel import ChanceModel, Prospects, Seat, paths

from .board import STEPS_PER_MOVE, Board, Gate
from .cards import LUNAR, PLANETARY, REFINES_INTO, Cards, Material
from .content import SpaceId, Terrain
from .phases import Phase
from .pieces import Piece, PieceKind
from .rules.building import REPAIR_CARDS
from .table import Position

CARDS_FOR_A_TOKEN = len(PLANETARY)
CARDS_TO_WIN = Gate.LANDING * CARDS_FOR_A_TOKEN + REPAIR_CARDS
CARDS_A_ROLL = 0.6
"""About what a leading player gains."""
FAR = 9

WEIGHTS = {
    "cards_paid": (0.255, 0.11),
    "cards_gathered": (0.303, 0.33),
    "next_token": (0.212, 0.131),
    "spare_cards": (0.738, 0.039),
    "planetary_income": (2.54, 0.162),
    "lunar_income": (0.431, 0.431),
    "variety": (0.902, 0.284),
    "pieces": (2.61, 1.89),
    "depth": (0.661, 0.0428),
    "approach": (0.0999, 0.0999),
    "landing": (0.0701, 0.0701),
    "emp_safety": (1.26, 0.362),
    "defense_card": (3.04, 0.112),
    "tempo": (0.648, 2.16),
}


def prospects(position: Position) -> Prospects:
    setup = position.setup
    pieces: list[list[Piece]] = [[] for _ in range(setup.seats)]
    for piece in position.state.pieces.values():
        pieces[piece.owner].append(piece)
    seats = [_features(position, seat, own) for seat, own in enumerate(pieces)]
    sides = seats
    if setup.sides < setup.seats:
        teams = [seats[side :: setup.sides] for side in range(setup.sides)]
        sides = [{name: sum([each[name] for each in team]) / len(team) for name in team[0]} for team in teams]
    cards = CARDS_TO_WIN - max([side["cards_gathered"] for side in sides])
    landed = max([side["landing"] for side in sides])
    return Prospects(
        sides,
        rounds_left=cards / (CARDS_A_ROLL * setup.seats) + 1 - landed,
        rounds_to_draw=setup.options.round_limit - position.state.round + 1,
        sides=[setup.side(seat) for seat in range(setup.seats)],
    )


def _features(position: Position, seat: Seat, pieces: list[Piece]) -> dict[str, float]:
    state, setup = position.state, position.setup
    player, board = state.players[seat], setup.board
    tokens = Gate.LANDING - player.research
    paid = CARDS_FOR_A_TOKEN * player.research + REPAIR_CARDS * player.repaired
    for_a_token, needed, spare = _hand(
        player.hand, min(tokens, 2), None if player.repaired else player.repair
    )
    planetary, lunar, variety = _production(board, tuple([piece.space for piece in pieces]))
    cruiser = next((piece.space for piece in pieces if piece.kind is PieceKind.CRUISER), "")
    steps = _steps_to_land(board).get(cruiser, FAR)
    acting = seat == state.active and state.phase is not Phase.ROLL
    # The nearer a player is to the last token, the more the Cruiser's place counts, and production less.
    readiness = ((paid + needed) / CARDS_TO_WIN) ** 4
    rolls = setup.seats * (1 - readiness / 2) / 4
    can_land = paid == CARDS_TO_WIN and steps <= 2 * STEPS_PER_MOVE
    return {
        "cards_paid": paid,
        # These include the cards paid, so that buying a token never looks like a loss.
        "cards_gathered": paid + needed,
        "next_token": paid + for_a_token**2 / CARDS_FOR_A_TOKEN,
        "spare_cards": spare + player.plus_one,
        "planetary_income": planetary * rolls,
        "lunar_income": lunar * rolls,
        "variety": variety,
        "pieces": len(pieces),
        "depth": -steps,
        "approach": -steps * readiness,
        "landing": 1 if player.landed else can_land * (0.9 if acting else 0.5),
        "emp_safety": -(player.emp == 2),
        "defense_card": state.defense_cards[setup.side(seat)],
        "tempo": -((seat - state.active) % setup.seats) / setup.seats - _turn_used(position, seat),
    }


def _turn_used(position: Position, seat: Seat) -> float:
    """Roughly how much of its turn the active seat has spent."""
    state = position.state
    if seat != state.active or state.phase is Phase.ROLL:
        return 0
    return 0.3 + 0.3 * state.turn.attacked + 0.2 * bool(state.turn.progress.flown)


@lru_cache(maxsize=8192)
def _hand(hand: Cards, tokens: int, repair: Material | None) -> tuple[float, float, float]:
    """The cards, held or refinable, for the next token; for `tokens` and the Repair; and the rest."""
    for_a_token = needed = 0.0
    for raw, refined in REFINES_INTO.items():
        wanted = [tokens + REPAIR_CARDS * (material is repair) for material in refined]
        held = [hand[material] for material in refined]
        needed += min(sum(wanted), sum(map(min, held, wanted)) + hand[raw] // 2)
        for_a_token += min(len(refined), sum(map(bool, held)) + hand[raw] // 2)
    return for_a_token if tokens else CARDS_FOR_A_TOKEN, needed, hand.value / 2 - needed


@lru_cache(maxsize=4096)
def _production(board: Board, spaces: tuple[SpaceId, ...]) -> tuple[float, float, int]:
    """The Planetary and the Lunar cards that a roll gives these pieces, and how many materials they are."""
    planetary = lunar = 0.0
    bodies = [board[space] for space in spaces if board[space].is_body]
    for body in bodies:
        cards = 1 - (1 - len(body.numbers) / 6) ** 2
        if body.material in LUNAR:
            lunar += cards
        else:
            planetary += cards
    return planetary, lunar, len({body.material for body in bodies})


@lru_cache(maxsize=16)
def _steps_to_land(board: Board) -> dict[SpaceId, int]:
    centre = [space.id for space in board.content.spaces if space.terrain is Terrain.TERRA_PROXIMA]
    return paths.distances(centre, lambda at: [space.id for space in board.adjacent[at]])


MODEL = ChanceModel(prospects, WEIGHTS)
