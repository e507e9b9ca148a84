"""Derives a layout from a game's types."""

from collections.abc import Iterator, Mapping
from operator import itemgetter
from types import MappingProxyType
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect

from starturn_domain.kernel import Reason, Refusal, Seat

from .layout import (
    NOTHING,
    NUMBER,
    Layout,
    converted,
    either,
    joined,
    one_of,
    optional,
    relative_seat,
    sequence,
)

ONE_HOT_VALUES = 13
SHORT_LIST = 3
NUMBER_SLOTS = 6
MAP_SLOTS = 48
MAP_SLOTS_PER_SEAT = 6

_CLASSES: dict[type[inspect.Type], type] = {
    inspect.BoolType: bool,
    inspect.IntType: int,
    inspect.StrType: str,
    inspect.TupleType: tuple,
    inspect.VarTupleType: tuple,
    inspect.DictType: dict,
}


class Deriver(NamedTuple):
    """Types do not say how long a list is, so `lengths` and `per_seat` add that, by path."""

    seats: int
    word: Layout = NOTHING
    lengths: Mapping[str, int] = MappingProxyType({})
    per_seat: frozenset[str] = frozenset()
    one_hot: int = ONE_HOT_VALUES
    """An integer that is bounded to this many values is also one-hot."""
    inside: frozenset[type] = frozenset()
    """The structs that enclose the type. A recursive type is followed once."""

    def layout(self, info: inspect.Type, path: str = "") -> Layout:
        if is_seat(info):
            return relative_seat(self.seats)
        match info := bare(info):
            case inspect.StructType():
                return self._struct(info, path)
            case inspect.UnionType():
                return self._union(info, path)
            case inspect.VarTupleType():
                return self._list(info, path)
            case inspect.TupleType(item_types=items):
                parts = [(f"[{at}]", self.layout(item, f"{path}[]")) for at, item in enumerate(items)]
                return joined(parts, lambda value, observer: value)
            case inspect.DictType():
                return self._map(info, path)
            case inspect.StrType():
                return self.word
            case inspect.IntType(ge=int(least), le=int(most)) if most - least < self.one_hot:
                parts = [("", NUMBER), ("", one_of(range(least, most + 1)))]
                return joined(parts, lambda value, observer: (value, value))
        return _scalar(info, path)

    def _struct(self, info: inspect.StructType, path: str) -> Layout:
        if info.cls in self.inside:
            return NOTHING._replace(hashable=False)
        within = self._replace(inside=self.inside | {info.cls})
        parts = [(f".{each.name}", within.layout(each.type, f"{path}.{each.name}")) for each in info.fields]
        return joined(parts, lambda value, observer: _fields(value))

    def _union(self, info: inspect.UnionType, path: str) -> Layout:
        members = [each for each in info.types if not isinstance(bare(each), inspect.NoneType)]
        layout = self.layout(members[0], path) if len(members) == 1 else self.tagged(members, path)
        return optional(layout) if len(members) < len(info.types) else layout

    def tagged(self, members: list[inspect.Type], path: str = "") -> Layout:
        """A column for each member's type, and then the members' own columns."""
        classes = frozenset(kind for member in members for kind in _classes(bare(member)))
        layouts = {}
        for member in members:
            for kind in _classes(bare(member)):
                within = self._replace(inside=self.inside | (classes - {kind}))
                tag = getattr(bare(member), "tag", kind.__name__)
                parts = [(f".type={tag}", NUMBER), ("", within.layout(member, path))]
                layouts[kind] = joined(parts, lambda value, observer: (1, value))
        return either(layouts)

    def _list(self, info: inspect.VarTupleType, path: str) -> Layout:
        item = self.layout(info.item_type, f"{path}[]")
        if path in self.per_seat:
            return joined(self._for_each_seat(item), _from_observer)
        longest = info.max_length
        if longest is not None and longest <= SHORT_LIST:
            return sequence(item, longest)
        return sequence(item, max(self.lengths.get(path, 0), NUMBER_SLOTS if item is NUMBER else 0))

    def _map(self, info: inspect.DictType, path: str) -> Layout:
        key, value, seats = bare(info.key_type), self.layout(info.value_type, f"{path}[]"), range(self.seats)
        if is_seat(info.key_type):
            by_seat = joined(self._for_each_seat(optional(value)), _from_observer)
            return converted(by_seat, lambda entries: tuple(map(entries.get, seats)))
        if isinstance(key, inspect.EnumType):
            keys = list(key.cls)
            by_key = joined([(f".{each.value}", optional(value)) for each in keys], lambda row, observer: row)
            return converted(by_key, lambda entries: tuple(map(entries.get, keys)))
        entry = joined([(".key", self.layout(info.key_type)), ("", value)], lambda pair, observer: pair)
        if "[]" in path:
            return converted(sequence(entry, self.lengths.get(path, 0)), sorted_entries)
        if owner := _owner(info.value_type):
            owned = joined(
                self._for_each_seat(sequence(entry, MAP_SLOTS_PER_SEAT)),
                lambda pairs, observer: [
                    tuple([pair for pair in pairs if getattr(pair[1], owner) == seat])
                    for seat in _from_observer(tuple(seats), observer)
                ],
            )
            return converted(owned, sorted_entries)
        return converted(sequence(entry, max(self.lengths.get(path, 0), MAP_SLOTS)), sorted_entries)

    def _for_each_seat(self, layout: Layout) -> list[tuple[str, Layout]]:
        return [(f"[+{offset}]", layout) for offset in range(self.seats)]


