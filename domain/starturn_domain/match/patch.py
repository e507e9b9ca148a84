"""RFC 6902 patches between immutable values. Parts that old and new share are skipped by identity."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from msgspec import Struct
from msgspec.structs import astuple

Operation: TypeAlias = dict[str, object]


def replacement(path: str, value: object) -> Operation:
    return {"op": "replace", "path": path, "value": value}


def diff(old: object, new: object, path: str = "") -> list[Operation]:
    patch: list[Operation] = []
    _compare(old, new, path, patch)
    return patch


def _compare(old: Any, new: Any, path: str, patch: list[Operation]) -> None:
    if old is new or old == new:
        return
    if type(old) is not type(new):
        patch.append(replacement(path, new))
    elif isinstance(new, Struct) and _has_fixed_keys(new):
        for name, was, now in zip(new.__struct_encode_fields__, astuple(old), astuple(new), strict=True):
            if was is not now:
                _compare(was, now, f"{path}/{name}", patch)
    elif isinstance(new, dict):
        _compare_dicts(old, new, path, patch)
    elif isinstance(new, tuple | list):
        _compare_arrays(old, new, path, patch)
    else:
        patch.append(replacement(path, new))


def _has_fixed_keys(value: Struct) -> bool:
    config = value.__struct_config__
    return not (config.omit_defaults or config.array_like)


def _compare_dicts(old: Mapping[Any, Any], new: Mapping[Any, Any], path: str, patch: list[Operation]) -> None:
    for key, value in new.items():
        if key not in old:
            patch.append({"op": "add", "path": _member(path, key), "value": value})
        elif old[key] is not value:
            _compare(old[key], value, _member(path, key), patch)
    patch.extend({"op": "remove", "path": _member(path, key)} for key in old if key not in new)


def _compare_arrays(old: Sequence[Any], new: Sequence[Any], path: str, patch: list[Operation]) -> None:
    if old and len(new) > len(old) and new[: len(old)] == old:
        patch.extend({"op": "add", "path": f"{path}/-", "value": item} for item in new[len(old) :])
    elif len(old) == len(new) and not isinstance(new[0], int | str):
        for index, (was, now) in enumerate(zip(old, new, strict=True)):
            if was is not now:
                _compare(was, now, f"{path}/{index}", patch)
    else:
        patch.append(replacement(path, new))


def _member(path: str, key: object) -> str:
    return f"{path}/{str(key).replace('~', '~0').replace('/', '~1')}"
