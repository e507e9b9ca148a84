from typing import Annotated, TypeAlias

from msgspec import Meta

from starturn_domain.kernel import Command

from .cards.effects import SECTOR_13, Level, Offset, Pips
from .content import Id
from .state import Take

SectorNumber: TypeAlias = Annotated[int, Meta(ge=1, le=SECTOR_13)]
DieIndex: TypeAlias = Annotated[int, Meta(ge=0, le=1)]
Index: TypeAlias = Annotated[int, Meta(ge=0, le=15)]


class PlaceCube(Command):
    number: Pips


class Overrun(Command):
    sector: SectorNumber


class UseAbility(Command):
    card: Id


class Pass(Command):
    whole_turn: bool = False


class Skip(Command):
    pass


class SetDie(Command):
    """`card` pays for it, unless an ongoing reward asks."""

    number: Pips
    card: Id | None = None


class Roll(Command):
    pass


class Reroll(Command):
    card: Id
    dice: Annotated[tuple[DieIndex, ...], Meta(min_length=1, max_length=2)]


class KeepDice(Command):
    pass


class TakeOwnDice(Command):
    pass


class ShiftSum(Command):
    """`source` is a card or a stored die."""

    source: Id
    by: Offset


class ModifyDie(Command):
    card: Id
    die: DieIndex
    by: Annotated[int, Meta(ge=-1, le=1)]


class Allocate(Command):
    take: Take


class DoubleSector(Command):
    card: Id
    sector: SectorNumber


class AcceptForecast(Command):
    """`cube` is the number whose cube returns. A seat's last cube goes to that number instead."""

    cube: Pips


class ChooseReward(Command):
    branch: Index


class FollowArrow(Command):
    sector: SectorNumber
    dice: Annotated[tuple[Id, ...], Meta(max_length=12)] = ()


class Cure(Command):
    sector: SectorNumber


class Collect(Command):
    sector: SectorNumber


class PlaceCard(Command):
    sector: SectorNumber
    deployed: bool = False


class PlaceCharge(Command):
    card: Id


class MoveCharge(Command):
    card: Id
    to: Id


class SwapCards(Command):
    card: Id
    other: Id


class MoveDeployed(Command):
    sector: SectorNumber


class Deploy(Command):
    sector: SectorNumber


class ChooseDeck(Command):
    level: Level


class Claim(Command):
    """`sector` is left out for the card's printed one."""

    card: Id
    sector: SectorNumber | None = None


class BuyCard(Command):
    """`sector` is left out for the card's printed one."""

    card: Id
    sector: SectorNumber | None = None


class BuyUpgrade(Command):
    card: Id


class BuyDie(Command):
    die: Id


class BuyCube(Command):
    slot: Index
    number: Pips


class MoveCube(Command):
    number: Pips
    to: Pips


class EndTurn(Command):
    pass


AnyCommand: TypeAlias = (
    (PlaceCube | Overrun | UseAbility | Pass | Skip | SetDie | Roll | Reroll | KeepDice)
    | (TakeOwnDice | ShiftSum | ModifyDie | Allocate | DoubleSector | AcceptForecast)
    | (ChooseReward | FollowArrow | Cure | Collect | PlaceCard | PlaceCharge | MoveCharge)
    | (SwapCards | MoveDeployed | Deploy | ChooseDeck | Claim)
    | (BuyCard | BuyUpgrade | BuyDie | BuyCube | MoveCube | EndTurn)
)
