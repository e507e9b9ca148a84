"""The board's geometry: what touches what, and how far a Ship can get."""

from collections import deque
from enum import IntEnum
from functools import lru_cache

from starturn_domain.kernel import Value
from starturn_domain.kernel.hexes import neighbours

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


class Route(Value):
    """`path` lists the spaces entered. `gate` is the highest that it passes."""

    steps: int
    gate: Gate
    path: tuple[SpaceId, ...]


class Board:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.spaces = {space.id: space for space in content.spaces}
        at = {(space.q, space.r): space for space in content.spaces}
        self.adjacent = {
            space.id: tuple(at[each] for each in neighbours((space.q, space.r)) if each in at)
            for space in content.spaces
        }
        self.routes = lru_cache(maxsize=1024)(self._routes)

    def __getitem__(self, space: SpaceId) -> Space:
        return self.spaces[space]

    def _routes(self, origin: SpaceId, clearance: Gate, jumps: bool, /) -> dict[SpaceId, Route]:
        """The shortest route to each space within three Moves, nearest first. Pieces never block (TX-23)."""
        found: dict[SpaceId, Route] = {}
        entered: set[str] = set()
        frontier = deque([(self[origin], Route(0, Gate.NONE, ()))])
        while frontier:
            space, route = frontier.popleft()
            if space.id in found:
                continue
            found[space.id] = route
            # Only the nearest wormhole of a colour is entered, or a path would tour the others on its way.
            if jumps and space.colour and space.colour not in entered:
                entered.add(space.colour)
                frontier.extendleft(
                    (far_end, Route(route.steps, route.gate, (*route.path, far_end.id)))
                    for far_end in self.content.spaces
                    if far_end.colour == space.colour
                )
            if route.steps < LONGEST_FLIGHT and space.terrain is not Terrain.TERRA_PROXIMA:
                frontier.extend(self._onward(space, route, clearance))
        del found[origin]
        return found

    def _onward(self, space: Space, route: Route, clearance: Gate) -> list[tuple[Space, Route]]:
        return [
            (ahead, Route(route.steps + 1, max(route.gate, gate), (*route.path, ahead.id)))
            for ahead in self.adjacent[space.id]
            if ahead.terrain is not Terrain.PAD
            and (gate := GATE_OF_ZONE.get(ahead.zone, Gate.NONE)) <= clearance
        ]


@lru_cache(maxsize=16)
def board_of(content: Content) -> Board:
    return Board(content)
