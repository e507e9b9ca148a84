"""Space Base, with The Mysteries of Terra Proxima. Its rules are in docs/games/space-base.md."""

from .game import SpaceBase

__all__ = ["SpaceBase"]
