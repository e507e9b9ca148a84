"""The settings file: what a pack is called, and the parts of its content that are not tables."""

import re
import textwrap
import tomllib
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

import msgspec
import tomlkit

from starturn_domain.kernel import AnyGame, Pack

from . import words
from .legend import legend
from .mistakes import Mistakes, Place, Wrong, quoted, sentence
from .shapes import Field, Kind, Shape, settings_of, tables_of
from .values import check_text

SETTINGS_FILE = "pack.toml"

_SECTION = "[content]\n"
_WIDTH = 100


def write_settings(game: AnyGame, pack: Pack[Any]) -> bytes:
    content = Shape(game.shapes.content)
    blocks = [
        _comment(f"A content pack for {game.title}. After editing it, run: starturn pack check FOLDER"),
        tomlkit.dumps({"game": pack.game}),
        _comment("What players see the pack called.") + tomlkit.dumps({"name": pack.name}),
        _comment("Who designed the content. Keep it true as you edit.")
        + tomlkit.dumps({"origin": pack.origin}),
    ]
    settings = [
        _setting(field, getattr(pack.content, field.attribute)) for field in settings_of(content).values()
    ]
    if settings:
        # Plain keys go first, or they would fall under the last of the sections.
        blocks += [
            _SECTION,
            *sorted(settings, key=lambda block: bool(re.search(r"^\[", block, re.MULTILINE))),
        ]
    for name, table in tables_of(content).items():
        columns = (_comment(legend(field), "  ") for field in table.shape.parts[0].fields.values())
        heading = f"The columns of {name}.csv. {table.shape.meta('description') or ''}"
        blocks.append(_comment(heading) + "".join(columns))
    return "\n".join(blocks).encode()


def _comment(text: str, indent: str = "") -> str:
    return (
        textwrap.fill(text, _WIDTH, initial_indent=f"# {indent}", subsequent_indent=f"# {indent * 2}") + "\n"
    )


def _setting(field: Field, value: Any) -> str:
    text = tomlkit.dumps({"content": {field.name: _written(field.shape, value)}})
    return _comment(legend(field)) + text.removeprefix(_SECTION)


def _written(shape: Shape, value: Any) -> Any:
    """TOML has no null, so empty text stands for it."""
    if value is None or shape.notation:
        return words.write(shape, value)
    match shape.kind:
        case Kind.RECORD:
            return {
                name: _written(each.shape, getattr(value, each.attribute))
                for name, each in shape.fields.items()
            }
        case Kind.MAPPING:
            return {
                str(msgspec.to_builtins(key)): _written(shape.parts[1], item) for key, item in value.items()
            }
        case Kind.LIST:
            return [_written(shape.item(index), item) for index, item in enumerate(value)]
        case _:
            return msgspec.to_builtins(value)


class SettingsFile:
    def __init__(self, name: str, text: str) -> None:
        self.place = cache(self._place)
        self._name = name
        self._lines = re.split("\r\n|\r|\n", unicodedata.normalize("NFC", text))
        try:
            self.values = tomllib.loads("\n".join(self._lines))
        except (ValueError, RecursionError) as error:
            cause = sentence(error) if isinstance(error, tomllib.TOMLDecodeError) else "A value is too large."
            raise Wrong(f'This is not TOML, in which a line reads name = "text". {cause}') from None

    def _place(self, *path: str) -> Place:
        """The line is that of the last key in `path` that the file spells out."""
        line, start = None, 0
        for key in path:
            pattern = re.compile(rf"""\s*\[*(?:[\w-]+\.)*["']?{re.escape(key)}["']?\s*[=\].]""")
            for index in range(start, len(self._lines)):
                if pattern.match(self._lines[index]):
                    line, start = index + 1, index
                    break
        return Place(self._name, line, ".".join(path))

    def plain(self, shape: Shape, given: Any, path: tuple[str, ...], mistakes: Mistakes) -> Any:
        """The value as JSON would hold it. Text is read as in a cell, so `"3"` and `3.0` both give 3."""
        if isinstance(given, dict) and shape.kind in (Kind.RECORD, Kind.MAPPING) and not shape.notation:
            parts = dict(_parts(shape, given))
            return {
                key: self.plain(parts[key], item, (*path, key), mistakes) if key in parts else item
                for key, item in given.items()
            }
        if isinstance(given, list) and shape.kind is Kind.LIST and not shape.notation:
            return [self.plain(shape.item(index), item, path, mistakes) for index, item in enumerate(given)]
        try:
            return _scalar(shape, given)
        except Wrong as wrong:
            mistakes.add(self.place(*path), str(wrong))
            return None


def _parts(shape: Shape, given: Mapping[str, Any]) -> Iterator[tuple[str, Shape]]:
    if shape.kind is Kind.MAPPING:
        return ((key, shape.parts[1]) for key in given)
    return ((name, field.shape) for name, field in shape.fields.items())


def _scalar(shape: Shape, given: Any) -> Any:
    if isinstance(given, float) and given.is_integer():
        given = int(given)
    if isinstance(given, str):
        check_text(text := given.strip())
        if not text and shape.nullable:
            return None
        return words.read(shape, text) if shape.is_word or shape.is_words else text
    check_text(given)
    if shape.notation or shape.kind is Kind.TEXT:
        raise Wrong(f"{quoted(given)} must be text, in quotation marks.")
    return words.read(shape, str(given)) if shape.is_word else given
