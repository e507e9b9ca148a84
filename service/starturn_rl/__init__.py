"""PettingZoo environments for the installed games. docs/rl.md is the guide.

The names in `__all__` are public.
"""

try:
    import pettingzoo  # noqa: F401
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(
        "starturn_rl needs Starturn's `rl` extra. In a checkout, run: pip install '.[rl]'", name=missing.name
    ) from missing

from .encoder import Encoder, Observation
from .environment import MatchEnv, env

__all__ = ["Encoder", "MatchEnv", "Observation", "env"]
