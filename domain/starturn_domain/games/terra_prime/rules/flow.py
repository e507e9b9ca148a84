"""What happens by itself after a move, up to the next choice."""

from typing import get_args

from ..asks import Phase, phase_of
from ..events import ActionEvent
from ..table import Table
from . import damage, hazards, production, travel, turns

# Each takes one step if public facts leave the player no choice, and otherwise emits nothing.
_FORCED = {
    Phase.PRODUCTION: production.forced_production,
    Phase.ROTATION: travel.forced_placement,
    Phase.DAMAGE: damage.forced_loss,
    Phase.SURPLUS: damage.forced_discard,
    Phase.ALIENS: hazards.forced_attack,
}
_ACTIONS = frozenset(get_args(ActionEvent))


def advance(table: Table) -> None:
    seat, seen, phase = table.state.active, 0, None
    # Go on until a step emits nothing. A forced step can be an action too: placing a tile ends an Explore.
    while latest := table.events[seen:]:
        if not _ACTIONS.isdisjoint(map(type, latest)):
            hazards.meet_hazards(table, seat, latest)
        seen, phase = len(table.events), phase_of(table.state)
        if forced := _FORCED.get(phase):
            forced(table, seat)
    if not table.state.turn.actions_left and phase is Phase.ACTION:
        turns.end_turn(table)
