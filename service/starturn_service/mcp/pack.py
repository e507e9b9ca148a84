"""Explains the ids in a view from the match's pack, and searches the pack."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any

from starturn_client.shapes import Json

from .maps import Map
from .values import fields, indented, inline, quoted, strings_in, words_of

ANSWER_CHARACTERS = 16_000
MOST_RULES = 4
ROWS_OF_A_SHORT_TABLE = 30
MOST_KINDS = 10


class Pack:
    def __init__(self, content: Any) -> None:
        parts = content if isinstance(content, dict) else {"content": content}
        self._tables: dict[str, list[Json]] = {
            name: rows
            for name, rows in parts.items()
            if isinstance(rows, list) and rows and all(isinstance(row, dict) for row in rows)
        }
        self._settings = {name: each for name, each in parts.items() if name not in self._tables}
        self._rows: dict[str, list[Json]] = {}
        for rows in self._tables.values():
            for row in rows:
                if isinstance(row.get("id"), str):
                    self._rows.setdefault(row["id"], []).append(row)
        self._map = Map(self._tables, self._rows)
        self.coordinates = {
            key: fields({axis: row[axis] for axis in "xy"})
            for key, (row, *_) in self._rows.items()
            if all(isinstance(row.get(axis), int) for axis in "xy")
        }
        """Of the places on a square grid, whose names need not show which are close."""
        self._listed_in: dict[str, list[str]] = {}
        for name, rows in self._tables.items():
            lists = [each for row in rows for each in row.values() if isinstance(each, list)]
            for place in set(strings_in(lists)) & self._map.neighbours.keys():
                self._listed_in.setdefault(place, []).append(name)
        # In rising order of precedence.
        spellings = [
            *((name, corner) for corner, names in self._map.corner_names.items() for name in names),
            *((str(row["name"]), key) for key, rows in self._rows.items() for row in rows if "name" in row),
            *((key, key) for key in (*self._map.corner_names, *self._rows)),
        ]
        self._ids = {_folded(spelling): key for spelling, key in spellings}

    def contents(self) -> str:
        tables = ", ".join(f"{name} ({_overview(rows)})" for name, rows in self._tables.items())
        text = f"Tables for look_up: {tables or 'none'}. Settings: {fields(self._settings) or 'none'}."
        if any(_is_named_by_coordinates(row) for rows in self._tables.values() for row in rows):
            text += " A hex's id is its axial coordinates, q,r."
        return text

    def ids_in(self, view: Any) -> list[str]:
        found = dict.fromkeys(strings_in(view))
        return [each for each in found if each in self._rows or each in self._map.corner_names]

    def explained(self, key: str) -> str:
        parts = [_summary(row) for row in self._rows.get(key, ())]
        if key in self._map.corner_names:
            parts.append(f"the corner {' = '.join(self._map.corner_names[key])}")
        if key in self._map.corners:
            parts.append(f"corners clockwise from north {inline(self._map.corners[key])}")
        if neighbours := self._map.next_to(key):
            parts.append(f"next to {inline(neighbours)}")
        if tables := self._listed_in.get(key):
            parts.append(f"listed in {', '.join(tables)}")
        return f"{inline(key)}: {'; '.join(parts)}"

    def look_up(self, queries: list[str], within: int, rules_on: Callable[[str], list[str]]) -> str:
        """A view may name things, such as techs, that only the rules explain."""
        lines = [line for query in queries for line in self._answer(query, within, rules_on)]
        keys = [self._id_of(query) for query in queries]
        lines[:0] = [
            self._route(start, end)
            for start, end in pairwise(filter(None, keys))
            if self._map.next_to(start) or self._map.next_to(end)
        ]
        return "\n".join(_cut(lines))

    def _id_of(self, query: str) -> str | None:
        return query if query in self._rows else self._ids.get(_folded(query))

    def _answer(self, query: str, within: int, rules_on: Callable[[str], list[str]]) -> Iterator[str]:
        if key := self._id_of(query):
            yield self.explained(key)
            for place, steps in self._map.steps_from(key).items():
                if 0 < steps <= within:
                    yield f"  {steps} away: {self._brief(place)}"
            return
        wanted = words_of(query)
        found = [
            f"  {name}: {self._brief_row(row)}"
            for name, rows in self._tables.items()
            for row in rows
            if wanted <= words_of(f"{name} {name.removesuffix('s')} {self._brief_row(row)}")
        ]
        if found:
            yield from (f"Rows with {quoted(query)}: {len(found)}", *found)
        if rules := rules_on(query):
            yield from (f"Rules with {quoted(query)}: {len(rules)}", *indented(rules[:MOST_RULES]))
            if len(rules) > MOST_RULES:
                yield "  (read_rules has the rest.)"
        if not (found or rules):
            yield f"Nothing matches {quoted(query)}. {self.contents()}"

    def _brief(self, key: str) -> str:
        return self._brief_row(self._rows[key][0]) if key in self._rows else self.explained(key)

    @staticmethod
    def _brief_row(row: Json) -> str:
        return f"{inline(row['id'])}: {_summary(row)}" if "id" in row else _summary(row)

    def _route(self, start: str, end: str) -> str:
        route = self._map.route(start, end)
        if route is None:
            return f"The pack lists no route from {inline(start)} to {inline(end)}. The rules may allow one."
        return (
            f"Steps from {inline(start)} to {inline(end)}: {len(route)}, by {inline(route)}. "
            "This ignores terrain, pieces and special moves."
        )


def _overview(rows: list[Json]) -> str:
    """A long table is searched and not read, so this gives the words to search it by."""
    kinds = {}
    for column in rows[0] if len(rows) > ROWS_OF_A_SHORT_TABLE else ():
        words = list(dict.fromkeys(row[column] for row in rows if isinstance(row.get(column), str)))
        if 1 < len(words) <= MOST_KINDS:
            kinds[column] = words
    return f"{len(rows)} rows {fields(kinds)}".rstrip()


def _is_named_by_coordinates(row: Json) -> bool:
    return row.get("id") == f"{row.get('q')},{row.get('r')}"


def _summary(row: Json) -> str:
    """A part that has a `text` is shown as that text, and what the id already says is left out."""
    said = {
        name: each["text"] if isinstance(each, dict) and each.get("text") else each
        for name, each in row.items()
        if name != "id"
    }
    if "name" in said and words_of(str(said["name"])) == words_of(str(row.get("id"))):
        del said["name"]
    if _is_named_by_coordinates(row):
        del said["q"], said["r"]
    # The name comes first and the texts last, so that a card reads as it is printed.
    order = sorted(said, key=lambda name: (name != "name", " " in str(said[name])))
    return fields({name: said[name] for name in order})


def _folded(text: str) -> str:
    return " ".join(text.casefold().replace(", ", ",").split())


def _cut(lines: list[str]) -> Iterator[str]:
    room = ANSWER_CHARACTERS
    for index, line in enumerate(lines):
        room -= len(line) + 1
        if room < 0 and index:
            yield f"({len(lines) - index} more lines do not fit. Ask for less, or add words to a search.)"
            return
        yield line
