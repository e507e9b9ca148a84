"""`make specs` writes this file from openapi/openapi.json. Do not edit it."""

from typing import Literal, NotRequired, Optional, TypeAlias, TypedDict, Union

from ..game_client import GameClient
from ..game_shapes import GameDocument, GameOption, GamePrompt
from .common import MatchEvent


class AbilityUsedEvent(TypedDict):
    """A seat spends charges on an ability."""

    type: Literal["ability_used"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    card: str
    """The card with the ability."""
    charges: int
    """How many are spent."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class AcceptForecastCommand(TypedDict):
    """Gains sector 13 for a successful forecast (SB-80, SB-81)."""

    type: Literal["accept_forecast"]
    """Tells this shape from the others."""
    cube: int
    """The number whose cube returns. If you have only one cube, it moves to this number instead."""


class ArrowFollowedEvent(TypedDict):
    """An activation spreads along an arrow."""

    type: Literal["arrow_followed"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    sector: int
    """The sector that it reaches."""
    deployed: bool
    """Whether it reaches the deployed cards, and not the station card."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class Berth(TypedDict):
    """A place in the shipyard."""

    card: str | None
    """The ship there, or null."""
    token: bool
    """Whether a patrol token lies on it."""


class BonusRoll(TypedDict):
    type: Literal["bonus_roll"]
    """Tells this shape from the others."""


class BonusRollEarnedEvent(TypedDict):
    """A seat is owed a bonus roll."""

    type: Literal["bonus_roll_earned"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    source: str | None
    """The card or die that gave it."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class BonusRolledEvent(TypedDict):
    """A seat takes a bonus roll."""

    type: Literal["bonus_rolled"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    dice: list[int]
    """The two numbers."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class Buy(TypedDict):
    type: Literal["buy"]
    """Tells this shape from the others."""
    count: int
    """How many extra cards may be bought."""


class BuyCardCommand(TypedDict):
    """Buys a ship or a colony (SB-6, SB-27, SB-35). The turn's own buy spends all your credits."""

    type: Literal["buy_card"]
    """Tells this shape from the others."""
    card: str
    """The card."""
    sector: NotRequired[int | None]
    """Where it goes. Leave it out for the printed sector."""


class BuyCubeCommand(TypedDict):
    """Buys a forecast cube at its exact price (SB-82)."""

    type: Literal["buy_cube"]
    """Tells this shape from the others."""
    slot: int
    """The buy slot, from 0."""
    number: int
    """The number to forecast with it."""


class BuyDieCommand(TypedDict):
    """Spends tokens on a Shy Plutonium die (SB-56)."""

    type: Literal["buy_die"]
    """Tells this shape from the others."""
    die: str
    """A die on the mining station."""


class BuyUpgradeCommand(TypedDict):
    """Gives up income for an upgrade (SB-103)."""

    type: Literal["buy_upgrade"]
    """Tells this shape from the others."""
    card: str
    """An upgrade in the market."""


class CardBoughtEvent(TypedDict):
    """A seat buys a ship or a colony."""

    type: Literal["card_bought"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    card: str
    """The card."""
    paid: int
    """The credits spent. The turn's own buy takes all of them."""
    extra: bool
    """False for the turn's own buy."""
    token: bool
    """Whether a patrol token came with the card."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class CardDeployedEvent(TypedDict):
    """A ship is deployed, and loses the charges that no longer fit."""

    type: Literal["card_deployed"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    card: str
    """The ship."""
    sector: int
    """Its sector."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class CardStationedEvent(TypedDict):
    """A card becomes a sector's station card."""

    type: Literal["card_stationed"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    card: str
    """The card."""
    sector: int
    """The sector."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class CardsSwappedEvent(TypedDict):
    """Two ships trade places."""

    type: Literal["cards_swapped"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    card: str
    """One ship."""
    other: str
    """The other ship."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ChargeMovedEvent(TypedDict):
    """An effect moves a charge."""

    type: Literal["charge_moved"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    card: str
    """The card that loses it."""
    to: str
    """The card that gains it."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ChargePlacedEvent(TypedDict):
    """An effect adds a charge."""

    type: Literal["charge_placed"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    card: str
    """The card that gains it."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ChooseDeckCommand(TypedDict):
    """Names the deck to search (SB-106)."""

    type: Literal["choose_deck"]
    """Tells this shape from the others."""
    level: int
    """The deck."""


class ChooseRewardCommand(TypedDict):
    """Takes one of a reward's alternatives."""

    type: Literal["choose_reward"]
    """Tells this shape from the others."""
    branch: int
    """Which one, counted from 0."""


class Claim(TypedDict):
    type: Literal["claim"]
    """Tells this shape from the others."""
    count: int
    """The most ships that may be taken."""
    level: int
    """Their row of the shipyard."""


class ClaimCommand(TypedDict):
    """Takes a ship for free (SB-29, SB-106)."""

    type: Literal["claim"]
    """Tells this shape from the others."""
    card: str
    """The ship."""
    sector: NotRequired[int | None]
    """Where it goes. Leave it out for the printed sector."""


class CollectCommand(TypedDict):
    """Gains an allocated sector before you cure (SB-96)."""

    type: Literal["collect"]
    """Tells this shape from the others."""
    sector: int
    """The sector."""


class ColoniesLaidOutEvent(TypedDict):
    """The twelve colonies of the match go on offer."""

    type: Literal["colonies_laid_out"]
    """Tells this shape from the others."""
    cards: list[str]
    """The colonies, from sector 1."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


Crossing: TypeAlias = Literal["down", "down_right", "up", "up_right"]


class CubeBoughtEvent(TypedDict):
    """A seat buys a forecast cube."""

    type: Literal["cube_bought"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    slot: int
    """The buy slot, from 0."""
    number: int
    """The number that it forecasts."""
    paid: int
    """The credits spent."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class CubeMovedEvent(TypedDict):
    """A forecast cube changes number."""

    type: Literal["cube_moved"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    number: int
    """The old number."""
    to: int
    """The new number."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class CubePlacedEvent(TypedDict):
    """A seat places the first forecast cube."""

    type: Literal["cube_placed"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    number: int
    """The number that it forecasts."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class Cure(TypedDict):
    type: Literal["cure"]
    """Tells this shape from the others."""


class CureBegunEvent(TypedDict):
    """A seat chooses a sector to cure. The card is revealed once nobody has a prompt."""

    type: Literal["cure_begun"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    sector: int
    """The sector."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class CureCommand(TypedDict):
    """Reveals a face-down card (SB-96)."""

    type: Literal["cure"]
    """Tells this shape from the others."""
    sector: int
    """The overrun sector."""


class DeckSearchedEvent(TypedDict):
    """A seat searches a deck, which is then shuffled."""

    type: Literal["deck_searched"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    level: int
    """The deck."""
    found: list[str] | None
    """Its ships with arrows. It is null for other viewers."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class DeployAny(TypedDict):
    type: Literal["deploy_any"]
    """Tells this shape from the others."""


class DeployCommand(TypedDict):
    """Deploys a stationed ship (SB-114)."""

    type: Literal["deploy"]
    """Tells this shape from the others."""
    sector: int
    """The ship's sector."""


class DeployedMovedEvent(TypedDict):
    """A sector's deployed cards move one sector to the right."""

    type: Literal["deployed_moved"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    sector: int
    """The sector that they leave."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class DiceRerolledEvent(TypedDict):
    """One or both dice are rolled again."""

    type: Literal["dice_rerolled"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    dice: list[int]
    """Both dice, as they now lie."""
    bonus: bool
    """Whether this is the seat's bonus roll, and not the turn's."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class DiceRolledEvent(TypedDict):
    """The turn's roll."""

    type: Literal["dice_rolled"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    dice: list[int]
    """The two numbers. Dice that were set come first."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class DieBoughtEvent(TypedDict):
    """A seat buys a Shy Plutonium die."""

    type: Literal["die_bought"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    die: str
    """The die."""
    paid: int
    """The tokens spent."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class DieDealtEvent(TypedDict):
    """A seat gets Shroom Doom's starting die."""

    type: Literal["die_dealt"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    die: str
    """The die."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class DieModifiedEvent(TypedDict):
    """A seat turns one die up or down."""

    type: Literal["die_modified"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    dice: list[int]
    """Both dice, as they now lie."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class DieSetEvent(TypedDict):
    """One die is fixed before the roll."""

    type: Literal["die_set"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    number: int
    """What it will show."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class DieStoredEvent(TypedDict):
    """A green die goes on the console until it is used."""

    type: Literal["die_stored"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    die: str
    """The die."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class Double(TypedDict):
    type: Literal["double"]
    """Tells this shape from the others."""


class DoubleSectorCommand(TypedDict):
    """Has an allocated sector pay again (SB-26)."""

    type: Literal["double_sector"]
    """Tells this shape from the others."""
    card: str
    """The card whose charge pays for it."""
    sector: int
    """The sector."""


class Due(TypedDict):
    """A sector that has yet to pay."""

    sector: int
    """The sector."""
    doubler: NotRequired[str | None]
    """The card that doubled it, if this is the repeat."""


class EffectReachedEvent(TypedDict):
    """A seat's first queued effect resolves."""

    type: Literal["effect_reached"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    card: str | None
    """The card that it comes from."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class EndPostponedEvent(TypedDict):
    """A colony cancels the end of the game, and is discarded (SB-105)."""

    type: Literal["end_postponed"]
    """Tells this shape from the others."""
    seat: int
    """The colony's owner."""
    card: str
    """The colony."""
    lowered: list[int]
    """The seats whose scores drop."""
    to: int
    """Their new score."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class EndTriggeredEvent(TypedDict):
    """A seat has reached 40 VP, so this round is the last."""

    type: Literal["end_triggered"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class EndTurnCommand(TypedDict):
    """Finishes buying, and ends your turn."""

    type: Literal["end_turn"]
    """Tells this shape from the others."""


Ending: TypeAlias = Literal["round_limit", "victory_points", "win_ability"]


class Exchange(TypedDict):
    type: Literal["exchange"]
    """Tells this shape from the others."""


class FirstPlayerChosenEvent(TypedDict):
    """Set-up ends, and this seat goes first."""

    type: Literal["first_player_chosen"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class FollowArrowCommand(TypedDict):
    """Gains the sector that an arrow leads to (SB-15, SB-76)."""

    type: Literal["follow_arrow"]
    """Tells this shape from the others."""
    sector: int
    """The sector to gain."""
    dice: NotRequired[list[str]]
    """Stored dice to spend, one for each further step."""


class ForecastAcceptedEvent(TypedDict):
    """A seat takes sector 13 for a successful forecast."""

    type: Literal["forecast_accepted"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    cube: int
    """The number whose cube returns. If `slot` is null, the number that the last cube now lies on."""
    slot: int | None
    """The buy slot that the cube returns to, from 0, or null for the seat's last cube."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class GameEndedEvent(TypedDict):
    """The game is over."""

    type: Literal["game_ended"]
    """Tells this shape from the others."""
    winners: list[int]
    """The seats that win."""
    ending: Ending
    """The result's reason."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class HandDealtEvent(TypedDict):
    """The story deals ships into a hand (SB-44)."""

    type: Literal["hand_dealt"]
    """Tells this shape from the others."""
    seat: int | None
    """Whose hand it is, or null for the hand that everyone shares."""
    cards: list[str]
    """The ships."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class Haul(TypedDict):
    """Resources gained together. Any that is 0 is left out."""

    credits: NotRequired[int]
    """Credits."""
    income: NotRequired[int]
    """Income."""
    vp: NotRequired[int]
    """Victory points."""
    tokens: NotRequired[int]
    """Patrol tokens."""


class IncomeCollectedEvent(TypedDict):
    """The active seat's credits rise to match income."""

    type: Literal["income_collected"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    credits: int
    """How many are added."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class KeepDiceCommand(TypedDict):
    """Settles the dice without a further reroll."""

    type: Literal["keep_dice"]
    """Tells this shape from the others."""


Kind: TypeAlias = Literal[
    "ability",
    "allocate",
    "arrow",
    "buy",
    "claim",
    "cure",
    "deck",
    "deploy",
    "double",
    "exchange",
    "extra_buy",
    "first_cube",
    "forecast",
    "light_speed",
    "move_charge",
    "move_deployed",
    "overrun",
    "pause",
    "place",
    "place_charge",
    "reroll",
    "reward",
    "roll",
    "search",
    "set_die",
    "swap_cards",
]


class LoseVp(TypedDict):
    type: Literal["lose_vp"]
    """Tells this shape from the others."""
    amount: int
    """The VP that each opponent loses."""


class MarketRefilledEvent(TypedDict):
    """New upgrades come to the market."""

    type: Literal["market_refilled"]
    """Tells this shape from the others."""
    cards: list[str]
    """The upgrades."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class MiningStationRefilledEvent(TypedDict):
    """The dice on the mining station slide left, and new ones follow them."""

    type: Literal["mining_station_refilled"]
    """Tells this shape from the others."""
    dice: list[str]
    """The new dice, from the left."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class MissingCardsSeenEvent(TypedDict):
    """A search shows which of a deck's cards lie face down, though not where."""

    type: Literal["missing_cards_seen"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    level: int
    """The deck."""
    cards: list[str] | None
    """Those that no earlier search showed. It is null for other viewers."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


Mode: TypeAlias = Literal["base", "shroom_doom", "story", "terra_proxima"]


class ModifyDie(TypedDict):
    type: Literal["modify_die"]
    """Tells this shape from the others."""


class ModifyDieCommand(TypedDict):
    """Turns one of your dice up or down (SB-67)."""

    type: Literal["modify_die"]
    """Tells this shape from the others."""
    card: str
    """The card whose charge pays for it."""
    die: int
    """0 is the first die and 1 the second."""
    by: int
    """1 or -1."""


class MoveCharge(TypedDict):
    type: Literal["move_charge"]
    """Tells this shape from the others."""


class MoveChargeCommand(TypedDict):
    """Moves a charge (SB-32)."""

    type: Literal["move_charge"]
    """Tells this shape from the others."""
    card: str
    """Your card that loses it."""
    to: str
    """Your card that gains it."""


class MoveCubeCommand(TypedDict):
    """Moves a forecast cube (SB-82)."""

    type: Literal["move_cube"]
    """Tells this shape from the others."""
    number: int
    """The number that it is on."""
    to: int
    """Its new number."""


class MoveDeployed(TypedDict):
    type: Literal["move_deployed"]
    """Tells this shape from the others."""


class MoveDeployedCommand(TypedDict):
    """Moves a sector's deployed cards one sector to the right (SB-108)."""

    type: Literal["move_deployed"]
    """Tells this shape from the others."""
    sector: int
    """The sector that they leave."""


class OngoingAppliedEvent(TypedDict):
    """An orange reward applies before its owner's roll."""

    type: Literal["ongoing_applied"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    card: str
    """The card."""
    gained: Haul
    """The resources that it gives, if any."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


Hands: TypeAlias = list[int]
"""The first and last discovery numbers of the ships that are dealt to hands."""


class Options(TypedDict):
    mode: Mode
    """Which rules and cards are in play."""
    light_speed: bool
    """Start with 15 credits and a choice of six ships."""
    hands: Hands | None
    """The first and last discovery numbers of the ships that are dealt to hands."""
    round_limit: int
    """After this many rounds the most VP wins."""
    bonus_roll_limit: int
    """The most bonus rolls that a seat earns in one turn."""
    use_limit: int
    """The most ability uses and cube moves by a seat in one turn."""


class OptionsInput(TypedDict):
    mode: NotRequired[Mode]
    """Which rules and cards are in play."""
    light_speed: NotRequired[bool]
    """Start with 15 credits and a choice of six ships."""
    hands: NotRequired[Hands | None]
    """The first and last discovery numbers of the ships that are dealt to hands."""
    round_limit: NotRequired[int]
    """After this many rounds the most VP wins."""
    bonus_roll_limit: NotRequired[int]
    """The most bonus rolls that a seat earns in one turn."""
    use_limit: NotRequired[int]
    """The most ability uses and cube moves by a seat in one turn."""


class Origin(TypedDict):
    """Where an effect comes from. In a chain of rewards, that is also a sector and one of its sides."""

    card: NotRequired[str | None]
    """The card."""
    sector: NotRequired[int | None]
    """The sector in which it was activated."""
    deployed: NotRequired[bool]
    """Whether its deployed side was activated."""


class Overrun(TypedDict):
    type: Literal["overrun"]
    """Tells this shape from the others."""
    level: int
    """The deck that the face-down card comes from."""


class OverrunCommand(TypedDict):
    """Places the face-down card that you drew (SB-92)."""

    type: Literal["overrun"]
    """Tells this shape from the others."""
    sector: int
    """The sector to give up."""


class OverrunDrawnEvent(TypedDict):
    """A seat takes a face-down card from a deck."""

    type: Literal["overrun_drawn"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    level: int
    """The deck."""
    card: str | None
    """Null, except in version 1 once the match is over. Version 2 picks the card when it is seen."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class OwnDiceRolledEvent(TypedDict):
    """A seat rolls a pair that may be taken instead of the turn's (SB-110)."""

    type: Literal["own_dice_rolled"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    dice: list[int]
    """The two numbers."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class OwnDiceTakenEvent(TypedDict):
    """A seat uses the private pair instead of the turn's roll."""

    type: Literal["own_dice_taken"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    dice: list[int]
    """That pair."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class PassCommand(TypedDict):
    """Closes your ability window."""

    type: Literal["pass"]
    """Tells this shape from the others."""
    whole_turn: NotRequired[bool]
    """Also skips your windows until the next turn or your next charge."""


class PatrolRolledEvent(TypedDict):
    """The patrol die is rolled."""

    type: Literal["patrol_rolled"]
    """Tells this shape from the others."""
    ship: bool
    """Whether it shows a ship."""
    card: str | None
    """The shipyard card that gets a token, or null if none does."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


Phase: TypeAlias = Literal[
    "after_buy", "allocate", "before_buy", "before_roll", "buy", "over", "overrun", "reroll", "roll", "setup"
]


class PhaseBeganEvent(TypedDict):
    """A part of the turn starts."""

    type: Literal["phase_began"]
    """Tells this shape from the others."""
    phase: Phase
    """Which part."""
    seats: list[int]
    """The seats that act in it."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class Pick(TypedDict):
    """A ship that a seat has chosen to buy at light-speed."""

    card: str
    """The ship."""
    sector: int
    """The sector that it will go to."""


class Piles(TypedDict):
    """How much is left to draw."""

    decks: list[int]
    """The ships in each deck, from level 1."""
    upgrades: int
    """The cards in the upgrade deck."""
    bag: int
    """The dice in the bag."""
    under: list[str]
    """The ships that were put under a deck, for as long as other cards lie above them (SB-6)."""


class PlaceCardCommand(TypedDict):
    """Places the card that the prompt names."""

    type: Literal["place_card"]
    """Tells this shape from the others."""
    sector: int
    """Where it goes."""
    deployed: NotRequired[bool]
    """Whether to deploy it, and not station it."""


class PlaceCharge(TypedDict):
    type: Literal["place_charge"]
    """Tells this shape from the others."""


class PlaceChargeCommand(TypedDict):
    """Adds a charge (SB-32)."""

    type: Literal["place_charge"]
    """Tells this shape from the others."""
    card: str
    """Your card that gains it."""


class PlaceCubeCommand(TypedDict):
    """Places your first forecast cube (SB-77)."""

    type: Literal["place_cube"]
    """Tells this shape from the others."""
    number: int
    """The number to forecast."""


OwnDice: TypeAlias = list[int]
"""A pair that the seat could take instead, or null."""


class PlutoniumRolledEvent(TypedDict):
    """A seat rolls Shy Plutonium."""

    type: Literal["plutonium_rolled"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    rolled: int
    """How many dice were rolled."""
    showing: list[str]
    """The dice that show their symbol."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class PostponeEnd(TypedDict):
    type: Literal["postpone_end"]
    """Tells this shape from the others."""


class PrivateRoll(TypedDict):
    type: Literal["private_roll"]
    """Tells this shape from the others."""


class PrivateView(TypedDict):
    """A seat's light-speed choice. It exists only during such a set-up, from rules version 2."""

    drawn: list[str]
    """The six ships that the seat drew."""
    picks: list[Pick]
    """Those that the seat has chosen to buy, in order."""
    credits: int
    """The credits that those purchases will leave."""


class Reroll(TypedDict):
    type: Literal["reroll"]
    """Tells this shape from the others."""


class RerollCommand(TypedDict):
    """Rolls one or both dice again (SB-24)."""

    type: Literal["reroll"]
    """Tells this shape from the others."""
    card: str
    """The card whose charge pays for it."""
    dice: list[int]
    """Which to roll: 0 is the first die and 1 the second."""


Resource: TypeAlias = Literal["credits", "income", "tokens", "vp"]


class ResourcesGainedEvent(TypedDict):
    """A seat gains resources other than by an activation."""

    type: Literal["resources_gained"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    source: str | None
    """A card, a die, or null for the bonus of a place in the turn order."""
    gained: Haul
    """The resources."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class RewardsCollectedEvent(TypedDict):
    """A seat has finished with a roll."""

    type: Literal["rewards_collected"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class RollCommand(TypedDict):
    """Rolls every die of the turn."""

    type: Literal["roll"]
    """Tells this shape from the others."""


class SearchDeck(TypedDict):
    type: Literal["search_deck"]
    """Tells this shape from the others."""
    levels: list[int]
    """The decks to choose from."""


class Sector(TypedDict):
    """One of a console's twelve sectors."""

    station: str | None
    """The card that pays on its owner's turn, or null."""
    deployed: list[str]
    """The cards that pay on opponents' turns, oldest first."""
    overrun: int | None
    """The level of a face-down card that lies in place of the station card, or null."""


class SectorActivatedEvent(TypedDict):
    """A sector starts to pay."""

    type: Literal["sector_activated"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    sector: int
    """The sector."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class SectorCuredEvent(TypedDict):
    """A face-down card is revealed."""

    type: Literal["sector_cured"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    sector: int
    """The sector that it leaves."""
    card: str
    """The ship."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class SectorDoubledEvent(TypedDict):
    """An allocated sector is to pay again."""

    type: Literal["sector_doubled"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    card: str
    """The card that doubles it."""
    sector: int
    """The sector."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class SectorOverrunEvent(TypedDict):
    """A seat places the face-down card."""

    type: Literal["sector_overrun"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    sector: int
    """The sector that it overruns."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class SectorsSwappedEvent(TypedDict):
    """Two sectors trade all their cards."""

    type: Literal["sectors_swapped"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    one: int
    """One sector."""
    other: int
    """The other sector."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class SetDie(TypedDict):
    type: Literal["set_die"]
    """Tells this shape from the others."""


class SetDieCommand(TypedDict):
    """Fixes one die before you roll (SB-23, SB-107)."""

    type: Literal["set_die"]
    """Tells this shape from the others."""
    number: int
    """What the die will show."""
    card: NotRequired[str | None]
    """The card whose charge pays for it, or null for an ongoing reward."""


class ShiftSum(TypedDict):
    type: Literal["shift_sum"]
    """Tells this shape from the others."""
    offsets: list[int]
    """The steps to choose from. A negative one is to the left."""


class ShiftSumCommand(TypedDict):
    """Shifts your sum to another sector (SB-25, SB-75)."""

    type: Literal["shift_sum"]
    """Tells this shape from the others."""
    source: str
    """A charged card or a stored die."""
    by: int
    """The step. A negative one is to the left."""


class ShipClaimedEvent(TypedDict):
    """A seat takes a ship for free."""

    type: Literal["ship_claimed"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    card: str
    """The ship."""
    token: bool
    """Whether a patrol token came with it."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ShipPickedEvent(TypedDict):
    """A seat picks a light-speed ship, to be bought when set-up ends."""

    type: Literal["ship_picked"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    card: str | None
    """The ship. It is null for other viewers."""
    sector: int | None
    """Where it will go. It is null for other viewers."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ShipsDrawnEvent(TypedDict):
    """A seat draws a first ship face up, or in version 1 the light-speed ships."""

    type: Literal["ships_drawn"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    cards: list[str]
    """The ships."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ShipsDrawnInSecretEvent(TypedDict):
    """A seat draws the light-speed ships (SB-6)."""

    type: Literal["ships_drawn_in_secret"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    count: int
    """How many."""
    cards: list[str] | None
    """The ships. It is null for other viewers."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ShipsReturnedEvent(TypedDict):
    """Light-speed ships that were not bought go under their decks."""

    type: Literal["ships_returned"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    cards: list[str]
    """The ships."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ShipsRevealedEvent(TypedDict):
    """A seat shows the light-speed ships. The purchases follow."""

    type: Literal["ships_revealed"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    cards: list[str]
    """All that were drawn."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ShipyardRefilledEvent(TypedDict):
    """New ships fill the gaps in a row of the shipyard."""

    type: Literal["shipyard_refilled"]
    """Tells this shape from the others."""
    level: int
    """The row."""
    cards: list[str]
    """The new ships, from the left."""
    slid: bool
    """Whether the row first slid left."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


Shopping: TypeAlias = Literal["begun", "not_begun", "over"]
"""The `buy` prompt spans phases 5 to 7. A purchase begins phase 6, and an ability after one ends it."""


class ShoppingEndedEvent(TypedDict):
    """An ability that follows a purchase ends phase 6."""

    type: Literal["shopping_ended"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class SkipCommand(TypedDict):
    """Declines an optional choice, or the rest of one."""

    type: Literal["skip"]
    """Tells this shape from the others."""


class StoredDieSpentEvent(TypedDict):
    """A green die leaves the console, and rolls again from the next turn."""

    type: Literal["stored_die_spent"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    die: str
    """The die."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class SumShiftedEvent(TypedDict):
    """A seat shifts the sum."""

    type: Literal["sum_shifted"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    source: str
    """The card or stored die that shifts it."""
    by: int
    """The step. A negative one is to the left."""
    sector: int
    """The new sum."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class Supply(TypedDict):
    """What lies open on the table."""

    shipyard: list[list[Berth]]
    """Three rows from level 1, each of six places."""
    mining_station: list[str | None]
    """A die or null for each of the pack's `die_prices`."""
    colonies: list[str]
    """The colonies that are still for sale."""
    market: list[str]
    """The upgrades for sale."""
    shared_hand: list[str]
    """The ships that are in everyone's hand."""


class SwapCardsCommand(TypedDict):
    """Has two of your ships trade places (SB-31, SB-109)."""

    type: Literal["swap_cards"]
    """Tells this shape from the others."""
    card: str
    """The ship with the exchange ability, or else the stationed one."""
    other: str
    """The other ship."""


class SwapSectors(TypedDict):
    type: Literal["swap_sectors"]
    """Tells this shape from the others."""
    one: int
    """One sector."""
    other: int
    """The other sector."""


class SwapStationDeployed(TypedDict):
    type: Literal["swap_station_deployed"]
    """Tells this shape from the others."""


Take: TypeAlias = Literal["separate", "sum"]


class TakeOwnDiceCommand(TypedDict):
    """Uses your own pair instead of the turn's roll (SB-110)."""

    type: Literal["take_own_dice"]
    """Tells this shape from the others."""


class TieBreakCalledEvent(TypedDict):
    """The lead is tied, so one more round is played."""

    type: Literal["tie_break_called"]
    """Tells this shape from the others."""
    seats: list[int]
    """The tied seats."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class TrackAdvancedEvent(TypedDict):
    """Shroom Doom's marker moves on."""

    type: Literal["track_advanced"]
    """Tells this shape from the others."""
    space: int
    """Its new space. The start is 0."""
    level: int | None
    """The deck that overruns, or null on a blank space."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class TrackView(TypedDict):
    """Shroom Doom's track."""

    index: int
    """Which of the pack's `tracks` is in use."""
    space: int
    """The marker's space. The start is 0."""


Dice: TypeAlias = list[int]
"""The turn's roll, or null before it."""


class Turn(TypedDict):
    """What has happened in this turn."""

    set_dice: list[int]
    """The numbers that were fixed before the roll."""
    dice: Dice | None
    """The turn's roll, or null before it."""
    patrol: bool | None
    """Whether the patrol die shows a ship, or null if it has not been rolled."""
    bought: bool
    """Whether the turn's one card has been bought."""
    shopping: Shopping
    """How far phase 6 has got."""


class TurnBeganEvent(TypedDict):
    """A turn starts."""

    type: Literal["turn_began"]
    """Tells this shape from the others."""
    seat: int
    """The active seat."""
    round: int
    """The round, from 1."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class UpgradeBoughtEvent(TypedDict):
    """A seat adds an upgrade to sector 13."""

    type: Literal["upgrade_bought"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    card: str
    """The upgrade."""
    paid: int
    """The income given up."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class UseAbilityCommand(TypedDict):
    """Uses an ability that does not work on dice (SB-22)."""

    type: Literal["use_ability"]
    """Tells this shape from the others."""
    card: str
    """Your card with the ability."""


class VpLostEvent(TypedDict):
    """An opponent's card takes VP from a seat."""

    type: Literal["vp_lost"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    vp: int
    """How many are lost."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


Wares: TypeAlias = Literal["card", "ship"]


Way: TypeAlias = Literal["either", "left", "right"]


class Win(TypedDict):
    type: Literal["win"]
    """Tells this shape from the others."""


class WindowPassedEvent(TypedDict):
    """A seat's ability window closes."""

    type: Literal["window_passed"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    whole_turn: bool
    """Whether the seat also passes until the next turn or the next charge."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class AllocateCommand(TypedDict):
    """Takes the dice, and gains their rewards (SB-11)."""

    type: Literal["allocate"]
    """Tells this shape from the others."""
    take: Take
    """The sector of the sum, or the sector of each die."""


class Arrow(TypedDict):
    type: Literal["arrow"]
    """Tells this shape from the others."""
    way: Way
    """Which neighbouring sector also pays."""


class BuyInto(TypedDict):
    type: Literal["buy_into"]
    """Tells this shape from the others."""
    wares: Wares
    """Whether only a ship may be bought, or a colony too."""
    first: int
    """The lowest sector that it may go to."""
    last: int
    """The highest sector that it may go to."""


class CardActivatedEvent(TypedDict):
    """A card pays."""

    type: Literal["card_activated"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    card: str
    """The card."""
    gained: Haul
    """The resources that it gives."""
    charged: bool
    """Whether it also gains a charge."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ChoiceDeferredEvent(TypedDict):
    """A seat puts off the first pending decision to use an ability (SB-107)."""

    type: Literal["choice_deferred"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    kind: Kind
    """The kind of its prompt."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ChoiceSettledEvent(TypedDict):
    """A seat's first pending decision is made. The next events give its effects."""

    type: Literal["choice_settled"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    kind: Kind
    """The kind of its prompt."""
    skipped: bool
    """Whether it was declined."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


Command: TypeAlias = (
    PlaceCubeCommand
    | OverrunCommand
    | UseAbilityCommand
    | PassCommand
    | SkipCommand
    | SetDieCommand
    | RollCommand
    | RerollCommand
    | KeepDiceCommand
    | TakeOwnDiceCommand
    | ShiftSumCommand
    | ModifyDieCommand
    | AllocateCommand
    | DoubleSectorCommand
    | AcceptForecastCommand
    | ChooseRewardCommand
    | FollowArrowCommand
    | CureCommand
    | CollectCommand
    | PlaceCardCommand
    | PlaceChargeCommand
    | MoveChargeCommand
    | SwapCardsCommand
    | MoveDeployedCommand
    | DeployCommand
    | ChooseDeckCommand
    | ClaimCommand
    | BuyCardCommand
    | BuyUpgradeCommand
    | BuyDieCommand
    | BuyCubeCommand
    | MoveCubeCommand
    | EndTurnCommand
)
"""A move in Space Base."""


class CrossArrow(TypedDict):
    type: Literal["cross_arrow"]
    """Tells this shape from the others."""
    crossing: Crossing
    """Up leads to deployed cards and down to a station card, in this sector or the next."""


class DiceAllocatedEvent(TypedDict):
    """A seat settles how to take the dice."""

    type: Literal["dice_allocated"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    take: Take
    """As a sum, or separately."""
    sectors: list[int]
    """The sectors that are to pay, in order."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class Gain(TypedDict):
    type: Literal["gain"]
    """Tells this shape from the others."""
    resource: Resource
    """What is gained."""
    amount: int
    """How much."""


class Roll(TypedDict):
    """The dice that one seat is using."""

    dice: list[int]
    """The two numbers, with any modifications."""
    bonus: bool
    """Whether this is a bonus roll."""
    own: bool
    """Whether this is the seat's own pair (SB-110)."""
    shift: int
    """What has been added to the sum."""
    take: Take | None
    """How the dice are taken, or null. A shift or a modified die settles it early."""
    allocated: bool
    """Whether the allocation is made, so that the rewards are being paid."""


class StoreDie(TypedDict):
    type: Literal["store_die"]
    """Tells this shape from the others."""
    way: Way
    """The direction in which the stored die shifts a sum."""


class Player(TypedDict):
    """A seat's console and resources. All of it is public."""

    credits: int
    """They buy cards and forecast cubes."""
    income: int
    """Credits rise to this as the seat's turn ends. It also buys upgrades."""
    vp: int
    """Victory points."""
    tokens: int
    """Patrol tokens, which buy Shy Plutonium."""
    sectors: list[Sector]
    """Sectors 1 to 12."""
    sector_13: list[str]
    """The board and then the upgrades. It is empty in a mode without sector 13."""
    charges: dict[str, int]
    """The number of charges on each card that has any."""
    cubes_for_sale: list[bool]
    """Whether each buy slot holds its forecast cube."""
    forecasts: list[int]
    """The numbers that have a forecast cube."""
    hand: list[str]
    """Ships that the story dealt, which cost 2 less."""
    drawn: list[str]
    """In version 1, the light-speed ships on offer. Later versions have them in the private view."""
    dice: list[str]
    """The Shy Plutonium that the seat rolls."""
    stored_dice: list[str]
    """Green dice that are ready to shift a sum."""
    roll: Roll | None
    """The dice that the seat is using now, or null."""
    own_dice: OwnDice | None
    """A pair that the seat could take instead, or null."""
    bonus_rolls: int
    """How many bonus rolls the seat is owed."""


class Choice(TypedDict):
    """A decision that a seat has yet to make."""

    kind: Kind
    """The kind of its prompt."""
    origin: NotRequired[Origin]
    """Where it comes from."""
    effect: NotRequired[
        Optional[
            Union[
                Gain,
                Arrow,
                CrossArrow,
                BonusRoll,
                StoreDie,
                PlaceCharge,
                MoveCharge,
                Cure,
                Double,
                SetDie,
                Reroll,
                ShiftSum,
                ModifyDie,
                LoseVp,
                Buy,
                BuyInto,
                Claim,
                SearchDeck,
                Overrun,
                "EachPlayer",
                Win,
                SwapSectors,
                Exchange,
                SwapStationDeployed,
                MoveDeployed,
                DeployAny,
                PrivateRoll,
                PostponeEnd,
                "ChooseOne",
                "May",
                "IfExactRoll",
            ]
        ]
    ]
    """The effect that it is about."""
    optional: NotRequired[bool]
    """Whether it may be declined."""


class ChoicesOpenedEvent(TypedDict):
    """A seat has new decisions, which come before any older ones."""

    type: Literal["choices_opened"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    choices: list[Choice]
    """The decisions, in the order in which they are asked."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


Branch1: TypeAlias = Union[
    Gain,
    Arrow,
    CrossArrow,
    BonusRoll,
    StoreDie,
    PlaceCharge,
    MoveCharge,
    Cure,
    Double,
    SetDie,
    Reroll,
    ShiftSum,
    ModifyDie,
    LoseVp,
    Buy,
    BuyInto,
    Claim,
    SearchDeck,
    Overrun,
    "EachPlayer",
    Win,
    SwapSectors,
    Exchange,
    SwapStationDeployed,
    MoveDeployed,
    DeployAny,
    PrivateRoll,
    PostponeEnd,
    "ChooseOne",
    "May",
    "IfExactRoll",
]


Branch: TypeAlias = list[Branch1]


class ChooseOne(TypedDict):
    type: Literal["choose_one"]
    """Tells this shape from the others."""
    branches: list[Branch]
    """The alternatives."""


Effects: TypeAlias = Union[
    Gain,
    Arrow,
    CrossArrow,
    BonusRoll,
    StoreDie,
    PlaceCharge,
    MoveCharge,
    Cure,
    Double,
    SetDie,
    Reroll,
    ShiftSum,
    ModifyDie,
    LoseVp,
    Buy,
    BuyInto,
    Claim,
    SearchDeck,
    Overrun,
    "EachPlayer",
    Win,
    SwapSectors,
    Exchange,
    SwapStationDeployed,
    MoveDeployed,
    DeployAny,
    PrivateRoll,
    PostponeEnd,
    ChooseOne,
    "May",
    "IfExactRoll",
]


class EachPlayer(TypedDict):
    type: Literal["each_player"]
    """Tells this shape from the others."""
    effects: list[Effects]
    """What every player gains."""


class EffectQueuedEvent(TypedDict):
    """An effect waits to resolve in turn order (SB-121)."""

    type: Literal["effect_queued"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    card: str | None
    """The card that it comes from."""
    effect: Union[
        Gain,
        Arrow,
        CrossArrow,
        BonusRoll,
        StoreDie,
        PlaceCharge,
        MoveCharge,
        Cure,
        Double,
        SetDie,
        Reroll,
        ShiftSum,
        ModifyDie,
        LoseVp,
        Buy,
        BuyInto,
        Claim,
        SearchDeck,
        Overrun,
        EachPlayer,
        Win,
        SwapSectors,
        Exchange,
        SwapStationDeployed,
        MoveDeployed,
        DeployAny,
        PrivateRoll,
        PostponeEnd,
        ChooseOne,
        "May",
        "IfExactRoll",
    ]
    """The effect."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


Event: TypeAlias = (
    HandDealtEvent
    | ShipyardRefilledEvent
    | ColoniesLaidOutEvent
    | MarketRefilledEvent
    | MiningStationRefilledEvent
    | DieDealtEvent
    | ShipsDrawnEvent
    | ShipsReturnedEvent
    | PatrolRolledEvent
    | ShipsDrawnInSecretEvent
    | ShipPickedEvent
    | ShipsRevealedEvent
    | FirstPlayerChosenEvent
    | TurnBeganEvent
    | PhaseBeganEvent
    | WindowPassedEvent
    | IncomeCollectedEvent
    | EndTriggeredEvent
    | EndPostponedEvent
    | TieBreakCalledEvent
    | GameEndedEvent
    | DieSetEvent
    | DiceRolledEvent
    | DiceRerolledEvent
    | OwnDiceRolledEvent
    | PlutoniumRolledEvent
    | DieStoredEvent
    | BonusRollEarnedEvent
    | BonusRolledEvent
    | OwnDiceTakenEvent
    | StoredDieSpentEvent
    | SumShiftedEvent
    | DieModifiedEvent
    | DiceAllocatedEvent
    | SectorDoubledEvent
    | RewardsCollectedEvent
    | SectorActivatedEvent
    | ArrowFollowedEvent
    | CardActivatedEvent
    | ResourcesGainedEvent
    | OngoingAppliedEvent
    | VpLostEvent
    | AbilityUsedEvent
    | ChargePlacedEvent
    | ChargeMovedEvent
    | ChoicesOpenedEvent
    | ChoiceSettledEvent
    | ChoiceDeferredEvent
    | EffectQueuedEvent
    | EffectReachedEvent
    | CardBoughtEvent
    | ShipClaimedEvent
    | DeckSearchedEvent
    | UpgradeBoughtEvent
    | DieBoughtEvent
    | ShoppingEndedEvent
    | CardStationedEvent
    | CardDeployedEvent
    | SectorsSwappedEvent
    | CardsSwappedEvent
    | DeployedMovedEvent
    | CubePlacedEvent
    | CubeBoughtEvent
    | CubeMovedEvent
    | ForecastAcceptedEvent
    | TrackAdvancedEvent
    | OverrunDrawnEvent
    | SectorOverrunEvent
    | MissingCardsSeenEvent
    | CureBegunEvent
    | SectorCuredEvent
)
"""A fact in Space Base. Whatever is secret from the viewer is null."""


class IfExactRoll(TypedDict):
    type: Literal["if_exact_roll"]
    """Tells this shape from the others."""
    one: int
    """The number on one die."""
    other: int
    """The number on the other die."""
    effects: list[Effects]
    """What that roll adds."""


class May(TypedDict):
    type: Literal["optional"]
    """Tells this shape from the others."""
    effects: list[Effects]
    """What may be gained or declined."""


class PublicView(TypedDict):
    """The table. Cards and dice appear by their ids in the pack."""

    phase: Phase
    """The part of the turn."""
    round: int
    """The round, from 1. It is 0 during set-up."""
    first: int | None
    """The seat that starts each round, or null during set-up."""
    active: int | None
    """The seat whose turn it is, or null during set-up."""
    turn: Turn
    """The turn's dice and purchases."""
    last_round: bool
    """Whether the end has been triggered."""
    tie_break: bool
    """Whether a tie has added this round."""
    players: list[Player]
    """The consoles, by seat."""
    supply: Supply
    """What is for sale."""
    piles: Piles
    """How much is left to draw."""
    track: TrackView | None
    """Shroom Doom's track, or null in another mode."""
    squares_index: int
    """Which of an ability's four `squares` applies at this player count."""
    work: list["Work"]
    """What is pending in this turn, by seat."""
    picked: list[int]
    """How many light-speed ships each seat has picked in secret. It is empty at any other time."""


class Queued(TypedDict):
    """An effect that resolves later, in turn order (SB-121)."""

    card: str | None
    """The card that it comes from."""
    effect: (
        Gain
        | Arrow
        | CrossArrow
        | BonusRoll
        | StoreDie
        | PlaceCharge
        | MoveCharge
        | Cure
        | Double
        | SetDie
        | Reroll
        | ShiftSum
        | ModifyDie
        | LoseVp
        | Buy
        | BuyInto
        | Claim
        | SearchDeck
        | Overrun
        | EachPlayer
        | Win
        | SwapSectors
        | Exchange
        | SwapStationDeployed
        | MoveDeployed
        | DeployAny
        | PrivateRoll
        | PostponeEnd
        | ChooseOne
        | May
        | IfExactRoll
    )
    """The effect."""


class View(TypedDict):
    """What a viewer sees of the table in Space Base."""

    public: PublicView
    """The same for every viewer."""
    private: list[PrivateView | None]
    """By seat. It is null where the viewer may not look, or nothing is hidden."""


class Work(TypedDict):
    """What a seat has yet to resolve, and what it has used this turn. A field at its default is left out."""

    choices: NotRequired[list[Choice]]
    """Its pending decisions, in the order in which they are asked."""
    queued: NotRequired[list[Queued]]
    """Its effects that wait to resolve in turn order."""
    due: NotRequired[list[Due]]
    """The allocated sectors that have yet to pay."""
    paid: NotRequired[list[str]]
    """The cards that have paid in the current activation."""
    doubler: NotRequired[str | None]
    """The card that doubled the current activation."""
    shifters: NotRequired[list[str]]
    """The cards and dice that have shifted the current roll."""
    ongoing: NotRequired[list[str]]
    """The cards whose ongoing reward has been applied."""
    in_window: NotRequired[bool]
    """Whether its ability window is open."""
    resting: NotRequired[bool]
    """Whether it has passed its windows for the whole turn."""
    uses: NotRequired[int]
    """Its ability uses and cube moves (SB-123)."""
    bonus_rolls_earned: NotRequired[int]
    """The bonus rolls that it has earned (SB-123)."""
    dice_chosen: NotRequired[int]
    """How many dice its ongoing rewards have set."""
    curing: NotRequired[int | None]
    """The sector whose face-down card is about to be revealed."""


class Client(GameClient[Command, Event | MatchEvent, OptionsInput, Options, View]):
    """Wraps a `Starturn`, to give its calls this game's types."""

    game = "space-base"


Option: TypeAlias = GameOption[Command]
Prompt: TypeAlias = GamePrompt[Command]
Document: TypeAlias = GameDocument[Command, Options, View]
