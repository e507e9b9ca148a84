"""Progress: what to buy, and when Balance or Exchange pays for it."""

from collections.abc import Callable, Iterator
from itertools import permutations, product
from typing import NamedTuple

from msgspec.structs import replace

from starturn_domain.kernel import Command

from .. import commands as c
from ..pieces import CAPACITY, COLONY, DURABILITY, FLEETS, GARRISON_LIMIT, PlanetId
from ..resources import RESERVE_LIMIT, Extractor, Resource, Resources
from ..techs import BUILDING_OF, TOKENS, Building, Tech
from .forecast import US, Craft
from .reading import is_ready, payments
from .survey import Survey
from .tactics import Tactician

# A number is the size of the army by then.
BUILD_ORDER: tuple[Building | Tech | int, ...] = (
    *(Building.LABORATORY, Tech.JUMPGATE, Building.ACADEMY, Building.HANGAR, 6),
    *(Tech.BALANCE, Tech.SUICIDE, 11, Tech.ELECTROMAGNETIC_PULSE, Tech.ELECTRIC_CHARGE, 12),
    *(Tech.PATHFINDER, Tech.CLONE, Tech.REVEAL_SPY, 18),
    *(Tech.ENERGY_SHIELD, Tech.RADIOACTIVE_RAY, Tech.IMPROVED_CARGO, 24),
    *(Tech.REPAIR, Tech.MOTHERSHIP, Tech.SUPERNOVA_CANNON, 40),
)
SURPLUS = 8
GAIN = 10
GUARD_GAIN = 0.03


class Wish(NamedTuple):
    command: Command
    price: Resources
    urgent: bool = False


def purchase(tactician: Tactician) -> Command | None:
    survey = tactician.survey
    plan = tactician.plan() if survey.fleet or survey.foes else None
    if plan and plan.value > 0.99:
        return None
    owed = plan.payments if plan else 0
    me, turn = survey.me, survey.view.turn
    can_balance = is_ready(me, Tech.BALANCE) and not turn.balanced and not me.techs[Tech.BALANCE].barred
    can_exchange = not turn.exchanged

    def keeps_plan(reserves: Resources, balance: bool = can_balance, exchange: bool = can_exchange) -> bool:
        return payments(survey, reserves, balance=balance, exchange=exchange and survey.late_exchange) >= owed

    wishes = list(_wishes(tactician))
    listed = [option.command for option in survey.prompt.options]
    budget, wanted = me.reserves, []
    for wish in wishes:
        if (
            all(budget[each] >= wish.price[each] for each in Resource if wish.price[each])
            and wish.command in listed
            and keeps_plan(me.reserves - wish.price)
        ):
            if not isinstance(wish.command, c.ProduceRegiments):
                return wish.command
            wanted.append(wish.command)
        elif (
            wish.urgent
            and can_exchange
            and budget == me.reserves
            and (trade := _trade_for(me.reserves, wish.price))
        ):
            return trade
        budget -= wish.price
    if wanted:
        number = len(wanted)
        while not keeps_plan(me.reserves - survey.prices.regiments(number)):
            number -= 1
        return c.ProduceRegiments(wanted[0].planet, number)
    return _top_up(survey, wishes, can_balance, keeps_plan)


