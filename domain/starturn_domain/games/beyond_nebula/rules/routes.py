"""Which paths a Ship may take, and the safest one to each block."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from starturn_domain.kernel import Refusal, breach, paths, require

from .. import commands as c
from ..board import Board
from ..content import BlockId, Zone

Path: TypeAlias = tuple[BlockId, ...]
_Node: TypeAlias = tuple[BlockId, int, int]
"""A block, with the steps and the crossings spent on the way to it."""
_Cost: TypeAlias = tuple[int, int, int]
"""Radioactive Zones entered, then steps, then crossings."""


class Leeway(NamedTuple):
    """The limits on one Ship's move. A path ends on entering `rings`, or `ambushes`, where Combat starts."""

    board: Board
    start: BlockId
    steps: int
    slowed: bool
    crossings: int
    rings: frozenset[BlockId]
    ambushes: frozenset[BlockId]

    def check(self, path: tuple[BlockId, ...]) -> None:
        if len(path) > self.steps:
            if self.slowed:
                raise breach("BN-74", "A Ship inside a Defensive Ring moves only 1 block.")
            require(self.steps, "BN-30", "That Ship has used all of this turn's steps.")
            raise breach("BN-30", f"That path takes {len(path)} steps, and the Ship has {self.steps} left.")
        at, crossings = self.start, self.crossings
        for step, block in enumerate(path):
            if step:
                require(at not in self.ambushes, "BN-36", "The path must end where Combat starts.")
                require(at not in self.rings, "BN-74", "The path must end where it enters a Defensive Ring.")
            crosses = self.board.exits[at].get(block)
            if crosses is None:
                raise self._no_step(at, block)
            crossings -= crosses
            require(crossings >= 0, "BN-59", "Each step onto or off the lanes needs a use of Pathfinder.")
            at = block

    def _no_step(self, at: BlockId, block: BlockId) -> Refusal:
        if block not in self.board.blocks:
            return breach("BN-1", "The path names a block that is not on the map.")
        how = "along a lane" if self.board.is_mapped(at) else "orthogonally"
        return breach("BN-32", f"{self.board.name(block)} is not one step {how} from {self.board.name(at)}.")


def safest_routes(bounds: Leeway) -> dict[BlockId, Path]:
    steps = min(bounds.steps, c.LONGEST_PATH)
    # Leaving out the stops that are too far away to matter lets many positions share one search.
    stops = (bounds.rings | bounds.ambushes) & bounds.board.area(steps - 1, bounds.start)
    return _safest_routes(bounds.board, bounds.start, steps, bounds.crossings, stops)


@lru_cache(maxsize=2048)
def _safest_routes(
    board: Board, start: BlockId, most_steps: int, most_crossings: int, stops: frozenset[BlockId]
) -> dict[BlockId, Path]:
    # The search reaches a block by its safest route first. It continues a later route to that block only
    # if that route has more steps or crossings left.
    spent: dict[BlockId, list[tuple[int, int]]] = {}

    def outdone(block: BlockId, steps: int, crossings: int) -> bool:
        return any(before <= steps and crossed <= crossings for before, crossed in spent.get(block, ()))

    def onward(node: _Node, cost: _Cost) -> Iterator[tuple[_Node, _Cost]]:
        at, steps, crossings = node
        if steps >= most_steps or (steps and at in stops) or outdone(*node):
            return
        spent.setdefault(at, []).append((steps, crossings))
        for block, crosses in board.exits[at].items():
            if crossings + crosses <= most_crossings and not outdone(block, steps + 1, crossings + crosses):
                danger = cost[0] + (board.blocks[block].zone is Zone.RADIOACTIVE)
                yield (block, steps + 1, crossings + crosses), (danger, steps + 1, crossings + crosses)

    routes: dict[BlockId, Path] = {}
    for (block, _, _), route in paths.cheapest_routes((start, 0, 0), (0, 0, 0), onward).items():
        if block != start and block not in routes:
            routes[block] = tuple([node[0] for node in route.path])
    return routes
