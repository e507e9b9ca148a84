"""What the bot wants to buy, in order, and by when."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from starturn_domain.kernel import Command

from .. import commands as c
from ..bot.situation import spare
from ..pieces import CAPACITY, DURABILITY, FLEETS, GARRISON_LIMIT, PlanetId
from ..resources import Resources
from ..techs import BUILDING_OF, TOKENS, Building, Tech
from .build_order import BUILD_ORDER, Army, Fleet, Savings, Step
from .forecast import US, Craft
from .survey import Survey
from .tactics import Tactician

GUARD_GAIN = 0.03
"""The least gain in the chance of winning for which a guard is launched."""
# What it costs to be a turn late with each.
GUARD, BUILDING, RESEARCH, SHIP, REGIMENT, SAVINGS = 30, 10, 6, 4, 1.5, 2


class Wish(NamedTuple):
    """`command` is None if it cannot be bought yet. `turns` is how long it can wait."""

    command: Command | None
    price: Resources
    turns: int
    weight: float


def wishes(tactician: Tactician) -> Iterator[Wish]:
    survey = tactician.survey
    guards = [name for name in survey.holdings if _can_launch(survey) and _needs_guard(tactician, name)]
    yield from (Wish(c.ProduceShip(name), survey.prices.ship, 0, GUARD) for name in guards)
    tally = _Tally(survey, len(guards))
    for due, steps in BUILD_ORDER.items():
        for step in steps:
            yield from tally.wishes_for(step, max(0, due - survey.view.round))


class _Tally:
    """Counts the Ships and Regiments that we have or have wished for."""

    def __init__(self, survey: Survey, guards: int) -> None:
        self._survey, holdings = survey, survey.holdings
        self._port = min(
            holdings, key=lambda name: (holdings[name].regiments >= GARRISON_LIMIT, name != survey.root_id)
        )
        port = holdings[self._port]
        self._room = GARRISON_LIMIT - port.regiments
        self._army = sum(ship.regiments for ship in survey.fleet.values())
        self._army += sum(planet.regiments for planet in holdings.values())
        # A Ship that is away with a small crew, or none, is no use for new Regiments.
        self._fleet = guards + sum(ship.at == port.at or ship.regiments > 1 for ship in survey.fleet.values())
        self._berths = len(FLEETS[survey.seat]) - len(survey.fleet) - guards
        self._can_launch = _can_launch(survey) and not survey.foes_near(port.at)

    def wishes_for(self, step: Step, turns: int) -> Iterator[Wish]:
        survey, me, prices = self._survey, self._survey.me, self._survey.prices
        match step:
            case Building() if step not in me.buildings + me.under_construction:
                yield Wish(c.Construct(step), prices.building[step], turns, BUILDING)
            case Tech() if step not in survey.owned:
                research = c.Research(step) if BUILDING_OF[TOKENS[step].colour] in me.buildings else None
                yield Wish(research, prices.research[step], turns, RESEARCH)
            case Fleet(ships):
                launch = c.ProduceShip(self._port) if self._can_launch else None
                for _ in range(min(ships - self._fleet, self._berths)):
                    self._fleet, self._berths = self._fleet + 1, self._berths - 1
                    yield Wish(launch, prices.ship, turns, SHIP)
            case Army(regiments):
                levy = c.ProduceRegiments(self._port, 1) if Building.ACADEMY in me.buildings else None
                for _ in range(min(regiments - self._army, self._room)):
                    self._army, self._room = self._army + 1, self._room - 1
                    yield Wish(levy, prices.regiment, turns, REGIMENT)
            case Savings(payments):
                yield Wish(
                    None, Resources(crystal=payments * prices.cooldown.crystal), max(1, turns), SAVINGS
                )


def _can_launch(survey: Survey) -> bool:
    return Building.HANGAR in survey.me.buildings and len(survey.fleet) < len(FLEETS[survey.seat])


def _needs_guard(tactician: Tactician, name: PlanetId) -> bool:
    survey, start, value = tactician.survey, tactician.start, tactician.appraiser.value
    at, own = survey.holdings[name].at, start.sides[US]
    if not survey.foes:
        return False
    if besiegers := survey.foes_near(at):
        # The new Ship must fight in this turn, so it needs Suicide or the larger crew.
        crew = min(CAPACITY, spare(survey.holdings[name]))
        return not survey.ships_at(at) and (own.mined or crew > max(foe.regiments for foe in besiegers))
    launched = Craft("new", at, 0, CAPACITY, DURABILITY, 0, False, 0)
    guarded = start.with_side(US, replace(own, fleet=(*own.fleet, launched))).mustered(US, at)
    return value(guarded) > value(start) + GUARD_GAIN
