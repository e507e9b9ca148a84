"""What a content pack holds."""

from enum import StrEnum
from typing import Annotated, TypeAlias

from msgspec import Meta

from starturn_domain.kernel import Value

from .cards import Material

SpaceId: TypeAlias = Annotated[str, Meta(max_length=16)]


class Zone(StrEnum):
    OUTER = "outer"
    BELT = "belt"
    MIDDLE = "middle"
    NEBULA = "nebula"
    INNER = "inner"
    CENTRE = "centre"


class Terrain(StrEnum):
    EMPTY = "empty"
    PAD = "pad"
    MOON = "moon"
    PLANET = "planet"
    WORMHOLE = "wormhole"
    OBSTACLE = "obstacle"
    TERRA_PROXIMA = "terra_proxima"


class Space(Value, omit_defaults=True):
    """A hex at axial `q`, `r`. A body has a `material` and `numbers`; a wormhole has a `colour`."""

    id: SpaceId
    name: str
    q: int
    r: int
    zone: Zone
    terrain: Terrain
    material: Material | None = None
    numbers: tuple[int, ...] = ()
    colour: str | None = None

    @property
    def is_body(self) -> bool:
        return self.material is not None

    @property
    def is_empty_space(self) -> bool:
        return self.terrain in (Terrain.EMPTY, Terrain.WORMHOLE)


class Content(Value, cache_hash=True):
    """`pads` runs clockwise."""

    spaces: tuple[Space, ...]
    pads: tuple[SpaceId, ...]
    repair_cards: tuple[Material, ...]
