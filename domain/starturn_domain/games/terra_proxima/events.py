from enum import StrEnum
from typing import TypeAlias

from starturn_domain.kernel import Event, Seat

from .board import Gate
from .cards import Cards, Material
from .content import SpaceId
from .phases import Claim, Outcome, Stage
from .pieces import PieceId, PieceKind
from .state import ActionType


class Deed(Event):
    """An event about one seat."""

    seat: Seat


class SuppliesDealt(Deed):
    """The starting cards, with a Plus One card and the side's Defense card."""

    cards: Cards


class StartRolled(Deed):
    dice: tuple[int, int]


class FirstPlayerChosen(Deed):
    pass


class CruiserPlaced(Deed):
    pad: SpaceId


class RepairDealt(Deed):
    """`material` is null for everyone but its holder."""

    material: Material | None


class TurnBegan(Deed):
    round: int


class ProductionRolled(Deed):
    dice: tuple[int, int]


class EmpSucceeded(Deed):
    pass


class EmpBackfired(Deed):
    pass


class ProductionHeld(Event):
    claims: tuple[Claim, ...]
    in_order: bool


class CardsProduced(Deed):
    cards: Cards
    lost: Cards


class StealOpened(Deed):
    pass


class PlanetaryStolen(Deed):
    """`material` is null for everyone but thief and victim."""

    victim: Seat
    material: Material | None


class LunarStolen(Deed):
    victim: Seat
    material: Material


class StealSkipped(Deed):
    pass


class ActionPhaseBegan(Deed):
    pass


class FreeMoveGranted(Deed):
    pass


class MovePaid(Deed):
    cards: Cards
    ship: PieceId | None


class ShipMoved(Deed):
    """`path` ends at the destination; neighbours in it that do not touch are a wormhole jump."""

    ship: PieceId
    origin: SpaceId
    path: tuple[SpaceId, ...]
    steps: int
    gate: Gate


class CruiserLanded(Deed):
    pass


class YardTraded(Deed):
    give: Cards
    take: Material


class PlusOnePlayed(Deed):
    take: Material


class CardsJettisoned(Deed):
    cards: Cards


class TradeOffered(Deed):
    offer: int
    to: Seat
    give: Cards
    take: Cards


class TradeAccepted(Deed):
    """`give` and `take` are from the side of `seat`, who accepts."""

    partner: Seat
    give: Cards
    take: Cards


class TradeDeclined(Deed):
    pass


class OfferClosed(Deed):
    pass


class PieceBuilt(Deed):
    piece: PieceId
    kind: PieceKind
    at: SpaceId
    cards: Cards


class ResearchEarned(Deed):
    cards: Cards
    total: int


class RepairPaid(Deed):
    cards: Cards


class AttackDeclared(Deed):
    attack: int
    ship: PieceId
    defender: Seat
    target: PieceId
    at: SpaceId
    follow_up: bool


class AttackPaused(Event):
    """The Attack waits at `stage` for these seats."""

    stage: Stage
    seats: tuple[Seat, ...]


class SupportOffered(Deed):
    wager: Cards


class SupportDeclined(Deed):
    pass


class SupportRetracted(Deed):
    pass


class SupportChosen(Deed):
    supporter: Seat | None


class DefensePlayed(Deed):
    pass


class DefenseDeclined(Deed):
    pass


class AttackWithdrawn(Deed):
    pass


class AttackResolved(Deed):
    """Each pair has the attacker first."""

    dice: tuple[int, int]
    totals: tuple[int, int]
    outcome: Outcome


class Penalty(StrEnum):
    BACKFIRE = "backfire"
    DEFEAT = "defeat"
    WAGER = "wager"


class CardsForfeited(Deed):
    cards: Cards
    penalty: Penalty


class LootTaken(Deed):
    cards: Cards


class ShipRetreated(Deed):
    ship: PieceId
    to: SpaceId


class RewardTaken(Deed):
    cards: Cards


class AttackEnded(Deed):
    pass


class ActionUndone(Deed):
    action: ActionType


class TurnEnded(Deed):
    pass


class RaceWon(Event):
    winners: tuple[Seat, ...]


class RoundLimitReached(Event):
    rounds: int


SetupEvent: TypeAlias = SuppliesDealt | StartRolled | FirstPlayerChosen | CruiserPlaced | RepairDealt
TurnEvent: TypeAlias = TurnBegan | ActionPhaseBegan | ActionUndone | TurnEnded | RaceWon | RoundLimitReached
ProductionEvent: TypeAlias = (
    ProductionRolled | ProductionHeld | CardsProduced
    | EmpSucceeded | EmpBackfired | StealOpened | PlanetaryStolen | LunarStolen | StealSkipped
)  # fmt: skip
MoveEvent: TypeAlias = FreeMoveGranted | MovePaid | ShipMoved | CruiserLanded
TradeEvent: TypeAlias = (
    YardTraded | PlusOnePlayed | CardsJettisoned | TradeOffered | TradeAccepted | TradeDeclined | OfferClosed
)
BuildEvent: TypeAlias = PieceBuilt | ResearchEarned | RepairPaid
DeclarationEvent: TypeAlias = (
    AttackDeclared | AttackPaused | SupportOffered | SupportDeclined | SupportRetracted | SupportChosen
    | DefensePlayed | DefenseDeclined | AttackWithdrawn
)  # fmt: skip
AftermathEvent: TypeAlias = (
    AttackResolved | CardsForfeited | LootTaken | ShipRetreated | RewardTaken | AttackEnded
)

AnyEvent: TypeAlias = (
    SetupEvent | TurnEvent | ProductionEvent | MoveEvent | TradeEvent | BuildEvent
    | DeclarationEvent | AftermathEvent
)  # fmt: skip
