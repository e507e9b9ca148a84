"""What is shown of the state. Planetary cards and unpaid Repairs are secret until the game is over."""

from msgspec.structs import replace

from starturn_domain.kernel import Seat, Value

from .cards import Cards, Material
from .events import AnyEvent, PlanetaryStolen, RepairDealt
from .phases import Attack, Offer, Payout, Phase
from .pieces import Piece, PieceId
from .rules.reach import steps_left
from .state import Handover, State
from .table import Position

RESEARCH_TOKENS = 42
EMP_TOKENS = 12


class PlayerView(Value):
    lunar: Cards
    planetary_count: int
    planetary: Cards | None
    research: int
    emp: int
    plus_one: bool
    defense_card: bool
    repaired: bool
    repair: Material | None
    landed: bool


class YardView(Value):
    cards: Cards
    research: int
    emp: int


class TurnView(Value):
    """`moves` has the Ship that each paid Move serves, null for all. `steps` is what each Ship has left."""

    roll: tuple[int, int] | None
    moves: tuple[PieceId | None, ...]
    steps: dict[PieceId, int]
    built: bool
    attacked: bool
    won_attack: bool
    spared: tuple[PieceId, ...]
    offers: int
    undos: int
    ally_handovers: tuple[Handover, ...]


class PublicView(Value):
    round: int
    first: Seat | None
    active: Seat | None
    phase: Phase
    players: tuple[PlayerView, ...]
    pieces: dict[PieceId, Piece]
    yard: YardView
    turn: TurnView
    payout: Payout | None
    offer: Offer | None
    attack: Attack | None


class PrivateView(Value):
    hand: Cards
    repair: Material | None


def public_view(position: Position) -> PublicView:
    state = position.state
    return PublicView(
        round=state.round,
        first=state.first,
        active=None if state.first is None or state.phase is Phase.OVER else state.active,
        phase=state.phase,
        players=tuple([_player_view(position, seat) for seat in range(len(state.players))]),
        pieces=state.pieces,
        yard=YardView(
            state.yard,
            RESEARCH_TOKENS - sum([player.research for player in state.players]),
            EMP_TOKENS - sum([player.emp for player in state.players]),
        ),
        turn=_turn_view(state),
        payout=state.payout,
        offer=state.offer,
        attack=state.attack,
    )


def _player_view(position: Position, seat: Seat) -> PlayerView:
    state = position.state
    player, over = state.players[seat], state.phase is Phase.OVER
    return PlayerView(
        lunar=player.hand.lunar,
        planetary_count=player.hand.planetary_count,
        planetary=player.hand.planetary if over else None,
        research=player.research,
        emp=player.emp,
        plus_one=player.plus_one,
        defense_card=state.defense_cards[position.setup.side(seat)],
        repaired=player.repaired,
        repair=player.repair if over or player.repaired else None,
        landed=player.landed,
    )


def _turn_view(state: State) -> TurnView:
    turn, moves = state.turn, state.turn.progress.moves
    return TurnView(
        roll=turn.roll,
        moves=tuple([move.ship for move in moves]),
        steps={ship: steps_left(state, ship) for ship in state.ships_of(state.active)} if moves else {},
        built=turn.progress.built,
        attacked=turn.attacked,
        won_attack=turn.won_attack,
        spared=turn.spared,
        offers=turn.offers,
        undos=turn.undos,
        ally_handovers=turn.ally_handovers,
    )


def private_view(position: Position, seat: Seat) -> PrivateView:
    player = position.state.players[seat]
    return PrivateView(player.hand, player.repair)


def redact(event: AnyEvent, viewer: Seat | None) -> AnyEvent:
    if isinstance(event, RepairDealt) and viewer != event.seat:
        return replace(event, material=None)
    if isinstance(event, PlanetaryStolen) and viewer not in (event.seat, event.victim):
        return replace(event, material=None)
    return event
