"""A beam search over plans. Plans compete with those that have taken as many actions."""

from ..content import SectorId
from ..cubes import Cubes
from ..ship import Ship
from .errands import extensions
from .plans import NO_END, Plan
from .situation import ACTION
from .survey import Survey

# In LP: a step on the way home, a marker aboard, and what each step from the Outpost adds to that marker.
_STEP_HOME = 0.8
_MARKER = 3.0
_MARKER_STEP = 0.35
# In LP: each Credit that is lacking for Fuel Cells, for each turn left and at most.
_WANTED_CREDIT = 0.08
_MOST_FOR_A_WANTED_CREDIT = 1.5
# Triggering the end is worth this much for each LP of the lead that it keeps, up to a limit.
_LEAD = 2.5
_SAFE_LEAD = 15


def best_plan(survey: Survey, start: Plan, horizon: int, width: int) -> tuple[float, Plan]:
    """The best plan of about `horizon` actions, and its worth. It is `start` if nothing is worth doing."""
    # By the actions spent: each plan, with the worth by which it competes.
    beams: list[list[tuple[float, Plan]]] = [[] for _ in range(horizon)]
    beams[0].append((0, start))
    best = _final_worth(survey, start, _prospects(survey, start), horizon), start
    for beam in beams:
        for plan in _best_few(beam, width):
            for longer in extensions(survey, plan):
                prospects = _prospects(survey, longer)
                worth = _final_worth(survey, longer, prospects, horizon)
                if worth > best[0]:
                    best = worth, longer
                spent = longer.spent - start.spent
                if spent < horizon and longer.turn <= longer.last_turn:
                    beams[spent].append((max(worth, longer.gain + prospects), longer))
    return best


def _best_few(beam: list[tuple[float, Plan]], width: int) -> list[Plan]:
    """Of plans that leave the ship alike, such as the same errands in another order, only the best."""
    chosen: dict[tuple[SectorId, Ship, Cubes, int], Plan] = {}
    for _, plan in sorted(beam, key=lambda each: -each[0]):
        chosen.setdefault((plan.sector, plan.kit.ship, plan.cargo, plan.markers), plan)
        if len(chosen) == width:
            break
    return list(chosen.values())


def _prospects(survey: Survey, plan: Plan) -> float:
    """What the ship's place, cubes and markers will be worth after the plan."""
    kit, at, turns = plan.kit, plan.sector, survey.turns_left
    if plan.last_turn != NO_END:
        return kit.cargo_worth(plan.cargo) / 2 if plan.cargo else 0
    worth = plan.markers * (_MARKER + _MARKER_STEP * survey.board.steps_home[at])
    worth -= _STEP_HOME * survey.way_home[at]
    worth -= max(kit.credits_wanted - plan.credits, 0) * min(
        _WANTED_CREDIT * turns, _MOST_FOR_A_WANTED_CREDIT
    )
    if plan.cargo:
        worth += kit.cargo_worth(plan.cargo)
    return worth * plan.weight


def _final_worth(survey: Survey, plan: Plan, prospects: float, horizon: int) -> float:
    """A plan pays for any actions past the horizon. One that ends the game is judged by the lead too."""
    if plan.last_turn == NO_END:
        return plan.gain + prospects - plan.weight * ACTION * max(plan.spent - horizon, 0)
    worth = plan.gain
    if plan.turn <= plan.last_turn and (perils := survey.chart.perils.get(plan.sector)):
        # The ship must still get clear of any aliens.
        worth -= sum([plan.kit.damage(symbols) for slot, symbols in perils.aliens if slot not in plan.beaten])
    if not survey.public.ending:
        # A seat that is behind puts off the end, but not for ever: `hurry` grows with each idle round.
        lead = survey.me.score + plan.points - survey.score_to_beat + survey.hurry * 2
        worth += plan.weight * _LEAD * max(min(lead, _SAFE_LEAD), -_SAFE_LEAD)
    return worth
