from typing import Annotated, ClassVar, TypeAlias

from msgspec import Meta

from starturn_domain.kernel import Command

from .content import BlockId
from .pieces import GARRISON_LIMIT, Allotment, PieceId, PlanetId, ShipId
from .resources import RESERVE_LIMIT, Extractor, Resource
from .techs import Building, Colour, Tech

LONGEST_PATH = 8
"""Of one command. It bounds the menu, and costs nothing, since a Ship may move again (BN-73)."""

Regiments: TypeAlias = Annotated[int, Meta(ge=1, le=GARRISON_LIMIT)]
Allotments: TypeAlias = Annotated[tuple[Allotment, ...], Meta(min_length=1, max_length=len(Colour))]


class BuildExtractor(Command):
    resource: Resource
    level: Extractor


class Exchange(Command):
    pay: Resource
    take: Resource
    amount: Annotated[int, Meta(ge=1, le=RESERVE_LIMIT)]


class Construct(Command):
    building: Building


class ProduceRegiments(Command):
    planet: PlanetId
    regiments: Regiments


class ProduceShip(Command):
    planet: PlanetId


class Research(Command):
    tech: Tech


class LowerCooldown(Command):
    tech: Tech


class BeginConflict(Command):
    pass


class Transfer(Command):
    source: PieceId
    target: PieceId
    regiments: Regiments


class Land(Command):
    ship: ShipId
    regiments: Regiments


class Move(Command):
    """`path` has each block that the Ship enters, in order."""

    ship: ShipId
    path: Annotated[tuple[BlockId, ...], Meta(min_length=1, max_length=LONGEST_PATH)]


class StartCombat(Command):
    pass


class Pass(Command):
    pass


class PickColour(Command):
    colour: Colour


class OfferDraw(Command):
    pass


class AcceptDraw(Command):
    pass


class DeclineDraw(Command):
    pass


class EndTurn(Command):
    pass


class Use(Command, kw_only=True):
    """One use of a tech. With `hack`, the sender's Hack copies the opponent's tech instead (BN-43)."""

    uses: ClassVar[Tech]
    hack: bool = False


class UseElectricCharge(Use):
    uses = Tech.ELECTRIC_CHARGE
    tech: Tech


class UseElectromagneticPulse(Use):
    uses = Tech.ELECTROMAGNETIC_PULSE
    ship: ShipId


class UseSuicide(Use):
    uses = Tech.SUICIDE
    ship: ShipId


class UseRadioactiveRay(Use):
    uses = Tech.RADIOACTIVE_RAY
    ship: ShipId


class UseRepair(Use):
    uses = Tech.REPAIR
    ship: ShipId


class UseBattleSpeed(Use):
    uses = Tech.BATTLE_SPEED


class UseImprovedCargo(Use):
    uses = Tech.IMPROVED_CARGO
    ship: ShipId


class UseRevealSpy(Use):
    uses = Tech.REVEAL_SPY


class UseEnergyShield(Use):
    uses = Tech.ENERGY_SHIELD


class UseInvisibilityField(Use):
    uses = Tech.INVISIBILITY_FIELD


class UseSupernovaCannon(Use):
    uses = Tech.SUPERNOVA_CANNON
    planet: PlanetId


class UseBalance(Use):
    uses = Tech.BALANCE
    source: Resource
    target: Resource


class UseMothership(Use):
    uses = Tech.MOTHERSHIP
    ship: ShipId
    sources: Allotments


class UsePathfinder(Use):
    uses = Tech.PATHFINDER
    ship: ShipId


class UseClone(Use):
    uses = Tech.CLONE
    placements: Allotments


class UseFreeExchange(Use):
    uses = Tech.FREE_EXCHANGE


class UseJumpgate(Use):
    uses = Tech.JUMPGATE
    ship: ShipId
    to: BlockId


AnyCommand: TypeAlias = (
    BuildExtractor
    | Exchange
    | Construct
    | ProduceRegiments
    | ProduceShip
    | Research
    | LowerCooldown
    | BeginConflict
    | Transfer
    | Land
    | Move
    | StartCombat
    | Pass
    | PickColour
    | OfferDraw
    | AcceptDraw
    | DeclineDraw
    | EndTurn
    | UseElectricCharge
    | UseElectromagneticPulse
    | UseSuicide
    | UseRadioactiveRay
    | UseRepair
    | UseBattleSpeed
    | UseImprovedCargo
    | UseRevealSpy
    | UseEnergyShield
    | UseInvisibilityField
    | UseSupernovaCannon
    | UseBalance
    | UseMothership
    | UsePathfinder
    | UseClone
    | UseFreeExchange
    | UseJumpgate
)