def _top_up(
    survey: Survey, wishes: list[Wish], can_balance: bool, keeps_plan: Callable[..., bool]
) -> Command | None:
    me, reserves, can_exchange = survey.me, survey.me.reserves, not survey.view.turn.exchanged
    if can_balance:
        source = max(Resource, key=reserves.__getitem__)
        target = min(Resource, key=lambda each: reserves[each] + (each is Resource.GAS) * 8)
        after = replace(reserves, **{target.value: reserves[source]})
        if reserves[source] - reserves[target] >= GAIN and keeps_plan(after, balance=False):
            return c.UseBalance(source, target)
    if can_exchange and Building.ACADEMY in me.buildings and Building.HANGAR in me.buildings:
        amount = min(reserves.gas, RESERVE_LIMIT - reserves.metal)
        amount -= (amount + reserves.metal) % survey.prices.regiment.metal
        after = reserves + Resources(amount, -amount)
        if (
            amount >= SURPLUS
            and any(isinstance(w.command, c.ProduceRegiments) for w in wishes)
            and keeps_plan(Resources(0, after.gas, after.crystal), exchange=False)
        ):
            return c.Exchange(Resource.GAS, Resource.METAL, amount)
    return survey.find(c.UseClone) or (survey.find(c.UseFreeExchange) if me.penalty else None)


def _trade_for(reserves: Resources, price: Resources) -> Command | None:
    left = reserves - price
    for pay, take in permutations((Resource.GAS, Resource.CRYSTAL, Resource.METAL), 2):
        if left[take] < 0 and (
            left + Resources.of(take, -left[take]) - Resources.of(pay, -left[take])
        ).covers(Resources()):
            return c.Exchange(pay, take, -left[take])
    return None


def _wishes(tactician: Tactician) -> Iterator[Wish]:
    survey = tactician.survey
    me, prices, holdings = survey.me, survey.prices, survey.holdings
    for level, resource in product(Extractor, Resource):
        if me.extractors.get(resource) is (None if level is Extractor.BASE else Extractor.BASE):
            yield Wish(c.BuildExtractor(resource, level), prices.extractor(resource, level))
    hub = min(holdings, key=lambda name: (holdings[name].regiments >= GARRISON_LIMIT, name != survey.root_id))
    can_launch = Building.HANGAR in me.buildings and len(survey.fleet) < len(FLEETS[survey.seat])
    if can_launch:
        for name, planet in holdings.items():
            if not survey.foes_near(planet.at) and _needs_ship(tactician, name, name == hub):
                yield Wish(c.ProduceShip(name), prices.ship, True)
    yield from _build_order(survey, hub)


def _build_order(survey: Survey, hub: PlanetId) -> Iterator[Wish]:
    me, prices, holdings = survey.me, survey.prices, survey.holdings
    built = me.buildings + me.under_construction
    army = sum(ship.regiments for ship in survey.fleet.values()) + sum(
        each.regiments for each in holdings.values()
    )
    room = GARRISON_LIMIT - holdings[hub].regiments
    for item in BUILD_ORDER:
        if isinstance(item, Building):
            if item not in built:
                yield Wish(c.Construct(item), prices.building[item], len(built) == 2)
        elif isinstance(item, Tech):
            if item not in survey.owned and BUILDING_OF[TOKENS[item].colour] in me.buildings:
                yield Wish(c.Research(item), prices.research[item], item is Tech.JUMPGATE)
        elif Building.ACADEMY in me.buildings:
            for _ in range(min(item - army, room)):
                army, room = army + 1, room - 1
                yield Wish(c.ProduceRegiments(hub, 1), prices.regiment)


def _needs_ship(tactician: Tactician, name: PlanetId, hub: bool) -> bool:
    survey = tactician.survey
    planet = survey.holdings[name]
    ships = survey.ships_at(planet.at)
    troops = planet.regiments - (0 if planet.root else COLONY) + sum(ship.regiments for ship in ships)
    if hub:
        wanted = max(1, -(-troops // CAPACITY)) + (Tech.SUICIDE in survey.owned or troops >= 10)
        if len(ships) < wanted:
            return True
    if not survey.foes:
        return False
    start, own = tactician.start, tactician.start.sides[US]
    launched = Craft("new", planet.at, 0, CAPACITY, DURABILITY, 0, False, 0)
    guarded = start.with_side(US, replace(own, fleet=(*own.fleet, launched))).mustered(US, planet.at)
    return tactician.appraiser.value(guarded) > tactician.appraiser.value(start) + GUARD_GAIN
