"""The `expert` bot. Before each action it plans the next few turns of its own ship."""

from .policy import think

__all__ = ["think"]
