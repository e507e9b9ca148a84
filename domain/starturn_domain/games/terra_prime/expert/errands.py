"""The ways to extend a plan. Each flies somewhere, and takes one action there."""

from collections.abc import Iterator
from copy import copy

from .. import commands as c
from ..content import OUTPOST, PRODUCT_OF, SectorId
from ..cubes import Colour, Cubes, holds, load, without
from ..equipment import TRACK_OF, Module, Tech
from ..ship import CUBES_IN_A_HOLD, CUBES_IN_A_SHUTTLE, HOLDS_FOR_A_SHUTTLE
from ..state import Colony
from .chart import STAY
from .kits import Kit
from .plans import Plan, flown, perform, wait
from .situation import LIKELY_WIN
from .survey import CHANCE_OF_A_SECOND_PLANET, Claim, Survey

# Of the nearby claims, how many open ones a plan tries.
_CLAIMS = 5
# What a marker scores elsewhere if its site is gone, or has no planet, less the actions that this takes.
_SHARE_IF_THWARTED = 0.3
# A plan counts on a colony's cubes only if it has this chance to found it.
_SURE_ENOUGH = 0.6
# The share of a cube's worth that is lost if someone takes it from a rival's colony before we come.
_RISK_OF_NO_CUBE = 0.5
_ROOM_ON_A_LATER_CARGO_SHIP = 4


def extensions(survey: Survey, plan: Plan) -> Iterator[Plan]:
    nearby = survey.nearby(plan.sector)
    if plan.markers:
        claims = [each for each in nearby.claims if _is_open(survey, plan, each)]
        for claim in claims[:_CLAIMS]:
            yield from _settle(survey, plan, claim)
    for at, colony in (*nearby.colonies, *plan.founded):
        yield from _call(survey, plan, at, colony)
    yield from _business(survey, plan)
    if plan.kit.arms.weapon_dice:
        for at in nearby.hunts:
            yield from _hunt(survey, plan, at)
    if plan.kit.has_shuttle and plan.cargo:
        yield from _send_shuttle(survey, plan)


def _arrival(survey: Survey, plan: Plan, at: SectorId) -> Plan:
    return flown(survey, plan, survey.chart.leg(plan.sector, at))


def _new_visit(survey: Survey, plan: Plan) -> Plan:
    return flown(survey, plan, survey.chart.out_and_back(plan.sector))


def _is_open(survey: Survey, plan: Plan, claim: Claim) -> bool:
    """No planet can be found next to one that the plan has claimed (TP-15)."""
    if claim.sector in plan.claimed:
        return False
    return bool(claim.sites) or not any(at in plan.claimed for at in survey.board.adjacent[claim.sector])


def _settle(survey: Survey, before: Plan, claim: Claim) -> Iterator[Plan]:
    at = claim.sector
    arrived = _arrival(survey, before, at)
    if not arrived.markers or arrived.turn > arrived.last_turn:
        return
    chance = claim.chance * survey.chance_to_be_first(at, arrived.turn)
    if not claim.sites and all(slot in before.revealed for slot in survey.chart.face_down[at]):
        chance *= CHANCE_OF_A_SECOND_PLANET
    share = chance + (1 - chance) * _SHARE_IF_THWARTED
    arrived.score(claim.points * share)
    arrived.markers -= 1
    arrived.claimed += (at,)
    arrived.end_if_low_on_markers()
    # The choice of site is looked into only when it is at hand.
    for site in claim.sites if arrived.first is None else claim.sites[:1]:
        plan = copy(arrived)
        plan.gain += plan.weight * (survey.colony_worth(at, site) * share + survey.hurry)
        if chance > _SURE_ENOUGH:
            plan.founded += ((at, Colony(survey.seat, site, PRODUCT_OF[site], survey.board.shops.get(site))),)
            plan.emptied += ((at, plan.turn),)
        yield perform(survey, plan, c.Colonize(site))
    if not claim.sites:
        arrived.gain += arrived.weight * (claim.worth * share + survey.hurry)
        yield perform(survey, arrived, c.Pass())


def _call(survey: Survey, before: Plan, at: SectorId, colony: Colony) -> Iterator[Plan]:
    """Buys a colony's module, or collects its cube."""
    kit, module = before.kit, colony.sells
    cargo = _cargo_with(kit, before.cargo, colony.produces)
    wants_module = module is not None and _would_buy(survey, before, module)
    if cargo is None and not wants_module:
        return
    arrived = _arrival(survey, before, at)
    # The owner's 1 LP (TP-25) matters less among more rivals.
    fee = 0 if colony.owner == survey.seat else 1 / len(survey.rivals) ** 0.5
    if module and wants_module:
        plan = _new_visit(survey, arrived) if arrived.installed else copy(arrived)
        plan.gain -= plan.weight * fee
        yield from _install(survey, plan, module)
    if cargo is not None:
        yield from _collect(survey, arrived, colony, cargo, fee)


def _collect(survey: Survey, plan: Plan, colony: Colony, cargo: Cubes, fee: float) -> Iterator[Plan]:
    """Waits for the cube if need be. `cargo` is what the ship then holds."""
    at = plan.sector
    emptied = dict(plan.emptied).get(at, None if colony.stocked else 0)
    if emptied is not None:
        if not survey.public.supply[colony.produces]:
            return
        if emptied >= plan.turn:
            wait(survey, plan)
    if plan.turn > plan.last_turn:
        return
    if fee and plan.turn:
        gain = plan.kit.cargo_worth(cargo) - plan.kit.cargo_worth(plan.cargo)
        fee += gain * _RISK_OF_NO_CUBE * (1 - survey.chance_of_a_cube(at, plan.turn))
    plan.gain -= plan.weight * fee
    if plan.first is None and len(cargo) == len(plan.cargo):
        plan.first = c.Discard(without(plan.cargo, cargo)[0])
    plan.cargo = cargo
    plan.emptied += ((at, plan.turn),)
    yield perform(survey, plan, c.Collect())


