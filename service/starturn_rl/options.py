"""Encodes a menu's commands, one row for each."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

import msgspec
from msgspec import inspect

from starturn_domain.kernel import Command, Seat, Shapes

from .layout import Layout, Vector, joined, optional, remembering
from .shapes import Deriver, bare


class OptionEncoder:
    """A row has a command's type and fields, its first and last word, and what the view says of those words.

    Words go by position and not by field, so that a game's many commands share two sets of columns.
    """

    def __init__(self, shapes: Shapes, seats: int, word: Layout) -> None:
        info = bare(inspect.type_info(shapes.command))
        members = list(info.types) if isinstance(info, inspect.UnionType) else [info]
        command = Deriver(seats).tagged(members, "command")
        parts = [("command", command), ("first", word), ("last", word)]
        self._own = joined(parts, lambda each, observer: (each, *_end_words(each)))
        self._end_words = lru_cache(4096)(_end_words) if command.hashable else _end_words
        self._maps = list(_maps(shapes.public_view, seats))
        about = [
            name
            for end in ("first", "last")
            for each in self._maps
            for name in each.entry.under(f"{end}.public.{each.name}")
        ]
        self.names = (*self._own.names, *about)

    def write(self, rows: Vector, commands: Sequence[Command], public: Any, observer: Seat) -> None:
        """Fills the first rows, which must be zeros."""
        if not commands:
            return
        start = len(self._own.names)
        rows[: len(commands), :start] = [self._own.encode(command, observer) for command in commands]
        words = [self._end_words(command) for command in commands]
        if not any(first for first, _ in words):
            return
        indexes = [each.index(getattr(public, each.name), observer) for each in self._maps]
        for end in (0, 1):
            for each, index in zip(self._maps, indexes, strict=True):
                stop = start + len(each.entry.names)
                for row, pair in enumerate(words):
                    if pair[end] in index:
                        rows[row, start:stop] = index[pair[end]]
                start = stop


class _Map:
    """A field of the public view that maps words to things, such as pieces by their ids."""

    def __init__(self, name: str, entry: Layout) -> None:
        self.name = name
        self.entry = entry
        self.index = remembering(self._index)

    def _index(self, entries: Mapping[str, Any], observer: Seat) -> dict[str | None, Vector]:
        """The sum of the entries that each word names or is a field of, such as the pieces on a place."""
        index: dict[str | None, Vector] = {}
        for key, value in entries.items():
            encoded = self.entry.encode(value, observer)
            fields = msgspec.structs.astuple(value) if isinstance(value, msgspec.Struct) else ()
            for word in {key, *[each for each in fields if type(each) is str]}:
                index[word] = index[word] + encoded if word in index else encoded
        return index


def _maps(view: Any, seats: int) -> Iterator[_Map]:
    info = bare(inspect.type_info(view))
    for field in info.fields if isinstance(info, inspect.StructType) else ():
        kind = bare(field.type)
        if isinstance(kind, inspect.DictType) and isinstance(bare(kind.key_type), inspect.StrType):
            yield _Map(field.name, optional(Deriver(seats).layout(kind.value_type, f"{field.name}[]")))


def _end_words(command: Command) -> tuple[str | None, str | None]:
    words = list(_words(command))
    return (words[0], words[-1]) if words else (None, None)


def _words(value: object) -> Iterator[str]:
    # An enum's member may be a string too, but it has columns of its own.
    if type(value) is str:
        yield value
    elif isinstance(value, msgspec.Struct | tuple):
        for part in value if isinstance(value, tuple) else msgspec.structs.astuple(value):
            yield from _words(part)
