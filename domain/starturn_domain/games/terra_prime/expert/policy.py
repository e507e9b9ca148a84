"""How the expert answers each kind of prompt."""

from collections.abc import Callable

from msgspec.structs import replace

from starturn_domain.kernel import Chance, Command, Knowledge

from .. import commands as c
from ..asks import Phase
from ..bot.arms import CLEARING
from ..content import SectorId
from ..cubes import load, without
from ..laying import choices, sectors_with
from ..rules.aliens import POINTS_FOR_A_SYMBOL
from ..ship import HIT
from ..state import LaidTile
from .plans import standing
from .search import best_plan
from .survey import Survey

# The actions that a plan looks ahead, and the plans that are kept for each number of them.
_HORIZON, _WIDTH = 18, 2
_HORIZON_FOR_A_ROTATION = 10


def think(knowledge: Knowledge, chance: Chance) -> Command:
    """It works with averages and samples nothing, so it needs no `chance`."""
    document = knowledge.document
    assert document.prompt is not None
    if len(document.prompt.options) == 1:
        return document.prompt.options[0].command
    return _ANSWERS[document.view.public.phase](Survey(document, knowledge.setup))


def _act(survey: Survey) -> Command:
    _, plan = best_plan(survey, standing(survey), _HORIZON, _WIDTH)
    return plan.first or _idle(survey)


def _idle(survey: Survey) -> Command:
    """With nothing to gain, keep out of harm's way."""
    chart, kit = survey.chart, survey.kit
    routes = chart.routes(survey.ship.sector)

    def exposure(at: SectorId) -> float:
        perils, steps = chart.perils.get(at), len(routes[at].path)
        stay = sum([kit.damage(symbols) for _, symbols in perils.aliens]) if perils else 0
        # A step costs next to nothing here: only enough to prefer the nearer of two safe sectors.
        return routes[at].cost - 0.99 * steps + stay * max(survey.actions_left - steps, 0)

    mapped = [at for at, route in routes.items() if not any(chart.face_down[each] for each in route.path)]
    path = routes[min(mapped, key=exposure)].path
    return c.Move(path[0]) if path else c.Pass()


def _place_tile(survey: Survey) -> Command:
    """The rotation that allows the best plan."""
    board, public, found = survey.board, survey.public, survey.turn.discovery
    assert found is not None
    ways, document = choices(board, public.sectors, found).every, survey.document

    def worth(command: c.PlaceTile) -> float:
        corners = ways[command.rotation].corners
        tile = LaidTile(found.tile, command.rotation, corners, board.tiles[found.tile].aliens)
        sectors = public.sectors | sectors_with(board, public.sectors, found.slot, corners)
        laid = replace(public, tiles=public.tiles | {found.slot: tile}, sectors=sectors)
        after = Survey(replace(document, view=replace(document.view, public=laid)), survey.setup)
        plan = standing(after)
        plan.sector, plan.installed, plan.upgraded = found.to, False, ()
        if perils := after.chart.perils.get(found.to):
            plan.suffer(plan.kit.damage(perils.field_dice))
        plan.act()
        return best_plan(after, plan, _HORIZON_FOR_A_ROTATION, _WIDTH)[0]

    return max(survey.offered(c.PlaceTile), key=worth)


def _meet_aliens(survey: Survey) -> Command:
    """The fight or gift with the best expected gain, if any has one."""
    kit, cargo, waiting = survey.kit, survey.ship.cargo, [hazard.slot for hazard in survey.turn.hazards]

    def worth(command: c.Fight | c.Negotiate) -> float:
        symbols = survey.public.tiles[command.slot].aliens
        if isinstance(command, c.Fight):
            odds, cost = kit.fight(symbols), 0.0
        else:
            odds = kit.attempt(symbols, len(command.cubes), HIT)
            cost = kit.cargo_worth(cargo) - kit.cargo_worth(without(cargo, command.cubes))
            cost *= survey.can_sell
        spared = kit.damage(symbols) - odds.damage if command.slot in waiting else 0
        return odds.chance * (POINTS_FOR_A_SYMBOL * symbols + CLEARING + kit.damage(symbols)) + spared - cost

    attempts: list[c.Fight | c.Negotiate] = [*survey.offered(c.Fight), *survey.offered(c.Negotiate)]
    best = max(attempts, key=worth, default=None)
    return best if best and worth(best) > 0 else next(iter(survey.offered(c.Endure)), c.HoldFire())


def _lose_module(survey: Survey) -> Command:
    kit, cargo = survey.kit, survey.ship.cargo

    def loss(command: c.LoseModule) -> float:
        kept = sorted(cargo, key=lambda cube: -kit.cargo_worth((cube,)))[: kit.minus(command.module).capacity]
        spilt = kit.cargo_worth(cargo) - kit.cargo_worth(load(kept))
        return kit.loss_of(command.module) + spilt * survey.can_sell

    return min(survey.offered(c.LoseModule), key=loss)


def _discard(survey: Survey) -> Command:
    cargo = survey.ship.cargo
    return max(
        survey.offered(c.Discard), key=lambda each: survey.kit.cargo_worth(without(cargo, (each.cube,)))
    )


def _produce(survey: Survey) -> Command:
    """The colony that is cheapest to reach."""
    routes = survey.chart.routes(survey.ship.sector)
    return min(survey.offered(c.Produce), key=lambda each: routes[each.sector].cost)


_ANSWERS: dict[Phase, Callable[[Survey], Command]] = {
    Phase.PRODUCTION: _produce,
    Phase.ACTION: _act,
    Phase.ROTATION: _place_tile,
    Phase.ALIENS: _meet_aliens,
    Phase.DAMAGE: _lose_module,
    Phase.SURPLUS: _discard,
}
