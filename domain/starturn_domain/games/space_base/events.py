from typing import TypeAlias

from starturn_domain.kernel import Event, Seat

from .cards.effects import Effect
from .cards.sides import Haul
from .choices import Choice, Kind
from .state import Ending, Pair, Phase, Take

Ids: TypeAlias = tuple[str, ...]


class HandDealt(Event):
    """Without a seat, these are in everyone's hand."""

    seat: Seat | None
    cards: Ids


class ShipyardRefilled(Event):
    level: int
    cards: Ids
    slid: bool


class ColoniesLaidOut(Event):
    cards: Ids


class MarketRefilled(Event):
    cards: Ids


class MiningStationRefilled(Event):
    dice: Ids


class DieDealt(Event):
    seat: Seat
    die: str


class ShipsDrawn(Event):
    seat: Seat
    cards: Ids


class ShipsReturned(Event):
    seat: Seat
    cards: Ids


class PatrolRolled(Event):
    """`card` is the shipyard card that gets a token."""

    ship: bool
    card: str | None


SupplyEvent: TypeAlias = (HandDealt | ShipyardRefilled | ColoniesLaidOut | MarketRefilled) | (
    MiningStationRefilled | DieDealt | ShipsDrawn | ShipsReturned | PatrolRolled
)


class FirstPlayerChosen(Event):
    seat: Seat


class TurnBegan(Event):
    seat: Seat
    round: int


class PhaseBegan(Event):
    phase: Phase
    seats: tuple[Seat, ...]


class WindowPassed(Event):
    seat: Seat
    whole_turn: bool


class IncomeCollected(Event):
    seat: Seat
    credits: int


class EndTriggered(Event):
    seat: Seat


class EndPostponed(Event):
    seat: Seat
    card: str
    lowered: tuple[Seat, ...]
    to: int


class TieBreakCalled(Event):
    seats: tuple[Seat, ...]


class GameEnded(Event):
    winners: tuple[Seat, ...]
    ending: Ending


TurnEvent: TypeAlias = (FirstPlayerChosen | TurnBegan | PhaseBegan | WindowPassed) | (
    IncomeCollected | EndTriggered | EndPostponed | TieBreakCalled | GameEnded
)


class DieSet(Event):
    seat: Seat
    number: int


class DiceRolled(Event):
    seat: Seat
    dice: Pair


class DiceRerolled(Event):
    seat: Seat
    dice: Pair
    bonus: bool


class OwnDiceRolled(Event):
    seat: Seat
    dice: Pair


class PlutoniumRolled(Event):
    seat: Seat
    rolled: int
    showing: Ids


class DieStored(Event):
    seat: Seat
    die: str


class BonusRollEarned(Event):
    seat: Seat
    source: str | None


class BonusRolled(Event):
    seat: Seat
    dice: Pair


RollEvent: TypeAlias = (DieSet | DiceRolled | DiceRerolled | OwnDiceRolled) | (
    PlutoniumRolled | DieStored | BonusRollEarned | BonusRolled
)


class OwnDiceTaken(Event):
    seat: Seat
    dice: Pair


class StoredDieSpent(Event):
    seat: Seat
    die: str


class SumShifted(Event):
    seat: Seat
    source: str
    by: int
    sector: int


class DieModified(Event):
    seat: Seat
    dice: Pair


class DiceAllocated(Event):
    seat: Seat
    take: Take
    sectors: tuple[int, ...]


class SectorDoubled(Event):
    seat: Seat
    card: str
    sector: int


class RewardsCollected(Event):
    seat: Seat


AllocationEvent: TypeAlias = (OwnDiceTaken | StoredDieSpent | SumShifted) | (
    DieModified | DiceAllocated | SectorDoubled | RewardsCollected
)


class SectorActivated(Event):
    seat: Seat
    sector: int


class ArrowFollowed(Event):
    seat: Seat
    sector: int
    deployed: bool


class CardActivated(Event):
    seat: Seat
    card: str
    gained: Haul
    charged: bool


class ResourcesGained(Event):
    """Without a card or a die as its source, this is a seat's starting bonus."""

    seat: Seat
    source: str | None
    gained: Haul


class OngoingApplied(Event):
    seat: Seat
    card: str
    gained: Haul


class VpLost(Event):
    seat: Seat
    vp: int


class AbilityUsed(Event):
    seat: Seat
    card: str
    charges: int


class ChargePlaced(Event):
    seat: Seat
    card: str


class ChargeMoved(Event):
    seat: Seat
    card: str
    to: str


RewardEvent: TypeAlias = (SectorActivated | ArrowFollowed | CardActivated | ResourcesGained) | (
    OngoingApplied | VpLost | AbilityUsed | ChargePlaced | ChargeMoved
)


class ChoicesOpened(Event):
    seat: Seat
    choices: tuple[Choice, ...]


class ChoiceSettled(Event):
    seat: Seat
    kind: Kind
    skipped: bool


class EffectQueued(Event):
    seat: Seat
    card: str | None
    effect: Effect


class EffectReached(Event):
    seat: Seat
    card: str | None


ChoiceEvent: TypeAlias = ChoicesOpened | ChoiceSettled | EffectQueued | EffectReached


class CardBought(Event):
    seat: Seat
    card: str
    paid: int
    extra: bool
    token: bool


class ShipClaimed(Event):
    seat: Seat
    card: str
    token: bool


class DeckSearched(Event):
    """Only the searcher is told what it `found`."""

    seat: Seat
    level: int
    found: Ids | None


class UpgradeBought(Event):
    seat: Seat
    card: str
    paid: int


class DieBought(Event):
    seat: Seat
    die: str
    paid: int


class ShoppingEnded(Event):
    seat: Seat


PurchaseEvent: TypeAlias = CardBought | ShipClaimed | DeckSearched | UpgradeBought | DieBought | ShoppingEnded


class CardStationed(Event):
    seat: Seat
    card: str
    sector: int


class CardDeployed(Event):
    seat: Seat
    card: str
    sector: int


class SectorsSwapped(Event):
    seat: Seat
    one: int
    other: int


class CardsSwapped(Event):
    seat: Seat
    card: str
    other: str


class DeployedMoved(Event):
    seat: Seat
    sector: int


ConsoleEvent: TypeAlias = CardStationed | CardDeployed | SectorsSwapped | CardsSwapped | DeployedMoved


class CubePlaced(Event):
    seat: Seat
    number: int


class CubeBought(Event):
    seat: Seat
    slot: int
    number: int
    paid: int


class CubeMoved(Event):
    seat: Seat
    number: int
    to: int


class ForecastAccepted(Event):
    """Without a buy slot to return to, the seat's last cube now lies on the number `cube`."""

    seat: Seat
    cube: int
    slot: int | None


ForecastEvent: TypeAlias = CubePlaced | CubeBought | CubeMoved | ForecastAccepted


class TrackAdvanced(Event):
    space: int
    level: int | None


class OverrunDrawn(Event):
    """Nobody is told the `card`."""

    seat: Seat
    level: int
    card: str | None


class SectorOverrun(Event):
    seat: Seat
    sector: int


class SectorCured(Event):
    seat: Seat
    sector: int
    card: str


OverrunEvent: TypeAlias = TrackAdvanced | OverrunDrawn | SectorOverrun | SectorCured

AnyEvent: TypeAlias = (SupplyEvent | TurnEvent | RollEvent | AllocationEvent | RewardEvent) | (
    ChoiceEvent | PurchaseEvent | ConsoleEvent | ForecastEvent | OverrunEvent
)
