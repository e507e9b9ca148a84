"""Turns a plan into its next command."""

from starturn_domain.kernel import Command

from .. import commands as c
from ..bot.situation import room, spare
from ..content import BlockId
from ..pieces import GARRISON_LIMIT, PieceId, ShipId
from ..resources import RESERVE_LIMIT, Resource
from ..techs import Tech
from .forecast import US
from .means import means_of
from .reading import is_ready
from .sorties import RAM, TAKE, Sortie
from .survey import Survey
from .tactics import Plan, Tactician


def next_command(tactician: Tactician, plan: Plan) -> Command | None:
    """None once the turn can end."""
    survey = tactician.survey
    if plan.sortie and (command := _fly(tactician, plan.sortie, plan.payments)):
        return command
    if (defence := plan.defence) and defence.tech:
        ready = is_ready(survey.me, defence.tech)
        return defence.command if ready else _pay(survey, defence.tech, plan.payments)
    short = [
        craft for craft in tactician.start.sides[US].fleet if survey.fleet[craft.name].regiments < craft.crew
    ]
    crews = {craft.name: craft.crew for craft in tactician.start.sides[US].fleet}
    return _load(survey, short[0].name, crews) if short else None


def _fly(tactician: Tactician, sortie: Sortie, payments: int) -> Command | None:
    survey, name = tactician.survey, sortie.craft.name
    ship = survey.fleet[name]
    if ship.regiments < sortie.crew:
        return _load(survey, name, {name: sortie.crew})
    if ship.regiments > sortie.crew and any(sortie.way):
        return _unload(survey, name, ship.regiments - sortie.crew)
    if sortie.errand is RAM and not is_ready(survey.me, Tech.SUICIDE):
        return _pay(survey, Tech.SUICIDE, payments)
    if any(sortie.way):
        return _travel(tactician, sortie, payments)
    if sortie.errand is RAM:
        return survey.find(c.UseSuicide, lambda use: use.ship == name)
    landing = survey.find(c.Land, lambda land: land.ship == name) if sortie.errand is TAKE else None
    return landing or survey.find(c.StartCombat)


def _travel(tactician: Tactician, sortie: Sortie, payments: int) -> Command | None:
    survey, name, (jumps, crossings, steps) = tactician.survey, sortie.craft.name, sortie.way
    routes, ship = tactician.pilot.navigator, survey.fleet[name]
    reach, bit = routes.towards(sortie.goal, sortie.beside), routes.grid.bit

    def leads_on(path: tuple[BlockId, ...], jumped: int, crossed: int, stepped: int) -> bool:
        rest = reach.starts(jumps - jumped, crossings - crossed, steps - stepped)
        return bool(bit[path[-1]] & rest) and all(bit[block] & reach.passable for block in path)

    if crossings > ship.crossings:
        return survey.find(c.UsePathfinder, lambda use: use.ship == name and not use.hack)
    moves = [
        move
        for move in survey.listed(c.Move)
        if move.ship == name
        and leads_on(move.path, 0, survey.board.crossings(ship.at, move.path), len(move.path))
    ]
    if moves:
        return max(moves, key=lambda move: len(move.path))
    if not is_ready(survey.me, Tech.JUMPGATE):
        return _pay(survey, Tech.JUMPGATE, payments)
    return survey.find(c.UseJumpgate, lambda use: use.ship == name and leads_on((use.to,), 1, 0, 0))


def _pay(survey: Survey, tech: Tech, payments: int) -> Command | None:
    """Pays the Laboratory, or else gets the crystal for the plan's `payments`."""
    means = means_of(survey, survey.seat)
    reserves, price = means.reserves, means.price
    by_balance = payments > means.from_crystal() and means.balance_pays()
    if by_balance and means.balance:
        return c.LowerCooldown(Tech.BALANCE)
    if lowering := survey.find(c.LowerCooldown, lambda command: command.tech is tech):
        return lowering
    richest = max((Resource.GAS, Resource.METAL), key=reserves.__getitem__)
    if by_balance:
        return c.UseBalance(richest, Resource.CRYSTAL)
    amount = min(reserves[richest], min(RESERVE_LIMIT, payments * price) - reserves.crystal)
    return c.Exchange(richest, Resource.CRYSTAL, amount) if amount > 0 and survey.listed(c.Exchange) else None


def _load(survey: Survey, name: ShipId, crews: dict[ShipId, int]) -> Command:
    """From the planet, or else from a Ship that has more than `crews` gives it."""
    ship = survey.fleet[name]
    offers: dict[PieceId, int] = {
        source: spare(planet) for source, planet in survey.holdings.items() if planet.at == ship.at
    }
    for source, other in survey.fleet.items():
        if other.at == ship.at:
            offers[source] = other.regiments - crews.get(source, 0)
    source = next(source for source, number in offers.items() if number > 0)
    return c.Transfer(source, name, min(offers[source], crews[name] - ship.regiments))


def _unload(survey: Survey, name: ShipId, number: int) -> Command:
    at = survey.fleet[name].at
    berths: dict[PieceId, int] = {
        target: room(other) for target, other in survey.fleet.items() if other.at == at and target != name
    }
    berths |= {
        target: GARRISON_LIMIT - each.regiments for target, each in survey.holdings.items() if each.at == at
    }
    target = max(berths, key=berths.__getitem__)
    return c.Transfer(name, target, min(number, berths[target]))
