"""`make specs` writes this file from openapi/openapi.json. Do not edit it."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from ..game_client import GameClient
from ..game_shapes import GameDocument, GameOption, GamePrompt
from .common import MatchEvent


class AcceptDrawCommand(TypedDict):
    """Ends the game in a draw."""

    type: Literal["accept_draw"]
    """Tells this shape from the others."""


class Allotment(TypedDict):
    """So many Regiments for, or from, one planet."""

    planet: str
    """The planet."""
    regiments: int
    """How many."""


class AllotmentInput(TypedDict):
    """So many Regiments for, or from, one planet."""

    planet: str
    """The planet."""
    regiments: int
    """How many."""


class BeginConflictCommand(TypedDict):
    """Ends Progress, so that Ships can move."""

    type: Literal["begin_conflict"]
    """Tells this shape from the others."""


Building: TypeAlias = Literal["academy", "hangar", "laboratory"]


class BuildingCompletedEvent(TypedDict):
    """A building starts to work."""

    type: Literal["building_completed"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    building: Building
    """The building."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class CargoImprovedEvent(TypedDict):
    """Improved Cargo enlarges a Ship."""

    type: Literal["cargo_improved"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    ship: str
    """The Ship."""
    capacity: int
    """The Regiments that it can now carry."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


Colour: TypeAlias = Literal["green", "red", "yellow"]


class ColourPickedEvent(TypedDict):
    """The seat picks the colour of the opponent's reward."""

    type: Literal["colour_picked"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    colour: Colour
    """The colour."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class Combat(TypedDict):
    """A fight between two Ships."""

    ships: list[str]
    """The two Ships, by seat."""
    priority: int
    """The seat that is asked first."""
    rounds: int
    """The rounds fought, without ties."""
    spies: list[int]
    """The extra Regiments from Reveal Spy, by seat."""
    passed: list[int]
    """The seats that have passed since the last tech or round."""


class CombatAvoidedEvent(TypedDict):
    """Invisibility Field ends a Combat before its first round."""

    type: Literal["combat_avoided"]
    """Tells this shape from the others."""
    ships: list[str]
    """The two Ships, by seat. They do not fight this turn."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class CombatEndedEvent(TypedDict):
    """A Combat is over, since a Ship in it is destroyed."""

    type: Literal["combat_ended"]
    """Tells this shape from the others."""
    survivors: list[str]
    """The Ship that is left, or none."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class CombatStartedEvent(TypedDict):
    """Two adjacent Ships begin to fight."""

    type: Literal["combat_started"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    ship: str
    """The active player's Ship."""
    against: str
    """The passive player's Ship."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ConflictBeganEvent(TypedDict):
    """The seat's Progress is over."""

    type: Literal["conflict_began"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ConstructCommand(TypedDict):
    """Pays for a building, which works from your next turn."""

    type: Literal["construct"]
    """Tells this shape from the others."""
    building: Building
    """The building."""


class CrossingPermittedEvent(TypedDict):
    """Pathfinder lets a Ship take one step onto or off the lanes this turn."""

    type: Literal["crossing_permitted"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    ship: str
    """The Ship."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class DeclineDrawCommand(TypedDict):
    """Turns down the offer of a draw."""

    type: Literal["decline_draw"]
    """Tells this shape from the others."""


class DrawDeclinedEvent(TypedDict):
    """The seat turns down a draw, and play goes on."""

    type: Literal["draw_declined"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class DrawOfferedEvent(TypedDict):
    """The seat offers a draw."""

    type: Literal["draw_offered"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class EndTurnCommand(TypedDict):
    """Ends the turn, from Progress or from Conflict."""

    type: Literal["end_turn"]
    """Tells this shape from the others."""


Ending: TypeAlias = Literal["agreement", "conquest", "elimination", "round_limit"]


Extractor: TypeAlias = Literal["base", "specialized"]


Field: TypeAlias = Literal["north", "south"]
"""Half of the map: seat 0's, then seat 1's."""


class FirstPlayerChosenEvent(TypedDict):
    """The seat takes the first turn of each round."""

    type: Literal["first_player_chosen"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class GameEndedEvent(TypedDict):
    """The game is won or drawn."""

    type: Literal["game_ended"]
    """Tells this shape from the others."""
    ending: Ending
    """The result's reason."""
    winner: int | None
    """The winning seat, or null for a draw."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


Hold: TypeAlias = Literal["halted", "slowed"]
"""What a Defensive Ring has done to a Ship this turn (BN-74)."""


Kind: TypeAlias = Literal[
    "after_move", "before_combat", "between_rounds", "conflict", "damage", "draw", "progress", "zone_colour"
]
"""What a seat is asked."""


class LandCommand(TypedDict):
    """Colonizes the Uncolonized or Neutral planet under a Ship."""

    type: Literal["land"]
    """Tells this shape from the others."""
    ship: str
    """One of your Ships."""
    regiments: int
    """How many leave the Ship. The planet must then hold at least 5."""


class MoveCommand(TypedDict):
    """Flies a Ship along a path."""

    type: Literal["move"]
    """Tells this shape from the others."""
    ship: str
    """One of your Ships."""
    path: list[str]
    """Each block that the Ship enters, in order."""


class OfferDrawCommand(TypedDict):
    """Offers a draw, which the opponent answers at once."""

    type: Literal["offer_draw"]
    """Tells this shape from the others."""


class PassCommand(TypedDict):
    """Uses no tech in a window, or no more."""

    type: Literal["pass"]
    """Tells this shape from the others."""


class PassedEvent(TypedDict):
    """The seat uses no tech in a window, or no more."""

    type: Literal["passed"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class PenaltyCancelledEvent(TypedDict):
    """Free Exchange lifts the penalty from this turn's Exchange."""

    type: Literal["penalty_cancelled"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


Phase: TypeAlias = Literal["conflict", "over", "progress", "setup"]
"""Maintenance and Harvest hold no choices, so a turn never rests in them."""


class PickColourCommand(TypedDict):
    """Picks the colour of the tech that the opponent finds in an Unexplored Zone."""

    type: Literal["pick_colour"]
    """Tells this shape from the others."""
    colour: Colour
    """A colour in which the opponent lacks a tech."""


class PlanetBombardedEvent(TypedDict):
    """The seat fires the Supernova Cannon."""

    type: Literal["planet_bombarded"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    planet: str
    """The planet."""
    regiments: int
    """How many were killed."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class PlanetCapturedEvent(TypedDict):
    """The seat takes an opposing planet."""

    type: Literal["planet_captured"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    planet: str
    """The planet."""
    ship: str
    """The Ship that took it."""
    regiments: int
    """The garrison, which changes hands too."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class PlanetColonizedEvent(TypedDict):
    """The seat lands on an Uncolonized or Neutral planet, and controls it."""

    type: Literal["planet_colonized"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    planet: str
    """The planet."""
    ship: str
    """The Ship."""
    regiments: int
    """How many landed from the Ship."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


Die: TypeAlias = list[int]


class PlanetPlacedEvent(TypedDict):
    """A planet is placed in the seat's field."""

    type: Literal["planet_placed"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    planet: str
    """The planet."""
    colour: Colour
    """The planet's colour."""
    at: str
    """Its block."""
    root: bool
    """Whether it is the seat's Root."""
    dice: list[Die]
    """Each row and column rolled. All but the last were rerolled."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class PlanetTurnedNeutralEvent(TypedDict):
    """The seat loses a colony that has fallen under 5 Regiments."""

    type: Literal["planet_turned_neutral"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    planet: str
    """The planet."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ProduceRegimentsCommand(TypedDict):
    """Buys Regiments with metal. It needs the Academy."""

    type: Literal["produce_regiments"]
    """Tells this shape from the others."""
    planet: str
    """The planet of yours that gets them."""
    regiments: int
    """How many to buy."""


class ProduceShipCommand(TypedDict):
    """Buys an empty Ship with gas. It needs the Hangar."""

    type: Literal["produce_ship"]
    """Tells this shape from the others."""
    planet: str
    """The planet of yours at which it appears."""


class RadiationRolledEvent(TypedDict):
    """A Ship enters a Radioactive Zone."""

    type: Literal["radiation_rolled"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    ship: str
    """The Ship."""
    die: int
    """The d6."""
    struck: bool
    """Whether a Regiment is lost."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class RegimentsClonedEvent(TypedDict):
    """Clone adds free Regiments. They can move from the seat's next turn."""

    type: Literal["regiments_cloned"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    placements: list[Allotment]
    """How many joined each planet."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class RegimentsTransferredEvent(TypedDict):
    """Regiments move between two pieces on one block."""

    type: Literal["regiments_transferred"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    source: str
    """The Ship or planet that they leave."""
    target: str
    """The Ship or planet that they join."""
    regiments: int
    """How many."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


Resource: TypeAlias = Literal["crystal", "gas", "metal"]


class Resources(TypedDict):
    """So much of each resource: a player's reserves, or a price."""

    metal: int
    """Metal, which buys Regiments."""
    gas: int
    """Gas, which buys Ships."""
    crystal: int
    """Crystal, which shortens cooldowns."""


class RoundFoughtEvent(TypedDict):
    """Both Ships in a Combat roll. A tie is rolled again."""

    type: Literal["round_fought"]
    """Tells this shape from the others."""
    ships: list[str]
    """The two Ships, by seat."""
    dice: list[int]
    """Each d6, by seat."""
    totals: list[int]
    """Each roll with its Regiments and spies, by seat."""
    loser: str | None
    """The Ship that is hit, or null for a tie."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ShipDamagedEvent(TypedDict):
    """A Ship loses 1 Durability, and survives."""

    type: Literal["ship_damaged"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    ship: str
    """The Ship."""
    durability: int
    """The Durability that is left."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ShipDestroyedEvent(TypedDict):
    """A Ship leaves the map."""

    type: Literal["ship_destroyed"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    ship: str
    """The Ship."""
    regiments: int
    """How many were lost with it."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ShipHaltedEvent(TypedDict):
    """A Ship enters an opposing ring, and stops."""

    type: Literal["ship_halted"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    ship: str
    """The Ship."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ShipIrradiatedEvent(TypedDict):
    """Radioactive Ray hits its target, a Ship of the seat."""

    type: Literal["ship_irradiated"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    ship: str
    """The Ship."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ShipJumpedEvent(TypedDict):
    """Jumpgate relocates a Ship."""

    type: Literal["ship_jumped"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    ship: str
    """The Ship."""
    to: str
    """The block that it reaches."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ShipMovedEvent(TypedDict):
    """
    A Ship flies one leg of a move.

    A leg ends at a zone, a planet or a ring, and after a step that may let a planet fall.
    """

    type: Literal["ship_moved"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    ship: str
    """The Ship."""
    path: list[str]
    """Each block entered, in order."""
    crossings: int
    """The Pathfinder permits spent."""
    ahead: list[str]
    """The rest of the move's path."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ShipProducedEvent(TypedDict):
    """A new, empty Ship appears."""

    type: Literal["ship_produced"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    ship: str
    """The Ship."""
    planet: str
    """The planet on whose block it appears."""
    price: Resources
    """What was paid."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ShipPulsedEvent(TypedDict):
    """Electromagnetic Pulse stops a Ship of the seat for their next turn."""

    type: Literal["ship_pulsed"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    ship: str
    """The Ship."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ShipReleasedEvent(TypedDict):
    """No ring covers a slowed or halted Ship any more, so it has its other steps back."""

    type: Literal["ship_released"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    ship: str
    """The Ship."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ShipRepairedEvent(TypedDict):
    """Repair restores 1 Durability."""

    type: Literal["ship_repaired"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    ship: str
    """The Ship."""
    durability: int
    """The Ship's Durability now."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ShipResuppliedEvent(TypedDict):
    """Mothership loads a Ship."""

    type: Literal["ship_resupplied"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    ship: str
    """The Ship."""
    sources: list[Allotment]
    """How many Regiments left each planet."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ShipShieldedEvent(TypedDict):
    """Energy Shield stops a hit."""

    type: Literal["ship_shielded"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    ship: str
    """The Ship."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ShipSlowedEvent(TypedDict):
    """A Ship starts the turn inside an opposing ring, and has one step."""

    type: Literal["ship_slowed"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    ship: str
    """The Ship."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ShipView(TypedDict):
    """A Ship on the map."""

    owner: int
    """The seat that owns it."""
    at: str
    """Its block."""
    arrival: int
    """When it reached its block. A lower number came earlier, and fights first."""
    regiments: int
    """Its crew. It needs one to move."""
    capacity: int
    """The most Regiments that it can carry."""
    durability: int
    """The hits that would destroy it."""
    new: bool
    """Whether it cannot move until its owner's next turn, having just been produced."""
    pulsed: bool
    """Whether Electromagnetic Pulse stops it in its owner's current or coming turn."""
    hold: Hold | None
    """`slowed` if it began the turn inside a ring, `halted` if it entered one, or null if it is free."""
    steps: int
    """The steps that it has left this turn, once it has a crew."""
    crossings: int
    """Its unspent Pathfinder permits."""
    pulsed_next: bool
    """Whether it becomes `pulsed` once its owner's current turn ends."""
    halted_after: NotRequired[int]
    """The steps that a `halted` Ship has taken this turn. They count if the ring falls. Left out if 0."""


class SpeedRaisedEvent(TypedDict):
    """Battle Speed gives the seat's Ships an extra step this turn."""

    type: Literal["speed_raised"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class SplashRolledEvent(TypedDict):
    """A Ship of the seat is next to Radioactive Ray's target, and rolls."""

    type: Literal["splash_rolled"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    ship: str
    """The Ship."""
    die: int
    """The d6."""
    struck: bool
    """Whether it is hit too."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class SpyRevealedEvent(TypedDict):
    """Reveal Spy counts an extra Regiment on a Ship for this Combat."""

    type: Literal["spy_revealed"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    ship: str
    """The Ship."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


Standing: TypeAlias = Literal["controlled", "neutral", "uncolonized"]


class StartCombatCommand(TypedDict):
    """Begins the next fight that is due between Ships that were left adjacent."""

    type: Literal["start_combat"]
    """Tells this shape from the others."""


Starter: TypeAlias = Literal["north", "random", "south"]


Tech: TypeAlias = Literal[
    "balance",
    "battle_speed",
    "clone",
    "electric_charge",
    "electromagnetic_pulse",
    "energy_shield",
    "free_exchange",
    "hack",
    "improved_cargo",
    "invisibility_field",
    "jumpgate",
    "mothership",
    "pathfinder",
    "radioactive_ray",
    "repair",
    "reveal_spy",
    "suicide",
    "supernova_cannon",
]


class TechBarredEvent(TypedDict):
    """After Electric Charge, the seat cannot use a tech on their next turn."""

    type: Literal["tech_barred"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    tech: Tech
    """The tech."""
    die: int
    """The d6, from 1 to 3."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class TechDiscoveredEvent(TypedDict):
    """The seat gains a zone's reward, ready to use."""

    type: Literal["tech_discovered"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    tech: Tech
    """The tech."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class TechUsedEvent(TypedDict):
    """The seat uses a tech. The event of its effect follows."""

    type: Literal["tech_used"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    tech: Tech
    """The tech."""
    hack: bool
    """Whether Hack copied the opponent's tech."""
    cooldown: int
    """The cooldown that begins. With `hack`, it is Hack's."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


Tier: TypeAlias = Literal["advanced", "basic"]


class TransferCommand(TypedDict):
    """Moves Regiments between two of your pieces on one block."""

    type: Literal["transfer"]
    """Tells this shape from the others."""
    source: str
    """The Ship or planet that they leave."""
    target: str
    """The Ship or planet that they join."""
    regiments: int
    """How many to move."""


ExcusedItem: TypeAlias = list[str]


class Turn(TypedDict):
    """What the active player has done so far in this turn."""

    exchanged: bool
    """Whether the turn's Exchange is made."""
    free_exchange: bool
    """Whether Free Exchange covers it."""
    recruited: int
    """The Regiments bought, which Clone can double."""
    balanced: bool
    """Whether Balance has been used."""
    cloned: bool
    """Whether Clone has been used."""
    extra_steps: int
    """The steps that Battle Speed adds to each Ship."""
    transfers: int
    """The transfers made."""
    draw_offered: bool
    """Whether a draw has been offered."""
    excused: list[ExcusedItem]
    """The pairs of Ships, each by seat, that Invisibility Field keeps from fighting."""
    mover: str | None
    """The Ship that last moved or attacked, or null."""
    ahead: list[str]
    """What remains of that Ship's path."""
    jumped: bool
    """Whether Jumpgate has been used."""


class TurnBeganEvent(TypedDict):
    """The seat's turn begins. Maintenance and Harvest follow in the same entry."""

    type: Literal["turn_began"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    round: int
    """The round, from 1."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class TurnEndedEvent(TypedDict):
    """The seat's turn is over."""

    type: Literal["turn_ended"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class UseBalanceCommand(TypedDict):
    """Sets one of your reserves to the amount of another."""

    type: Literal["use_balance"]
    """Tells this shape from the others."""
    source: Resource
    """The reserve to copy."""
    target: Resource
    """The reserve to overwrite."""
    hack: NotRequired[bool]
    """Whether your Hack copies the opponent's tech instead."""


class UseBattleSpeedCommand(TypedDict):
    """Gives all your Ships an extra step this turn."""

    type: Literal["use_battle_speed"]
    """Tells this shape from the others."""
    hack: NotRequired[bool]
    """Whether your Hack copies the opponent's tech instead."""


class UseCloneCommand(TypedDict):
    """Adds a free Regiment for each that you have produced this turn."""

    type: Literal["use_clone"]
    """Tells this shape from the others."""
    placements: list[AllotmentInput]
    """How many go to each of your planets. All the clones must be placed."""
    hack: NotRequired[bool]
    """Whether your Hack copies the opponent's tech instead."""


class UseElectricChargeCommand(TypedDict):
    """Bars an opposing tech, or stalls its cooldown, for the opponent's next turn."""

    type: Literal["use_electric_charge"]
    """Tells this shape from the others."""
    tech: Tech
    """A tech that the opponent has revealed."""
    hack: NotRequired[bool]
    """Whether your Hack copies the opponent's tech instead."""


class UseElectromagneticPulseCommand(TypedDict):
    """Stops an opposing Ship for the opponent's next turn."""

    type: Literal["use_electromagnetic_pulse"]
    """Tells this shape from the others."""
    ship: str
    """The opposing Ship."""
    hack: NotRequired[bool]
    """Whether your Hack copies the opponent's tech instead."""


class UseEnergyShieldCommand(TypedDict):
    """Stops the first of the view's `hits`."""

    type: Literal["use_energy_shield"]
    """Tells this shape from the others."""
    hack: NotRequired[bool]
    """Whether your Hack copies the opponent's tech instead."""


class UseFreeExchangeCommand(TypedDict):
    """Cancels the penalty of this turn's Exchange."""

    type: Literal["use_free_exchange"]
    """Tells this shape from the others."""
    hack: NotRequired[bool]
    """Whether your Hack copies the opponent's tech instead."""


class UseImprovedCargoCommand(TypedDict):
    """Lets a Ship carry 8 Regiments from now on."""

    type: Literal["use_improved_cargo"]
    """Tells this shape from the others."""
    ship: str
    """One of your Ships."""
    hack: NotRequired[bool]
    """Whether your Hack copies the opponent's tech instead."""


class UseInvisibilityFieldCommand(TypedDict):
    """Avoids the Combat that is about to be fought."""

    type: Literal["use_invisibility_field"]
    """Tells this shape from the others."""
    hack: NotRequired[bool]
    """Whether your Hack copies the opponent's tech instead."""


class UseJumpgateCommand(TypedDict):
    """Relocates a Ship without spending its steps."""

    type: Literal["use_jumpgate"]
    """Tells this shape from the others."""
    ship: str
    """One of your Ships."""
    to: str
    """A block exactly 7 away."""
    hack: NotRequired[bool]
    """Whether your Hack copies the opponent's tech instead."""


class UseMothershipCommand(TypedDict):
    """Loads a Ship from your planets, at any distance."""

    type: Literal["use_mothership"]
    """Tells this shape from the others."""
    ship: str
    """One of your Ships."""
    sources: list[AllotmentInput]
    """How many Regiments leave each planet."""
    hack: NotRequired[bool]
    """Whether your Hack copies the opponent's tech instead."""


class UsePathfinderCommand(TypedDict):
    """Permits one step onto or off the lanes this turn. A `move` then takes it."""

    type: Literal["use_pathfinder"]
    """Tells this shape from the others."""
    ship: str
    """One of your Ships."""
    hack: NotRequired[bool]
    """Whether your Hack copies the opponent's tech instead."""


class UseRadioactiveRayCommand(TypedDict):
    """Hits an opposing Ship, and perhaps those next to it."""

    type: Literal["use_radioactive_ray"]
    """Tells this shape from the others."""
    ship: str
    """An opposing Ship within 5 blocks of one of yours."""
    hack: NotRequired[bool]
    """Whether your Hack copies the opponent's tech instead."""


class UseRepairCommand(TypedDict):
    """Restores 1 Durability."""

    type: Literal["use_repair"]
    """Tells this shape from the others."""
    ship: str
    """A damaged Ship of yours."""
    hack: NotRequired[bool]
    """Whether your Hack copies the opponent's tech instead."""


class UseRevealSpyCommand(TypedDict):
    """Counts an extra Regiment on your Ship in this Combat."""

    type: Literal["use_reveal_spy"]
    """Tells this shape from the others."""
    hack: NotRequired[bool]
    """Whether your Hack copies the opponent's tech instead."""


class UseSuicideCommand(TypedDict):
    """Destroys your Ship and every Ship next to it."""

    type: Literal["use_suicide"]
    """Tells this shape from the others."""
    ship: str
    """One of your Ships."""
    hack: NotRequired[bool]
    """Whether your Hack copies the opponent's tech instead."""


class UseSupernovaCannonCommand(TypedDict):
    """Kills up to 10 Regiments on a planet, at most twice in a game."""

    type: Literal["use_supernova_cannon"]
    """Tells this shape from the others."""
    planet: str
    """A planet within 5 blocks of one of your Ships."""
    hack: NotRequired[bool]
    """Whether your Hack copies the opponent's tech instead."""


class Window(TypedDict):
    """A question that interrupts the turn (BN-81)."""

    seat: int
    """The seat that is asked."""
    kind: Kind
    """The kind of prompt."""


class WindowOpenedEvent(TypedDict):
    """The turn is interrupted to ask the seat something."""

    type: Literal["window_opened"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    kind: Kind
    """The kind of prompt that the seat gets."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class WindowSkippedEvent(TypedDict):
    """The seat had a tech ready to answer a move, but has no use for one now, so play goes on."""

    type: Literal["window_skipped"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class Yield(TypedDict):
    """One resource's part of a Harvest."""

    resource: Resource
    """The resource."""
    dice: list[int]
    """The d6, and then the d10 of a Base Extractor."""
    bonus: int
    """What a Specialized Extractor adds, or 0."""
    gained: int
    """What the reserve gained, which the cap of 35 may have cut."""


class ZoneExploredEvent(TypedDict):
    """A Ship enters an Unexplored Zone, which is then spent."""

    type: Literal["zone_explored"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    ship: str
    """The Ship."""
    at: str
    """The zone's block."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class BuildExtractorCommand(TypedDict):
    """Builds or upgrades an extractor, which raises each later Harvest of one resource."""

    type: Literal["build_extractor"]
    """Tells this shape from the others."""
    resource: Resource
    """The resource that it yields, and is paid for with."""
    level: Extractor
    """`base` builds it, and `specialized` upgrades a Base Extractor."""


class ConstructionStartedEvent(TypedDict):
    """A building is paid for. It arrives on the seat's next turn."""

    type: Literal["construction_started"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    building: Building
    """The building."""
    price: Resources
    """What was paid."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class CooldownLoweredEvent(TypedDict):
    """The Laboratory takes 1 off a cooldown."""

    type: Literal["cooldown_lowered"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    tech: Tech
    """The tech."""
    cooldown: int
    """The cooldown that is left."""
    price: Resources
    """What was paid."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class CooldownStalledEvent(TypedDict):
    """After Electric Charge, a cooldown does not fall on the seat's next turn."""

    type: Literal["cooldown_stalled"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    tech: Tech
    """The tech."""
    die: int
    """The d6, from 4 to 6."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class CountersLoweredEvent(TypedDict):
    """Maintenance takes 1 off the seat's cooldowns and research counters."""

    type: Literal["counters_lowered"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    cooldowns: list[Tech]
    """The techs whose cooldown fell."""
    projects: int
    """How many techs were under research."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ExchangeCommand(TypedDict):
    """Trades one resource for as much of another, once in a turn."""

    type: Literal["exchange"]
    """Tells this shape from the others."""
    pay: Resource
    """The resource to give up. Its next Harvest is only 1d6."""
    take: Resource
    """The resource to receive."""
    amount: int
    """How much of each."""


class ExchangedEvent(TypedDict):
    """The seat trades one resource for another."""

    type: Literal["exchanged"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    pay: Resource
    """The resource given up."""
    take: Resource
    """The resource received."""
    amount: int
    """How much of each."""
    penalized: bool
    """Whether the next Harvest of `pay` is only 1d6. It is false after Free Exchange."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ExtractorBuiltEvent(TypedDict):
    """An extractor is built or upgraded."""

    type: Literal["extractor_built"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    resource: Resource
    """The resource that it yields."""
    level: Extractor
    """What it is now."""
    price: Resources
    """What was paid."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class HarvestedEvent(TypedDict):
    """The seat rolls for each resource."""

    type: Literal["harvested"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    yields: list[Yield]
    """Those of metal, gas and crystal, in that order."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class KickReceivedEvent(TypedDict):
    """The seat gets the extra resources of a first Harvest."""

    type: Literal["kick_received"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    resources: Resources
    """What is added to the reserves."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class LowerCooldownCommand(TypedDict):
    """Pays crystal to take 1 off a cooldown. It needs the Laboratory."""

    type: Literal["lower_cooldown"]
    """Tells this shape from the others."""
    tech: Tech
    """A tech of yours that is cooling down."""


class Options(TypedDict):
    """What the creator of a match may choose."""

    quick_start: bool
    """Planets are rerolled until they land on a lane."""
    round_limit: int
    """This many turns each without a winner is a draw."""
    draw_offers: bool
    """The players may agree to a draw."""
    transfers_per_turn: int
    """The most transfers of Regiments in one turn."""
    starter: Starter
    """Who goes first. The south field is the first seat's, and the north the second's."""
    one_jumpgate_per_turn: bool
    """A player may use Jumpgate only once in a turn."""


class OptionsInput(TypedDict):
    """What the creator of a match may choose."""

    quick_start: NotRequired[bool]
    """Planets are rerolled until they land on a lane."""
    round_limit: NotRequired[int]
    """This many turns each without a winner is a draw."""
    draw_offers: NotRequired[bool]
    """The players may agree to a draw."""
    transfers_per_turn: NotRequired[int]
    """The most transfers of Regiments in one turn."""
    starter: NotRequired[Starter]
    """Who goes first. The south field is the first seat's, and the north the second's."""
    one_jumpgate_per_turn: NotRequired[bool]
    """A player may use Jumpgate only once in a turn."""


class PlanetView(TypedDict):
    """One of the six planets."""

    field: Field
    """The half of the map that it lies in."""
    colour: Colour
    """Its colour. A player controls at most one planet of each."""
    at: str
    """Its block."""
    root: bool
    """Whether it is the Root of its field's player, whoever holds it."""
    standing: Standing
    """Whether it is controlled, and if not, whether it ever was."""
    controller: int | None
    """The seat that controls it, or null."""
    regiments: int
    """Its garrison, up to 20."""
    new_regiments: int
    """How many of the garrison cannot move yet."""
    ring: int
    """The reach of its Defensive Rings, from 0 to 3 blocks."""


class Project(TypedDict):
    """A tech under research. Which one is the game's only secret."""

    tech: Tech
    """The tech."""
    turns: int
    """Its owner's turns until it is ready."""


class ProjectView(TypedDict):
    """A tech under research, as everyone sees it."""

    tech: Tech | None
    """Which tech it is. It is null until the game is over."""
    colour: Colour
    """The tech's colour."""
    tier: Tier
    """The tech's tier."""
    turns: int
    """Its owner's turns until it is ready."""


class RegimentsProducedEvent(TypedDict):
    """New Regiments join a planet. They can move from the seat's next turn."""

    type: Literal["regiments_produced"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    planet: str
    """The planet."""
    regiments: int
    """How many."""
    price: Resources
    """What was paid."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ResearchCommand(TypedDict):
    """Starts researching a tech in secret. It needs the building of the tech's colour."""

    type: Literal["research"]
    """Tells this shape from the others."""
    tech: Tech
    """The tech."""


class ResearchCompletedEvent(TypedDict):
    """A tech is revealed, and is ready."""

    type: Literal["research_completed"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    tech: Tech
    """The tech."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ResearchStartedEvent(TypedDict):
    """A tech is paid for, in secret."""

    type: Literal["research_started"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    tech: Tech | None
    """The tech. It is null for everyone but the researcher."""
    colour: Colour
    """The tech's colour."""
    tier: Tier
    """The tech's tier."""
    turns: int
    """The seat's turns until it is ready."""
    price: Resources
    """What was paid."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ReservesBalancedEvent(TypedDict):
    """Balance copies one reserve over another."""

    type: Literal["reserves_balanced"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    source: Resource
    """The reserve that was copied."""
    target: Resource
    """The reserve that was overwritten."""
    amount: int
    """What both now hold."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class TechView(TypedDict):
    """A tech that a player has revealed."""

    colour: Colour
    """The tech's colour."""
    tier: Tier
    """The tech's tier."""
    cooldown: int
    """Its owner's turns until it is ready. 0 is ready."""
    barred: bool
    """Whether Electric Charge forbids its use in its owner's current or coming turn."""
    stalled: bool
    """Whether Electric Charge stops its cooldown in that turn."""
    barred_next: bool
    """Whether it becomes `barred` once its owner's current turn ends."""
    stalled_next: bool
    """Whether it becomes `stalled` once its owner's current turn ends."""


Command: TypeAlias = (
    BuildExtractorCommand
    | ExchangeCommand
    | ConstructCommand
    | ProduceRegimentsCommand
    | ProduceShipCommand
    | ResearchCommand
    | LowerCooldownCommand
    | BeginConflictCommand
    | TransferCommand
    | LandCommand
    | MoveCommand
    | StartCombatCommand
    | PassCommand
    | PickColourCommand
    | OfferDrawCommand
    | AcceptDrawCommand
    | DeclineDrawCommand
    | EndTurnCommand
    | UseElectricChargeCommand
    | UseElectromagneticPulseCommand
    | UseSuicideCommand
    | UseRadioactiveRayCommand
    | UseRepairCommand
    | UseBattleSpeedCommand
    | UseImprovedCargoCommand
    | UseRevealSpyCommand
    | UseEnergyShieldCommand
    | UseInvisibilityFieldCommand
    | UseSupernovaCannonCommand
    | UseBalanceCommand
    | UseMothershipCommand
    | UsePathfinderCommand
    | UseCloneCommand
    | UseFreeExchangeCommand
    | UseJumpgateCommand
)
"""A move in Beyond Nebula."""


Event: TypeAlias = (
    FirstPlayerChosenEvent
    | PlanetPlacedEvent
    | TurnBeganEvent
    | BuildingCompletedEvent
    | CountersLoweredEvent
    | ResearchCompletedEvent
    | KickReceivedEvent
    | HarvestedEvent
    | ExtractorBuiltEvent
    | ExchangedEvent
    | ConstructionStartedEvent
    | RegimentsProducedEvent
    | ShipProducedEvent
    | ResearchStartedEvent
    | CooldownLoweredEvent
    | ConflictBeganEvent
    | RegimentsTransferredEvent
    | PlanetColonizedEvent
    | PlanetTurnedNeutralEvent
    | PlanetCapturedEvent
    | ShipMovedEvent
    | ShipSlowedEvent
    | ShipHaltedEvent
    | ShipReleasedEvent
    | RadiationRolledEvent
    | ZoneExploredEvent
    | ColourPickedEvent
    | TechDiscoveredEvent
    | CombatStartedEvent
    | RoundFoughtEvent
    | ShipDamagedEvent
    | ShipDestroyedEvent
    | CombatEndedEvent
    | WindowOpenedEvent
    | WindowSkippedEvent
    | PassedEvent
    | TechUsedEvent
    | TechBarredEvent
    | CooldownStalledEvent
    | ShipPulsedEvent
    | ShipIrradiatedEvent
    | SplashRolledEvent
    | ShipRepairedEvent
    | SpeedRaisedEvent
    | CargoImprovedEvent
    | SpyRevealedEvent
    | ShipShieldedEvent
    | CombatAvoidedEvent
    | PlanetBombardedEvent
    | ReservesBalancedEvent
    | ShipResuppliedEvent
    | CrossingPermittedEvent
    | RegimentsClonedEvent
    | PenaltyCancelledEvent
    | ShipJumpedEvent
    | DrawOfferedEvent
    | DrawDeclinedEvent
    | TurnEndedEvent
    | GameEndedEvent
)
"""A fact in Beyond Nebula. Whatever is secret from the viewer is null."""


class PlayerView(TypedDict):
    """A player's control panel."""

    reserves: Resources
    """The resources held, each from 0 to 35."""
    extractors: dict[Resource, Extractor]
    """The level of each resource that has an extractor."""
    penalty: Resource | None
    """The resource whose next Harvest is only 1d6, or null."""
    buildings: list[Building]
    """The buildings that work."""
    under_construction: list[Building]
    """The buildings that arrive next turn."""
    specialties: list[Colour]
    """The colours whose cooldowns are 1 shorter."""
    techs: dict[Tech, TechView]
    """The revealed techs, ready or cooling."""
    research: list[ProjectView]
    """The techs under research, oldest first."""
    supernovas_left: int
    """The shots of the Supernova Cannon that are left, of two."""


class PrivateView(TypedDict):
    """What only one seat sees until the game is over."""

    research: list[Project]
    """The seat's techs under research, in the public list's order."""


class PublicView(TypedDict):
    """What everyone sees. The map itself is in the pack."""

    round: int
    """The round, from 1. It is 0 before play starts."""
    first: int | None
    """The seat that starts each round, or null before play starts."""
    active: int | None
    """The seat whose turn it is, or null outside play."""
    phase: Phase
    """The part of the turn, or of the game."""
    players: list[PlayerView]
    """Each player's panel, by seat."""
    planets: dict[str, PlanetView]
    """The planets, by id."""
    ships: dict[str, ShipView]
    """The Ships, by id."""
    explored: list[str]
    """The blocks of the Unexplored Zones that are spent."""
    turn: Turn
    """What has been done in this turn."""
    combat: Combat | None
    """The Combat under way, or null."""
    hits: list[str]
    """The Ships about to lose Durability, in order."""
    window: Window | None
    """The question that interrupts the turn, or null."""
    reaction_due: NotRequired[bool]
    """Whether the passive player has yet to answer the last move or jump. Left out if false."""
    lost_arrival: NotRequired[int]
    """The highest `arrival` so far, if the Ship that had it is destroyed. Left out otherwise."""


class View(TypedDict):
    """What a viewer sees of the table in Beyond Nebula."""

    public: PublicView
    """The same for every viewer."""
    private: list[PrivateView | None]
    """By seat. It is null where the viewer may not look, or nothing is hidden."""


class Client(GameClient[Command, Event | MatchEvent, OptionsInput, Options, View]):
    """Wraps a `Starturn`, to give its calls this game's types."""

    game = "beyond-nebula"


Option: TypeAlias = GameOption[Command]
Prompt: TypeAlias = GamePrompt[Command]
Document: TypeAlias = GameDocument[Command, Options, View]
