"""The `standard` bot."""

from .outlook import Pursuits
from .policy import StandardBot

__all__ = ["Pursuits", "StandardBot"]
