import hmac
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from .values import Seat

T = TypeVar("T")

_RANGE = 2**32


class Throw(NamedTuple):
    """One roll of a die, for an audit's statistics. `seat` is None if the acting seat rolled it."""

    seat: Seat | None
    sides: int
    pips: int


class Draws:
    """The random draws of one command, continuing each stream from where the log left it.

    A game needs one only to make a `Table` of its own, as for a test or a search. Any `key` will do there.
    """

    def __init__(self, key: bytes, entropy: str, counters: Mapping[str, int]) -> None:
        self._key = key
        self._entropy = entropy
        self._counters = counters
        self.advanced: dict[str, int] = {}
        self.throws: list[Throw] = []

    def below(self, stream: str, bound: int) -> int:
        """A fair draw from 0 up to, but not including, `bound`."""
        # Words from the last, partial multiple of `bound` would favour low results.
        fair = _RANGE - _RANGE % bound
        while (word := self._next_word(stream)) >= fair:
            pass
        return word % bound

    def await_notaries(self) -> None:
        """Only the draws of a match with notaries have anything to wait for."""

    def _next_word(self, stream: str) -> int:
        counter = self.advanced.get(stream, self._counters.get(stream, 0))
        self.advanced[stream] = counter + 1
        keyed = _keyed(self._key).copy()
        keyed.update(f"{self._entropy}:{stream}:{counter}".encode())
        return int.from_bytes(keyed.digest()[:4])


@lru_cache(maxsize=256)
def _keyed(key: bytes) -> hmac.HMAC:
    """Copying one of these is quicker than starting from the key, and a command may roll many dice."""
    return hmac.new(key, digestmod="sha256")


class Dice:
    """One stream of draws from the match's seed. Get it from `Table.dice` or `Table.dice_of`."""

    def __init__(self, draws: Draws, stream: str) -> None:
        self._draws = draws
        self._stream = stream

    def roll(self, sides: int = 6, *, by: Seat | None = None) -> int:
        """From 1 to `sides`. `by` only says whose roll an audit counts it as, if not the acting seat's."""
        pips = self._draws.below(self._stream, sides) + 1
        self._draws.throws.append(Throw(by, sides, pips))
        return pips

    def pick(self, items: Sequence[T]) -> T:
        """One item at random. The items must be in an order that follows from the state alone."""
        return items[self._draws.below(self._stream, len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        deck = list(items)
        for last in range(len(deck) - 1, 0, -1):
            other = self._draws.below(self._stream, last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        return deck
