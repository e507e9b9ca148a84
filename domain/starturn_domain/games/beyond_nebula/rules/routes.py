"""The moves on a menu: one for each block that a Ship can reach, by its safest route."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from starturn_domain.kernel import Option, Refusal, Seat
from starturn_domain.kernel.paths import cheapest_routes

from .. import commands as c
from ..content import BlockId, Zone
from ..pieces import PlanetId, ShipId
from ..table import Position
from ..words import NAMES, counted
from .movement import Leeway, leeway

Path: TypeAlias = tuple[BlockId, ...]
_Node: TypeAlias = tuple[BlockId, int, int]
"""A block, with the steps and the crossings spent on the way to it."""
_Cost: TypeAlias = tuple[int, int, int]
"""Radioactive Zones entered, then steps, then crossings."""


@lru_cache(maxsize=512)
def safest_routes(bounds: Leeway) -> dict[BlockId, Path]:
    board, most_steps = bounds.board, min(bounds.steps, c.LONGEST_PATH)
    stops = bounds.rings | bounds.ambushes
    # A later visit to a block is dearer, so it is worth going on from only if it has spent less.
    spent: dict[BlockId, list[tuple[int, int]]] = {}

    def outdone(block: BlockId, steps: int, crossings: int) -> bool:
        return any(before <= steps and crossed <= crossings for before, crossed in spent.get(block, ()))

    def onward(node: _Node, cost: _Cost) -> Iterator[tuple[_Node, _Cost]]:
        at, steps, crossings = node
        if steps >= most_steps or (steps and at in stops) or outdone(*node):
            return
        spent.setdefault(at, []).append((steps, crossings))
        for block, crosses in board.exits[at].items():
            if crossings + crosses <= bounds.crossings and not outdone(block, steps + 1, crossings + crosses):
                danger = cost[0] + (board.blocks[block].zone is Zone.RADIOACTIVE)
                yield (block, steps + 1, crossings + crosses), (danger, steps + 1, crossings + crosses)

    routes: dict[BlockId, Path] = {}
    for (block, _, _), route in cheapest_routes((bounds.start, 0, 0), (0, 0, 0), onward).items():
        if block != bounds.start and block not in routes:
            routes[block] = tuple([node[0] for node in route.path])
    return routes


def leeways(position: Position, seat: Seat) -> Iterator[tuple[ShipId, Leeway]]:
    crewed = [name for name, ship in position.state.ships_of(seat).items() if ship.regiments]
    for name in crewed:
        try:
            yield name, leeway(position, seat, name)
        except Refusal:
            continue


class Signposts(NamedTuple):
    """Words for what a Ship would meet on a path."""

    explored: tuple[BlockId, ...]
    planets: tuple[PlanetId, ...]
    planets_at: tuple[BlockId, ...]

    @classmethod
    def of(cls, position: Position) -> "Signposts":
        planets = position.state.planets
        return cls(position.state.explored, tuple(planets), tuple([each.at for each in planets.values()]))

    def notes(self, bounds: Leeway, path: Path, *remarks: str) -> str:
        blocks, end, notes = bounds.board.blocks, path[-1], list(remarks)
        for block in path:
            if (zone := blocks[block].zone) and block not in self.explored:
                notes.append(f"{zone.title()} Zone")
            if block in self.planets_at:
                planet = NAMES[self.planets[self.planets_at.index(block)]]
                notes.append(planet if block == end else f"past {planet}")
        if end in bounds.rings:
            notes.append("Defensive Ring")
        if end in bounds.ambushes:
            notes.append("Combat")
        return f" ({', '.join(notes)})" if notes else ""


def _spent(bounds: Leeway, path: Path) -> str:
    crosses = bounds.crossings and bounds.board.crossings(bounds.start, path)
    return counted(len(path), "step") + (" with Pathfinder" if crosses else "")


def move_options(position: Position, seat: Seat) -> list[Option]:
    signposts = Signposts.of(position)
    return [each for name, bounds in leeways(position, seat) for each in _moves_of(name, bounds, signposts)]


@lru_cache(maxsize=1024)
def _moves_of(name: ShipId, bounds: Leeway, signposts: Signposts) -> list[Option]:
    """Kept, since most commands leave most Ships' choices as they were."""
    return [
        Option(
            f"Move {NAMES[name]} to {bounds.board.name(block)}"
            + signposts.notes(bounds, path, _spent(bounds, path)),
            "Move",
            (name, block),
            c.Move(name, path),
        )
        for block, path in safest_routes(bounds).items()
    ]
