"""A tile's six rotations, and what the tile adds to the sectors at its corners."""

from collections.abc import Mapping
from functools import lru_cache

from starturn_domain.kernel import Value

from .board import Board
from .content import ASTEROIDS_AT, OUTPOST, PLANET_AT, Corner, SectorId, SlotId
from .state import DEEP_SPACE, Discovery, Sector

POINTS_FOR_A_PLANET = 2


class Placement(Value):
    """A tile's corners at one rotation, without the planets in `erased`, which would break TP-15."""

    corners: tuple[Corner, ...]
    erased: tuple[SectorId, ...]


class Choices(Value):
    """The ways to lay a tile, by rotation. They are cached, so never change them."""

    every: tuple[Placement, ...]
    legal: Mapping[int, Placement]
    """Those that erase the fewest planets, which is usually none (TP-80)."""
    distinct: Mapping[int, Placement]
    """The legal ones. Where several give the same board, only the lowest is kept."""


def choices(board: Board, sectors: Mapping[SectorId, Sector], discovery: Discovery) -> Choices:
    ring = board.corners[discovery.slot]
    crowded = tuple([sector for sector in ring if is_beside_a_planet(board, sectors, sector)])
    return _choices(ring, board.tiles[discovery.tile].corners, crowded)


@lru_cache(maxsize=4096)
def _choices(ring: tuple[SectorId, ...], face: tuple[Corner, ...], crowded: tuple[SectorId, ...]) -> Choices:
    every = []
    for rotation in range(6):
        turned = dict(zip(ring, face[-rotation:] + face[:-rotation], strict=True))
        erased = tuple([sector for sector in crowded if turned[sector] in PLANET_AT])
        for sector in erased:
            turned[sector] = Corner.SPACE
        every.append(Placement(tuple(turned.values()), erased))
    fewest = min([len(each.erased) for each in every])
    legal = {rotation: each for rotation, each in enumerate(every) if len(each.erased) == fewest}
    lowest: dict[object, tuple[int, Placement]] = {}
    for rotation, placement in legal.items():
        lowest.setdefault(placement.corners, (rotation, placement))
    return Choices(tuple(every), legal, dict(lowest.values()))


def is_beside_a_planet(board: Board, sectors: Mapping[SectorId, Sector], sector: SectorId) -> bool:
    for near in board.adjacent[sector]:
        if near == OUTPOST or (near in sectors and sectors[near].planets):
            return True
    return False


def sectors_with(
    board: Board, sectors: Mapping[SectorId, Sector], slot: SlotId, corners: tuple[Corner, ...]
) -> dict[SectorId, Sector]:
    """The new contents of each sector to which a tile adds a planet or a field (TP-16, TP-20, TP-21)."""
    changed = {}
    for sector, corner in zip(board.corners[slot], corners, strict=True):
        if corner is not Corner.SPACE:
            old = sectors.get(sector, DEEP_SPACE)
            planets = (*old.planets, PLANET_AT[corner]) if corner in PLANET_AT else old.planets
            points = POINTS_FOR_A_PLANET * len(planets) + board.steps_home[sector] if planets else 0
            changed[sector] = Sector(planets, old.asteroids + ASTEROIDS_AT.get(corner, 0), points)
    return changed
