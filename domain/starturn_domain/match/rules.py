from typing import Any

from starturn_domain.kernel import AnyGame, Bot, Terms, random_bot

from .entry import LOG_FORMAT, Pins
from .messages import MatchCreated
from .seed import Seed
from .settings import typed_options

MATCH_VERSION = 2


class Rules:
    """All that is fixed for one match: its charter, game, content and seed."""

    __slots__ = ("charter", "content", "game", "seed", "setup")

    def __init__(self, charter: MatchCreated, game: AnyGame, content: Any, seed: Seed) -> None:
        settings = charter.settings
        self.charter = charter
        self.game = game
        self.content = content
        self.seed = seed
        self.setup = game.set_up(
            Terms(settings.seats, typed_options(settings, game), content, charter.rules_version)
        )


def can_referee(pins: Pins, game: AnyGame) -> bool:
    return (
        pins.format <= LOG_FORMAT
        and pins.match_version <= MATCH_VERSION
        and pins.rules_version <= game.rules_version
    )


def bots_of(game: AnyGame) -> dict[str, Bot]:
    return {"random": random_bot, **game.bots}


def best_bot(game: AnyGame) -> str:
    return "standard" if "standard" in game.bots else "random"
