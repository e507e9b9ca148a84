from enum import StrEnum

from msgspec import field

from starturn_domain.kernel import Seat, Value

from .board import Gate
from .cards import FULL_YARD, NO_CARDS, Cards, Material
from .content import SpaceId
from .phases import Attack, Offer, Payout, Phase
from .pieces import Piece, PieceId, fleet_of


class Player(Value):
    hand: Cards = NO_CARDS
    research: int = 0
    emp: int = 0
    plus_one: bool = False
    repair: Material | None = None
    repaired: bool = False
    launched: bool = False
    landed: bool = False


class PaidMove(Value):
    """`ship` is None for the first Move, which serves all. The rest is recorded at payment, for TX-26."""

    ship: PieceId | None
    research: int
    cruiser_unmoved: bool
    cruiser_flown: int

    def serves(self, ship: PieceId) -> bool:
        return self.ship in (None, ship)


class Progress(Value):
    """The part of a turn that an undo takes back."""

    moves: tuple[PaidMove, ...] = ()
    flown: dict[PieceId, int] = field(default_factory=dict)
    flown_before_token: dict[int, int] = field(default_factory=dict)
    flown_before_gate: dict[int, int] = field(default_factory=dict)
    gate_passed: Gate = Gate.NONE
    just_jumped: tuple[PieceId, ...] = ()
    built: bool = False


class ActionType(StrEnum):
    MOVE = "move"
    BUILD = "build"
    TRADE = "trade"


class Checkpoint(Value):
    """Everything that an undoable action can touch, as it was before that action."""

    action: ActionType
    player: Player
    pieces: dict[PieceId, Piece]
    yard: Cards
    progress: Progress


class Handover(Value):
    """One side of a trade between allies."""

    giver: Seat
    """The seat that gave the cards."""
    receiver: Seat
    """The seat that got them."""
    cards: Cards
    """What changed hands."""


class Withdrawal(Value):
    """An Attack that was called off."""

    ship: PieceId
    """The id of the attacking Ship."""
    target: PieceId
    """The id of the piece that was attacked."""


class Turn(Value):
    """`offered_by` has the maker of each offer so far. `may_offer` has the waiting seats that still can."""

    roll: tuple[int, int] | None = None
    progress: Progress = field(default_factory=Progress)
    checkpoints: tuple[Checkpoint, ...] = ()
    locked_moves: int = 0
    undos: int = 0
    offered_by: tuple[Seat, ...] = ()
    may_offer: tuple[Seat, ...] = ()
    pending_offers: tuple[Offer, ...] = ()
    ally_handovers: tuple[Handover, ...] = ()
    attacked: bool = False
    won_attack: bool = False
    stopped: PieceId | None = None
    withdrawals: tuple[Withdrawal, ...] = ()

    @property
    def spared(self) -> tuple[PieceId, ...]:
        return tuple({each.target: None for each in self.withdrawals}) if self.withdrawals else ()

    def flies_on_locked_moves(self, ship: PieceId) -> bool:
        """A flight on the steps of a locked Move is allowed, but cannot be undone (TX-55)."""
        return not any(move.serves(ship) for move in self.progress.moves[self.locked_moves :])


class State(Value):
    """`defense_cards` is indexed by side. `payout`, `offer` and `attack` exist only in their own phases."""

    players: tuple[Player, ...]
    defense_cards: tuple[bool, ...]
    pieces: dict[PieceId, Piece] = field(default_factory=dict)
    yard: Cards = FULL_YARD
    round: int = 0
    first: Seat | None = None
    active: Seat = 0
    phase: Phase = Phase.SETUP
    turn: Turn = field(default_factory=Turn)
    payout: Payout | None = None
    offer: Offer | None = None
    attack: Attack | None = None
    offers_made: int = 0
    attacks_declared: int = 0
    winners: tuple[Seat, ...] = ()

    def hand(self, seat: Seat) -> Cards:
        return self.players[seat].hand

    def pieces_of(self, seat: Seat) -> dict[PieceId, Piece]:
        return {name: piece for name, piece in self.pieces.items() if piece.owner == seat}

    def ships_of(self, seat: Seat) -> dict[PieceId, Piece]:
        return {name: self.pieces[name] for name in fleet_of(seat) if name in self.pieces}

    def pieces_on(self, space: SpaceId) -> dict[PieceId, Piece]:
        return {name: piece for name, piece in self.pieces.items() if piece.space == space}

    @property
    def open_attack(self) -> Attack:
        assert self.attack is not None
        return self.attack

    @property
    def open_offer(self) -> Offer:
        assert self.offer is not None
        return self.offer

    def offer_by(self, seat: Seat) -> Offer | None:
        """A seat has one offer at most, since a counter-offer replaces its pending one."""
        return next(
            (each for each in (self.offer, *self.turn.pending_offers) if each and each.by == seat), None
        )
