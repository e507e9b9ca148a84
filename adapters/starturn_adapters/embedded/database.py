"""SQLite behind an async face: one thread writes and another reads, so that reads never wait for a sync."""

import asyncio
import json
import sqlite3
import time
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from ..migrations import pending_migrations
from ..ports import CannotStart, Unavailable
from ..sql import Statement

T = TypeVar("T")

BUSY_SECONDS = 5


def file_in(directory: Path, *, create: bool) -> Path:
    path = directory / "starturn.sqlite3"
    if not create and not path.exists():
        raise CannotStart(
            f"There is no Starturn store in {directory}. Name one with --data or --database-url."
        )
    return path


class Database:
    def __init__(self, path: Path) -> None:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # The file holds seeds and the signing key.
        path.touch(mode=0o600)
        self._writer, self._reader = _connect(path), _connect(path)
        self._writing = ThreadPoolExecutor(1, "sqlite-write")
        self._reading = ThreadPoolExecutor(1, "sqlite-read")

    async def read(self, query: str, *arguments: object) -> list[Any]:
        return await _run(self._reading, lambda: self._reader.execute(query, arguments).fetchall())

    async def write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Runs `work` in one transaction."""

        def transaction() -> T:
            # A deferred transaction that has read cannot wait for the write lock; it fails at once.
            self._writer.execute("BEGIN IMMEDIATE")
            with self._writer:
                return work(self._writer)

        return await _run(self._writing, transaction)

    async def rows(self, query: str, *arguments: object) -> list[Any]:
        return await self.read(_numbered(query), *arguments)

    async def atomically(self, *statements: Statement) -> bool:
        try:
            await self.write(lambda db: [db.execute(_numbered(sql), values) for sql, values in statements])
        except sqlite3.IntegrityError:
            return False
        return True

    def among(self, placeholder: str) -> str:
        return f"IN (SELECT value FROM json_each({placeholder}))"

    def array(self, texts: Collection[str]) -> object:
        return json.dumps(list(texts))

    def close(self) -> None:
        self._reading.shutdown()
        self._writing.shutdown()
        self._reader.close()
        self._writer.close()


def _numbered(query: str) -> str:
    """To SQLite, `$1` is a name."""
    return query.replace("$", "?")


async def _run(thread: ThreadPoolExecutor, call: Callable[[], T]) -> T:
    try:
        return await asyncio.get_running_loop().run_in_executor(thread, call)
    except sqlite3.OperationalError as error:
        raise Unavailable(f"SQLite: {error}") from error


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    _use_wal(connection)
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


def _use_wal(connection: sqlite3.Connection) -> None:
    """Changing the journal mode ignores the busy time-out, so two first starts at once need a retry."""
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)


def migrate(connection: sqlite3.Connection) -> None:
    connection.execute("CREATE TABLE IF NOT EXISTS migrations (version INTEGER PRIMARY KEY)")
    applied = [version for (version,) in connection.execute("SELECT version FROM migrations")]
    for migration in pending_migrations(__package__, applied):
        for statement in _statements(migration.sql):
            connection.execute(statement)
        connection.execute("INSERT INTO migrations VALUES (?)", (migration.version,))


def _statements(script: str) -> Iterator[str]:
    """`executescript` would commit first, and so give up the lock."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
