from enum import StrEnum
from typing import TypeAlias

from starturn_domain.kernel import Seat, Value

from .choices import Choice, Queued

Pair: TypeAlias = tuple[int, int]


class Phase(StrEnum):
    SETUP = "setup"
    OVERRUN = "overrun"
    BEFORE_ROLL = "before_roll"
    ROLL = "roll"
    REROLL = "reroll"
    ALLOCATE = "allocate"
    BEFORE_BUY = "before_buy"
    BUY = "buy"
    AFTER_BUY = "after_buy"
    OVER = "over"


class Take(StrEnum):
    SEPARATE = "separate"
    SUM = "sum"


class Shopping(StrEnum):
    """The `buy` prompt spans phases 5 to 7. A purchase begins phase 6, and an ability after one ends it."""

    NOT_BEGUN = "not_begun"
    BEGUN = "begun"
    OVER = "over"


class Ending(StrEnum):
    VICTORY_POINTS = "victory_points"
    WIN_ABILITY = "win_ability"
    ROUND_LIMIT = "round_limit"


class Sector(Value):
    """One of a console's twelve sectors."""

    station: str | None = None
    """The card that pays on its owner's turn, or null."""
    deployed: tuple[str, ...] = ()
    """The cards that pay on opponents' turns, oldest first."""
    overrun: int | None = None
    """The level of a face-down card that lies in place of the station card, or null."""


class Roll(Value):
    """The dice that one seat is using."""

    dice: Pair
    """The two numbers, with any modifications."""
    bonus: bool = False
    """Whether this is a bonus roll."""
    own: bool = False
    """Whether this is the seat's own pair (SB-110)."""
    shift: int = 0
    """What has been added to the sum."""
    take: Take | None = None
    """How the dice are taken, or null. A shift or a modified die settles it early."""
    allocated: bool = False
    """Whether the allocation is made, so that the rewards are being paid."""

    @property
    def sum(self) -> int:
        return self.dice[0] + self.dice[1] + self.shift

    def sectors(self, take: Take) -> tuple[int, ...]:
        return (self.sum,) if take is Take.SUM else self.dice


class Player(Value):
    """A seat's console and resources. All of it is public."""

    credits: int
    """They buy cards and forecast cubes."""
    income: int
    """Credits rise to this as the seat's turn ends. It also buys upgrades."""
    vp: int
    """Victory points."""
    tokens: int
    """Patrol tokens, which buy Shy Plutonium."""
    sectors: tuple[Sector, ...]
    """Sectors 1 to 12."""
    sector_13: tuple[str, ...]
    """The board and then the upgrades. It is empty in a mode without sector 13."""
    charges: dict[str, int]
    """The number of charges on each card that has any."""
    cubes_for_sale: tuple[bool, ...]
    """Whether each buy slot holds its forecast cube."""
    forecasts: tuple[int, ...] = ()
    """The numbers that have a forecast cube."""
    hand: tuple[str, ...] = ()
    """Ships that the story dealt, which cost 2 less."""
    drawn: tuple[str, ...] = ()
    """In version 1, the light-speed ships on offer. Later versions have them in the private view."""
    dice: tuple[str, ...] = ()
    """The Shy Plutonium that the seat rolls."""
    stored_dice: tuple[str, ...] = ()
    """Green dice that are ready to shift a sum."""
    roll: Roll | None = None
    """The dice that the seat is using now, or null."""
    own_dice: Pair | None = None
    """A pair that the seat could take instead, or null."""
    bonus_rolls: int = 0
    """How many bonus rolls the seat is owed."""

    def sector(self, number: int) -> Sector:
        return self.sectors[number - 1]

    @property
    def on_bonus_roll(self) -> bool:
        return self.roll is not None and self.roll.bonus


class Due(Value, omit_defaults=True):
    """A sector that has yet to pay."""

    sector: int
    """The sector."""
    doubler: str | None = None
    """The card that doubled it, if this is the repeat."""


