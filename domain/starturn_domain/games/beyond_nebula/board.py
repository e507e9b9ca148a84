"""A pack's map and prices, indexed for play."""

from functools import lru_cache
from itertools import pairwise

from .content import Block, BlockId, Content, Field
from .resources import Extractor, Resource, Resources
from .techs import BUILDING_OF, TOKENS, Tech

_ORTHOGONAL = ((0, -1), (1, 0), (0, 1), (-1, 0))


class Board:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.blocks = {block.id: block for block in content.blocks}
        self.by_dice = {(block.field, block.row, block.column): block for block in content.blocks}
        self.zones = frozenset(block.id for block in content.blocks if block.zone)
        self._grid = {(block.x, block.y): block.id for block in content.blocks}
        self._lanes: dict[BlockId, list[BlockId]] = {}
        for lane in content.lanes:
            self._lanes.setdefault(lane.start, []).append(lane.end)
            self._lanes.setdefault(lane.end, []).append(lane.start)
        self.exits = {block.id: self._exits(block) for block in content.blocks}
        """Where one step leads from each block, and whether it enters or leaves the lanes (BN-32, BN-59)."""
        self._squares: dict[tuple[BlockId, int], tuple[BlockId, ...]] = {}
        self._areas: dict[tuple[BlockId, int], frozenset[BlockId]] = {}
        self._around = {block.id: (block.id, *self._square(block, 1)) for block in content.blocks}

    def is_mapped(self, block: BlockId) -> bool:
        return block in self._lanes

    def name(self, block: BlockId) -> str:
        return self.blocks[block].name

    def distance(self, start: BlockId, end: BlockId) -> int:
        """In king moves, whatever the lanes (BN-60)."""
        one, other = self.blocks[start], self.blocks[end]
        return max(abs(one.x - other.x), abs(one.y - other.y))

    def crossings(self, start: BlockId, path: tuple[BlockId, ...]) -> int:
        """How many of a path's steps enter or leave the lanes."""
        return sum([self.exits[at][ahead] for at, ahead in pairwise((start, *path))])

    def exactly(self, distance: int, centre: BlockId) -> tuple[BlockId, ...]:
        if (centre, distance) not in self._squares:
            self._squares[centre, distance] = self._square(self.blocks[centre], distance)
        return self._squares[centre, distance]

    def within(self, reach: int, centre: BlockId) -> list[BlockId]:
        return [block for distance in range(reach + 1) for block in self.exactly(distance, centre)]

    def area(self, reach: int, centre: BlockId) -> frozenset[BlockId]:
        """`within`, for when the order does not matter."""
        if (area := self._areas.get((centre, reach))) is None:
            area = self._areas[centre, reach] = frozenset(self.within(reach, centre))
        return area

    def around(self, centre: BlockId) -> tuple[BlockId, ...]:
        """The block and its neighbours."""
        return self._around[centre]

    def sites(self, field: Field, *, mapped_only: bool) -> list[BlockId]:
        """Where a planet may land (BN-58)."""
        plain = [block.id for block in self.content.blocks if block.field is field and block.zone is None]
        return [block for block in plain if self.is_mapped(block)] if mapped_only else plain

    def _exits(self, block: Block) -> dict[BlockId, bool]:
        mapped = self.is_mapped(block.id)
        exits = dict.fromkeys(self._lanes.get(block.id, ()), False)
        for right, down in _ORTHOGONAL:
            beside = self._grid.get((block.x + right, block.y + down))
            if beside is not None and not (mapped and self.is_mapped(beside)):
                exits[beside] = mapped != self.is_mapped(beside)
        return exits

    def _square(self, centre: Block, distance: int) -> tuple[BlockId, ...]:
        span, edges = range(-distance, distance + 1), (-distance, distance)
        places = [
            (centre.x + right, centre.y + down)
            for down in span
            for right in (span if down in edges else edges)
        ]
        return tuple([self._grid[place] for place in places if place in self._grid])


class Prices:
    def __init__(self, content: Content) -> None:
        research = {(row.building, row.tier): row for row in content.research}
        rows = {tech: research[BUILDING_OF[token.colour], token.tier] for tech, token in TOKENS.items()}
        self.research: dict[Tech, Resources] = {
            tech: Resources(row.metal, row.gas, row.crystal) for tech, row in rows.items()
        }
        self.building = {
            row.building: Resources(row.metal, row.gas, row.crystal) for row in content.buildings
        }
        self.regiment = Resources(metal=content.regiment_price)
        self.ship = Resources(gas=content.ship_price)
        self.cooldown = Resources(crystal=content.cooldown_price)
        levels = (content.base_extractor_price, content.specialized_extractor_price)
        self._extractor = {
            (resource, level): Resources.of(resource, price)
            for resource in Resource
            for level, price in zip(Extractor, levels, strict=True)
        }

    def regiments(self, number: int) -> Resources:
        return Resources(metal=self.regiment.metal * number)

    def extractor(self, resource: Resource, level: Extractor) -> Resources:
        return self._extractor[resource, level]


@lru_cache(maxsize=16)
def board_of(content: Content) -> Board:
    return Board(content)


@lru_cache(maxsize=16)
def prices_of(content: Content) -> Prices:
    return Prices(content)
