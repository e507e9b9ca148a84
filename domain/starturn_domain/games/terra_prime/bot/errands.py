"""The things worth flying to. Each has a gain in LP, net of the actions that it takes on arrival."""

from collections.abc import Iterator
from typing import NamedTuple

from starturn_domain.kernel import Command

from .. import commands as c
from ..content import OUTPOST, PLANET_AT, SectorId, SlotId, Tile, Zone
from ..cubes import holds, load
from ..equipment import TRACK_OF, Module, Tech
from ..laying import POINTS_FOR_A_PLANET, is_beside_a_planet
from ..state import DEEP_SPACE
from .arms import LADDERS, armament, bounty
from .charts import Charts
from .outlook import ACTION

_OWNERS_POINT = 0.7
_FURTHER_SITE = 3.0
_MARKER_ABOARD = 4.5
_SHARE_ALREADY_COUNTED = 0.8
_TURNS_FOR_A_VOYAGE = 5


class Errand(NamedTuple):
    """`command` is what to do on arrival. It is None if arriving is all there is to do."""

    sector: SectorId
    gain: float
    command: Command | None


def settlements(charts: Charts) -> Iterator[Errand]:
    for sector, route in charts.routes.items():
        shown = charts.public.sectors.get(sector)
        if shown and sector not in charts.public.colonies:
            site = max(shown.sites, key=charts.site_gains.__getitem__)
            gain = shown.points + charts.site_gains[site] - charts.stay_cost(sector)
            if gain > 0:
                chance = charts.chance_to_settle(sector, len(route.path))
                yield Errand(sector, gain * chance + charts.hurry, c.Colonize(site))


def prospects(charts: Charts, settling: bool) -> Iterator[Errand]:
    """Explores. Their gain counts the colony that they may allow, and bringing the game's end nearer."""
    board = charts.board
    tiles: dict[object, tuple[float, float]] = {}
    for sector in charts.routes:
        if (slot := charts.unmapped.get(sector)) is None:
            continue
        key = charts.scans.get(slot) or board.zones[slot]
        if key not in tiles:
            tiles[key] = _promise(charts, slot)
        chance, gain = tiles[key]
        if board.zones[slot] is Zone.YELLOW:
            gain += charts.hurry + charts.is_leading
        if settling:
            steps = len(charts.routes[sector].path)
            gain += _colony_hoped_for(charts, sector, chance) * charts.chance_to_settle(sector, steps)
        yield Errand(sector, gain, None)


def _promise(charts: Charts, slot: SlotId) -> tuple[float, float]:
    """The chance that a face-down tile has a planet, and the LP expected from its aliens and strays."""
    tiles = charts.could_be_at(slot)
    planets = sum(not PLANET_AT.keys().isdisjoint(tile.corners) for tile in tiles)
    centre = sum(
        charts.fight(tile.aliens)[0] / 2 - charts.damage(tile.aliens) for tile in tiles if tile.aliens
    )
    centre -= sum(charts.damage(tile.strays) for tile in tiles if tile.strays)
    return planets / len(tiles), (centre + sum(_riches(charts, tile) for tile in tiles)) / len(tiles)


def _riches(charts: Charts, tile: Tile) -> float:
    """What a tile's planets add to a colony's points: the best one's cubes, and sites for further markers."""
    gains = [charts.site_gains[PLANET_AT[corner]] for corner in tile.corners if corner in PLANET_AT]
    sites = min(len(gains), charts.ship.markers)
    return max(gains) - 1 + _FURTHER_SITE * (sites - 1) if sites else 0


def _colony_hoped_for(charts: Charts, sector: SectorId, chance: float) -> float:
    shown = charts.public.sectors.get(sector, DEEP_SPACE)
    if shown.planets:
        return shown.points + POINTS_FOR_A_PLANET * chance / 2 + 1 - charts.stay_cost(sector)
    points = charts.board.steps_home[sector] + POINTS_FOR_A_PLANET + 1 - charts.stay_cost(sector)
    is_crowded = is_beside_a_planet(charts.board, charts.public.sectors, sector)
    return chance * points * (0.7 if is_crowded else 0.9)


