from enum import StrEnum
from typing import TypeAlias

from starturn_domain.kernel import Event, Seat

from .content import Corner, SectorId, Site, SlotId, TileId, Zone
from .cubes import Colour, Cubes
from .equipment import Module, Tech
from .state import Hazard, Trigger


class TilesDealt(Event):
    """`tiles` go to the zone's slots in the pack's order, and are null for every viewer until the end."""

    zone: Zone
    tiles: tuple[TileId, ...] | None


class StartPlayerChosen(Event):
    seat: Seat


class RoundBegan(Event):
    round: int
    consumed: Cubes


class TurnBegan(Event):
    seat: Seat
    actions: int


class ColoniesProduced(Event):
    seat: Seat
    sectors: tuple[SectorId, ...]
    cubes: Cubes


class SupplyRanShort(Event):
    seat: Seat
    sectors: tuple[SectorId, ...]


class ActionPassed(Event):
    seat: Seat


class EndTriggered(Event):
    seat: Seat
    trigger: Trigger


class ScoresCounted(Event):
    scores: tuple[int, ...]


class ShipMoved(Event):
    seat: Seat
    origin: SectorId
    to: SectorId


class TileRevealed(Event):
    seat: Seat
    slot: SlotId
    tile: TileId
    to: SectorId


class TilePlaced(Event):
    """`corners` are as they lie. The planets that would have been in the `erased` sectors are gone."""

    seat: Seat
    slot: SlotId
    tile: TileId
    rotation: int
    corners: tuple[Corner, ...]
    erased: tuple[SectorId, ...]


class TileScanned(Event):
    seat: Seat
    slot: SlotId
    tile: TileId | None


class SectorColonized(Event):
    seat: Seat
    sector: SectorId
    site: Site
    points: int


class MarkersRefilled(Event):
    seat: Seat
    markers: int


class OwnerRewarded(Event):
    seat: Seat
    sector: SectorId
    points: int


class CubeCollected(Event):
    seat: Seat
    sector: SectorId
    cube: Colour


class CubesDiscarded(Event):
    seat: Seat
    cubes: Cubes


class CubesDelivered(Event):
    seat: Seat
    cubes: Cubes
    credits: int
    by_shuttle: bool


class CargoShipDeparted(Event):
    """`stocked` go onto Earth's tracks, and `returned` to the supply."""

    stocked: Cubes
    returned: Cubes


class ModuleInstalled(Event):
    seat: Seat
    module: Module
    credits: int


class TechUpgraded(Event):
    seat: Seat
    tech: Tech
    cubes: Cubes


class ShuttleFitted(Event):
    seat: Seat


class HazardsMet(Event):
    seat: Seat
    hazards: tuple[Hazard, ...]


class ShipAttacked(Event):
    """`hits` are those that the shields did not cancel."""

    seat: Seat
    hazard: Hazard
    dice: tuple[int, ...]
    shield_dice: tuple[int, ...]
    hits: int


class ModuleDestroyed(Event):
    seat: Seat
    module: Module


class ShuttleLost(Event):
    seat: Seat


class LeadershipLost(Event):
    seat: Seat
    hits: int
    points: int


class AliensFought(Event):
    seat: Seat
    slot: SlotId
    dice: tuple[int, ...]
    successes: int


class AliensCourted(Event):
    seat: Seat
    slot: SlotId
    cubes: Cubes
    dice: tuple[int, ...]
    successes: int


class MarkerSource(StrEnum):
    RESERVE = "reserve"
    SHIP = "ship"


class AliensPacified(Event):
    """`marker` is null if the player had none left (TP-90)."""

    seat: Seat
    slot: SlotId
    points: int
    marker: MarkerSource | None


class FireHeld(Event):
    seat: Seat


TurnEvent: TypeAlias = (
    TilesDealt | StartPlayerChosen | RoundBegan | TurnBegan | ActionPassed | EndTriggered | ScoresCounted
)
TravelEvent: TypeAlias = ShipMoved | TileRevealed | TilePlaced | TileScanned
ColonyEvent: TypeAlias = ColoniesProduced | SupplyRanShort | SectorColonized | MarkersRefilled | OwnerRewarded
CargoEvent: TypeAlias = CubeCollected | CubesDiscarded | CubesDelivered | CargoShipDeparted
OutfitEvent: TypeAlias = ModuleInstalled | TechUpgraded | ShuttleFitted
DamageEvent: TypeAlias = HazardsMet | ShipAttacked | ModuleDestroyed | ShuttleLost | LeadershipLost
AlienEvent: TypeAlias = AliensFought | AliensCourted | AliensPacified | FireHeld
AnyEvent: TypeAlias = (
    TurnEvent | TravelEvent | ColonyEvent | CargoEvent | OutfitEvent | DamageEvent | AlienEvent
)

ActionEvent: TypeAlias = (
    ShipMoved
    | TileScanned
    | SectorColonized
    | MarkersRefilled
    | CubeCollected
    | CubesDelivered
    | ModuleInstalled
    | TechUpgraded
    | ActionPassed
)
"""Each of these uses up one action (TP-11)."""
