"""Any JSON as compact text. Fields that are null, false or empty are left out."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from ..core.terminal import printable

LINE_CHARACTERS = 150
ROW_CHARACTERS = 260
ROWS_ALWAYS_REPEATED = 7
CHARACTERS_ALWAYS_REPEATED = 30

_BARE = re.compile(r"[\w,.:+/-]+")


def quoted(text: str) -> str:
    """One line between quotes, which nothing in the text can end."""
    return printable(json.dumps(text, ensure_ascii=False))


def is_empty(value: Any) -> bool:
    if isinstance(value, dict):
        return all(map(is_empty, value.values()))
    return value is None or value is False or value in ("", [])


def inline(value: Any) -> str:
    """Items are separated by spaces, because an id may have a comma."""
    match value:
        case None:
            return "-"
        case bool():
            return "yes" if value else "no"
        case str():
            return value if _BARE.fullmatch(value) else quoted(value)
        case list():
            return f"[{' '.join(map(inline, value))}]"
        case dict():
            return f"{{{fields(value)}}}"
    return str(value)


def fields(value: Mapping[str, Any]) -> str:
    return " ".join(
        inline(name) if each is True else f"{inline(name)}={inline(each)}"
        for name, each in value.items()
        if not is_empty(each)
    )


def table(title: str, rows: Mapping[str, Mapping[str, Any]]) -> list[str]:
    """The rows all have the same fields. A column that is empty in every row is left out."""
    names = next(iter(rows.values()))
    columns = [name for name in names if not all(is_empty(row[name]) for row in rows.values())]
    return [
        f"{title} ({'|'.join(map(inline, columns))}):",
        *(
            f"  {key}: " + "|".join("-" if is_empty(row[name]) else inline(row[name]) for name in columns)
            for key, row in rows.items()
        ),
    ]


def outline(value: Any, before: Any = None) -> list[str]:
    """A view, in lines. Long parts that are the same in `before` are only named."""
    if not isinstance(value, dict):
        return [] if is_empty(value) else [inline(value)]
    earlier = before if isinstance(before, dict) else {}
    unchanged = [name for name, each in value.items() if _need_not_repeat(each, earlier.get(name))]
    shown = {name: each for name, each in value.items() if name not in unchanged and not is_empty(each)}
    simple = {name: each for name, each in shown.items() if len(inline(each)) <= LINE_CHARACTERS // 3}
    lines = [fields(simple)]
    for name, each in shown.items():
        if name in simple:
            continue
        if len(text := inline(each)) <= LINE_CHARACTERS:
            lines.append(f"{inline(name)}: {fields(each) if isinstance(each, dict) else text}")
        else:
            lines += _part(inline(name), each, earlier.get(name))
    if unchanged:
        lines.append(f"(unchanged: {', '.join(map(inline, unchanged))})")
    return [line for line in lines if line]


def _need_not_repeat(value: Any, before: Any) -> bool:
    return value == before and len(inline(value)) > CHARACTERS_ALWAYS_REPEATED


def indented(lines: list[str]) -> list[str]:
    return [f"  {line}" for line in lines]


def _part(name: str, value: Any, before: Any) -> list[str]:
    items, earlier = _keyed(name, value), _keyed(name, before)
    if _is_table(items):
        return _changed_rows(name, items, earlier)
    if isinstance(value, dict):
        return [f"{name}:", *indented(outline(value, before))]
    if not any(isinstance(each, dict | list) for each in items.values()):
        return [f"{name}: {inline(value)}"]
    return [f"{name}:", *indented(list(_items(items, earlier)))]


def _items(items: dict[str, Any], earlier: dict[str, Any]) -> Iterator[str]:
    for key, each in items.items():
        if _need_not_repeat(each, earlier.get(key)):
            yield f"{key}: (unchanged)"
        elif isinstance(each, dict):
            yield from (f"{key}:", *indented(outline(each, earlier.get(key))))
        else:
            yield f"{key}: {inline(each)}"


def _keyed(name: str, value: Any) -> dict[str, Any]:
    """Games count seats from 0, and their rules count everything else from 1."""
    if isinstance(value, dict):
        return {inline(key): each for key, each in value.items()}
    if not isinstance(value, list):
        return {}
    by_seat = name in ("players", "seats")
    return {f"Seat {index}" if by_seat else f"#{index + 1}": each for index, each in enumerate(value)}


def _is_table(items: dict[str, Any]) -> bool:
    rows = list(items.values())
    return len(rows) > 1 and all(
        isinstance(row, dict) and row.keys() == rows[0].keys() and len(inline(row)) <= ROW_CHARACTERS
        for row in rows
    )


def _changed_rows(name: str, rows: dict[str, Any], earlier: dict[str, Any]) -> list[str]:
    changed = {key: row for key, row in rows.items() if row != earlier.get(key)}
    # Showing only the changed rows would hide that one is gone.
    is_whole = len(changed) in (0, len(rows)) or earlier.keys() - rows.keys()
    if is_whole or len(rows) <= ROWS_ALWAYS_REPEATED:
        return table(name, rows)
    return [*table(name, changed), f"  (its other {len(rows) - len(changed)} rows are unchanged)"]


def strings_in(value: Any) -> Iterator[str]:
    """Keys too, since a view often keys a thing by its id."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        for name, each in value.items():
            yield name
            yield from strings_in(each)
    elif isinstance(value, list):
        for each in value:
            yield from strings_in(each)


def words_of(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.casefold()))
