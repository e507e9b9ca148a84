"""From where a Ship can get to a goal within one turn. A set of blocks is an integer with a bit for each."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ..board import Board
from ..content import BlockId, Zone
from ..effects.navigation import JUMP

MOST_JUMPS = 4


class Grid:
    """A board's blocks as bits, and the blocks that one step, crossing or jump reaches from each."""

    def __init__(self, board: Board) -> None:
        self.bit = {block: 1 << place for place, block in enumerate(board.blocks)}
        exits = [board.exits[block].items() for block in board.blocks]
        self.steps = [self.mask(to for to, crosses in each if not crosses) for each in exits]
        self.crossings = [self.mask(to for to, crosses in each if crosses) for each in exits]
        self.jumps = [self.mask(board.exactly(JUMP, block)) for block in board.blocks]
        self.radioactive = self.mask(at for at in board.zones if board.blocks[at].zone is Zone.RADIOACTIVE)

    def mask(self, blocks: Iterable[BlockId]) -> int:
        mask = 0
        for block in blocks:
            mask |= self.bit[block]
        return mask


@lru_cache(maxsize=16)
def grid_of(board: Board) -> Grid:
    return Grid(board)


class Way(NamedTuple):
    """What a trip takes. `steps` includes the crossings."""

    jumps: int
    crossings: int
    steps: int


class Reach:
    """The trips that end on a block of `goal`, and enter none of `stops` before that."""

    def __init__(self, grid: Grid, goal: int, stops: int) -> None:
        self._grid = grid
        self._goal = goal
        self.passable = ~stops | goal
        self._starts: dict[tuple[int, int, int], int] = {}
        self._ways: dict[tuple[BlockId, int, int, int], Way | None] = {}

    def way(self, start: BlockId, jumps: int, crossings: int, steps: int) -> Way | None:
        """Within these limits, the trip with the fewest jumps, then crossings, then steps."""
        key = start, jumps, crossings, steps
        if key not in self._ways:
            bit = self._grid.bit[start]
            ways = (
                Way(jumped, crossed, stepped)
                for jumped in range(jumps + 1)
                for crossed in range(crossings + 1)
                for stepped in range(steps + 1)
                if self.starts(jumped, crossed, stepped) & bit
            )
            self._ways[key] = next(ways, None)
        return self._ways[key]

    def starts(self, jumps: int, crossings: int, steps: int) -> int:
        """The blocks from which so many of each are enough. Moves are reversible, so it works backwards."""
        if min(jumps, crossings, steps) < 0:
            return 0
        key = jumps, crossings, steps
        if key not in self._starts:
            self._starts[key] = (
                self._goal
                | self.starts(jumps - 1, crossings, steps)
                | self.starts(jumps, crossings - 1, steps)
                | self.starts(jumps, crossings, steps - 1)
                | _spread(self._edge(jumps - 1, crossings, steps), self._grid.jumps)
                | _spread(self._edge(jumps, crossings - 1, steps - 1), self._grid.crossings)
                | _spread(self._edge(jumps, crossings, steps - 1), self._grid.steps)
            )
        return self._starts[key]

    def _edge(self, jumps: int, crossings: int, steps: int) -> int:
        """The starts that need all of this. The others have been spread from already."""
        easier = self.starts(jumps - 1, crossings, steps) | self.starts(jumps, crossings, steps - 1)
        return self.starts(jumps, crossings, steps) & ~easier & self.passable


def _spread(blocks: int, neighbours: list[int]) -> int:
    reached = 0
    while blocks:
        place = blocks.bit_length() - 1
        reached |= neighbours[place]
        blocks ^= 1 << place
    return reached


class Navigator:
    """One side's trips. They keep out of `rings`, and away from foes that they are not meant to fight."""

    def __init__(
        self, board: Board, rings: frozenset[BlockId], foes: tuple[BlockId, ...], wary: bool
    ) -> None:
        self.board, self.grid, self.rings, self._foes = board, grid_of(board), rings, foes
        # On a map too small for jumps, the only way may lead through radiation.
        self._radiation = self.grid.radioactive if wary and any(self.grid.jumps) else 0
        self._reaches: dict[tuple[BlockId, bool], Reach] = {}

    def towards(self, goal: BlockId, beside: bool = False) -> Reach:
        """The trips to the block, or with `beside` to any block that is adjacent to it."""
        if (goal, beside) not in self._reaches:
            near, grid = self.board.around(goal), self.grid
            avoided = self._radiation | self._ambushes(foe for foe in self._foes if foe not in near)
            ends = grid.mask(near) & ~avoided if beside else grid.bit[goal]
            self._reaches[goal, beside] = Reach(grid, ends, avoided | grid.mask(self.rings))
        return self._reaches[goal, beside]

    def quiet_ends(self, start: BlockId, way: Way) -> list[BlockId]:
        """Where such a trip can end without meeting anything."""
        stops = self._radiation | self._ambushes(self._foes) | self.grid.mask(self.rings)
        ends = Reach(self.grid, self.grid.bit[start], stops).starts(*way) & ~stops
        return [block for block, bit in self.grid.bit.items() if bit & ends]

    def _ambushes(self, foes: Iterable[BlockId]) -> int:
        return self.grid.mask(block for foe in foes for block in self.board.around(foe))


@lru_cache(maxsize=16)
def navigator(board: Board, rings: frozenset[BlockId], foes: tuple[BlockId, ...], wary: bool) -> Navigator:
    """Cached, because a turn's decisions ask for the same trips."""
    return Navigator(board, rings, foes, wary)