class Work(Value, omit_defaults=True):
    """What a seat has yet to resolve, and what it has used this turn. A field at its default is left out."""

    choices: tuple[Choice, ...] = ()
    """Its pending decisions, in the order in which they are asked."""
    queued: tuple[Queued, ...] = ()
    """Its effects that wait to resolve in turn order."""
    due: tuple[Due, ...] = ()
    """The allocated sectors that have yet to pay."""
    paid: tuple[str, ...] = ()
    """The cards that have paid in the current activation."""
    doubler: str | None = None
    """The card that doubled the current activation."""
    shifters: tuple[str, ...] = ()
    """The cards and dice that have shifted the current roll."""
    ongoing: tuple[str, ...] = ()
    """The cards whose ongoing reward has been applied."""
    in_window: bool = False
    """Whether its ability window is open."""
    resting: bool = False
    """Whether it has passed its windows for the whole turn."""
    uses: int = 0
    """Its ability uses and cube moves (SB-123)."""
    bonus_rolls_earned: int = 0
    """The bonus rolls that it has earned (SB-123)."""
    dice_chosen: int = 0
    """How many dice its ongoing rewards have set."""
    curing: int | None = None
    """The sector whose face-down card is about to be revealed."""

    @property
    def choice(self) -> Choice | None:
        return self.choices[0] if self.choices else None


class Berth(Value):
    """A place in the shipyard."""

    card: str | None = None
    """The ship there, or null."""
    token: bool = False
    """Whether a patrol token lies on it."""


class Deck(Value):
    """A deck has no order: each draw is a random pick from `top`, or from `bottom` once `top` is empty."""

    top: tuple[str, ...]
    bottom: tuple[str, ...] = ()

    @property
    def cards(self) -> tuple[str, ...]:
        return self.top + self.bottom


class Unseen(Value):
    """A face-down card in version 2. Which card it is, is picked only when somebody sees it.

    Until then it is any card of its deck's `top`, or of its `bottom` if it came from `under` the deck, and
    those lists still hold it. A search shows which cards the deck lacks: from then on it is `among` those.
    """

    level: int
    under: bool = False
    among: tuple[str, ...] = ()


class Pick(Value):
    """A ship that a seat has chosen to buy at light-speed."""

    card: str
    """The ship."""
    sector: int
    """The sector that it will go to."""


class Draft(Value):
    """A seat's light-speed ships and picks, which are secret until set-up ends (SB-6)."""

    ships: tuple[str, ...] = ()
    picks: tuple[Pick, ...] = ()


class Supply(Value):
    """What lies open on the table."""

    shipyard: tuple[tuple[Berth, ...], ...]
    """Three rows from level 1, each of six places."""
    mining_station: tuple[str | None, ...]
    """A die or null for each of the pack's `die_prices`."""
    colonies: tuple[str, ...] = ()
    """The colonies that are still for sale."""
    market: tuple[str, ...] = ()
    """The upgrades for sale."""
    shared_hand: tuple[str, ...] = ()
    """The ships that are in everyone's hand."""

    def has_token(self, card: str) -> bool:
        wanted = Berth(card, token=True)
        return any(wanted in row for row in self.shipyard)


class Turn(Value):
    """What has happened in this turn."""

    set_dice: tuple[int, ...] = ()
    """The numbers that were fixed before the roll."""
    dice: Pair | None = None
    """The turn's roll, or null before it."""
    patrol: bool | None = None
    """Whether the patrol die shows a ship, or null if it has not been rolled."""
    bought: bool = False
    """Whether the turn's one card has been bought."""
    shopping: Shopping = Shopping.NOT_BEGUN
    """How far phase 6 has got."""


class State(Value):
    """`face_down` has each seat's hidden cards by sector. Index 0 holds a card that is still to be placed."""

    players: tuple[Player, ...]
    work: tuple[Work, ...]
    face_down: tuple[tuple[str | Unseen | None, ...], ...]
    drafts: tuple[Draft, ...]
    supply: Supply
    decks: tuple[Deck, ...]
    upgrades: tuple[str, ...]
    bag: tuple[str, ...]
    phase: Phase = Phase.SETUP
    round: int = 0
    first: Seat = 0
    active: Seat = 0
    turn: Turn = Turn()
    track: int = 0
    last_round: bool = False
    tie_break: bool = False
    ending: Ending | None = None
    winners: tuple[Seat, ...] = ()
