"""Copies a whole store from SQLite to Postgres, table by table. The two schemas have the same columns."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from .embedded.database import file_in, migrate
from .ports import CannotStart
from .postgres.connection import explained, migrated
from .urls import one_line

_ROWS_AT_ONCE = 5000
# Each engine numbers these in its own way.
_LEFT_BEHIND = ("migrations", "changes")
_CONVERSIONS: dict[str, Callable[[Any], Any]] = {"ARRAY": json.loads, "boolean": bool}
_COLUMNS = """
SELECT column_name, data_type FROM information_schema.columns
WHERE table_schema = current_schema() AND table_name = $1
"""


async def copy_store(directory: Path, url: str, progress: Callable[[int, int], None]) -> dict[str, int]:
    """Copies in one transaction, and returns each table's row count. Calls `progress(done, total)`."""
    with _alone_in(directory) as source, explained(url):
        counts = {
            table: source.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in _tables(source)
        }
        async with migrated(url, create=True) as target:
            # The idle time-out is meant for frozen nodes. Here it could fire while a slow disk is being read.
            await target.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
            for table in counts:
                if await target.fetchval(f"SELECT EXISTS (SELECT FROM {table})"):
                    raise CannotStart("That database already holds a Starturn store. Copy into an empty one.")
            done = 0
            for table in counts:
                types = {row[0]: row[1] for row in await target.fetch(_COLUMNS, table)}
                if table == "outbox":
                    # Triggers have taken the copied matches and ratings for new ones.
                    await target.execute("DELETE FROM outbox")
                for rows in _batches(source, table, types):
                    await target.copy_records_to_table(table, columns=list(types), records=rows)
                    done += len(rows)
                    progress(done, sum(counts.values()))
    return counts


@contextmanager
def _alone_in(directory: Path) -> Iterator[sqlite3.Connection]:
    """Locks the file. That fails while a node has it open, since the copy would miss later moves."""
    try:
        path = file_in(directory, create=False)
        with closing(sqlite3.connect(path, timeout=1, isolation_level=None)) as source:
            source.execute("PRAGMA locking_mode = EXCLUSIVE")
            source.execute("BEGIN EXCLUSIVE")
            # Migrate an older file only for the copy. This transaction is never committed.
            migrate(source)
            yield source
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            raise CannotStart(f"The store in {directory} is in use. Stop its server first.") from error
        raise CannotStart(f"Cannot read the store in {directory}: {one_line(error)}") from error


def _tables(source: sqlite3.Connection) -> list[str]:
    """In the order of their creation, so that a row comes after those that it refers to."""
    tables = source.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rowid")
    return [name for (name,) in tables if name not in _LEFT_BEHIND and not name.startswith("sqlite_")]


def _batches(
    source: sqlite3.Connection, table: str, types: dict[str, str]
) -> Iterator[list[tuple[Any, ...]]]:
    conversions = [_CONVERSIONS.get(kind) for kind in types.values()]
    cursor = source.execute(f"SELECT {', '.join(types)} FROM {table}")
    while rows := cursor.fetchmany(_ROWS_AT_ONCE):
        yield [
            tuple(
                convert(value) if convert else value for convert, value in zip(conversions, row, strict=True)
            )
            for row in rows
        ]
