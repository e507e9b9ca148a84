"""`make specs` writes this file from openapi/openapi.json. Do not edit it."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from ..game_client import GameClient
from ..game_shapes import GameDocument, GameOption, GamePrompt
from .common import MatchEvent


class AcceptTradeCommand(TypedDict):
    """Accept an offer that is made to you (TX-27)."""

    type: Literal["accept_trade"]
    """Tells this shape from the others."""
    offer: int
    """The offer's `number` in the view. If that offer has ended, the command is refused as stale."""


class ActionPhaseBeganEvent(TypedDict):
    """The active seat may act."""

    type: Literal["action_phase_began"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


ActionType: TypeAlias = Literal["build", "move", "trade"]


class ActionUndoneEvent(TypedDict):
    """The active seat takes back their newest action."""

    type: Literal["action_undone"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    action: ActionType
    """The type of that action: `move`, `build` or `trade`."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class AttackDeclaredEvent(TypedDict):
    """The active seat opens an Attack."""

    type: Literal["attack_declared"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    attack: int
    """The Attack's number."""
    ship: str
    """The id of the attacking Ship."""
    defender: int
    """The seat that is attacked."""
    target: str
    """The id of the piece that is attacked."""
    at: str
    """The id of the target's space."""
    follow_up: bool
    """Whether this is the second Attack on two stacked pieces."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class AttackEndedEvent(TypedDict):
    """The Attack is over, and the Action Phase resumes."""

    type: Literal["attack_ended"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class AttackWithdrawnEvent(TypedDict):
    """The attacker calls off the Attack."""

    type: Literal["attack_withdrawn"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class BuildBaseCommand(TypedDict):
    """Build your Base, which is free (TX-32, TX-34)."""

    type: Literal["build_base"]
    """Tells this shape from the others."""
    at: str
    """The id of a Moon or Planet where your Ship stands alone."""


class BuyResearchCommand(TypedDict):
    """Buy a Research Token for one of each Planetary card (TX-36)."""

    type: Literal["buy_research"]
    """Tells this shape from the others."""


class Cards(TypedDict):
    """How many of each material. In JSON, a material that is left out counts as none."""

    ore: NotRequired[int]
    """Lunar. Two buy a metal or a fuel."""
    organics: NotRequired[int]
    """Lunar. Two buy a food or a medicine."""
    water: NotRequired[int]
    """Lunar. Two buy a drinking water or an oxygen."""
    metal: NotRequired[int]
    """Planetary, refined from ore."""
    fuel: NotRequired[int]
    """Planetary, refined from ore."""
    food: NotRequired[int]
    """Planetary, refined from organics."""
    medicine: NotRequired[int]
    """Planetary, refined from organics."""
    drinking_water: NotRequired[int]
    """Planetary, refined from water."""
    oxygen: NotRequired[int]
    """Planetary, refined from water."""


class CardsInput(TypedDict):
    """How many of each material. In JSON, a material that is left out counts as none."""

    ore: NotRequired[int]
    """Lunar. Two buy a metal or a fuel."""
    organics: NotRequired[int]
    """Lunar. Two buy a food or a medicine."""
    water: NotRequired[int]
    """Lunar. Two buy a drinking water or an oxygen."""
    metal: NotRequired[int]
    """Planetary, refined from ore."""
    fuel: NotRequired[int]
    """Planetary, refined from ore."""
    food: NotRequired[int]
    """Planetary, refined from organics."""
    medicine: NotRequired[int]
    """Planetary, refined from organics."""
    drinking_water: NotRequired[int]
    """Planetary, refined from water."""
    oxygen: NotRequired[int]
    """Planetary, refined from water."""


class CardsJettisonedEvent(TypedDict):
    """A seat returns cards to the Yard."""

    type: Literal["cards_jettisoned"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    cards: Cards
    """What is returned."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class CardsProducedEvent(TypedDict):
    """A seat takes their production."""

    type: Literal["cards_produced"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    cards: Cards
    """What is taken."""
    lost: Cards
    """What did not fit, or the Yard lacked."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ChoosePadCommand(TypedDict):
    """Start on a Launch Pad, which also places everyone else (TX-4, TX-5)."""

    type: Literal["choose_pad"]
    """Tells this shape from the others."""
    pad: str
    """The id of the pad."""


class ChooseSupportCommand(TypedDict):
    """Accept one offer of Support, or none (TX-40)."""

    type: Literal["choose_support"]
    """Tells this shape from the others."""
    supporter: int | None
    """The seat whose offer you accept, or null to go on without Support."""


class Claim(TypedDict):
    """Production that one seat is owed."""

    seat: int
    """The seat that is owed."""
    cards: Cards
    """All that the seat produced, of which only a part may fit."""


class CloseOfferCommand(TypedDict):
    """Take back your own offer (TX-94)."""

    type: Literal["close_offer"]
    """Tells this shape from the others."""
    offer: int
    """The offer's `number` in the view. If that offer has ended, the command is refused as stale."""


class CruiserLandedEvent(TypedDict):
    """The seat's Cruiser lands on Terra Proxima."""

    type: Literal["cruiser_landed"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class CruiserPlacedEvent(TypedDict):
    """A Cruiser starts on its Launch Pad."""

    type: Literal["cruiser_placed"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    pad: str
    """The id of the pad."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class DeclareAttackCommand(TypedDict):
    """Open an Attack, or the second Attack on two stacked pieces (TX-38, TX-52)."""

    type: Literal["declare_attack"]
    """Tells this shape from the others."""
    ship: str
    """The id of your attacking Ship."""
    target: str
    """The id of an opponent's Ship or Base."""


class DeclineDefenseCommand(TypedDict):
    """Keep the Defense card (TX-42)."""

    type: Literal["decline_defense"]
    """Tells this shape from the others."""
    attack: int
    """The Attack's `number` in the view. If that Attack has moved on, the command is refused as stale."""


class DeclineSupportCommand(TypedDict):
    """Offer no Support (TX-40)."""

    type: Literal["decline_support"]
    """Tells this shape from the others."""
    attack: int
    """The Attack's `number` in the view. If that Attack has moved on, the command is refused as stale."""


class DeclineTradeCommand(TypedDict):
    """Turn down an offer that is made to you (TX-27)."""

    type: Literal["decline_trade"]
    """Tells this shape from the others."""
    offer: int
    """The offer's `number` in the view. If that offer has ended, the command is refused as stale."""


class DefenseDeclinedEvent(TypedDict):
    """The defender keeps the Defense card."""

    type: Literal["defense_declined"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class DefensePlayedEvent(TypedDict):
    """The defender plays the Defense card."""

    type: Literal["defense_played"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class DiscardCommand(TypedDict):
    """Pay for an EMP that backfired (TX-17)."""

    type: Literal["discard"]
    """Tells this shape from the others."""
    cards: CardsInput
    """Two of your Planetary cards."""


class EmpBackfiredEvent(TypedDict):
    """The roller's double backfires, and they return both EMP tokens."""

    type: Literal["emp_backfired"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class EmpSucceededEvent(TypedDict):
    """The roller's double succeeds, and they take an EMP token."""

    type: Literal["emp_succeeded"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class EndTurnCommand(TypedDict):
    """Pass play clockwise (TX-7)."""

    type: Literal["end_turn"]
    """Tells this shape from the others."""


class FirstPlayerChosenEvent(TypedDict):
    """The seat goes first."""

    type: Literal["first_player_chosen"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class FlyCommand(TypedDict):
    """Fly a Ship on steps that are paid for. Flying to Terra Proxima lands (TX-23 to TX-26)."""

    type: Literal["fly"]
    """Tells this shape from the others."""
    ship: str
    """The id of one of your Ships."""
    to: str
    """The id of the space to stop on. The server chooses the route."""


class ForfeitCommand(TypedDict):
    """Give up cards as the loser of an Attack (TX-46, TX-49)."""

    type: Literal["forfeit"]
    """Tells this shape from the others."""
    cards: CardsInput
    """One Planetary card or two matching Lunar cards or, lacking those, any two Lunar cards."""


class FreeMoveGrantedEvent(TypedDict):
    """A stranded seat gets their first Move free (TX-92)."""

    type: Literal["free_move_granted"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


Gate: TypeAlias = Literal[0, 1, 3, 7]
"""A barrier, valued at the Research Tokens that open it (TX-25)."""


class Handover(TypedDict):
    """One side of a trade between allies."""

    giver: int
    """The seat that gave the cards."""
    receiver: int
    """The seat that got them."""
    cards: Cards
    """What changed hands."""


class JettisonCommand(TypedDict):
    """Return cards to the Yard, to make room (TX-31)."""

    type: Literal["jettison"]
    """Tells this shape from the others."""
    cards: CardsInput
    """Any of your cards. A prompt lists them one at a time."""


class LateToken(TypedDict):
    """A Research Token that opens a barrier, and was bought after the turn's first Move (TX-26, TX-73)."""

    total: int
    """The tokens that the seat then held: 1, 3 or 7."""
    flown: int
    """The steps that the Cruiser had flown in this turn when the token was bought."""
    flown_at_moves: list[int | None]
    """The same for each Move paid since. It is null if the Cruiser had not moved."""
    flown_at_crossing: int | None
    """The same for the flight that passed the barrier. It is null until then."""


class LootTakenEvent(TypedDict):
    """The winning attacker takes loot from the Yard."""

    type: Literal["loot_taken"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    cards: Cards
    """What is taken."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


Material: TypeAlias = Literal[
    "drinking_water", "food", "fuel", "medicine", "metal", "ore", "organics", "oxygen", "water"
]


class MovePaidEvent(TypedDict):
    """A Move is paid for."""

    type: Literal["move_paid"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    cards: Cards
    """The payment."""
    ship: str | None
    """The Ship that gets the steps. It is null for the first Move, which serves all."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class Offer(TypedDict):
    """An offer of a trade."""

    number: int
    """What an answer names as its `offer`. It counts from 1 over the match."""
    by: int
    """The seat that made it."""
    to: int
    """The seat that may accept it."""
    give: Cards
    """What `by` would give."""
    take: Cards
    """What `by` would get."""


class OfferClosedEvent(TypedDict):
    """The seat takes back their offer that the turn was waiting on."""

    type: Literal["offer_closed"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


OfferEnding: TypeAlias = Literal["closed", "declined", "lapsed"]


class OfferSupportCommand(TypedDict):
    """Offer to add 1 to the attacker's die (TX-40)."""

    type: Literal["offer_support"]
    """Tells this shape from the others."""
    attack: int
    """The Attack's `number` in the view. If that Attack has moved on, the command is refused as stale."""
    wager: CardsInput
    """One Planetary card or two matching Lunar cards, which you lose if the Attack loses."""


class OfferTradeCommand(TypedDict):
    """Offer another player a trade, or make a counter-offer (TX-27)."""

    type: Literal["offer_trade"]
    """Tells this shape from the others."""
    to: int
    """The seat to trade with."""
    give: CardsInput
    """Your cards that they would get."""
    take: CardsInput
    """Their cards that you would get."""


class OffersWaivedEvent(TypedDict):
    """A waiting seat will open no offer in this turn."""

    type: Literal["offers_waived"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class Options(TypedDict):
    teams: Literal[2, 3] | None
    """Allied Mode: 2 teams with 4 or 6 seats, or 3 teams with 6 (TX-57)."""
    free_move_when_stranded: bool
    """House rule: a stranded player's first Move is free (TX-92)."""
    round_limit: int
    """House rule: this many rounds without a winner is a draw (TX-93)."""
    offers_per_turn: int
    """House rule: the most trade offers by a player in a turn (TX-96)."""
    undos_per_turn: int
    """House rule: the most undos in one turn (TX-96)."""
    offers_out_of_turn: bool
    """Waiting players may offer trades to the player whose turn it is (TX-27)."""


class OptionsInput(TypedDict):
    teams: NotRequired[Literal[2, 3] | None]
    """Allied Mode: 2 teams with 4 or 6 seats, or 3 teams with 6 (TX-57)."""
    free_move_when_stranded: NotRequired[bool]
    """House rule: a stranded player's first Move is free (TX-92)."""
    round_limit: NotRequired[int]
    """House rule: this many rounds without a winner is a draw (TX-93)."""
    offers_per_turn: NotRequired[int]
    """House rule: the most trade offers by a player in a turn (TX-96)."""
    undos_per_turn: NotRequired[int]
    """House rule: the most undos in one turn (TX-96)."""
    offers_out_of_turn: NotRequired[bool]
    """Waiting players may offer trades to the player whose turn it is (TX-27)."""


Outcome: TypeAlias = Literal["loss", "tie", "win"]


class PayMoveCommand(TypedDict):
    """Pay for a Move, which gives steps to fly (TX-18 to TX-21)."""

    type: Literal["pay_move"]
    """Tells this shape from the others."""
    cards: CardsInput
    """One Planetary card, two matching Lunar cards, or one Lunar card of each type."""
    ship: NotRequired[str | None]
    """The Ship that gets a second or third Move. It is null or left out for the first, which serves all."""


class PayRepairCommand(TypedDict):
    """Pay four cards of your Repair card's material (TX-37)."""

    type: Literal["pay_repair"]
    """Tells this shape from the others."""


class Payout(TypedDict):
    """Production that is still owed."""

    claims: list[Claim]
    """The roller's first, and then clockwise."""
    in_order: bool
    """Whether the Yard is short, so that only the first claim may be met now."""


Penalty: TypeAlias = Literal["backfire", "defeat", "wager"]


class PendingOfferEndedEvent(TypedDict):
    """The seat's pending offer ends without a trade. Those left when the turn ends have no such event."""

    type: Literal["pending_offer_ended"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    offer: int
    """The offer's number."""
    ending: OfferEnding
    """Whether the active seat `declined` it, the maker `closed` it, or it `lapsed` (TX-95)."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class PendingOfferMadeEvent(TypedDict):
    """A waiting seat makes an offer, and the turn goes on. It needs the option `offers_out_of_turn`."""

    type: Literal["pending_offer_made"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    offer: int
    """The offer's number."""
    to: int
    """The active seat."""
    give: Cards
    """What the maker would give."""
    take: Cards
    """What the maker would get."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


Phase: TypeAlias = Literal[
    "action", "attack", "backfire", "over", "production", "roll", "setup", "steal", "trade"
]


PieceKind: TypeAlias = Literal["base", "cruiser", "scout"]


class PlanetaryStolenEvent(TypedDict):
    """The roller steals a random Planetary card."""

    type: Literal["planetary_stolen"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    victim: int
    """The seat that is robbed."""
    material: Material | None
    """The card. It is null for everyone but thief and victim."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class PlayDefenseCommand(TypedDict):
    """Play the Defense card (TX-42)."""

    type: Literal["play_defense"]
    """Tells this shape from the others."""
    attack: int
    """The Attack's `number` in the view. If that Attack has moved on, the command is refused as stale."""


class PlayPlusOneCommand(TypedDict):
    """Spend your Plus One card (TX-30)."""

    type: Literal["play_plus_one"]
    """Tells this shape from the others."""
    take: Material
    """The material of the one Planetary card that you get."""


class PlayerView(TypedDict):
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


class PlusOnePlayedEvent(TypedDict):
    """A seat spends Plus One."""

    type: Literal["plus_one_played"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    take: Material
    """The one card that the seat gets."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class PrivateView(TypedDict):
    """What only one seat knows, until the game is over."""

    hand: Cards
    """All of the seat's cards, Lunar and Planetary."""
    repair: Material | None
    """The material of the seat's Repair card. It is null until that is dealt."""


class ProductionHeldEvent(TypedDict):
    """Production waits for choices."""

    type: Literal["production_held"]
    """Tells this shape from the others."""
    claims: list[Claim]
    """What each seat is still owed."""
    in_order: bool
    """Whether the Yard is short, so that the claims are met one at a time."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ProductionRolledEvent(TypedDict):
    """The active seat rolls for production."""

    type: Literal["production_rolled"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    dice: list[int]
    """The two dice."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class RaceWonEvent(TypedDict):
    """The race ends with a landing."""

    type: Literal["race_won"]
    """Tells this shape from the others."""
    winners: list[int]
    """The winning seat, or the seats of the winning team."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class RepairDealtEvent(TypedDict):
    """A seat is dealt their Repair card."""

    type: Literal["repair_dealt"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    material: Material | None
    """What the Repair costs four of. It is null for everyone but the holder."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class RepairPaidEvent(TypedDict):
    """A seat pays for their Repair."""

    type: Literal["repair_paid"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    cards: Cards
    """The price paid."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ResearchEarnedEvent(TypedDict):
    """A seat buys a Research Token."""

    type: Literal["research_earned"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    cards: Cards
    """The price paid."""
    total: int
    """The tokens that the seat now holds."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class RetractSupportCommand(TypedDict):
    """Take back your offer of Support, whether or not it was chosen (TX-42)."""

    type: Literal["retract_support"]
    """Tells this shape from the others."""
    attack: int
    """The Attack's `number` in the view. If that Attack has moved on, the command is refused as stale."""


class RetreatCommand(TypedDict):
    """Move your beaten Ship away (TX-47)."""

    type: Literal["retreat"]
    """Tells this shape from the others."""
    to: str
    """The id of an adjacent Empty Space that holds no piece."""


class RewardTakenEvent(TypedDict):
    """A supporter or a defender takes a reward from the Yard."""

    type: Literal["reward_taken"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    cards: Cards
    """What is taken."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class RollAttackCommand(TypedDict):
    """Roll both sides' dice (TX-44)."""

    type: Literal["roll_attack"]
    """Tells this shape from the others."""


class RollCommand(TypedDict):
    """Roll two dice for production (TX-11)."""

    type: Literal["roll"]
    """Tells this shape from the others."""


class RoundLimitReachedEvent(TypedDict):
    """The match is drawn (TX-93)."""

    type: Literal["round_limit_reached"]
    """Tells this shape from the others."""
    rounds: int
    """The number of rounds played."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ShipMovedEvent(TypedDict):
    """A Ship flies."""

    type: Literal["ship_moved"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    ship: str
    """The id of the Ship."""
    origin: str
    """The space that it left."""
    path: list[str]
    """The spaces entered, ending at the destination. Two in a row that do not touch are a wormhole jump."""
    steps: int
    """The steps spent."""
    gate: Gate
    """The highest barrier passed, as the Research Tokens that it needs: 0, 1, 3 or 7."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class ShipRetreatedEvent(TypedDict):
    """The defender's beaten Ship retreats."""

    type: Literal["ship_retreated"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    ship: str
    """The id of the Ship."""
    to: str
    """The id of its new space."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class SkipFollowUpCommand(TypedDict):
    """Make no second Attack (TX-52)."""

    type: Literal["skip_follow_up"]
    """Tells this shape from the others."""


class SkipStealCommand(TypedDict):
    """Steal nothing after your EMP (TX-16)."""

    type: Literal["skip_steal"]
    """Tells this shape from the others."""


Stage: TypeAlias = Literal["defense", "dice", "follow_up", "forfeit", "retreat", "reward", "support"]


class StartRolledEvent(TypedDict):
    """A seat rolls for first place."""

    type: Literal["start_rolled"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    dice: list[int]
    """The two dice."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class StealOpenedEvent(TypedDict):
    """The roller may steal."""

    type: Literal["steal_opened"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class StealPlanetaryCommand(TypedDict):
    """Steal a random Planetary card after your EMP (TX-16)."""

    type: Literal["steal_planetary"]
    """Tells this shape from the others."""
    victim: int
    """The seat to rob."""


class StealSkippedEvent(TypedDict):
    """The roller steals nothing."""

    type: Literal["steal_skipped"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class SuppliesDealtEvent(TypedDict):
    """A player gets their starting cards, with Plus One and their side's Defense card."""

    type: Literal["supplies_dealt"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    cards: Cards
    """The material cards."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class SupportChosenEvent(TypedDict):
    """The attacker settles Support."""

    type: Literal["support_chosen"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    supporter: int | None
    """The seat whose offer is accepted, or null for none."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class SupportDeclinedEvent(TypedDict):
    """A seat offers no Support."""

    type: Literal["support_declined"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class SupportOfferedEvent(TypedDict):
    """A seat offers Support."""

    type: Literal["support_offered"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    wager: Cards
    """What the seat would lose with the Attack."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class SupportRetractedEvent(TypedDict):
    """A seat takes back their offer of Support."""

    type: Literal["support_retracted"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class TakeProductionCommand(TypedDict):
    """Choose from a production that does not all fit in your hand (TX-14)."""

    type: Literal["take_production"]
    """Tells this shape from the others."""
    cards: CardsInput
    """What to take, which must be as much as fits."""


class TakeRewardCommand(TypedDict):
    """Take the reward of a winning supporter, or of a Defense card that won (TX-48, TX-50)."""

    type: Literal["take_reward"]
    """Tells this shape from the others."""
    cards: CardsInput
    """One Planetary card or two matching Lunar cards, as far as they fit and the Yard has them."""


class TheftInput(TypedDict):
    """One Lunar card to steal."""

    victim: int
    """The seat that holds the card."""
    material: Material
    """A Lunar material."""


class TradeAcceptedEvent(TypedDict):
    """A seat accepts an offer, and the cards change hands."""

    type: Literal["trade_accepted"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    partner: int
    """The seat that made the offer."""
    give: Cards
    """What the accepting seat gives."""
    take: Cards
    """What the accepting seat gets."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class TradeDeclinedEvent(TypedDict):
    """The seat turns down the offer that the turn was waiting on."""

    type: Literal["trade_declined"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class TradeOfferedEvent(TypedDict):
    """A seat makes an offer or a counter-offer, and the turn waits for the answer."""

    type: Literal["trade_offered"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    offer: int
    """The offer's number."""
    to: int
    """The seat that is to answer."""
    give: Cards
    """What the maker would give."""
    take: Cards
    """What the maker would get."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class TradeWithYardCommand(TypedDict):
    """Swap cards with the Salvage Yard (TX-28, TX-29)."""

    type: Literal["trade_with_yard"]
    """Tells this shape from the others."""
    give: CardsInput
    """Two matching Lunar cards, or three matching Planetary cards."""
    take: Material
    """The material of the one Planetary card that you get."""


class TurnBeganEvent(TypedDict):
    """A turn starts."""

    type: Literal["turn_began"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    round: int
    """The round, from 1."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class TurnEndedEvent(TypedDict):
    """The turn is over."""

    type: Literal["turn_ended"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


Roll: TypeAlias = list[int]
"""The two production dice, or null if they are not rolled."""


class UndoCommand(TypedDict):
    """Take back your newest action (TX-53 to TX-55, TX-89)."""

    type: Literal["undo"]
    """Tells this shape from the others."""


class Wager(TypedDict):
    """An offer of Support."""

    seat: int
    """The seat that offers."""
    cards: Cards
    """What is at stake. The cards stay in the hand unless they are lost (TX-80)."""


class WaiveOffersCommand(TypedDict):
    """Close your `waiting` prompt for the rest of this turn (TX-27)."""

    type: Literal["waive_offers"]
    """Tells this shape from the others."""


class WithdrawAttackCommand(TypedDict):
    """Call off your Attack before the dice (TX-43, TX-88)."""

    type: Literal["withdraw_attack"]
    """Tells this shape from the others."""


class Withdrawal(TypedDict):
    """An Attack that was called off."""

    ship: str
    """The id of the attacking Ship."""
    target: str
    """The id of the piece that was attacked."""


class YardTradedEvent(TypedDict):
    """A seat trades with the Yard."""

    type: Literal["yard_traded"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    give: Cards
    """What the Yard gets."""
    take: Material
    """The one card that the seat gets."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class YardView(TypedDict):
    """What the Salvage Yard holds."""

    cards: Cards
    """Its material cards."""
    research: int
    """The number of Research Tokens."""
    emp: int
    """The number of EMP tokens."""


class Attack(TypedDict):
    """An Attack that is under way."""

    number: int
    """What an answer names as its `attack`. It counts from 1 over the match."""
    attacker: int
    """The attacking seat."""
    ship: str
    """The id of the attacking Ship."""
    defender: int
    """The defending seat."""
    target: str
    """The id of the piece that is attacked."""
    space: str
    """Where the target stood when it was attacked."""
    follow_up: bool
    """Whether this is the second Attack on two stacked pieces."""
    stage: Stage
    """What is being decided: `support`, `defense`, `dice`, `forfeit`, `retreat`, `reward` or `follow_up`."""
    asked: list[int]
    """The seats that have yet to answer this stage."""
    offers: list[Wager]
    """The open offers of Support, besides an accepted one."""
    support: Wager | None
    """The accepted offer, or null."""
    defense_card: bool
    """Whether the Defense card is played."""
    outcome: Outcome | None
    """`win`, `tie` or `loss` for the attacker, or null before the dice."""


class AttackPausedEvent(TypedDict):
    """The Attack waits for a decision."""

    type: Literal["attack_paused"]
    """Tells this shape from the others."""
    stage: Stage
    """What is to be decided."""
    seats: list[int]
    """Who is asked. It is empty when the attacker is to choose again among offers of Support."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class AttackResolvedEvent(TypedDict):
    """The Attack's dice are rolled. `seat` is the attacker."""

    type: Literal["attack_resolved"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    dice: list[int]
    """The attacker's die, and then the defender's."""
    totals: list[int]
    """The dice with their bonuses, in the same order."""
    outcome: Outcome
    """`win`, `tie` or `loss`, for the attacker."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class BuildScoutCommand(TypedDict):
    """Build a Scout (TX-33, TX-34)."""

    type: Literal["build_scout"]
    """Tells this shape from the others."""
    at: str
    """The id of a Moon or Planet where your Ship stands alone."""
    cards: CardsInput
    """The price: metal or fuel, food or medicine, and drinking water or oxygen."""


class CardsForfeitedEvent(TypedDict):
    """A seat loses cards to the Yard."""

    type: Literal["cards_forfeited"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    cards: Cards
    """What is lost."""
    penalty: Penalty
    """The reason: an EMP's `backfire`, a `defeat` in an Attack, or a lost `wager`."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class LunarStolenEvent(TypedDict):
    """The roller steals one Lunar card."""

    type: Literal["lunar_stolen"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    victim: int
    """The seat that is robbed."""
    material: Material
    """The card."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class Piece(TypedDict):
    """A Ship or a Base on the board."""

    owner: int
    """The seat that owns it."""
    kind: PieceKind
    """`cruiser` or `scout`, which are Ships, or `base`."""
    space: str
    """The id of its space."""


class PieceBuiltEvent(TypedDict):
    """A seat builds their Base or a Scout."""

    type: Literal["piece_built"]
    """Tells this shape from the others."""
    seat: int
    """The seat concerned."""
    piece: str
    """The id of the new piece."""
    kind: PieceKind
    """`base` or `scout`."""
    at: str
    """The id of its space."""
    cards: Cards
    """The price paid."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class StealLunarCommand(TypedDict):
    """Steal one or two Lunar cards after your EMP (TX-16, TX-82)."""

    type: Literal["steal_lunar"]
    """Tells this shape from the others."""
    cards: list[TheftInput]
    """An item for each card, in any order."""


class TurnView(TypedDict):
    """What has happened in this turn."""

    roll: Roll | None
    """The two production dice, or null if they are not rolled."""
    moves: list[str | None]
    """For each Move so far, the Ship that it serves. It is null for the first, which serves all."""
    steps: dict[str, int]
    """By Ship, the steps left, once a Move is paid. A crossing on a new token may have fewer (TX-73)."""
    built: bool
    """Whether the turn's one piece is built."""
    attacked: bool
    """Whether an Attack has been rolled."""
    won_attack: bool
    """Whether an Attack was won, which allows a third Move."""
    spared: list[str]
    """The targets that the active seat has withdrawn from (TX-88)."""
    offers: int
    """How many trade offers have been made, by anyone."""
    undos: int
    """How many undos have been used (TX-96)."""
    ally_handovers: list[Handover]
    """What allies have traded (TX-62, TX-63)."""
    offered_by: list[int]
    """The seat that made each trade offer so far (TX-96)."""
    pending_offers: list[Offer]
    """The open offers of waiting seats to the active seat, oldest first (TX-27)."""
    withdrawals: list[Withdrawal]
    """The Attacks that were called off (TX-88)."""
    flown: dict[str, int]
    """By Ship that has moved, the steps that it has flown."""
    locked_moves: int
    """How many of the Moves can no longer be undone, nor the flights on them (TX-55)."""
    late_tokens: list[LateToken]
    """The tokens that limit a crossing in this turn (TX-73)."""
    just_jumped: list[str]
    """The Ships that must take a step or attack before their next jump (TX-96)."""
    stopped: str | None
    """The Ship that lost an Attack, and stops for the turn (TX-49)."""
    may_offer: list[int]
    """The waiting seats that have offers left, and have not waived them (TX-27)."""


Command: TypeAlias = (
    ChoosePadCommand
    | RollCommand
    | TakeProductionCommand
    | DiscardCommand
    | StealPlanetaryCommand
    | StealLunarCommand
    | SkipStealCommand
    | PayMoveCommand
    | FlyCommand
    | TradeWithYardCommand
    | PlayPlusOneCommand
    | JettisonCommand
    | OfferTradeCommand
    | AcceptTradeCommand
    | DeclineTradeCommand
    | CloseOfferCommand
    | WaiveOffersCommand
    | BuildBaseCommand
    | BuildScoutCommand
    | BuyResearchCommand
    | PayRepairCommand
    | DeclareAttackCommand
    | OfferSupportCommand
    | DeclineSupportCommand
    | RetractSupportCommand
    | ChooseSupportCommand
    | PlayDefenseCommand
    | DeclineDefenseCommand
    | WithdrawAttackCommand
    | RollAttackCommand
    | ForfeitCommand
    | RetreatCommand
    | TakeRewardCommand
    | SkipFollowUpCommand
    | UndoCommand
    | EndTurnCommand
)
"""A move in Terra Proxima."""


Event: TypeAlias = (
    SuppliesDealtEvent
    | StartRolledEvent
    | FirstPlayerChosenEvent
    | CruiserPlacedEvent
    | RepairDealtEvent
    | TurnBeganEvent
    | ActionPhaseBeganEvent
    | ActionUndoneEvent
    | TurnEndedEvent
    | RaceWonEvent
    | RoundLimitReachedEvent
    | ProductionRolledEvent
    | ProductionHeldEvent
    | CardsProducedEvent
    | EmpSucceededEvent
    | EmpBackfiredEvent
    | StealOpenedEvent
    | PlanetaryStolenEvent
    | LunarStolenEvent
    | StealSkippedEvent
    | FreeMoveGrantedEvent
    | MovePaidEvent
    | ShipMovedEvent
    | CruiserLandedEvent
    | YardTradedEvent
    | PlusOnePlayedEvent
    | CardsJettisonedEvent
    | TradeOfferedEvent
    | TradeAcceptedEvent
    | TradeDeclinedEvent
    | OfferClosedEvent
    | PendingOfferMadeEvent
    | PendingOfferEndedEvent
    | OffersWaivedEvent
    | PieceBuiltEvent
    | ResearchEarnedEvent
    | RepairPaidEvent
    | AttackDeclaredEvent
    | AttackPausedEvent
    | SupportOfferedEvent
    | SupportDeclinedEvent
    | SupportRetractedEvent
    | SupportChosenEvent
    | DefensePlayedEvent
    | DefenseDeclinedEvent
    | AttackWithdrawnEvent
    | AttackResolvedEvent
    | CardsForfeitedEvent
    | LootTakenEvent
    | ShipRetreatedEvent
    | RewardTakenEvent
    | AttackEndedEvent
)
"""A fact in Terra Proxima. Whatever is secret from the viewer is null."""


class PublicView(TypedDict):
    """What everyone may know."""

    round: int
    """The round, from 1. It is 0 during setup."""
    first: int | None
    """The seat that opens each round. It is null before the match starts."""
    active: int | None
    """The seat whose turn it is. It is null before the start and after the end."""
    phase: Phase
    """`setup`, `roll`, `backfire`, `production`, `steal`, `action`, `trade`, `attack` or `over`."""
    players: list[PlayerView]
    """An item for each seat."""
    pieces: dict[str, Piece]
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


class View(TypedDict):
    """What a viewer sees of the table in Terra Proxima."""

    public: PublicView
    """The same for every viewer."""
    private: list[PrivateView | None]
    """By seat. It is null where the viewer may not look, or nothing is hidden."""


class Client(GameClient[Command, Event | MatchEvent, OptionsInput, Options, View]):
    """Wraps a `Starturn`, to give its calls this game's types."""

    game = "terra-proxima"


Option: TypeAlias = GameOption[Command]
Prompt: TypeAlias = GamePrompt[Command]
Document: TypeAlias = GameDocument[Command, Options, View]
