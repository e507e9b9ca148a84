"""A pack as a folder: one settings file, and a CSV file for each table."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from starturn_domain.kernel import AnyGame, Pack

from .draft import Draft
from .files import read_text
from .mistakes import Place, Unreadable, Wrong
from .settings import SETTINGS_FILE, SettingsFile, write_settings
from .shapes import Field, Shape, settings_of, tables_of
from .tables import TableReader, write_table
from .values import typed
from .words import folded

# Excel gives its tab-separated and UTF-16 files the ending .txt.
TABLE_ENDINGS = (".csv", ".tsv", ".txt")
_WORKBOOK_ENDINGS = (".xlsx", ".xls", ".ods", ".numbers")


def files_of(game: AnyGame, pack: Pack[Any]) -> dict[str, bytes]:
    return {SETTINGS_FILE: write_settings(game, pack)} | {
        f"{name}.csv": write_table(table.shape.parts[0], getattr(pack.content, table.attribute))
        for name, table in tables_of(Shape(game.shapes.content)).items()
    }


def read_folder(folder: Path, games: Mapping[str, AnyGame]) -> Draft:
    files = sorted(path for path in folder.iterdir() if not path.name.startswith((".", "~$")))
    path = next((path for path in files if path.name.lower() == SETTINGS_FILE), None)
    if path is None:
        raise Unreadable(f"{folder} has no {SETTINGS_FILE}. To start a pack, run: starturn pack export GAME")
    draft = Draft(path.name)
    with draft.mistakes.at(draft.whole):
        settings = SettingsFile(path.name, read_text(path))
        if content := draft.open(settings.values, games, settings.place):
            _read_settings(draft, settings, settings_of(content))
            read = [_read_table(draft, table, files) for table in tables_of(content).values()]
            draft.warnings += _passed_over([path for path in files if path not in read])
    return draft


def _passed_over(files: Sequence[Path]) -> Iterator[str]:
    """Edits that were saved under another name would otherwise be lost without a word."""
    for path in files:
        if path.suffix.lower() in _WORKBOOK_ENDINGS:
            yield f"{path.name} was not read: a table must be saved as CSV."
        elif path.suffix.lower() == ".csv":
            yield f"{path.name} was not read."


def _read_settings(draft: Draft, settings: SettingsFile, fields: Mapping[str, Field]) -> None:
    given = settings.values.get("content", {})
    draft.check_fields(given, fields, partial(settings.place, "content"))
    for name, field in fields.items():
        place = settings.place("content", name)
        draft.places[field.attribute] = partial(_place_in_setting, place)
        if name in given:
            known = len(draft.mistakes)
            with draft.mistakes.at(place):
                plain = settings.plain(field.shape, given[name], ("content", name), draft.mistakes)
                if len(draft.mistakes) == known:
                    draft.values[name] = typed(field.shape, plain)


def _place_in_setting(place: Place, index: int | None, column: str | None) -> Place:
    return Place(place.file, place.row, f"{place.column}.{column}" if column else place.column)


def _read_table(draft: Draft, table: Field, files: Sequence[Path]) -> Path | None:
    """Gives the file that it read."""
    path = None
    with draft.mistakes.at(Place(f"{table.name}.csv")):
        path = _file_of(table, files)
    if path is None:
        return None
    with draft.mistakes.at(Place(path.name)):
        reader = TableReader(table.shape.parts[0], path.name, read_text(path))
        rows = reader.read()
        draft.mistakes += reader.mistakes
        draft.places[table.attribute] = partial(_place_in_table, path.name, list(rows))
        if not reader.mistakes:
            draft.values[table.name] = typed(table.shape, list(rows.values()))
    return path


def _file_of(table: Field, files: Sequence[Path]) -> Path:
    found = [
        path
        for path in files
        if folded(path.stem) == folded(table.name) and path.suffix.lower() in TABLE_ENDINGS
    ]
    if not found:
        raise Wrong("This file is missing. A table with no rows still needs its header.")
    if len(found) > 1:
        raise Wrong(f"{' and '.join(path.name for path in found)} both hold this table. Remove all but one.")
    return found[0]


def _place_in_table(file: str, rows: Sequence[int], index: int | None, column: str | None) -> Place:
    return Place(
        file, rows[index] if index is not None and index < len(rows) else None, column, in_table=True
    )
