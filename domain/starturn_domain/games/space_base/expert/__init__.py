"""The `expert` bot."""

from .policy import think

__all__ = ["think"]
