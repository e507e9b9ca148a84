"""What is shown of the state. Planetary cards and unpaid Repairs are secret until the game is over."""

from functools import lru_cache
from typing import TypeAlias

from msgspec.structs import replace

from starturn_domain.kernel import MatchDocument, Seat, Value

from .board import GATE_OF_ZONE
from .cards import Cards, Material
from .events import AnyEvent, PlanetaryStolen, RepairDealt
from .phases import Attack, Offer, Payout, Phase
from .pieces import Piece, PieceId
from .rules.reach import steps_left
from .state import Handover, Player, Progress, Withdrawal
from .table import Position

RESEARCH_TOKENS = 42
EMP_TOKENS = 12


class PlayerView(Value):
    """What everyone knows of one seat."""

    lunar: Cards
    """The Lunar cards in hand."""
    planetary_count: int
    """The number of Planetary cards in hand."""
    planetary: Cards | None
    """The Planetary cards in hand. It is null until the game is over."""
    research: int
    """The number of Research Tokens."""
    emp: int
    """The number of EMP tokens. With two, the seat's next double backfires."""
    plus_one: bool
    """Whether Plus One is unused."""
    defense_card: bool
    """Whether the player, or their team, still has the Defense card."""
    repaired: bool
    """Whether the Repair is paid."""
    repair: Material | None
    """The Repair's material. It is null unless the Repair is paid or the game is over."""
    landed: bool
    """Whether the Cruiser is on Terra Proxima."""


class YardView(Value):
    """What the Salvage Yard holds."""

    cards: Cards
    """Its material cards."""
    research: int
    """The number of Research Tokens."""
    emp: int
    """The number of EMP tokens."""


class LateToken(Value):
    """A Research Token that opens a barrier, and was bought after the turn's first Move (TX-26, TX-73)."""

    total: int
    """The tokens that the seat then held: 1, 3 or 7."""
    flown: int
    """The steps that the Cruiser had flown in this turn when the token was bought."""
    flown_at_moves: tuple[int | None, ...]
    """The same for each Move paid since. It is null if the Cruiser had not moved."""
    flown_at_crossing: int | None
    """The same for the flight that passed the barrier. It is null until then."""


class TurnView(Value):
    """What has happened in this turn."""

    roll: tuple[int, int] | None
    """The two production dice, or null if they are not rolled."""
    moves: tuple[PieceId | None, ...]
    """For each Move so far, the Ship that it serves. It is null for the first, which serves all."""
    steps: dict[PieceId, int]
    """By Ship, the steps left, once a Move is paid. A crossing on a new token may have fewer (TX-73)."""
    built: bool
    """Whether the turn's one piece is built."""
    attacked: bool
    """Whether an Attack has been rolled."""
    won_attack: bool
    """Whether an Attack was won, which allows a third Move."""
    spared: tuple[PieceId, ...]
    """The targets that the active seat has withdrawn from (TX-88)."""
    offers: int
    """How many trade offers have been made, by anyone."""
    undos: int
    """How many undos have been used (TX-96)."""
    ally_handovers: tuple[Handover, ...]
    """What allies have traded (TX-62, TX-63)."""
    offered_by: tuple[Seat, ...]
    """The seat that made each trade offer so far (TX-96)."""
    pending_offers: tuple[Offer, ...]
    """The open offers of waiting seats to the active seat, oldest first (TX-27)."""
    withdrawals: tuple[Withdrawal, ...]
    """The Attacks that were called off (TX-88)."""
    flown: dict[PieceId, int]
    """By Ship that has moved, the steps that it has flown."""
    locked_moves: int
    """How many of the Moves can no longer be undone, nor the flights on them (TX-55)."""
    late_tokens: tuple[LateToken, ...]
    """The tokens that limit a crossing in this turn (TX-73)."""
    just_jumped: tuple[PieceId, ...]
    """The Ships that must take a step or attack before their next jump (TX-96)."""
    stopped: PieceId | None
    """The Ship that lost an Attack, and stops for the turn (TX-49)."""
    may_offer: tuple[Seat, ...]
    """The waiting seats that have offers left, and have not waived them (TX-27)."""


