"""How far each block is from a goal, in steps, for a Ship with given techs."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TypeAlias

from starturn_domain.kernel import paths

from ..board import Board
from ..content import BlockId, Zone
from ..effects.navigation import JUMP
from ..techs import Tech
from .situation import Situation

Chart: TypeAlias = dict[BlockId, int]

UNREACHABLE = 10_000
# What each costs besides the step itself, in steps.
RADIATION = 4
RING = 3
CROSSING = 3
JUMPING = 6


def chart(situation: Situation, goal: BlockId, *, may_jump: bool = True) -> Chart:
    crosses, jumps = Tech.PATHFINDER in situation.owned, may_jump and Tech.JUMPGATE in situation.owned
    return _chart(situation.board, goal, crosses, jumps, situation.rings)


def toll(board: Board, rings: frozenset[BlockId], block: BlockId) -> int:
    return RADIATION * (board.blocks[block].zone is Zone.RADIOACTIVE) + RING * (block in rings)


@lru_cache(maxsize=512)
def _chart(board: Board, goal: BlockId, crosses: bool, jumps: bool, rings: frozenset[BlockId]) -> Chart:
    best = dict.fromkeys(board.blocks, UNREACHABLE) | {goal: 0}

    # Blocks are met cheapest first, so a launch site is settled by the first toll-free landing it can reach.
    launch_sites = set(board.blocks) - rings if jumps else set()

    def backward(block: BlockId, cost: int) -> Iterator[tuple[BlockId, int]]:
        extra, exits = toll(board, rings, block), board.exits[block].items()
        ways = [(at, 1 + CROSSING * off) for at, off in exits if crosses or not off]
        if launch_sites:
            sites = launch_sites.intersection(board.exactly(JUMP, block))
            ways += [(at, JUMPING) for at in sites]
            if not extra:
                launch_sites.difference_update(sites)
        for at, price in ways:
            if (total := cost + extra + price) < best[at]:
                best[at] = total
                yield at, total

    paths.cheapest_routes(goal, 0, backward)
    return best