def calls(charts: Charts) -> Iterator[Errand]:
    """Cubes to collect and modules to install at colonies."""
    ship, steps_home = charts.ship, charts.board.steps_home
    for sector, route in charts.routes.items():
        if (colony := charts.public.colonies.get(sector)) is None:
            continue
        cost = charts.stay_cost(sector) + _OWNERS_POINT * (colony.owner != charts.seat)
        way_home = 0 if ship.has_shuttle else steps_home[sector]
        if colony.stocked and len(route.path) + way_home + 2 <= charts.actions_left:
            gain = charts.cube_gains[colony.produces] - cost
            yield Errand(sector, gain * charts.chance_to_collect(sector, len(route.path)), c.Collect())
        if colony.sells and colony.sells in charts.shopping and (route.path or not ship.visit.installed):
            yield Errand(sector, charts.shopping[colony.sells] - cost, c.Install(colony.sells))


def hunts(charts: Charts) -> Iterator[Errand]:
    """Beside one tile's aliens alone, the gain is that of fighting on until they are gone."""
    tiles, arms = charts.public.tiles, armament(charts.ship.modules, charts.ship.techs)
    for sector, gain in charts.alien_balance.items():
        if gain > 0 and sector in charts.routes:
            foes = [tiles[slot].aliens for slot in charts.board.slots_at[sector] if slot in tiles]
            whole = bounty(max(foes), arms) if sum(foes) == max(foes) else 0
            is_here = sector == charts.ship.sector
            yield Errand(sector, max(gain, whole) - ACTION * is_here, c.Pass() if is_here else None)


def business(charts: Charts) -> Iterator[Errand]:
    """The errands at the Outpost, in the order in which to do them."""
    ship, is_home = charts.ship, charts.ship.sector == OUTPOST
    for tech, gain in charts.wishes.items():
        is_barred = c.Upgrade(tech) not in charts.commands if is_home else _lacks_bay(charts, tech)
        # Arms can wait for the next visit, so they are worth no trip home.
        can_wait = not is_home and TRACK_OF[tech] in LADDERS
        if holds(ship.cargo, charts.board.costs[tech]) and not (is_barred or can_wait):
            yield Errand(OUTPOST, gain * 0.7, c.Upgrade(tech))
    if (delivery := best_delivery(charts)) is not None:
        # The cubes were counted when collected. A ship that will come home anyway only sells them sooner.
        can_wait = not is_home and charts.turns_left > _TURNS_FOR_A_VOYAGE
        credits = charts.sale(delivery.cubes)
        counted = credits * _SHARE_ALREADY_COUNTED * can_wait
        yield Errand(OUTPOST, charts.credit_worth(credits) - max(ACTION, counted), delivery)
    has_time = charts.actions_left > charts.board.steps_home[ship.sector] + 3
    if charts.pursuits.colonies and has_time and charts.me.reserve and ship.markers < ship.marker_capacity:
        yield Errand(
            OUTPOST, _MARKER_ABOARD * min(ship.marker_capacity - ship.markers, charts.me.reserve), c.Refill()
        )
    is_armourer_open = Module.WEAPON in charts.shopping and (
        not is_home or c.Install(Module.WEAPON) in charts.commands
    )
    if is_armourer_open and charts.pursuits.aliens and _can_spare_credits(charts):
        yield Errand(OUTPOST, charts.shopping[Module.WEAPON] - ACTION, c.Install(Module.WEAPON))


def _lacks_bay(charts: Charts, tech: Tech) -> bool:
    left = len(charts.ship.cargo) - len(charts.board.costs[tech])
    return tech is Tech.CARGO_2A and left + 4 > charts.abilities.capacity


def _can_spare_credits(charts: Charts) -> bool:
    """Whether a Weapon leaves enough Credits for the Fuel Cells that are left, and a first Cargo Hold."""
    ship = charts.ship
    spare = -charts.credits_short if charts.public.stock[Module.FUEL_CELL] else charts.me.credits
    return spare - ship.price(Module.WEAPON) >= (Module.CARGO_HOLD not in ship.modules)


def best_delivery(charts: Charts) -> c.Deliver | None:
    cargo_ship = charts.public.cargo_ship
    if not charts.pursuits.trade or (cargo_ship.away and charts.ship.sector == OUTPOST):
        return None
    dearest = sorted(charts.spare_cubes, key=lambda cube: -charts.public.prices[cube])[: cargo_ship.room]
    return c.Deliver(load(dearest)) if dearest else None
