"""What a content pack holds."""

from enum import StrEnum
from typing import Annotated, TypeAlias

from msgspec import Meta

from starturn_domain.kernel import Value

from .resources import RESERVE_LIMIT
from .techs import Building, Tier

BlockId: TypeAlias = Annotated[str, Meta(max_length=24)]
Coordinate: TypeAlias = Annotated[int, Meta(ge=0, le=63)]
Face: TypeAlias = Annotated[int, Meta(ge=1, le=30)]
Sides: TypeAlias = Annotated[int, Meta(ge=2, le=30)]
Cost: TypeAlias = Annotated[int, Meta(ge=0, le=RESERVE_LIMIT)]
UnitCost: TypeAlias = Annotated[int, Meta(ge=1, le=RESERVE_LIMIT)]


class Field(StrEnum):
    """Half of the map: seat 0's, then seat 1's."""

    SOUTH = "south"
    NORTH = "north"


FIELDS = tuple(Field)


class Zone(StrEnum):
    RADIOACTIVE = "radioactive"
    UNEXPLORED = "unexplored"


class Block(Value):
    """`row` and `column` are the dice that put a planet here. `x` runs right and `y` down."""

    id: BlockId
    name: Annotated[str, Meta(min_length=1, max_length=40)]
    field: Field
    row: Face
    column: Face
    x: Coordinate
    y: Coordinate
    zone: Zone | None = None


class Lane(Value):
    """It runs both ways."""

    start: BlockId
    end: BlockId


class BuildingPrice(Value):
    building: Building
    metal: Cost
    gas: Cost
    crystal: Cost


class ResearchPrice(Value):
    building: Building
    tier: Tier
    metal: Cost
    gas: Cost
    crystal: Cost


class Content(Value, cache_hash=True):
    """`rows` and `columns` are the sides of the two dice that place a planet."""

    blocks: Annotated[tuple[Block, ...], Meta(max_length=900)]
    lanes: Annotated[tuple[Lane, ...], Meta(max_length=3600)]
    buildings: Annotated[tuple[BuildingPrice, ...], Meta(max_length=16)]
    research: Annotated[tuple[ResearchPrice, ...], Meta(max_length=16)]
    rows: Sides
    columns: Sides
    base_extractor_price: UnitCost
    specialized_extractor_price: UnitCost
    regiment_price: UnitCost
    ship_price: UnitCost
    cooldown_price: UnitCost
