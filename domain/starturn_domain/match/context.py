from typing import Any

from starturn_domain.kernel import AnyGame, Terms

from .entry import LOG_FORMAT, Pins
from .messages import MatchCreated
from .seed import Seed
from .settings import typed_options

MATCH_VERSION = 3


class MatchContext:
    """All that is fixed for one match: its `MatchCreated` event, game, content and seed.

    `salvaged` marks an aborted match of which only a part can be read.
    """

    __slots__ = ("content", "created", "game", "salvaged", "seed", "setup")

    def __init__(self, created: MatchCreated, game: AnyGame, content: Any, seed: Seed) -> None:
        settings = created.settings
        self.created = created
        self.game = game
        self.content = content
        self.seed = seed
        self.salvaged = False
        self.setup = game.set_up(
            Terms(settings.seats, typed_options(settings, game), content, created.rules_version)
        )

    @property
    def takes_signatures(self) -> bool:
        """Whether seats may have keys. The server then acts for a player only as the operator."""
        return self.created.match_version >= 3


def can_referee(pins: Pins, game: AnyGame) -> bool:
    """Whether this build knows the log format, match version and rules version that a match pinned."""
    return (
        pins.format <= LOG_FORMAT
        and pins.match_version <= MATCH_VERSION
        and pins.rules_version <= game.rules_version
    )


def best_bot(game: AnyGame) -> str:
    return "standard" if "standard" in game.bots else "random"
