"""A layout turns one value into a fixed number of named columns. These functions build and combine them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from starturn_domain.kernel import Seat

T = TypeVar("T")
Vector: TypeAlias = NDArray[np.float32]
Encode: TypeAlias = Callable[[Any, Seat], Vector]

_CACHED_NUMBERS = 2**17
_REMEMBERED_VALUES = 8


class Layout(NamedTuple):
    """`encode(value, observer)` gives a number for each name. The vector may be cached, so never change it.

    A name is a suffix, such as `.credits` or `=red`, which follows the path of the value.
    """

    names: tuple[str, ...]
    encode: Encode
    hashable: bool = True
    """Whether the values can be a cache's keys."""

    def zeros(self) -> Vector:
        return np.zeros(len(self.names), np.float32)

    def under(self, prefix: str) -> list[str]:
        return [prefix + name for name in self.names]


def cached(names: Iterable[str], encode: Encode, hashable: bool = True) -> Layout:
    """A move changes little of a view, so most of its parts were encoded before."""
    names = tuple(names)
    size = min(max(_CACHED_NUMBERS // (len(names) + 1), 64), 4096)
    return Layout(names, lru_cache(size)(encode) if hashable else remembering(encode), hashable)


def remembering(encode: Callable[[Any, Seat], T]) -> Callable[[Any, Seat], T]:
    """A cache for values that hold a dict. It compares them, which is sound since no game changes one."""
    recent: dict[Seat, list[tuple[Any, T]]] = {}

    def recall(value: Any, observer: Seat) -> T:
        known = recent.get(observer, [])
        for earlier, encoded in known:
            if earlier == value:
                return encoded
        encoded = encode(value, observer)
        recent[observer] = [(value, encoded), *known[: _REMEMBERED_VALUES - 1]]
        return encoded

    return recall


def vector(numbers: Iterable[float]) -> Vector:
    return np.array(list(numbers), np.float32)


_EMPTY, _ONE = vector([]), vector([1])
NOTHING = Layout((), lambda value, observer: _EMPTY)
NUMBER = cached([""], lambda value, observer: vector([value]))


def one_of(values: Sequence[Any]) -> Layout:
    return cached(
        [f"={value}" for value in values], lambda value, observer: vector(value == each for each in values)
    )


def relative_seat(seats: int) -> Layout:
    """One-hot, where `+0` is the observer and `+1` the next seat."""
    rows = np.eye(seats, dtype=np.float32)
    return Layout(
        tuple(f"=+{offset}" for offset in range(seats)),
        lambda seat, observer: rows[(seat - observer) % seats],
    )


def joined(parts: Sequence[tuple[str, Layout]], split: Callable[[Any, Seat], Iterable[Any]]) -> Layout:
    """The parts side by side, each under its prefix. `split` gives a value for each. None gives zeros."""
    writers = [(layout.encode, layout.zeros()) for _, layout in parts]

    def encode(value: Any, observer: Seat) -> Vector:
        pairs = zip(writers, split(value, observer), strict=True)
        return np.concatenate(
            [zeros if part is None else write(part, observer) for (write, zeros), part in pairs] or [_EMPTY]
        )

    names = [name for prefix, layout in parts for name in layout.under(prefix)]
    return cached(names, encode, all(layout.hashable for _, layout in parts))


def optional(layout: Layout) -> Layout:
    """Adds a column that tells a value of zero from a null."""
    flag = Layout((".present",), lambda value, observer: _ONE)
    return joined([("", flag), ("", layout)], lambda value, observer: (value, value))


def either(members: Mapping[type, Layout]) -> Layout:
    """The layout of the value's class. Members share the columns that have the same name."""
    names = list(dict.fromkeys(name for layout in members.values() for name in layout.names))
    places = {
        kind: np.array([names.index(name) for name in layout.names], np.intp)
        for kind, layout in members.items()
    }

    def encode(value: Any, observer: Seat) -> Vector:
        encoded = np.zeros(len(names), np.float32)
        if kind := next((each for each in type(value).__mro__ if each in members), None):
            encoded[places[kind]] = members[kind].encode(value, observer)
        return encoded

    return cached(names, encode, all(layout.hashable for layout in members.values()))


def sequence(item: Layout, slots: int) -> Layout:
    """The count of the items, their sum, and the first `slots` of them in order."""
    width = len(item.names)

    def encode(items: Sequence[Any], observer: Seat) -> Vector:
        encoded = np.zeros(1 + (1 + slots) * width, np.float32)
        encoded[0] = len(items)
        if items and width:
            zeros = item.zeros()
            rows = np.array([zeros if each is None else item.encode(each, observer) for each in items])
            listed = rows[:slots].ravel()
            encoded[1 : 1 + width] = rows.sum(axis=0)
            encoded[1 + width : 1 + width + len(listed)] = listed
        return encoded

    in_slots = [name for slot in range(slots) for name in item.under(f"[{slot}]")]
    return cached([".count", *item.under(".sum"), *in_slots], encode, item.hashable)


def converted(layout: Layout, convert: Callable[[Any], Any]) -> Layout:
    """The layout of a mutable value, such as a dict, which `convert` turns into what `layout` takes."""
    return cached(layout.names, lambda value, observer: layout.encode(convert(value), observer), False)
