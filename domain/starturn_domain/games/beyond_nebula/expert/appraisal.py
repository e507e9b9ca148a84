"""Our chance of winning if the opponent moves next. Every weight is in Regiments."""

from math import exp

from ..bot.charts import Chart, chart
from .finishing import Finisher
from .forecast import THEM, US, Forecast, Side, Site
from .goals import conquests, may_take
from .reach import navigator
from .sorties import ATTACK, TAKE, Pilot
from .survey import Survey

HULL = 1.2
DAMAGED = 0.75
"""The share of its worth that a damaged Ship keeps."""
PLANET = 6.0
FIND = 1.5
PAYMENT = 0.35
BORROWED_PAYMENT = 0.9
USE = 0.3
STEP = 0.08
SLOW_STEP = 0.25
"""A step between a Ship and its goal, where we cannot pay for one jump after another."""
MUSTERING = 8
FARTHEST = 40
SCALE = 12.0
UNFINISHED = 0.98
"""The most that any lead is worth, so that a win is always better."""
EDGE = 4.0
"""What the bot expects from a longer game. It fades, so that two careful players do not wait for ever."""
PATIENCE = 0.5
ALERTNESS = 0.9
"""How often the opponent is expected to find a win that is there."""
ON_CREDIT = 0.7
RAIDING = 0.6
"""How much of the opponent's best raid counts as lost."""


class Appraiser:
    def __init__(self, survey: Survey, start: Forecast) -> None:
        self._survey, self._start = survey, start.sides[US]
        self._raider = Pilot(THEM, navigator(survey.board, frozenset(), (), False))
        self.threats = Finisher(self._raider, ON_CREDIT)
        self._edge = EDGE - PATIENCE * max(0, survey.view.round - 10)
        self._step = SLOW_STEP if survey.one_jump or survey.grounded else STEP
        self._known: dict[Forecast, float] = {}

    def ceiling(self, forecast: Forecast) -> float:
        """The value if the opponent could do no harm. It is cheap, and `value` is never higher."""
        return _chance(self._lead(forecast))

    def value(self, forecast: Forecast) -> float:
        if forecast not in self._known:
            defeat = ALERTNESS * self.threats.best(forecast).chance
            self._known[forecast] = (1 - defeat) * _chance(
                self._lead(forecast) - RAIDING * self._raid(forecast)
            )
        return self._known[forecast]

    def distances(self, site: Site) -> Chart:
        return chart(self._survey, site.at, may_jump=not self._survey.grounded)

    def _lead(self, forecast: Forecast) -> float:
        outlay = self._outlay(forecast.sides[US])
        return max(-SCALE, self._edge) + _material(forecast) - outlay - self._step * self._journeys(forecast)

    def _outlay(self, own: Side) -> float:
        paid, borrowed = self._start.payments - own.payments, max(0, own.borrowed - own.payments)
        return PAYMENT * (paid - borrowed) + BORROWED_PAYMENT * borrowed + USE * own.used - FIND * own.finds

    def _journeys(self, forecast: Forecast) -> int:
        """The steps between our Ships and the nearest conquest."""
        return min(
            (self._journey(forecast, each) for each in conquests(forecast.sites, US)), default=FARTHEST
        )

    def _journey(self, forecast: Forecast, places: tuple[int, ...]) -> int:
        free, total = list(forecast.sides[US].fleet), 0
        for site in [forecast.sites[place] for place in places]:
            distances = self.distances(site)
            ports = [distances[port.at] + MUSTERING for port in forecast.sites if port.owner == US]
            steps = min([FARTHEST, *ports])
            able = [craft for craft in free if craft.crew >= site.crew_needed and distances[craft.at] < steps]
            if able:
                nearest = min(able, key=lambda craft: distances[craft.at])
                free.remove(nearest)
                steps = distances[nearest.at]
            total += steps
        return total

    def _raid(self, forecast: Forecast) -> float:
        """The most that the opponent can expect to gain with one sortie."""
        raider, before, worst = self._raider, _material(forecast), 0.0
        sites = forecast.sites
        wanted = {place for places in conquests(sites, THEM) for place in places}
        prizes = {
            site.at: site.crew_needed
            for place, site in enumerate(sites)
            if (site.owner == US or place in wanted) and may_take(sites, THEM, site)
        }
        ships = {craft.at: 1 for craft in forecast.sides[US].fleet if craft.at not in prizes}
        for errand, goals in ((TAKE, prizes), (ATTACK, ships)):
            for goal, needed in goals.items():
                sorties = raider.sorties(forecast, errand, goal, needed)
                if sortie := max(sorties, key=lambda sortie: sortie.crew, default=None):
                    self.threats.nodes += 1
                    after = sum([odds * _material(each) for odds, each in raider.outcomes(forecast, sortie)])
                    worst = max(worst, before - after - sortie.way.jumps / 2)
        return worst


def _chance(lead: float) -> float:
    return UNFINISHED / (1 + exp(-lead / SCALE))


def _material(forecast: Forecast) -> float:
    return _worth(forecast, US) - _worth(forecast, THEM)


def _worth(forecast: Forecast, side: int) -> float:
    lacking = conquests(forecast.sites, side)
    worth = -PLANET * (len(lacking[0]) if lacking else 2)
    for site in forecast.sites:
        if site.owner == side:
            worth += site.garrison
    for craft in forecast.sides[side].fleet:
        worth += (HULL + craft.crew) * (1 if craft.durability > 1 else DAMAGED)
    return worth
