"""How a tile lies on the board: its rotations, and what it adds to the sectors at its corners."""

from collections.abc import Mapping

from starturn_domain.kernel import Value

from .board import Board
from .content import ASTEROIDS_AT, OUTPOST, PLANET_AT, Corner, SectorId, SlotId
from .state import DEEP_SPACE, Discovery, Sector

POINTS_FOR_A_PLANET = 2


class Lie(Value):
    """A tile's corners at one rotation, once any planets that offend TP-15 are `erased`."""

    corners: tuple[Corner, ...]
    erased: tuple[SectorId, ...]


def lies(board: Board, sectors: Mapping[SectorId, Sector], discovery: Discovery) -> list[Lie]:
    """By rotation."""
    ring, face = board.corners[discovery.slot], board.tiles[discovery.tile].corners
    crowded = [sector for sector in ring if is_beside_a_planet(board, sectors, sector)]
    found = []
    for rotation in range(6):
        turned = {sector: face[index - rotation] for index, sector in enumerate(ring)}
        erased = tuple(sector for sector in crowded if turned[sector] in PLANET_AT)
        found.append(Lie(tuple((turned | dict.fromkeys(erased, Corner.SPACE)).values()), erased))
    return found


def is_beside_a_planet(board: Board, sectors: Mapping[SectorId, Sector], sector: SectorId) -> bool:
    return any(near == OUTPOST or sectors.get(near, DEEP_SPACE).planets for near in board.adjacent[sector])


def sectors_with(
    board: Board, sectors: Mapping[SectorId, Sector], slot: SlotId, corners: tuple[Corner, ...]
) -> dict[SectorId, Sector]:
    """The sectors that a tile adds to, as they then are (TP-16, TP-20, TP-21)."""
    changed = {}
    for sector, corner in zip(board.corners[slot], corners, strict=True):
        if corner is not Corner.SPACE:
            old = sectors.get(sector, DEEP_SPACE)
            planets = (*old.planets, PLANET_AT[corner]) if corner in PLANET_AT else old.planets
            points = POINTS_FOR_A_PLANET * len(planets) + board.steps_home[sector] if planets else 0
            changed[sector] = Sector(planets, old.asteroids + ASTEROIDS_AT.get(corner, 0), points)
    return changed
