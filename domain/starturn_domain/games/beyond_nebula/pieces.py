"""Ships and planets."""

from bisect import bisect_right
from enum import StrEnum
from typing import Annotated, TypeAlias

from msgspec import Meta

from starturn_domain.kernel import Seat, Value

from .content import BlockId, Field
from .techs import Colour

ShipId: TypeAlias = Annotated[str, Meta(max_length=24)]
PlanetId: TypeAlias = Annotated[str, Meta(max_length=24)]
PieceId: TypeAlias = Annotated[str, Meta(max_length=24)]

DURABILITY = 2
CAPACITY = 6
IMPROVED_CAPACITY = 8
SPEED = 4
COLONY = 5
GARRISON_LIMIT = 20
RING_GARRISONS = (10, 15, 20)

FLEETS = tuple(tuple(f"ship-{seat}{letter}" for letter in "abcdef") for seat in (0, 1))


class Hold(StrEnum):
    """What a Defensive Ring has done to a Ship this turn (BN-74)."""

    SLOWED = "slowed"
    HALTED = "halted"


class Ship(Value):
    """`arrival` rises with each Ship that reaches a block. `crossings` are Pathfinder's unspent permits."""

    owner: Seat
    at: BlockId
    arrival: int
    regiments: int = 0
    capacity: int = CAPACITY
    durability: int = DURABILITY
    new: bool = False
    pulsed: bool = False
    hold: Hold | None = None
    moved: int = 0
    crossings: int = 0
    pulsed_next: bool = False
    """A Pulse struck during its owner's turn. It becomes `pulsed` when that turn ends."""

    @property
    def room(self) -> int:
        return self.capacity - self.regiments


class Standing(StrEnum):
    UNCOLONIZED = "uncolonized"
    CONTROLLED = "controlled"
    NEUTRAL = "neutral"


class Planet(Value):
    """A `root` is that of its field's player, whoever holds it. `new_regiments` cannot move yet."""

    field: Field
    colour: Colour
    at: BlockId
    root: bool
    standing: Standing
    controller: Seat | None
    regiments: int = 0
    new_regiments: int = 0

    @property
    def room(self) -> int:
        return GARRISON_LIMIT - self.regiments

    @property
    def movable(self) -> int:
        return self.regiments - self.new_regiments

    @property
    def spare(self) -> int:
        """How many Regiments can leave without the planet turning Neutral."""
        return self.movable if self.root else max(0, min(self.movable, self.regiments - COLONY))

    @property
    def ring(self) -> int:
        """The reach of its Defensive Rings (BN-29)."""
        return bisect_right(RING_GARRISONS, self.regiments)


class Allotment(Value):
    """So many Regiments for, or from, one planet."""

    planet: PlanetId
    """The planet."""
    regiments: Annotated[int, Meta(ge=1, le=GARRISON_LIMIT)]
    """How many."""


def planet_id(field: Field, colour: Colour) -> PlanetId:
    return f"planet-{field}-{colour}"
