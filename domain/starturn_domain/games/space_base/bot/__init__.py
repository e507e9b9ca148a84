"""The `standard` bot."""

from .policy import standard_bot

__all__ = ["standard_bot"]
