"""RFC 6902 patches between immutable values. Parts that old and new share are skipped by identity."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import compress, count
from operator import is_not
from typing import Any, TypeAlias

from msgspec import NODEFAULT, Struct, json
from msgspec.structs import astuple, fields

Operation: TypeAlias = dict[str, object]

_SCALARS = frozenset({int, str, bool, type(None)})


def setting(path: str, value: object) -> Operation:
    """Sets an object's member. On an object, `add` does what `replace` does, in fewer bytes."""
    return {"op": "add", "path": path, "value": value}


def diff(old: object, new: object, path: str = "") -> list[Operation]:
    patch: list[Operation] = []
    if old is not new and old != new:
        _compare(old, new, path, "replace", patch)
    return patch


def _compare(old: Any, new: Any, path: str, op: str, patch: list[Operation]) -> None:
    """Appends the operations for two values that differ. `op` is the one that replaces the whole value."""
    kind: Any = type(new)
    reshaped = type(old) is not kind
    if reshaped or kind in _SCALARS:
        patch.append({"op": op, "path": path, "value": new})
    elif kind is tuple or kind is list:
        _compare_arrays(old, new, path, op, patch)
    elif names := _fixed_keys(kind):
        was, now = astuple(old), astuple(new)
        for index in compress(count(), map(is_not, was, now)):
            if (value := now[index]) == was[index]:
                continue
            if type(value) in _SCALARS:
                patch.append({"op": "add", "path": path + names[index], "value": value})
            else:
                _compare(was[index], value, path + names[index], "add", patch)
    elif kind is dict:
        _compare_dicts(old, new, path, patch)
    elif members := _members_with_defaults(kind):
        _compare_sparse(old, new, members, path, patch)
    else:
        patch.append({"op": op, "path": path, "value": new})


@cache
def _fixed_keys(kind: type) -> tuple[str, ...]:
    """A struct's keys as path segments, such as "/seq". Empty unless its JSON always has the same keys."""
    if (
        not issubclass(kind, Struct)
        or kind.__struct_config__.omit_defaults
        or kind.__struct_config__.array_like
    ):
        return ()
    return tuple(_member("", name) for name in kind.__struct_encode_fields__)


@cache
def _members_with_defaults(kind: type) -> tuple[tuple[str, object], ...]:
    """Each key of a struct that omits its defaults, with its default.

    It is empty if every field is optional, since such a struct is shorter than the operations on it.
    """
    if not issubclass(kind, Struct) or kind.__struct_config__.array_like:
        return ()
    members = fields(kind)
    if not any(each.required for each in members) or any(
        each.default_factory is not NODEFAULT for each in members
    ):
        return ()
    return tuple((_member("", each.encode_name), each.default) for each in members)


def _compare_sparse(
    old: Struct, new: Struct, members: Sequence[tuple[str, object]], path: str, patch: list[Operation]
) -> None:
    for (name, default), was, now in zip(members, astuple(old), astuple(new), strict=True):
        if now is was or now == was:
            continue
        # msgspec omits a value that is the default itself, and not one that only equals it.
        if now is default:
            patch.append({"op": "remove", "path": path + name})
        elif was == default:
            patch.append(setting(path + name, now))
        else:
            _compare(was, now, path + name, "add", patch)


def _compare_dicts(old: Mapping[Any, Any], new: Mapping[Any, Any], path: str, patch: list[Operation]) -> None:
    for key, value in new.items():
        if key not in old:
            patch.append(setting(_member(path, key), value))
        elif old[key] is not value and old[key] != value:
            _compare(old[key], value, _member(path, key), "add", patch)
    if old.keys() != new.keys():
        patch += [{"op": "remove", "path": _member(path, key)} for key in old if key not in new]


def _compare_arrays(
    old: Sequence[Any], new: Sequence[Any], path: str, op: str, patch: list[Operation]
) -> None:
    if len(old) == len(new) and not isinstance(new[0], (int, str)):
        for index in compress(count(), map(is_not, old, new)):
            if new[index] != old[index]:
                _compare(old[index], new[index], f"{path}/{index}", "replace", patch)
    elif old and len(new) > len(old) and new[: len(old)] == old:
        patch += [{"op": "add", "path": f"{path}/-", "value": item} for item in new[len(old) :]]
    else:
        patch.append({"op": op, "path": path, "value": new})


def _member(path: str, key: object) -> str:
    # Any other key, such as an enum or a date, must be spelled as the JSON encoder spells it.
    name = key if type(key) in (str, int) else next(iter(json.decode(json.encode({key: None}))))
    return f"{path}/{str(name).replace('~', '~0').replace('/', '~1')}"
