"""Terra Prime, a game of exploring and colonising. Its rules are in docs/games/terra-prime.md."""

from .game import TerraPrime

__all__ = ["TerraPrime"]
