"""Beyond Nebula, a duel for three planets. Its rules are in docs/games/beyond-nebula.md."""

from .game import BeyondNebula

__all__ = ["BeyondNebula"]
