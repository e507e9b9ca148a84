"""Chooses the next sortie of a turn, or the defence with which the turn ends."""

from collections.abc import Iterator
from typing import NamedTuple

from ..content import Zone
from ..pieces import COLONY
from .appraisal import Appraiser
from .defences import Defence, best_defence
from .finishing import SURE, Finisher
from .forecast import JUMPGATE, PATHFINDER, US, Forecast
from .goals import conquests, has_won, may_take
from .reach import Way, navigator
from .reading import forecast_of, mustered
from .sorties import ATTACK, EXPLORE, GO, RAM, TAKE, Outcomes, Pilot, Sortie
from .survey import Survey

MOST_NODES = 2500
"""After so much work the bot looks at no further sortie."""
MARGIN = 0.008
"""The least gain in log-odds for which a Ship is moved."""


class Plan(NamedTuple):
    """`payments` are those that the Laboratory gets if all goes well."""

    value: float
    payments: int
    sortie: Sortie | None = None
    defence: Defence | None = None

    @property
    def to_beat(self) -> float:
        return self.value + MARGIN * self.value * (1 - self.value)


class Tactician:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        foes = tuple(dict.fromkeys(foe.at for foe in survey.foes.values()))
        transfers = survey.transfers_left > 0
        self.pilot = Pilot(US, navigator(survey.board, survey.rings, foes, True), transfers=transfers)
        self.seen = forecast_of(survey)
        self.start = mustered(self.seen) if transfers else self.seen
        self.appraiser = Appraiser(survey, self.start)
        self._finisher = Finisher(self.pilot)

    def plan(self) -> Plan:
        start = self.start
        best = self.carry_on(start)
        if best.value >= SURE:
            return best
        hopes = [(sortie, self.pilot.outcomes(start, sortie)) for sortie in self._sorties()]
        ceilings = [sum(odds * self.appraiser.ceiling(after) for odds, after in each) for _, each in hopes]
        for ceiling, (sortie, outcomes) in sorted(
            zip(ceilings, hopes, strict=True), key=lambda each: -each[0]
        ):
            if ceiling <= best.to_beat or self._is_tired():
                break
            plan = self._after(sortie, outcomes)
            if plan.value > best.to_beat:
                best = plan
        return best

    def carry_on(self, forecast: Forecast) -> Plan:
        """The better of ending the turn here, and of going for the win."""
        if has_won(forecast.sites, US):
            return Plan(1, self._paid(forecast.sides[US].payments))
        chance, first = self._finisher.best(forecast)
        attempt = (
            self._after(first, self.pilot.outcomes(forecast, first))
            if first and not self._is_tired()
            else None
        )
        if attempt and chance >= SURE:
            return attempt
        defence = best_defence(self.survey, forecast, self.appraiser.value)
        rest = Plan(defence.value, self._paid(defence.payments), defence=defence)
        return attempt if attempt and attempt.value > rest.value else rest

    def _after(self, sortie: Sortie, outcomes: Outcomes) -> Plan:
        plans = [self.carry_on(after) for _, after in outcomes]
        value = sum(odds * plan.value for (odds, _), plan in zip(outcomes, plans, strict=True))
        return Plan(value, plans[0].payments, sortie)

    def _paid(self, left: int) -> int:
        return self.start.sides[US].payments - left

    def _is_tired(self) -> bool:
        return self._finisher.nodes + self.appraiser.threats.nodes > MOST_NODES

    def _sorties(self) -> Iterator[Sortie]:
        start, pilot, survey = self.start, self.pilot, self.survey
        if not any(pilot.crews(start)):
            return
        wanted = dict.fromkeys(place for places in conquests(start.sites, US) for place in places)
        for place, site in enumerate(start.sites):
            if site.owner == US:
                yield from (each for each in pilot.sorties(start, GO, site.at) if each.craft.at != site.at)
            elif may_take(start.sites, US, site) and (place in wanted or site.owner is not None):
                yield from pilot.sorties(start, TAKE, site.at, site.crew_needed)
        for block in dict.fromkeys(foe.at for foe in survey.foes.values()):
            yield from pilot.sorties(start, ATTACK, block)
            yield from pilot.sorties(start, RAM, block)
        for zone in survey.board.content.blocks:
            if zone.zone is Zone.UNEXPLORED and zone.id not in survey.view.explored:
                yield from (each for each in pilot.sorties(start, EXPLORE, zone.id)[:1] if each.way.jumps < 2)
        yield from self._advances(list(wanted))

    def _advances(self, wanted: list[int]) -> Iterator[Sortie]:
        """Towards each planet that we want, as far as one jump and the turn's steps go."""
        start, own, routes = self.start, self.start.sides[US], self.pilot.navigator
        for craft, _, crew in self.pilot.crews(start):
            jumps = min(craft.can_jump, own.tokens[JUMPGATE].uses(own.payments))
            limit = Way(jumps, min(1, craft.crossings + (own.tokens[PATHFINDER].wait == 0)), craft.steps)
            if crew < COLONY and start.port(US, craft.at):
                continue
            ends = routes.quiet_ends(craft.at, limit)
            for site in [start.sites[place] for place in wanted] if ends else ():
                distances = self.appraiser.distances(site)
                end = min(ends, key=distances.__getitem__)
                if distances[end] < distances[craft.at] and (
                    way := routes.towards(end).way(craft.at, *limit)
                ):
                    yield Sortie(GO, craft, crew, end, way)
