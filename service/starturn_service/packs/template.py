"""Writes the settings file, with comments that say what each setting and each table's columns take."""

import re
import textwrap
from typing import Any

import msgspec
import tomlkit

from starturn_domain.kernel import AnyGame, Pack

from . import words
from .legend import legend
from .shapes import Field, Kind, Shape, settings_of, tables_of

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