class PublicView(Value):
    """What everyone may know."""

    round: int
    """The round, from 1. It is 0 during setup."""
    first: Seat | None
    """The seat that opens each round. It is null before the match starts."""
    active: Seat | None
    """The seat whose turn it is. It is null before the start and after the end."""
    phase: Phase
    """`setup`, `roll`, `backfire`, `production`, `steal`, `action`, `trade`, `attack` or `over`."""
    players: tuple[PlayerView, ...]
    """An item for each seat."""
    pieces: dict[PieceId, Piece]
    """Every piece on the board, by its id."""
    yard: YardView
    """The bank."""
    turn: TurnView
    """The turn so far."""
    payout: Payout | None
    """Production that waits for choices, or null."""
    offer: Offer | None
    """The trade offer that the turn is waiting on, or null."""
    attack: Attack | None
    """The Attack that is under way, or null."""


class PrivateView(Value):
    """What only one seat knows, until the game is over."""

    hand: Cards
    """All of the seat's cards, Lunar and Planetary."""
    repair: Material | None
    """The material of the seat's Repair card. It is null until that is dealt."""


Document: TypeAlias = MatchDocument[PublicView, PrivateView]


def public_view(position: Position) -> PublicView:
    state, setup = position.state, position.setup
    over = state.phase is Phase.OVER
    players, research, emp = [], RESEARCH_TOKENS, EMP_TOKENS
    for seat, player in enumerate(state.players):
        players.append(_player_view(player, state.defense_cards[setup.side(seat)], over))
        research -= player.research
        emp -= player.emp
    return PublicView(
        round=state.round,
        first=state.first,
        active=None if state.first is None or over else state.active,
        phase=state.phase,
        players=tuple(players),
        pieces=state.pieces,
        yard=YardView(state.yard, research, emp),
        turn=_turn_view(position),
        payout=state.payout,
        offer=state.offer,
        attack=state.attack,
    )


# Most moves change one player at most. The others keep their views, which a patch then skips by identity.
@lru_cache(maxsize=8192)
def _player_view(player: Player, defense_card: bool, over: bool) -> PlayerView:
    return PlayerView(
        lunar=player.hand.lunar,
        planetary_count=player.hand.planetary_count,
        planetary=player.hand.planetary if over else None,
        research=player.research,
        emp=player.emp,
        plus_one=player.plus_one,
        defense_card=defense_card,
        repaired=player.repaired,
        repair=player.repair if over or player.repaired else None,
        landed=player.landed,
    )


def _turn_view(position: Position) -> TurnView:
    state = position.state
    turn, moves = state.turn, state.turn.progress.moves
    return TurnView(
        roll=turn.roll,
        moves=tuple([move.ship for move in moves]) if moves else (),
        steps={ship: steps_left(position, ship) for ship in state.ships_of(state.active)} if moves else {},
        built=turn.progress.built,
        attacked=turn.attacked,
        won_attack=turn.won_attack,
        spared=turn.spared,
        offers=len(turn.offered_by),
        undos=turn.undos,
        ally_handovers=turn.ally_handovers,
        offered_by=turn.offered_by,
        pending_offers=turn.pending_offers,
        withdrawals=turn.withdrawals,
        flown=turn.progress.flown,
        locked_moves=turn.locked_moves,
        late_tokens=_late_tokens(turn.progress) if turn.progress.flown_before_token else (),
        just_jumped=turn.progress.just_jumped,
        stopped=turn.stopped,
        may_offer=turn.may_offer,
    )


def _late_tokens(progress: Progress) -> tuple[LateToken, ...]:
    moves = progress.moves
    return tuple(
        [
            LateToken(
                total,
                flown,
                tuple(
                    [
                        None if each.cruiser_unmoved else each.cruiser_flown
                        for each in moves
                        if each.research >= total
                    ]
                ),
                progress.flown_before_gate.get(total),
            )
            for total, flown in sorted(progress.flown_before_token.items())
            if moves and moves[0].research < total and total in GATE_OF_ZONE.values()
        ]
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
