"""Terra Proxima, a race to the centre of the board. Its rules are in docs/games/terra-proxima.md."""

from .game import TerraProxima

__all__ = ["TerraProxima"]
