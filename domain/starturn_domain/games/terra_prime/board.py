"""The sector graph (TP-12), and a pack's tables arranged for look-up."""

from collections.abc import Container, Iterable, Sequence, Set
from functools import lru_cache

from starturn_domain.kernel import hexes, paths

from .content import OUTPOST, Content, SectorId, Slot, SlotId, TileId, Zone
from .cubes import Counts, load

# A sector is named after the first of these that fits. North and south lead, as only one slot can fit them.
_CORNER_NAMES = {0: "north", 3: "south", 1: "north-east", 2: "south-east", 4: "south-west", 5: "north-west"}


def sectors_of(slot: Slot) -> tuple[SectorId, ...]:
    return tuple(f"{x},{y}" for x, y in hexes.corners((slot.q, slot.r)))


class Grid:
    """Sectors, the slots that meet at each, and the steps between them."""

    def __init__(self, slots: Sequence[Slot], links: Iterable[SectorId]) -> None:
        self.corners = {slot.id: sectors_of(slot) for slot in slots}
        self.slots_at: dict[SectorId, list[SlotId]] = {OUTPOST: []}
        self.adjacent: dict[SectorId, list[SectorId]] = {OUTPOST: []}
        for slot, ring in self.corners.items():
            for index, sector in enumerate(ring):
                self.slots_at.setdefault(sector, []).append(slot)
                self._join(ring[index - 1], sector)
        self._slot_sets = {sector: frozenset(slots) for sector, slots in self.slots_at.items()}
        for link in links:
            self._join(OUTPOST, link)
        self.steps_from = lru_cache(maxsize=None)(self._steps_from)
        self.steps_home = self.steps_from(OUTPOST)

    def _join(self, one: SectorId, other: SectorId) -> None:
        if other not in self.adjacent.setdefault(one, []):
            self.adjacent[one].append(other)
            self.adjacent.setdefault(other, []).append(one)

    def _steps_from(self, sector: SectorId) -> dict[SectorId, int]:
        """The distance to every sector, ignoring hazards and face-down tiles (TP-78)."""
        return paths.distances([sector], self.adjacent.__getitem__)

    def face_down_at(self, sector: SectorId, face_up: Container[SlotId]) -> list[SlotId]:
        return [slot for slot in self.slots_at[sector] if slot not in face_up]

    def ways_from(self, sector: SectorId, face_up: Set[SlotId], *, mapped: bool) -> list[SectorId]:
        """The adjacent sectors that have no face-down tile, or else those that have one."""
        ways = []
        for to in self.adjacent[sector]:
            if (face_up >= self._slot_sets[to]) is mapped:
                ways.append(to)
        return ways


class Board(Grid):
    def __init__(self, content: Content, seats: int) -> None:
        super().__init__(content.slots, next(each.links for each in content.outposts if seats in each.seats))
        self.content = content
        self.zones = {slot.id: slot.zone for slot in content.slots}
        self.tiles = {tile.id: tile for tile in content.tiles}
        self.tracks = {track.colour: track for track in content.tracks}
        self.costs = {each.tech: load(each.cost) for each in content.techs}
        self.shops = {shop.planet: shop.module for shop in content.shops}
        self._slots = {zone: [slot.id for slot in content.slots if slot.zone is zone] for zone in Zone}
        self._stacks = {
            zone: [tile.id for tile in content.tiles if tile.zone is zone for _ in range(tile.copies)]
            for zone in Zone
        }
        self.names = {OUTPOST: "the Outpost"}
        for index, compass in _CORNER_NAMES.items():
            for slot, ring in self.corners.items():
                self.names.setdefault(ring[index], f"{slot} {compass}")

    def slots_in(self, zone: Zone) -> list[SlotId]:
        return self._slots[zone].copy()

    def stack(self, zone: Zone) -> list[TileId]:
        return self._stacks[zone].copy()

    def stack_without(self, zone: Zone, drawn: Iterable[TileId]) -> list[TileId]:
        """What is left of a zone's stack, in its order. `drawn` may have tiles of any zone."""
        stack = self.stack(zone)
        for tile in drawn:
            if tile in stack:
                stack.remove(tile)
        return stack

    def prices(self, earth: Counts) -> Counts:
        return {colour: self.tracks[colour].prices[cubes] for colour, cubes in earth.items()}


@lru_cache(maxsize=32)
def board_of(content: Content, seats: int) -> Board:
    return Board(content, seats)
