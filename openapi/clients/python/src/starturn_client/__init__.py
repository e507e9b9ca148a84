"""A client for Starturn, on asyncio. Its submodules are private, except for `shapes` and `games`."""

from .account_stream import AccountStream
from .bots import Chooser
from .client import Starturn
from .errors import StarturnError
from .game_client import GameClient
from .isolation import isolated
from .match_stream import MatchStream, Update
from .names import seat_names, with_names
from .retries import Timing
from .shapes import Command, MatchDocument, Option, OwnMatch, Prompt, has_ended
from .tournament_stream import TournamentStream

__all__ = [
    "AccountStream",
    "Chooser",
    "Command",
    "GameClient",
    "MatchDocument",
    "MatchStream",
    "Option",
    "OwnMatch",
    "Prompt",
    "Starturn",
    "StarturnError",
    "Timing",
    "TournamentStream",
    "Update",
    "has_ended",
    "isolated",
    "seat_names",
    "with_names",
]