def bare(info: inspect.Type) -> inspect.Type:
    return info.type if isinstance(info, inspect.Metadata) else info


def is_seat(info: inspect.Type) -> bool:
    return isinstance(info, inspect.Metadata) and "seat" in (info.extra or {})


def sorted_entries(entries: Mapping[Any, Any]) -> tuple[tuple[Any, Any], ...]:
    """A served map need not keep the order of the rules' own."""
    return tuple(sorted(entries.items(), key=itemgetter(0)))


def lengths_in(value: object, path: str = "") -> Iterator[tuple[str, int]]:
    """The path and the length of each list and map in the value."""
    if isinstance(value, msgspec.Struct):
        for name in value.__struct_fields__:
            yield from lengths_in(getattr(value, name), f"{path}.{name}")
    elif isinstance(value, tuple | dict):
        yield path, len(value)
        for item in value.values() if isinstance(value, dict) else value:
            yield from lengths_in(item, f"{path}[]")


def _scalar(info: inspect.Type, path: str) -> Layout:
    match info:
        case inspect.IntType() | inspect.BoolType():
            return NUMBER
        case inspect.EnumType(cls=members):
            return one_of(list(members))
        case inspect.LiteralType(values=values):
            return one_of(values)
        case inspect.NoneType():
            return NOTHING
    kind = type(info).__name__.removesuffix("Type")
    detail = (
        f"An environment needs typed views and commands, but the game's `shapes` have {kind} at `{path}`."
    )
    raise Refusal(Reason.UNSUPPORTED_SETTING, detail, field="game")


def _fields(value: msgspec.Struct) -> list[Any]:
    return [None if each is msgspec.UNSET else each for each in msgspec.structs.astuple(value)]


def _from_observer(by_seat: tuple[Any, ...], observer: Seat) -> tuple[Any, ...]:
    return by_seat[observer:] + by_seat[:observer]


def _owner(info: inspect.Type) -> str | None:
    """The struct's first field that always holds a seat."""
    info = bare(info)
    fields = info.fields if isinstance(info, inspect.StructType) else ()
    return next((each.name for each in fields if is_seat(each.type)), None)


def _classes(info: inspect.Type) -> list[type]:
    if isinstance(info, inspect.StructType | inspect.EnumType):
        return [info.cls]
    if isinstance(info, inspect.LiteralType):
        return list(dict.fromkeys(map(type, info.values)))
    return [_CLASSES.get(type(info), object)]
