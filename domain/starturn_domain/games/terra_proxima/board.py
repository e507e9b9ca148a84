"""The board's geometry: what touches what, and how far a Ship can get."""

from collections import deque
from enum import IntEnum
from functools import cache, lru_cache
from typing import TypeAlias

from starturn_domain.kernel import Value, hexes

from .cards import Cards
from .content import Content, Space, SpaceId, Terrain, Zone

STEPS_PER_MOVE = 3
LONGEST_FLIGHT = 3 * STEPS_PER_MOVE


class Gate(IntEnum):
    """A barrier, valued at the Research Tokens that open it (TX-25)."""

    NONE = 0
    BELT = 1
    NEBULA = 3
    LANDING = 7


GATE_OF_ZONE = {Zone.BELT: Gate.BELT, Zone.NEBULA: Gate.NEBULA, Zone.CENTRE: Gate.LANDING}


def highest_gate(research: int, repaired: bool) -> Gate:
    """The highest gate that is open to a Cruiser. Landing also needs the Repair."""
    if research >= Gate.NEBULA:
        return Gate.LANDING if repaired and research >= Gate.LANDING else Gate.NEBULA
    return Gate.BELT if research >= Gate.BELT else Gate.NONE


def can_enter(space: Space, clearance: Gate) -> bool:
    return space.terrain is not Terrain.PAD and GATE_OF_ZONE.get(space.zone, Gate.NONE) <= clearance


Budgets: TypeAlias = tuple[tuple[int, Gate], ...]
"""Numbers of steps, each with the highest gate that a Ship may pass and still have that many."""


class Route(Value):
    """`path` lists the spaces entered, and `gate` is the highest gate among them."""

    steps: int
    gate: Gate
    path: tuple[SpaceId, ...]


class Board:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.spaces = {space.id: space for space in content.spaces}
        at = {(space.q, space.r): space for space in content.spaces}
        self.adjacent = {
            space.id: tuple(at[each] for each in hexes.neighbours((space.q, space.r)) if each in at)
            for space in content.spaces
        }
        self.centre = {space.id for space in content.spaces if space.terrain is Terrain.TERRA_PROXIMA}
        self.bodies = {space.id for space in content.spaces if space.is_body}
        self.stops = lru_cache(maxsize=4096)(self._stops)
        self._open_to = cache(self._gates_up_to)
        self.yielding = cache(self._yielding)
        self.routes = lru_cache(maxsize=1024)(self._routes)
        self.within_a_move = lru_cache(maxsize=1024)(self._within_a_move)

    def __getitem__(self, space: SpaceId) -> Space:
        return self.spaces[space]

    def opening_stops(self, pad: SpaceId) -> set[SpaceId]:
        """Where one Move from the pad can end, if no piece is in the way."""
        near = self.within_a_move(pad, Gate.NONE)
        return {space for space in near if self[space].terrain is not Terrain.OBSTACLE}

    def _yielding(self, dice: tuple[int, ...], /) -> dict[SpaceId, Cards]:
        """What a piece earns on each body that the dice hit (TX-11, TX-13, TX-78)."""
        cards = {}
        for space in self.content.spaces:
            hits = sum(die in space.numbers for die in dice)
            if hits and space.material:
                once_only = space.zone is Zone.INNER and len(set(dice)) > 1
                cards[space.id] = Cards.of(space.material, 1 if once_only else hits)
        return cards

    def _within_a_move(self, origin: SpaceId, clearance: Gate, /) -> frozenset[SpaceId]:
        routes = self.routes(origin, clearance, False)
        return frozenset(space for space, route in routes.items() if route.steps <= STEPS_PER_MOVE)

    def _stops(self, origin: SpaceId, budgets: Budgets, jumps: bool, fewest: int, /) -> dict[SpaceId, Route]:
        """Where a flight of at least `fewest` steps can end, by the route that leaves the most steps."""
        best: dict[SpaceId, Route] = {}
        spare: dict[SpaceId, int] = {}
        for budget, gate in budgets:
            for space, route in self.routes(origin, gate, jumps).items():
                if route.steps > budget:
                    break
                can_stop = route.steps >= fewest and self[space].terrain is not Terrain.OBSTACLE
                if can_stop and budget - route.steps > spare.get(space, -1):
                    best[space], spare[space] = route, budget - route.steps
        return best

    def _gates_up_to(self, clearance: Gate, /) -> dict[SpaceId, Gate]:
        """The spaces that a Ship with this clearance may enter, each with its gate."""
        spaces = [space for space in self.content.spaces if can_enter(space, clearance)]
        return {space.id: GATE_OF_ZONE.get(space.zone, Gate.NONE) for space in spaces}

    def _routes(self, origin: SpaceId, clearance: Gate, jumps: bool, /) -> dict[SpaceId, Route]:
        """The shortest route to each space within three Moves, nearest first. Pieces never block (TX-23).

        `paths.cheapest_routes` would break ties between jumps and steps differently. Logs record the paths.
        """
        found: dict[SpaceId, Route] = {}
        entered: set[str] = set()
        gates = self._open_to(clearance)
        frontier = deque([(self[origin], Route(0, Gate.NONE, ()))])
        while frontier:
            space, route = frontier.popleft()
            if space.id in found:
                continue
            found[space.id] = route
            # Jump only from the nearest wormhole of a colour, so that no path has needless jumps.
            if jumps and space.colour and space.colour not in entered:
                entered.add(space.colour)
                frontier.extendleft(
                    (far_end, Route(route.steps, route.gate, (*route.path, far_end.id)))
                    for far_end in self.content.spaces
                    if far_end.colour == space.colour
                )
            if route.steps < LONGEST_FLIGHT and space.id not in self.centre:
                for ahead in self.adjacent[space.id]:
                    if ahead.id not in found and ahead.id in gates:
                        gate = max(route.gate, gates[ahead.id])
                        frontier.append((ahead, Route(route.steps + 1, gate, (*route.path, ahead.id))))
        del found[origin]
        return found


@lru_cache(maxsize=16)
def board_of(content: Content) -> Board:
    return Board(content)
