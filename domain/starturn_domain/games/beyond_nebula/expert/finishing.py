"""A side's best chance of winning the game in one turn."""

from typing import NamedTuple

from .forecast import Forecast
from .goals import victories
from .sorties import RAM, TAKE, Pilot, Sortie

SURE = 0.995
LOSSES = 2
"""The most Ships that a line of play may give up."""
BREADTH = 3
"""How many ways of taking a planet are tried."""


class Finish(NamedTuple):
    chance: float
    first: Sortie | None = None


_NONE = Finish(0)


class Finisher:
    """`on_credit` is what a win counts for if it needs Balance or Exchange. `nodes` counts the work done."""

    def __init__(self, pilot: Pilot, on_credit: float = 1) -> None:
        self._pilot, self._on_credit = pilot, on_credit
        self._known: dict[Forecast, Finish] = {}
        self.nodes = 0

    def best(self, forecast: Forecast) -> Finish:
        if forecast not in self._known:
            best = _NONE
            for places in victories(forecast.sites, self._pilot.side):
                for order in dict.fromkeys((places, places[::-1])):
                    if (
                        best.chance < SURE
                        and (found := self._take(forecast, order, LOSSES)).chance > best.chance
                    ):
                        best = found
            self._known[forecast] = best
        return self._known[forecast]

    def _take(self, forecast: Forecast, places: tuple[int, ...], losses: int) -> Finish:
        """The chance of taking these planets in this order."""
        pilot, own = self._pilot, forecast.sides[self._pilot.side]
        if not places:
            return Finish(1 if own.payments >= own.borrowed else self._on_credit)
        if losses < 0 or not self._has_troops(forecast, places):
            return _NONE
        site, best = forecast.sites[places[0]], _NONE
        sorties = pilot.sorties(forecast, TAKE, site.at, site.crew_needed)[:BREADTH]
        if losses and len(own.fleet) > 1 and (guards := pilot.foes_at(forecast, site.at)):
            sorties = pilot.sorties(forecast, RAM, guards[0].at)[:1] + sorties
        for sortie in sorties:
            self.nodes += 1
            chance = 0.0
            for odds, after in pilot.outcomes(forecast, sortie):
                taken = after.sites[places[0]].owner == pilot.side
                chance += odds * self._take(after, places[taken:], losses - (not taken)).chance
            if chance > best.chance:
                best = Finish(chance, sortie)
                if chance >= SURE:
                    break
        return best

    def _has_troops(self, forecast: Forecast, places: tuple[int, ...]) -> bool:
        side, sites = self._pilot.side, forecast.sites
        troops = sum([craft.crew for craft in forecast.sides[side].fleet])
        for place, site in enumerate(sites):
            if site.owner is None:
                troops -= site.crew_needed if place in places else 0
            elif site.owner == side or place in places:
                troops += site.spare
        return troops >= 0
