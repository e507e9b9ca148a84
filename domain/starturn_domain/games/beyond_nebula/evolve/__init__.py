"""How each event changes the state. Nothing here rolls or validates."""

from ..events import AnyEvent
from ..state import State
from . import conflict, economy, techs, turns
from .registry import APPLY

__all__ = ["conflict", "economy", "evolve", "techs", "turns"]


def evolve(state: State, event: AnyEvent) -> State:
    return APPLY[type(event)](state, event)
