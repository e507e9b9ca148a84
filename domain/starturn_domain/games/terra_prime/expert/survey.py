"""What the board offers one seat: sites for its markers, colonies to call at, and aliens to hunt."""

from functools import cached_property
from typing import NamedTuple

from ..bot.outlook import Document
from ..content import PLANET_AT, PRODUCT_OF, SectorId, Site, SlotId
from ..equipment import Module
from ..laying import POINTS_FOR_A_PLANET, is_beside_a_planet
from ..state import DEEP_SPACE, Colony
from ..terms import Setup
from .situation import Situation

# A plan goes on only to the best few places of each kind.
_CLAIMS = 10
_COLONIES = 6
_HUNTS = 2

# Any marker is worth this many LP over its points, since it brings the end nearer.
_PROGRESS = 1.5
# The LP that a colony earns in each turn: at least, for each Credit of its cube's price, if a tech needs
# that cube, and if it sells Fuel Cells.
_LEAST_YIELD = 0.05
_YIELD_OF_A_CREDIT = 0.06
_YIELD_OF_A_WANTED_CUBE = 0.15
_YIELD_OF_A_CELL_SHOP = 0.1
# The chances that a face-down tile adds a planet to a sector that has a site, and to one that is hoped for.
_CHANCE_OF_A_FURTHER_PLANET = 0.6
CHANCE_OF_A_SECOND_PLANET = 0.5
# A tile with several planets may have no legal rotation that turns one to our sector.
_CHANCE_OF_A_GOOD_ROTATION = 0.85


class Claim(NamedTuple):
    """A place for a marker. `sites` has the best first, and is empty if its planet is yet to be found."""

    sector: SectorId
    points: float
    sites: tuple[Site, ...]
    chance: float
    """That there will be a planet."""
    worth: float
    """Of the colony's cubes, shop and visitors, on its best site."""


class Nearby(NamedTuple):
    """Where a plan may go on to from one sector, best first."""

    claims: list[Claim]
    colonies: list[tuple[SectorId, Colony]]
    hunts: list[SectorId]


class Survey(Situation):
    def __init__(self, document: Document, setup: Setup) -> None:
        super().__init__(document, setup)
        self._nearby: dict[SectorId, Nearby] = {}
        self._promises: dict[str, tuple[float, float]] = {}

    def nearby(self, at: SectorId) -> Nearby:
        if at not in self._nearby:
            routes, prices = self.chart.routes(at), self.public.prices
            claims = sorted(
                self._claims,
                key=lambda each: routes[each.sector].cost - (each.points + each.worth) * each.chance,
            )
            colonies = sorted(
                self.public.colonies.items(),
                key=lambda each: routes[each[0]].cost - prices[each[1].produces] / 2,
            )
            corners = [
                min((routes[corner].cost, corner) for corner in self.board.corners[slot] if corner in routes)
                for slot, tile in self.public.tiles.items()
                if tile.aliens
            ]
            hunts = [corner for _, corner in sorted(corners)[:_HUNTS]]
            self._nearby[at] = Nearby(claims[:_CLAIMS], _varied(colonies), hunts)
        return self._nearby[at]

    def colony_worth(self, at: SectorId, site: Site) -> float:
        """The LP that a colony earns after its points."""
        return self._worth(at, self._site_yields[site])

    def _worth(self, at: SectorId, per_turn: float) -> float:
        return _PROGRESS + per_turn * self.turns_left * self._traffic(at)

    def _traffic(self, at: SectorId) -> float:
        """How often ships call at a sector, compared with one two steps from the Outpost."""
        return 4 / (2 + self.board.steps_home[at])

    @cached_property
    def _site_yields(self) -> dict[Site, float]:
        """A new colony shares its callers with the others of its colour."""
        wanted, yields = {cube for cube, _ in self.kit.savings}, {}
        for site, cube in PRODUCT_OF.items():
            alike = sum([self._traffic(at) for at, each in self.public.colonies.items() if each.site is site])
            use = _YIELD_OF_A_CREDIT * self.public.prices[cube] + _YIELD_OF_A_WANTED_CUBE * (cube in wanted)
            use += _YIELD_OF_A_CELL_SHOP * (self.board.shops.get(site) is Module.FUEL_CELL)
            yields[site] = _LEAST_YIELD + use / (1 + alike)
        return yields

    @cached_property
    def _claims(self) -> list[Claim]:
        public, claims = self.public, []
        for at in self.chart.sectors:
            if at in public.colonies:
                continue
            shown, slots = public.sectors.get(at, DEEP_SPACE), self.chart.face_down[at]
            if shown.planets or (shown.asteroids and not slots):
                sites = tuple(sorted(shown.sites, key=lambda site: -self._site_yields[site]))
                points = shown.points + POINTS_FOR_A_PLANET * _CHANCE_OF_A_FURTHER_PLANET * len(slots)
                claims.append(Claim(at, points, sites, 1, self.colony_worth(at, sites[0])))
            elif slots and not is_beside_a_planet(self.board, public.sectors, at):
                chance, per_turn = max([self._promise(slot) for slot in slots])
                planets = 1 + CHANCE_OF_A_SECOND_PLANET * (len(slots) - 1)
                points = self.board.steps_home[at] + POINTS_FOR_A_PLANET * planets
                claims.append(Claim(at, points, (), chance, self._worth(at, per_turn)))
        return claims

    def _promise(self, slot: SlotId) -> tuple[float, float]:
        """The chance that a face-down tile gives us a planet, and the yield to expect of it."""
        key = self.known_of(slot)
        if key not in self._promises:
            tiles, chances, yields = self.could_be_at(slot), [], []
            for tile in tiles:
                if planets := [PLANET_AT[corner] for corner in tile.corners if corner in PLANET_AT]:
                    chances.append(1 if len(planets) == 1 else _CHANCE_OF_A_GOOD_ROTATION)
                    yields.append(sum([self._site_yields[each] for each in planets]) / len(planets))
            self._promises[key] = sum(chances) / len(tiles), sum(yields) / max(len(yields), 1)
        return self._promises[key]


def _varied(colonies: list[tuple[SectorId, Colony]]) -> list[tuple[SectorId, Colony]]:
    """The first few, and the first of each other colour."""
    chosen = colonies[:_COLONIES]
    sites = {colony.site for _, colony in chosen}
    for at, colony in colonies[_COLONIES:]:
        if colony.site not in sites:
            sites.add(colony.site)
            chosen.append((at, colony))
    return chosen