def _cargo_with(kit: Kit, cargo: Cubes, cube: Colour) -> Cubes | None:
    """The cargo after collecting a cube, and discarding a worse one if need be. None if there is no gain."""
    if len(cargo) < kit.capacity:
        return load((*cargo, cube))
    best = max([load((*without(cargo, (each,)), cube)) for each in dict.fromkeys(cargo)], key=kit.cargo_worth)
    return best if kit.cargo_worth(best) > kit.cargo_worth(cargo) + 1 else None


def _has_bay(kit: Kit, cubes: int) -> bool:
    """Whether two Holds are empty, as a new Shuttle needs (TP-73)."""
    return cubes + CUBES_IN_A_HOLD * HOLDS_FOR_A_SHUTTLE <= kit.capacity


def _would_buy(survey: Survey, plan: Plan, module: Module) -> bool:
    kit = plan.kit
    price = kit.price_list.get(module)
    if price is None or price > plan.credits:
        return False
    if kit.ship.modules.count(module) - survey.ship.modules.count(module) >= survey.public.stock[module]:
        return False
    if module is Module.SHUTTLE:
        return _has_bay(kit, len(plan.cargo))
    # One Weapon may be worth nothing until a second joins it, so the search always tries them.
    return module is Module.WEAPON or kit.plus(module).worth > kit.worth + price / 2


def _install(survey: Survey, plan: Plan, module: Module) -> Iterator[Plan]:
    if plan.turn <= plan.last_turn:
        price = plan.kit.price_list[module]
        plan.credits -= price
        plan.score(-price)
        plan.refit(plan.kit.plus(module))
        plan.installed = True
        yield perform(survey, plan, c.Install(module))


def _business(survey: Survey, before: Plan) -> Iterator[Plan]:
    """The errands at the Outpost."""
    home, kit = _arrival(survey, before, OUTPOST), before.kit
    if home.turn > home.last_turn:
        return
    if home.cargo:
        for tech, cost, _ in kit.wishes:
            if holds(home.cargo, cost) and (
                tech is not Tech.CARGO_2A or _has_bay(kit, len(home.cargo) - len(cost))
            ):
                plan = _new_visit(survey, home) if TRACK_OF[tech] in home.upgraded else copy(home)
                plan.cargo = without(plan.cargo, cost)
                plan.upgraded += (TRACK_OF[tech],)
                plan.refit(kit.upgraded(tech))
                yield perform(survey, plan, c.Upgrade(tech))
        spare = without(home.cargo, [cube for cube, _ in kit.savings])
        for cubes in dict.fromkeys((home.cargo, spare or home.cargo)):
            yield from _sell(survey, copy(home), cubes, by_shuttle=False)
    if markers := min(kit.marker_capacity - home.markers, home.reserve):
        plan = copy(home)
        plan.markers += markers
        plan.reserve -= markers
        yield perform(survey, plan, c.Refill())
    if _would_buy(survey, home, Module.WEAPON) and not (home.installed and survey.setup.one_weapon_a_visit):
        yield from _install(survey, home, Module.WEAPON)


def _send_shuttle(survey: Survey, before: Plan) -> Iterator[Plan]:
    for plan in _sell(survey, flown(survey, before, STAY), before.cargo, by_shuttle=True):
        plan.refit(plan.kit.minus(Module.SHUTTLE))
        yield plan


def _sell(survey: Survey, plan: Plan, cubes: Cubes, *, by_shuttle: bool) -> Iterator[Plan]:
    if plan.turn < plan.cargo_ship_back:
        wait(survey, plan)
    if plan.turn > plan.last_turn:
        return
    prices = survey.public.prices
    room = max(plan.cargo_ship_room, _ROOM_ON_A_LATER_CARGO_SHIP) if plan.turn > 1 else plan.cargo_ship_room
    sold = load(
        sorted(cubes, key=prices.__getitem__, reverse=True)[: CUBES_IN_A_SHUTTLE if by_shuttle else room]
    )
    credits = sum([prices[cube] for cube in sold])
    plan.cargo = without(plan.cargo, sold)
    plan.credits += credits
    plan.score(credits)
    plan.cargo_ship_room = room - len(sold)
    if plan.cargo_ship_room <= 0:
        plan.cargo_ship_room, plan.cargo_ship_back = survey.public.cargo_ship.capacity, plan.turn + 1
    yield perform(survey, plan, c.SendShuttle(sold) if by_shuttle else c.Deliver(sold))


def _hunt(survey: Survey, plan: Plan, at: SectorId) -> Iterator[Plan]:
    """Arriving is enough to start a fight. A ship that is there already passes (TP-56)."""
    aliens = survey.chart.perils[at].aliens
    if any(
        slot not in plan.beaten and plan.kit.fight(symbols).chance >= LIKELY_WIN for slot, symbols in aliens
    ):
        arrived = _arrival(survey, plan, at)
        yield perform(survey, arrived, c.Pass()) if at == plan.sector else arrived
