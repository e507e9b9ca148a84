from collections.abc import Iterable
from typing import Any, Protocol, TypeVar

from .document import MatchDocument
from .values import Command

T = TypeVar("T")


class Chance(Protocol):
    """A bot's own randomness, unrelated to the match's dice. `random.Random` fits."""

    def random(self) -> float: ...

    def randrange(self, stop: int, /) -> int: ...


def shuffled(items: Iterable[T], chance: Chance) -> list[T]:
    """A shuffle for a bot or for `Game.resample`. The rules shuffle with the table's dice."""
    return sorted(items, key=lambda _: chance.random())


class Bot(Protocol):
    """Answers the prompt in its seat's document. It keeps no memory, so any node can play its next move."""

    def __call__(self, document: MatchDocument[Any, Any], content: Any, chance: Chance, /) -> Command: ...


def random_bot(document: MatchDocument[Any, Any], content: object, chance: Chance) -> Command:
    """Plays any listed option with equal chance. It never fills in a form."""
    assert document.prompt is not None
    options = document.prompt.options
    return options[chance.randrange(len(options))].command
