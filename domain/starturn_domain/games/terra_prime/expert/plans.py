"""A plan: the ship as it would be after some more actions, with every roll replaced by its average."""

from copy import copy

from msgspec import Struct

from starturn_domain.kernel import Command

from .. import commands as c
from ..content import SectorId, SlotId
from ..cubes import Cubes
from ..equipment import Track
from ..rules.aliens import POINTS_FOR_A_SYMBOL
from ..rules.turns import MARKERS_LEFT_AT_THE_END
from ..state import Colony
from .chart import Leg, Perils
from .kits import Kit
from .situation import LIKELY_WIN
from .survey import Survey

# A gain counts for a little less with each action before it, since the plan may not hold that long.
_DISCOUNT = 0.98
# The `last_turn` of a plan in which the end is not triggered.
NO_END = 1000
# Each hit makes the next one dearer, since the cheapest modules go first.
_WEAR = 0.06
# The share of its expected prize that counts for a fight that is likely to be lost.
_SHARE_OF_A_LONG_SHOT = 0.5


class Plan(Struct, gc=False):
    """It is changed only while it is built. Turns count from 0, which is the current one."""

    sector: SectorId
    kit: Kit
    cargo: Cubes
    markers: int
    reserve: int
    credits: int
    actions_left: int
    explored: int
    """The Explores in this turn."""
    installed: bool
    upgraded: tuple[Track, ...]
    """With `installed`, what this visit has bought (TP-70)."""
    last_turn: int
    cargo_ship_room: int
    cargo_ship_back: int
    """The first turn in which the Cargo Ship takes cubes."""
    first: Command | None = None
    """The command to play now."""
    turn: int = 0
    spent: int = 0
    """The actions so far."""
    weight: float = 1.0
    """The discount on whatever happens next."""
    gain: float = 0.0
    """The discounted worth of all that has happened, in LP."""
    points: float = 0.0
    """The change in the score."""
    damage: float = 0.0
    revealed: tuple[SlotId, ...] = ()
    beaten: tuple[SlotId, ...] = ()
    claimed: tuple[SectorId, ...] = ()
    founded: tuple[tuple[SectorId, Colony], ...] = ()
    """The claims that are sure enough to plan on their cubes and shops."""
    emptied: tuple[tuple[SectorId, int], ...] = ()
    """Each colony that was left with no cube, and in which turn."""

    def act(self, actions: int = 1) -> None:
        self.spent += actions
        self.weight *= _DISCOUNT**actions
        self.actions_left -= actions
        while self.actions_left <= 0:
            self.turn += 1
            self.actions_left += self.kit.actions
            self.explored = 0

    def score(self, points: float) -> None:
        self.points += points
        self.gain += self.weight * points

    def suffer(self, damage: float) -> None:
        self.gain -= self.weight * damage * (1 + _WEAR * self.damage)
        self.damage += damage

    def refit(self, kit: Kit) -> None:
        self.gain += self.weight * (kit.worth - self.kit.worth)
        self.kit = kit

    def trigger_end(self) -> None:
        self.last_turn = min(self.last_turn, self.turn + 1)

    def end_if_low_on_markers(self) -> None:
        if self.markers + self.reserve == MARKERS_LEFT_AT_THE_END:
            self.trigger_end()


def standing(survey: Survey) -> Plan:
    """The empty plan."""
    ship, turn, public = survey.ship, survey.turn, survey.public
    return Plan(
        sector=ship.sector,
        kit=survey.kit,
        cargo=ship.cargo,
        markers=ship.markers,
        reserve=survey.me.reserve,
        credits=survey.me.credits,
        actions_left=turn.actions_left,
        explored=ship.explores - turn.explores_left,
        installed=ship.visit.installed,
        upgraded=ship.visit.upgraded,
        last_turn=int(survey.turns_left) if public.ending else NO_END,
        cargo_ship_room=public.cargo_ship.room,
        cargo_ship_back=int(public.cargo_ship.away),
    )


def flown(survey: Survey, before: Plan, leg: Leg) -> Plan:
    """A copy of the plan that has flown a leg. The game may have ended on the way."""
    plan = copy(before)
    if not leg.path:
        return plan
    if plan.first is None:
        plan.first = _first_step(survey, plan, leg.path[0])
    done = 0
    for step, perils in leg.perils:
        if step > done:
            plan.act(step - done)
            plan.sector = leg.path[step - 1]
        _enter(survey, plan, perils)
        plan.sector, done = leg.path[step], step + 1
    if len(leg.path) > done:
        plan.act(len(leg.path) - done)
    plan.sector, plan.installed, plan.upgraded = leg.path[-1], False, ()
    return plan


def _first_step(survey: Survey, plan: Plan, to: SectorId) -> Command:
    if not survey.chart.face_down[to]:
        return c.Move(to)
    return c.Explore(to) if plan.explored < plan.kit.explores else c.Pass()


def _enter(survey: Survey, plan: Plan, perils: Perils) -> None:
    """Takes one step. If that needs an Explore and the turn has none left, it waits first."""
    for slot in perils.face_down:
        if slot not in plan.revealed:
            if plan.explored >= plan.kit.explores:
                wait(survey, plan)
            _reveal(survey, plan, slot)
    if perils.field_dice:
        plan.suffer(plan.kit.damage(perils.field_dice))
    if perils.aliens:
        _meet(survey, plan, perils.aliens)
    plan.act()


def wait(survey: Survey, plan: Plan) -> None:
    """Passes until the next turn."""
    if plan.first is None:
        plan.first = c.Pass()
    if (perils := survey.chart.perils.get(plan.sector)) and perils.aliens:
        for _ in range(plan.actions_left):
            _meet(survey, plan, perils.aliens)
    plan.act(plan.actions_left)


def perform(survey: Survey, plan: Plan, command: Command) -> Plan:
    """Takes an action where the ship is."""
    if plan.first is None:
        plan.first = command
    if (perils := survey.chart.perils.get(plan.sector)) and perils.aliens:
        _meet(survey, plan, perils.aliens)
    plan.act()
    return plan


def _reveal(survey: Survey, plan: Plan, slot: SlotId) -> None:
    plan.revealed += (slot,)
    plan.explored += 1
    worth = survey.reveal(plan.kit, slot)
    plan.suffer(max(-worth, 0))
    plan.gain += plan.weight * (max(worth, 0) + survey.hurry)
    if slot in survey.yellow_left and survey.yellow_left.issubset(plan.revealed):
        plan.trigger_end()


def _meet(survey: Survey, plan: Plan, aliens: tuple[tuple[SlotId, int], ...]) -> None:
    """A fight that is likely to be won counts as won, at the cost of the attempts that it may take."""
    may_fight = True
    for slot, symbols in aliens:
        if slot in plan.beaten or plan.turn > plan.last_turn:
            continue
        if not may_fight:
            plan.suffer(plan.kit.damage(symbols))
            continue
        may_fight, prize = False, POINTS_FOR_A_SYMBOL * symbols
        chance, damage = plan.kit.fight(symbols)
        if chance < LIKELY_WIN:
            plan.suffer(damage)
            plan.gain += plan.weight * prize * chance * _SHARE_OF_A_LONG_SHOT
            continue
        plan.suffer(damage / chance)
        plan.score(prize * (1 + chance) / 2)
        plan.gain += plan.weight * survey.hurry
        plan.beaten += (slot,)
        if plan.reserve:
            plan.reserve -= 1
        elif plan.markers:
            plan.markers -= 1
        plan.end_if_low_on_markers()
