"""What a content pack holds. `stand_in` marks whatever is not the published game's."""

from enum import StrEnum
from typing import Annotated, TypeAlias

from msgspec import Meta

from starturn_domain.kernel import Notation, Value

from .cards.effects import Level, ShipSector, StoreDie, Way
from .cards.notation import read_side, write_side
from .cards.sides import BLANK, Side

FEWEST_SEATS, MOST_SEATS = 2, 7
LEVELS = (1, 2, 3)

Id: TypeAlias = Annotated[str, Meta(max_length=24)]
Name: TypeAlias = Annotated[str, Meta(min_length=1, max_length=60)]
Figure: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
Discovery: TypeAlias = Annotated[int, Meta(ge=1, le=999)]
Players: TypeAlias = Annotated[int, Meta(ge=FEWEST_SEATS, le=MOST_SEATS)]
WrittenSide: TypeAlias = Annotated[Side, Notation(read_side, write_side)]


class Mode(StrEnum):
    BASE = "base"
    STORY = "story"
    SHROOM_DOOM = "shroom_doom"
    TERRA_PROXIMA = "terra_proxima"


class CardKind(StrEnum):
    STARTER = "starter"
    SHIP = "ship"
    CRAFT = "craft"
    COLONY = "colony"
    ALIEN_COLONY = "alien_colony"
    UPGRADE = "upgrade"
    CONVERTER = "converter"
    SCANNER = "scanner"


SHIPS = frozenset({CardKind.STARTER, CardKind.SHIP, CardKind.CRAFT})
COLONIES = frozenset({CardKind.COLONY, CardKind.ALIEN_COLONY})
BOARDS = {Mode.SHROOM_DOOM: CardKind.CONVERTER, Mode.TERRA_PROXIMA: CardKind.SCANNER}


class Card(Value, omit_defaults=True):
    id: Annotated[Id, Meta(description="Commands name the card by it. It starts with a letter.")]
    name: Name
    """What players see. No two cards share one."""
    kind: CardKind
    """What sort of card it is."""
    level: Annotated[Level | None, Meta(description="The deck of a ship.")] = None
    sector: ShipSector | None = None
    """The printed sector. Upgrades and sector 13 boards have none."""
    or_higher: Annotated[bool, Meta(description="Whether the ship has a variable sector, such as 7+.")] = (
        False
    )
    cost: Annotated[Figure, Meta(description="In credits, but in income for an upgrade.")] = 0
    vp: Annotated[Figure, Meta(description="What a colony scores.")] = 0
    station: Annotated[
        WrittenSide, Meta(description="Such as: credits 1 + arrow right; blue linked 3/3/2: reroll")
    ] = BLANK
    deployed: WrittenSide = BLANK
    """The side that pays on opponents' turns."""
    discovery: Annotated[Discovery | None, Meta(description="Empty for a card of the base game.")] = None
    stand_in: bool = False
    """Whether it is Starturn's design, and not the published card."""

    @property
    def is_ship(self) -> bool:
        return self.kind in SHIPS

    @property
    def is_colony(self) -> bool:
        return self.kind in COLONIES


class Die(Value, omit_defaults=True):
    """A Shy Plutonium die, with its one face that is not blank."""

    id: Id
    """Commands name the die by it."""
    face: Annotated[WrittenSide, Meta(description="Such as: credits 3, or for a green die: store right")]
    stand_in: bool = False
    """Whether it is Starturn's design, and not the published die."""

    @property
    def way(self) -> Way | None:
        """How a green die shifts. An orange die has none."""
        return next((effect.way for effect in self.face.reward if isinstance(effect, StoreDie)), None)


class Track(Value, omit_defaults=True):
    fewest_players: Players
    """The lowest player count that uses this track."""
    most_players: Players
    """The highest player count that uses this track."""
    spaces: Annotated[
        tuple[Annotated[int, Meta(ge=0, le=3)], ...],
        Meta(min_length=1, max_length=200, description="After the start: 0 is blank, and 1 to 3 are levels."),
    ]
    stand_in: bool = False
    """Whether it is Starturn's design, and not the published track."""


class StoryCard(Value, omit_defaults=True):
    match: Annotated[int, Meta(ge=1, le=30, description="The Saga's match before which it is read.")]
    title: Name
    """A chapter has the title of its first card."""
    text: Annotated[str, Meta(min_length=1, max_length=2000, extra={"multiline": True})]
    """The story."""
    mode: Mode = Mode.STORY
    """The mode of its match."""
    unlocks_to: Annotated[
        Discovery | None, Meta(description="The last discovery number that it unlocks.")
    ] = None
    deals_ships: Annotated[
        bool, Meta(description="Whether the ships that it unlocks are dealt to hands.")
    ] = False
    stand_in: bool = False
    """Whether it is Starturn's text, and not the published one."""


class Content(Value, cache_hash=True):
    cards: Annotated[tuple[Card, ...], Meta(max_length=600)]
    """Every ship, colony, upgrade and sector 13 board."""
    dice: Annotated[tuple[Die, ...], Meta(max_length=60)] = ()
    """The Shy Plutonium dice."""
    tracks: Annotated[tuple[Track, ...], Meta(max_length=6)] = ()
    """Shroom Doom's tracks."""
    story: Annotated[tuple[StoryCard, ...], Meta(max_length=30)] = ()
    """The Saga's story cards, in order."""
    die_prices: Annotated[
        tuple[Figure, ...], Meta(max_length=12, description="Tokens for each slot of the mining station.")
    ] = ()
    cube_prices: Annotated[
        tuple[Figure, ...], Meta(max_length=5, description="Credits for each buy slot of sector 13.")
    ] = ()

    def track_for(self, seats: int) -> Track | None:
        return next((each for each in self.tracks if each.fewest_players <= seats <= each.most_players), None)

    def lacks(self, mode: Mode, seats: int) -> list[str]:
        """What a match in this mode needs and this pack does not have."""
        missing = []
        if (board := BOARDS.get(mode)) and not any(card.kind is board for card in self.cards):
            missing.append(f"a {board} card")
        if mode is Mode.SHROOM_DOOM:
            if self.track_for(seats) is None:
                missing.append("a track for this many players")
            if sum(die.way is Way.RIGHT for die in self.dice) < seats:
                missing.append("a die that shifts right for each player")
        return missing
