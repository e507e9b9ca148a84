"""`make specs` writes this file from openapi/openapi.json. Do not edit it."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from ..game_client import GameClient
from ..game_shapes import GameDocument, GameOption, GamePrompt
from .common import MatchEvent


class Abilities(TypedDict):
    """What a ship's modules and tech add up to."""

    actions: int
    """The actions of a turn that began now."""
    explores: int
    """The Explores allowed in a turn."""
    capacity: int
    """The cubes that the ship can carry."""
    marker_capacity: int
    """The markers that it can carry."""
    weapon_dice: int
    """The dice of a fight."""
    hits_on: int
    """The lowest face of a weapon die that hits."""
    shield_dice: int
    """The dice against each attack."""
    cancels_on: int
    """The lowest face of a shield die that cancels a hit."""
    fitted: dict["Module", int]
    """By module, how many the ship has, counting the built-in Hold and Cell."""
    limits: dict["Module", int]
    """By module, how many it may have, counted in the same way."""


class ActionPassedEvent(TypedDict):
    """A player passes one action."""

    type: Literal["action_passed"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class AliensFoughtEvent(TypedDict):
    """A ship fires on aliens (TP-51)."""

    type: Literal["aliens_fought"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    slot: str
    """The slot of their tile."""
    dice: list[int]
    """The weapon dice."""
    successes: int
    """How many of the dice hit."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class CollectCommand(TypedDict):
    """An action: takes the cube from the colony in your sector (TP-23)."""

    type: Literal["collect"]
    """Tells this shape from the others."""


Colour: TypeAlias = Literal["blue", "brown", "green", "red", "yellow"]


Corner: TypeAlias = Literal["blue", "field_1", "field_2", "field_3", "green", "red", "space", "yellow"]


class CubeCollectedEvent(TypedDict):
    """A ship takes a colony's cube (TP-23)."""

    type: Literal["cube_collected"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    sector: str
    """The colony's sector."""
    cube: Colour
    """The cube's colour."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class CubesDeliveredEvent(TypedDict):
    """Cubes are sold (TP-26, TP-45)."""

    type: Literal["cubes_delivered"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    cubes: list[Colour]
    """The cubes, which go on the Cargo Ship."""
    credits: int
    """The Credits that they earn."""
    by_shuttle: bool
    """Whether a Shuttle brought them, and so is used up."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class CubesDiscardedEvent(TypedDict):
    """A ship gives up cubes (TP-24)."""

    type: Literal["cubes_discarded"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    cubes: list[Colour]
    """The cubes, which return to the supply."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


Danger: TypeAlias = Literal["aliens", "field", "new_aliens", "strays"]


class DeliverCommand(TypedDict):
    """An action at the Outpost: sells cubes to the Cargo Ship (TP-26)."""

    type: Literal["deliver"]
    """Tells this shape from the others."""
    cubes: list[Colour]
    """The cubes to sell, in any order."""


class DiscardCommand(TypedDict):
    """Returns a cube to the supply, and takes no action (TP-24)."""

    type: Literal["discard"]
    """Tells this shape from the others."""
    cube: Colour
    """Its colour."""


class DiscardShuttleCommand(TypedDict):
    """Gives up your Shuttle, and takes no action (TP-24). Rules version 1 refuses it."""

    type: Literal["discard_shuttle"]
    """Tells this shape from the others."""


class Discovery(TypedDict):
    """A tile that is revealed but not yet turned."""

    slot: str
    """Its slot."""
    tile: str
    """Its id in the pack."""
    to: str
    """The sector that the explorer will enter."""


class EndureCommand(TypedDict):
    """Lets aliens attack now (TP-48, TP-84)."""

    type: Literal["endure"]
    """Tells this shape from the others."""
    slot: str
    """The slot of their tile."""


class ExploreCommand(TypedDict):
    """An action: reveals a tile, and then enters its sector (TP-14)."""

    type: Literal["explore"]
    """Tells this shape from the others."""
    to: str
    """An adjacent sector with a face-down tile."""


class FightCommand(TypedDict):
    """Fires on aliens beside your ship (TP-51)."""

    type: Literal["fight"]
    """Tells this shape from the others."""
    slot: str
    """The slot of their tile."""


class FireHeldEvent(TypedDict):
    """No attempt is made on the aliens after this action (TP-85)."""

    type: Literal["fire_held"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class Hazard(TypedDict):
    """An attack that is yet to be rolled."""

    kind: Danger
    """What attacks. `new_aliens` were revealed by this action, and strike first."""
    slot: str | None
    """The slot of the attacker's tile. Null for a field."""
    dice: int
    """How many dice it rolls."""


class HazardsMetEvent(TypedDict):
    """Attacks follow an action (TP-81)."""

    type: Literal["hazards_met"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    hazards: list[Hazard]
    """The attacks, asteroids first."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class HoldFireCommand(TypedDict):
    """Neither fights nor negotiates, once all the aliens have attacked (TP-85)."""

    type: Literal["hold_fire"]
    """Tells this shape from the others."""


class LaidTile(TypedDict):
    """A face-up tile."""

    tile: str
    """Its id in the pack."""
    rotation: int
    """How far it was turned clockwise, in sixths of a turn."""
    corners: list[Corner]
    """Its corners as they lie, clockwise from the top, without planets lost to TP-80."""
    aliens: int
    """The alien symbols that are still hostile."""
    pacified_by: int | None
    """The seat that defeated or befriended the aliens, or null."""


class LeadershipLostEvent(TypedDict):
    """Hits find no module to destroy (TP-50)."""

    type: Literal["leadership_lost"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    hits: int
    """How many hits this settles."""
    points: int
    """The LP lost."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


MarkerSource: TypeAlias = Literal["reserve", "ship"]


class MarkersRefilledEvent(TypedDict):
    """A ship takes markers from the player's supply (TP-22)."""

    type: Literal["markers_refilled"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    markers: int
    """How many come aboard."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


Module: TypeAlias = Literal["cargo_hold", "fuel_cell", "shield", "shuttle", "weapon"]
"""In the order in which a ship can best spare them."""


class ModuleDestroyedEvent(TypedDict):
    """One hit is settled (TP-50)."""

    type: Literal["module_destroyed"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    module: Module
    """The kind of module that is lost."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ModuleInstalledEvent(TypedDict):
    """A module is bought (TP-28)."""

    type: Literal["module_installed"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    module: Module
    """Its kind."""
    credits: int
    """The Credits paid."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class MoveCommand(TypedDict):
    """An action: flies one step (TP-13)."""

    type: Literal["move"]
    """Tells this shape from the others."""
    to: str
    """An adjacent sector with no face-down tile."""


class NegotiateCommand(TypedDict):
    """Offers cubes to aliens beside your ship (TP-52)."""

    type: Literal["negotiate"]
    """Tells this shape from the others."""
    slot: str
    """The slot of their tile."""
    cubes: list[Colour]
    """The cubes to give up, in any order. Each rolls one die."""


class Options(TypedDict):
    idle_rounds: int
    """House rule: this many rounds with no tile revealed and no marker placed trigger the end (TP-98)."""


class OptionsInput(TypedDict):
    idle_rounds: NotRequired[int]
    """House rule: this many rounds with no tile revealed and no marker placed trigger the end (TP-98)."""


class OwnerRewardedEvent(TypedDict):
    """An opponent has used a colony (TP-25)."""

    type: Literal["owner_rewarded"]
    """Tells this shape from the others."""
    seat: int
    """The colony's owner."""
    sector: str
    """The colony's sector."""
    points: int
    """The LP that the owner gains."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class PassCommand(TypedDict):
    """An action that does nothing (TP-11)."""

    type: Literal["pass"]
    """Tells this shape from the others."""


Phase: TypeAlias = Literal["action", "aliens", "damage", "over", "production", "rotation", "setup", "surplus"]
"""While the match runs, this is also the kind of the active seat's prompt."""


class PlaceTileCommand(TypedDict):
    """Lays the tile that you revealed (TP-14)."""

    type: Literal["place_tile"]
    """Tells this shape from the others."""
    rotation: int
    """How far to turn it clockwise, in sixths of a turn."""


class PrivateView(TypedDict):
    scans: dict[str, str]
    """By slot, the id of each tile that the seat has scanned and that is still face down."""


class ProduceCommand(TypedDict):
    """Gives one of the scarce cubes to a colony of yours (TP-93)."""

    type: Literal["produce"]
    """Tells this shape from the others."""
    sector: str
    """The colony's sector."""


class RefillCommand(TypedDict):
    """An action at the Outpost: takes as many markers aboard as fit (TP-22)."""

    type: Literal["refill"]
    """Tells this shape from the others."""


class RoundBeganEvent(TypedDict):
    """A round begins (TP-9)."""

    type: Literal["round_began"]
    """Tells this shape from the others."""
    round: int
    """Its number, from 1."""
    consumed: list[Colour]
    """The cubes that Earth takes off its tracks."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ScanCommand(TypedDict):
    """An action at the Outpost: shows a face-down tile to you alone (TP-17)."""

    type: Literal["scan"]
    """Tells this shape from the others."""
    slot: str
    """The tile's slot."""


class ScoresCountedEvent(TypedDict):
    """The game is over (TP-61)."""

    type: Literal["scores_counted"]
    """Tells this shape from the others."""
    scores: list[int]
    """By seat, LP plus Credits."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class SendShuttleCommand(TypedDict):
    """An action: sells cubes from anywhere, and uses up your Shuttle (TP-45)."""

    type: Literal["send_shuttle"]
    """Tells this shape from the others."""
    cubes: list[Colour]
    """One to three cubes, in any order."""


class ShipAttackedEvent(TypedDict):
    """One attack is rolled (TP-49)."""

    type: Literal["ship_attacked"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    hazard: Hazard
    """What attacks."""
    dice: list[int]
    """The attack's dice."""
    shield_dice: list[int]
    """The shields' dice. There are none if nothing hit."""
    hits: int
    """The hits that the shields did not cancel."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ShipMovedEvent(TypedDict):
    """A ship flies one step, by a Move or an Explore."""

    type: Literal["ship_moved"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    origin: str
    """The sector that it left."""
    to: str
    """The sector that it entered."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ShuttleDiscardedEvent(TypedDict):
    """A player chooses to give up the Shuttle (TP-24)."""

    type: Literal["shuttle_discarded"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ShuttleFittedEvent(TypedDict):
    """A ship gets the Shuttle that comes with Cargo 2a (TP-73)."""

    type: Literal["shuttle_fitted"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ShuttleLostEvent(TypedDict):
    """A Shuttle is lost, since only one Cargo Hold remains (TP-75)."""

    type: Literal["shuttle_lost"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


Site: TypeAlias = Literal["blue", "field", "green", "red", "yellow"]
"""What a marker can be put on: a planet of some colour, or an asteroid field."""


class StartPlayerChosenEvent(TypedDict):
    """The start player is drawn."""

    type: Literal["start_player_chosen"]
    """Tells this shape from the others."""
    seat: int
    """The seat that opens every round."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class SupplyRanShortEvent(TypedDict):
    """The owner must choose which colonies produce (TP-93)."""

    type: Literal["supply_ran_short"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    sectors: list[str]
    """The colonies to choose among."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


Tech: TypeAlias = Literal[
    "cargo_1",
    "cargo_2a",
    "cargo_2b",
    "fuel_1",
    "fuel_2",
    "fuel_3",
    "shields_1",
    "shields_2",
    "shields_3",
    "weapons_1",
    "weapons_2",
    "weapons_3",
]


class TechUpgradedEvent(TypedDict):
    """A tech is bought (TP-32)."""

    type: Literal["tech_upgraded"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    tech: Tech
    """The tech."""
    cubes: list[Colour]
    """The cubes paid, which return to the supply."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class TilePlacedEvent(TypedDict):
    """The revealed tile is laid."""

    type: Literal["tile_placed"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    slot: str
    """Where it lies."""
    tile: str
    """Its id in the pack."""
    rotation: int
    """How far it was turned clockwise, in sixths of a turn."""
    corners: list[Corner]
    """Its corners as they lie, clockwise from the top."""
    erased: list[str]
    """The sectors where a planet of the tile became deep space (TP-80)."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class TileRevealedEvent(TypedDict):
    """An Explore begins (TP-14)."""

    type: Literal["tile_revealed"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    slot: str
    """The slot that is explored."""
    tile: str
    """The id of the pack's tile that is there."""
    to: str
    """The sector that the ship will enter."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class TileScannedEvent(TypedDict):
    """A player looks at a face-down tile (TP-17)."""

    type: Literal["tile_scanned"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    slot: str
    """The tile's slot."""
    tile: str | None
    """Its id in the pack. Null for everyone but the scanner."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


Track: TypeAlias = Literal["cargo", "fuel", "shields", "weapons"]


Trigger: TypeAlias = Literal["idle_rounds", "markers", "yellow_tiles"]


class TurnBeganEvent(TypedDict):
    """A turn begins, and the Cargo Ship is back."""

    type: Literal["turn_began"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    actions: int
    """How many actions the turn has."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class TurnView(TypedDict):
    actions_left: int
    """The actions left. An Explore uses its action when the ship enters the sector."""
    explores_left: int
    """The Explores that are still allowed."""
    unsupplied: list[str]
    """The sectors of the colonies that could still get a scarce cube."""
    discovery: Discovery | None
    """The tile that awaits its rotation, or null."""
    hazards: list[Hazard]
    """The attacks still to come."""
    foes: list[str]
    """The slots whose aliens may be fought or offered cubes now."""
    barred_foes: list[str]
    """Those that would be in `foes`, but have yet to strike first or face a ship with no dice or cubes."""
    hits: int
    """The hits still to assign."""


class UpgradeCommand(TypedDict):
    """An action at the Outpost: pays cubes for a tech (TP-32)."""

    type: Literal["upgrade"]
    """Tells this shape from the others."""
    tech: Tech
    """The next tech on one of the tracks."""


class Visit(TypedDict):
    """What has been bought since the ship came to its sector (TP-70)."""

    installed: bool
    """Whether a module was installed."""
    upgraded: list[Track]
    """The tech tracks that were advanced."""


Zone: TypeAlias = Literal["green", "red", "yellow"]


class AliensCourtedEvent(TypedDict):
    """A player offers cubes to aliens (TP-52)."""

    type: Literal["aliens_courted"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    slot: str
    """The slot of their tile."""
    cubes: list[Colour]
    """The cubes given up."""
    dice: list[int]
    """One die for each cube."""
    successes: int
    """How many of the dice show 4 or more."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class AliensPacifiedEvent(TypedDict):
    """Aliens are defeated or befriended (TP-53)."""

    type: Literal["aliens_pacified"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    slot: str
    """The slot of their tile."""
    points: int
    """The LP gained."""
    marker: MarkerSource | None
    """Where the marker came from. Null if the player had none left (TP-90)."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class CargoShip(TypedDict):
    """The ship that takes delivered cubes to Earth."""

    capacity: int
    """How many cubes fill it."""
    cubes: list[Colour]
    """The cubes aboard."""
    away: bool
    """Whether it has departed in this turn."""


class CargoShipDepartedEvent(TypedDict):
    """The full Cargo Ship is emptied, and is away until the next turn (TP-27)."""

    type: Literal["cargo_ship_departed"]
    """Tells this shape from the others."""
    stocked: list[Colour]
    """The cubes that go onto Earth's tracks."""
    returned: list[Colour]
    """The cubes that do not fit there, and return to the supply."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ColoniesProducedEvent(TypedDict):
    """Empty colonies get their cubes (TP-10)."""

    type: Literal["colonies_produced"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    sectors: list[str]
    """The colonies' sectors."""
    cubes: list[Colour]
    """The cubes that left the supply."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ColonizeCommand(TypedDict):
    """An action: puts a marker in your sector (TP-18)."""

    type: Literal["colonize"]
    """Tells this shape from the others."""
    site: Site
    """The colour of the planet, or `field` for a mine."""


class Colony(TypedDict):
    """A colony or a mine."""

    owner: int
    """The seat whose marker it is."""
    site: Site
    """The colour of its planet, or `field` for a mine."""
    produces: Colour
    """The colour of its cubes."""
    sells: Module | None
    """The module that it sells. Null for a mine."""
    stocked: bool
    """Whether its cube is waiting."""


class EndTriggeredEvent(TypedDict):
    """Everyone gets one more turn (TP-60)."""

    type: Literal["end_triggered"]
    """Tells this shape from the others."""
    seat: int
    """The seat that plays last."""
    trigger: Trigger
    """What caused the end."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class Ending(TypedDict):
    """The last turns of the game."""

    trigger: Trigger
    """What caused the end. It is also the `reason` of the match's result."""
    seat: int
    """The seat that plays last."""
    turns_left: int
    """The turns that are yet to begin."""


class InstallCommand(TypedDict):
    """An action: buys a module (TP-28)."""

    type: Literal["install"]
    """Tells this shape from the others."""
    module: Module
    """The module that your sector sells."""


class LoseModuleCommand(TypedDict):
    """Gives up a module for one hit (TP-50)."""

    type: Literal["lose_module"]
    """Tells this shape from the others."""
    module: Module
    """The kind of module to lose."""


class Sector(TypedDict):
    """What the face-up tiles show in a sector."""

    planets: list[Site]
    """The colour of each planet."""
    asteroids: int
    """The total in its fields."""
    points: int
    """The LP that a marker there scores (TP-20, TP-21)."""


class SectorColonizedEvent(TypedDict):
    """A colony or a mine is founded (TP-18)."""

    type: Literal["sector_colonized"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    sector: str
    """Its sector."""
    site: Site
    """The colour of its planet, or `field` for a mine."""
    points: int
    """The LP that it scores."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class Ship(TypedDict):
    """A player's ship."""

    sector: str
    """Where it is."""
    cargo: list[Colour]
    """Its cubes."""
    markers: int
    """The markers aboard."""
    modules: list[Module]
    """One entry for each module, without the built-in Hold and Cell (TP-8)."""
    techs: list[Tech]
    """Its techs, in the order bought."""
    visit: Visit
    """What it has bought since it entered its sector."""


class TilesDealtEvent(TypedDict):
    """A zone's tiles are shuffled and dealt face down. Only rules version 1 does this."""

    type: Literal["tiles_dealt"]
    """Tells this shape from the others."""
    zone: Zone
    """The colour of the tiles and their slots."""
    tiles: list[str] | None
    """A tile for each slot, in the pack's order. Null for every viewer until the end."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


Command: TypeAlias = (
    ProduceCommand
    | MoveCommand
    | ExploreCommand
    | PlaceTileCommand
    | ScanCommand
    | ColonizeCommand
    | RefillCommand
    | CollectCommand
    | DiscardCommand
    | DiscardShuttleCommand
    | DeliverCommand
    | SendShuttleCommand
    | InstallCommand
    | UpgradeCommand
    | PassCommand
    | FightCommand
    | NegotiateCommand
    | EndureCommand
    | HoldFireCommand
    | LoseModuleCommand
)
"""A move in Terra Prime."""


Event: TypeAlias = (
    TilesDealtEvent
    | StartPlayerChosenEvent
    | RoundBeganEvent
    | TurnBeganEvent
    | ActionPassedEvent
    | EndTriggeredEvent
    | ScoresCountedEvent
    | ShipMovedEvent
    | TileRevealedEvent
    | TilePlacedEvent
    | TileScannedEvent
    | ColoniesProducedEvent
    | SupplyRanShortEvent
    | SectorColonizedEvent
    | MarkersRefilledEvent
    | OwnerRewardedEvent
    | CubeCollectedEvent
    | CubesDiscardedEvent
    | CubesDeliveredEvent
    | CargoShipDepartedEvent
    | ModuleInstalledEvent
    | TechUpgradedEvent
    | ShuttleFittedEvent
    | ShuttleDiscardedEvent
    | HazardsMetEvent
    | ShipAttackedEvent
    | ModuleDestroyedEvent
    | ShuttleLostEvent
    | LeadershipLostEvent
    | AliensFoughtEvent
    | AliensCourtedEvent
    | AliensPacifiedEvent
    | FireHeldEvent
)
"""A fact in Terra Prime. Whatever is secret from the viewer is null."""


class PlayerView(TypedDict):
    ship: Ship
    """The player's ship."""
    abilities: Abilities
    """What that ship can do."""
    reserve: int
    """The markers in the player's supply."""
    credits: int
    """The player's Credits."""
    leadership: int
    """The player's Leadership Points (LP)."""
    score: int
    """LP plus Credits, which is the final score (TP-61)."""
    scanned: list[str]
    """The slots that the player has ever scanned."""


class PublicView(TypedDict):
    round: int
    """The round, from 1. It is 0 before the match starts."""
    first: int | None
    """The start player's seat. Null before the match starts."""
    active: int | None
    """The seat whose turn it is. Null before the start and after the end."""
    phase: Phase
    """`setup`, `over`, or the kind of the active seat's prompt."""
    players: list[PlayerView]
    """The players, by seat."""
    tiles: dict[str, LaidTile]
    """By slot, the laid tiles. Any other slot is face down, or awaits its rotation."""
    sectors: dict[str, Sector]
    """The sectors in which laid tiles show a planet or a field."""
    colonies: dict[str, Colony]
    """By sector, the colonies and mines."""
    earth: dict[Colour, int]
    """By colour, the cubes on Earth's track."""
    prices: dict[Colour, int]
    """By colour, the Credits that one cube earns now."""
    cargo_ship: CargoShip
    """The Cargo Ship."""
    supply: dict[Colour, int]
    """By colour, the cubes in the supply."""
    stock: dict[Module, int]
    """By module, how many are left to buy."""
    turn: TurnView | None
    """The turn in progress. Null before the start and after the end."""
    idle_rounds: int
    """The whole rounds since a tile was revealed or a marker placed (TP-98)."""
    eventful_round: int
    """The last round in which that happened, or 0."""
    ending: Ending | None
    """Null until the end is triggered."""


class View(TypedDict):
    """What a viewer sees of the table in Terra Prime."""

    public: PublicView
    """The same for every viewer."""
    private: list[PrivateView | None]
    """By seat. It is null where the viewer may not look, or nothing is hidden."""


class Client(GameClient[Command, Event | MatchEvent, OptionsInput, Options, View]):
    """Wraps a `Starturn`, to give its calls this game's types."""

    game = "terra-prime"


Option: TypeAlias = GameOption[Command]
Prompt: TypeAlias = GamePrompt[Command]
Document: TypeAlias = GameDocument[Command, Options, View]
