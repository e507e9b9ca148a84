"""How each event changes the state."""

from collections.abc import Callable
from typing import Any, get_args

from .. import events as e
from ..state import State
from ..terms import Setup
from . import consoles, rolls, table

_PARTS: dict[object, Callable[[Setup, State, Any], State]] = {
    e.SupplyEvent: table.supply,
    e.TurnEvent: table.turn,
    e.RollEvent: rolls.roll,
    e.AllocationEvent: rolls.allocation,
    e.RewardEvent: rolls.reward,
    e.ChoiceEvent: rolls.choice,
    e.PurchaseEvent: consoles.purchase,
    e.ConsoleEvent: consoles.console,
    e.ForecastEvent: consoles.forecast,
    e.OverrunEvent: consoles.overrun,
}
_FOLDS = {event: fold for family, fold in _PARTS.items() for event in get_args(family)}


def evolve(setup: Setup, state: State, event: e.AnyEvent) -> State:
    return _FOLDS[type(event)](setup, state, event)
