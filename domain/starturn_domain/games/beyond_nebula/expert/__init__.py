"""The `expert` bot. It plans each turn on a forecast, and weighs the opponent's best reply."""

from .policy import think

__all__ = ["think"]
