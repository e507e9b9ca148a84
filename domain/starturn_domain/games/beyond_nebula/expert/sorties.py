"""A sortie is one Ship's whole errand: it takes a crew, travels, and then lands, fights or waits."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from starturn_domain.kernel import with_item

from ..content import BlockId
from ..rules.odds import win_chance
from .forecast import JUMPGATE, PATHFINDER, SUICIDE, Craft, Forecast, Side
from .reach import MOST_JUMPS, Navigator, Way

WORTH_A_SUICIDE = 0.25
"""A defender with Suicide ready is expected to use it on an attacker whose chance is better than this."""

Outcomes: TypeAlias = list[tuple[float, Forecast]]
"""What may follow, each with its chance. Success comes first."""


class Errand(Enum):
    TAKE = auto()
    """Colonize or capture the planet on the block."""
    ATTACK = auto()
    """Fight the Ships on the block."""
    RAM = auto()
    """Destroy the Ships on the block by Suicide."""
    EXPLORE = auto()
    GO = auto()


TAKE, ATTACK, RAM, EXPLORE, GO = Errand


class Sortie(NamedTuple):
    errand: Errand
    craft: Craft
    crew: int
    goal: BlockId
    way: Way

    @property
    def beside(self) -> bool:
        """Whether any block that is adjacent to the goal will do."""
        return self.errand is ATTACK or self.errand is RAM


class Pilot:
    """Lists one side's sorties, and works out what comes of them."""

    def __init__(self, side: int, navigator: Navigator, *, transfers: bool = True) -> None:
        self.side, self.navigator, self._transfers = side, navigator, transfers

    def foes_at(self, forecast: Forecast, goal: BlockId) -> list[Craft]:
        near = self.navigator.board.area(1, goal)
        return [foe for foe in forecast.sides[1 - self.side].fleet if foe.at in near]

    def crews(self, forecast: Forecast) -> Iterator[tuple[Craft, int, int]]:
        """Each Ship that could have a crew, with its smallest and largest. Like Ships count once."""
        seen = set()
        for craft in forecast.sides[self.side].fleet:
            kind = craft.at, craft.steps, craft.can_jump, craft.durability, craft.capacity, craft.crossings
            if kind not in seen:
                fewest, most = forecast.crew_range(self.side, craft) if self._transfers else (craft.crew,) * 2
                if most:
                    seen.add(kind)
                    yield craft, max(1, fewest), most

    def sorties(self, forecast: Forecast, errand: Errand, goal: BlockId, needed: int = 1) -> list[Sortie]:
        """The cheapest come first. `needed` is the smallest crew that can do the errand."""
        own, found = forecast.sides[self.side], []
        funds = own.payments - (own.tokens[SUICIDE].wait if errand is RAM else 0)
        if funds < 0:
            return []
        reach = self.navigator.towards(goal, errand is ATTACK or errand is RAM)
        jumps = min(MOST_JUMPS, own.tokens[JUMPGATE].uses(funds))
        permits = own.tokens[PATHFINDER].wait == 0
        guarded = bool(self.foes_at(forecast, goal))
        for craft, fewest, most in self.crews(forecast):
            crossings = 1 if permits or craft.crossings else 0
            if most >= needed and (
                way := reach.way(craft.at, jumps * craft.can_jump, crossings, craft.steps)
            ):
                least = max(fewest, needed)
                crews = [least] if errand is RAM else [most] if guarded or least == most else [most, least]
                found += [Sortie(errand, craft, crew, goal, way) for crew in crews]
        return sorted(found, key=lambda sortie: sortie.way.jumps)

    def outcomes(self, forecast: Forecast, sortie: Sortie) -> Outcomes:
        side, (errand, craft, crew, goal, way) = self.side, sortie
        own = forecast.sides[side].without([craft]).using(JUMPGATE, way.jumps)
        own = own.using(PATHFINDER, max(0, way.crossings - craft.crossings))
        gone = forecast.with_side(side, own)
        if self._transfers:
            gone = gone.mustered(side, craft.at, craft.crew - crew)
        free = goal not in self.navigator.rings
        steps, can_jump = (craft.steps - way.steps) * free, craft.can_jump and free
        arrival = Craft(craft.name, goal, crew, craft.capacity, craft.durability, steps, can_jump, 0)
        foes = self.foes_at(gone, goal)
        if not foes:
            return [(1, self._arrived(gone, errand, arrival))]
        own, rival = gone.sides[side], gone.sides[1 - side]
        if errand is RAM:
            rammed = rival.without([foe for foe in foes if foe.at == goal])
            return [(1, gone.with_side(side, own.using(SUICIDE)).with_side(1 - side, rammed))]
        chance = chance_against(own, arrival, rival, foes)
        if rival.mined and chance > WORTH_A_SUICIDE:
            return [(1, gone.with_side(1 - side, replace(rival.without(foes), mined=False)))]
        won = self._arrived(gone.with_side(1 - side, rival.without(foes)), errand, arrival)
        return [(chance, won), (1 - chance, gone)] if chance < 1 else [(1, won)]

    def _arrived(self, forecast: Forecast, errand: Errand, craft: Craft) -> Forecast:
        side, sites, own = self.side, forecast.sites, forecast.sides[self.side]
        if errand is TAKE:
            place, site = next(each for each in enumerate(sites) if each[1].at == craft.at)
            landed = site.crew_needed if site.owner is None else 0
            sites = with_item(
                sites, place, replace(site, owner=side, garrison=site.garrison + landed, fresh=0)
            )
            craft = replace(craft, crew=craft.crew - landed)
        own = replace(own, fleet=(*own.fleet, craft), finds=own.finds + (errand is EXPLORE))
        after = Forecast(sites, with_item(forecast.sides, side, own))
        return after.mustered(side, craft.at) if self._transfers else after


def chance_against(own: Side, craft: Craft, rival: Side, foes: list[Craft]) -> float:
    """Of beating the foes one after another. Both sides spend their ready techs on the strongest foe."""
    first, *others = sorted(foes, key=lambda foe: -foe.crew)
    fights = [(craft.crew + own.lead - first.crew - rival.lead, first.durability + rival.armour)]
    fights += [(craft.crew - foe.crew, foe.durability) for foe in others]
    return _survives(craft.durability + own.armour, tuple(fights))


@cache
def _survives(durability: int, fights: tuple[tuple[int, int], ...]) -> float:
    """Each fight is our lead, and the hits that the foe can take. Damage carries over (BN-80)."""
    if not durability or not fights:
        return float(durability > 0)
    (lead, hits), later = fights[0], fights[1:]
    won = win_chance(lead, 1, 1)
    after_win = later if hits == 1 else ((lead, hits - 1), *later)
    return won * _survives(durability, after_win) + (1 - won) * _survives(durability - 1, fights)
