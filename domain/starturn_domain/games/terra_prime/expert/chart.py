"""The way between any two sectors, which may lead past face-down tiles."""

from functools import lru_cache
from typing import NamedTuple

from starturn_domain.kernel import paths

from ..board import Board
from ..content import SectorId, SlotId, Zone

# What revealing a tile adds to a route's cost, in actions.
_REVEAL = {Zone.GREEN: 0.6, Zone.YELLOW: 2.5, Zone.RED: 3.5}

# How many steps a plan may go into unmapped space. Three reach every corner of a face-up tile.
_DEPTH = 3


class Perils(NamedTuple):
    """What a ship meets in a sector."""

    field_dice: int
    aliens: tuple[tuple[SlotId, int], ...]
    face_down: tuple[SlotId, ...]


class Leg(NamedTuple):
    path: tuple[SectorId, ...]
    cost: float
    """In actions, with the tolls."""
    perils: tuple[tuple[int, Perils], ...]
    """The number of each step that meets any, from 0."""


STAY = Leg((), 0, ())


class Chart:
    """`fields` and `aliens` give each one's dice, and the toll that a route pays for it, in actions."""

    def __init__(
        self,
        board: Board,
        face_up: frozenset[SlotId],
        fields: tuple[tuple[SectorId, int, float], ...],
        aliens: tuple[tuple[SlotId, int, float], ...],
    ) -> None:
        self.board = board
        self.face_down = {at: tuple(board.face_down_at(at, face_up)) for at in board.adjacent}
        self.tolls = dict.fromkeys(board.adjacent, 0.0) | {at: toll for at, _, toll in fields}
        foes: dict[SectorId, tuple[tuple[SlotId, int], ...]] = {}
        for slot, symbols, toll in aliens:
            for at in board.corners[slot]:
                self.tolls[at] += toll
                foes[at] = (*foes.get(at, ()), (slot, symbols))
        dice = {at: count for at, count, _ in fields}
        self.perils = {
            at: Perils(dice.get(at, 0), foes.get(at, ()), slots)
            for at, slots in self.face_down.items()
            if slots or at in dice or at in foes
        }
        mapped = [at for at, slots in self.face_down.items() if not slots]
        depths = paths.distances(mapped, board.adjacent.__getitem__)
        self.sectors = sorted([at for at, depth in depths.items() if depth <= _DEPTH])
        """The mapped sectors, and those that are near enough to them to plan for."""
        within = set(self.sectors)
        self._steps = {
            at: [(to, self._step_cost(at, to)) for to in board.adjacent[at] if to in within] for at in within
        }
        self._routes: dict[SectorId, dict[SectorId, paths.Route[SectorId, float]]] = {}
        self._legs: dict[tuple[SectorId, SectorId], Leg] = {}

    def _step_cost(self, at: SectorId, to: SectorId) -> float:
        revealed = [slot for slot in self.face_down[to] if slot not in self.face_down[at]]
        return 1 + self.tolls[to] + sum([_REVEAL[self.board.zones[slot]] for slot in revealed])

    def routes(self, start: SectorId) -> dict[SectorId, paths.Route[SectorId, float]]:
        if start not in self._routes:
            steps = self._steps
            self._routes[start] = paths.cheapest_routes(
                start, 0.0, lambda at, cost: [(to, cost + step) for to, step in steps[at]]
            )
        return self._routes[start]

    def leg(self, start: SectorId, end: SectorId) -> Leg:
        leg = self._legs.get((start, end))
        if leg is None:
            route = self.routes(start)[end]
            leg = self._legs[start, end] = self._along(route.path, route.cost)
        return leg

    def out_and_back(self, at: SectorId) -> Leg:
        """The cheapest way to begin a new visit (TP-70)."""
        to, cost = min(self._steps[at], key=lambda step: step[1])
        return self._along((to, at), cost + 1 + self.tolls[at])

    def _along(self, path: tuple[SectorId, ...], cost: float) -> Leg:
        perils = self.perils
        return Leg(path, cost, tuple([(step, perils[at]) for step, at in enumerate(path) if at in perils]))


# The map seldom changes between one decision and the next, so its routes are kept.
chart_of = lru_cache(maxsize=16)(Chart)
