"""Carries play on from a command to the next real choice."""

from collections.abc import Callable

from starturn_domain.kernel import Seat

from ..events import ActionEvent
from ..state import Phase
from ..table import Events, Table
from . import damage, hazards, production, travel, turns

# Each gives the events of its phase if public facts leave the player no choice, and otherwise none.
_FORCED: dict[Phase, Callable[[Table, Seat], Events]] = {
    Phase.PRODUCTION: production.forced_production,
    Phase.ROTATION: travel.forced_placement,
    Phase.DAMAGE: damage.forced_loss,
    Phase.SURPLUS: damage.forced_discard,
    Phase.ALIENS: hazards.forced_attack,
}


def carry_out(table: Table, seat: Seat, events: Events) -> None:
    while events:
        for event in events:
            table.emit(event)
        events = _consequences(table, seat, events)
    if table.state.phase is Phase.ACTION and not table.state.turn.actions_left:
        turns.end_turn(table)


def _consequences(table: Table, seat: Seat, events: Events) -> Events:
    if any(isinstance(event, ActionEvent) for event in events):
        return hazards.met_after(table, seat, events)
    forced = _FORCED.get(table.state.phase)
    return forced(table, seat) if forced else []
