"""Which part of the bot answers which prompt."""

from collections.abc import Callable

from starturn_domain.kernel import Chance, Command, Value

from .. import commands as c
from ..asks import Phase
from ..content import Content
from ..laying import choices, sectors_with
from ..ship import HIT
from ..state import DEEP_SPACE
from .charts import Charts
from .outlook import Document, Pursuits
from .voyage import act


def _produce(charts: Charts) -> Command:
    steps = charts.board.steps_from(charts.ship.sector)
    return min(charts.offered(c.Produce), key=lambda each: steps[each.sector])


def _place_tile(charts: Charts) -> Command:
    """Planets go where our next marker can reach them, and asteroids anywhere else."""
    board, public, found = charts.board, charts.public, charts.turn.discovery
    assert found is not None
    ways, steps = choices(board, public.sectors, found).every, board.steps_from(found.to)

    def appeal(command: c.PlaceTile) -> float:
        added = sectors_with(board, public.sectors, found.slot, ways[command.rotation].corners)
        worth = -charts.field_cost(found.to, added.get(found.to, DEEP_SPACE).asteroids)
        for at in board.corners[found.slot] if charts.ship.markers else ():
            shown = added.get(at) or public.sectors.get(at)
            if shown and at not in public.colonies:
                gain = shown.points + max(charts.site_gains[site] for site in shown.sites)
                gain *= charts.chance_to_settle(at, 1 + steps[at])
                worth += gain / (1 + steps[at] + len(board.face_down_at(at, public.tiles))) ** 2 * 4
        return worth

    return max(charts.offered(c.PlaceTile), key=appeal)


def _meet_aliens(charts: Charts) -> Command:
    waiting = [hazard.slot for hazard in charts.turn.hazards]

    def appeal(command: c.Fight | c.Negotiate) -> float:
        symbols = charts.public.tiles[command.slot].aliens
        if isinstance(command, c.Fight):
            (points, risk), cost = charts.fight(symbols), 0.0
        else:
            (points, risk), cost = (
                charts.attempt(symbols, len(command.cubes), HIT),
                charts.cost_of(command.cubes),
            )
        return points - cost + (charts.damage(symbols) - risk if command.slot in waiting else 0)

    attempts: list[c.Fight | c.Negotiate] = [*charts.offered(c.Fight), *charts.offered(c.Negotiate)]
    best = max(attempts, key=appeal, default=None)
    if best and charts.pursuits.aliens and appeal(best) > 0:
        return best
    return next(iter(charts.offered(c.Endure)), c.HoldFire())


def _lose_module(charts: Charts) -> Command:
    return min(charts.offered(c.LoseModule), key=lambda each: charts.loss_of(each.module))


_ANSWERS: dict[Phase, Callable[[Charts], Command]] = {
    Phase.PRODUCTION: _produce,
    Phase.ACTION: act,
    Phase.ROTATION: _place_tile,
    Phase.ALIENS: _meet_aliens,
    Phase.DAMAGE: _lose_module,
    Phase.SURPLUS: lambda charts: c.Discard(charts.cheapest_cube),
}


class StandardBot(Value):
    pursuits: Pursuits = Pursuits()

    def __call__(self, document: Document, content: Content, chance: Chance) -> Command:
        return _ANSWERS[document.view.public.phase](Charts(document, content, self.pursuits))
