"""Play matches in memory, from a seed or from what a seat sees. docs/lab.md is the guide.

It imports no server code. The names in `__all__` are public.
"""

from starturn_domain.kernel import Knowledge, Refusal, Result, Simulation

from .installed import add_pack, games
from .starting import knowledge, pack_of, resample, start

__all__ = [
    "Knowledge",
    "Refusal",
    "Result",
    "Simulation",
    "add_pack",
    "games",
    "knowledge",
    "pack_of",
    "resample",
    "start",
]
