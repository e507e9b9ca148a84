"""SQLite as `Sql`. One thread writes and another reads, so that a read never waits for an fsync."""

import asyncio
import json
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from starturn_domain.kernel import Status

from ..migrations import pending_migrations
from ..ports import CannotStart, Damaged, Unavailable
from ..records import Search
from ..store.sql import Row, Statement
from .health import Health, outage_of

T = TypeVar("T")

BUSY_SECONDS = 5
# The columns that are arrays in Postgres, and JSON here.
_LISTS = frozenset({"players", "awaiting", "invited"})
_RARE_STATUSES = ((Status.OPEN,), (Status.RUNNING,))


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
        self._reader.row_factory = sqlite3.Row
        self._writing = ThreadPoolExecutor(1, "sqlite-write")
        self._reading = ThreadPoolExecutor(1, "sqlite-read")
        self._health = Health(path)

    async def fetch(self, shape: type[T], query: str, /, **arguments: object) -> list[T]:
        rows = await self._read(query, arguments)
        # Not strict, since SQLite gives a boolean as 0 or 1.
        return [msgspec.convert(_by_name(row), shape, strict=False) for row in rows]

    async def values(self, query: str, /, **arguments: object) -> list[Any]:
        return [row[0] for row in await self._read(query, arguments)]

    async def write(self, statement: Statement) -> bool:
        return await self.transaction(lambda db: run(db, statement))

    async def write_many(self, query: str, rows: Sequence[Row], key: Sequence[str]) -> None:
        await self.transaction(lambda db: db.executemany(query, map(_bound, rows)))

    async def atomically(self, *statements: Statement) -> bool:
        def run_all(db: sqlite3.Connection) -> bool:
            if changed := run(db, statements[0]):
                for statement in statements[1:]:
                    run(db, statement)
            return changed

        return await self.transaction(run_all)

    async def transaction(self, work: Callable[[sqlite3.Connection], T]) -> T:
        def in_transaction(db: sqlite3.Connection) -> T:
            # A deferred transaction that has read cannot wait for the write lock; it fails at once.
            db.execute("BEGIN IMMEDIATE")
            with db:
                return work(db)

        try:
            result = await _in_thread(self._writing, self._writer, in_transaction)
        except Unavailable as error:
            self._health.note(error, work, wrote=True)
            raise
        self._health.last_write_failed = None
        return result

    async def confirm(self) -> None:
        """SQLite shows a commit only once it is on the disk."""

    async def probe(self) -> None:
        """Waits its turn among the writes for as long as they succeed, since a busy node is not broken."""
        was_damaged = self._health.damaged
        checking = asyncio.create_task(_in_thread(self._writing, self._writer, self._health.check))
        checking.add_done_callback(lambda check: check.cancelled() or check.exception())
        try:
            while not (await asyncio.wait([checking], timeout=1))[0]:
                if cause := self._health.last_write_failed:
                    raise Unavailable(cause)
        finally:
            checking.cancel()
        checking.result()
        if was_damaged:
            await _in_thread(self._reading, self._reader, lambda db: db.execute("PRAGMA shrink_memory"))

    async def clock(self) -> None:
        return None

    def change_horizon(self) -> str:
        return "(SELECT coalesce(max(position), 0) + 1 FROM changes)"

    def among(self, item: str, items: str) -> str:
        value = "CASE type WHEN 'object' THEN from_hex(json_extract(value, '$.hex')) ELSE value END"
        return f"{item} IN (SELECT {value} FROM json_each({items}))"

    def search_source(self, search: Search) -> str:
        """SQLite has no planner statistics here, so name the index that is likely the most selective."""
        if search.player is not None:
            return "participants AS p CROSS JOIN matches AS m ON m.id = p.match_id"
        one_status = len(search.statuses) == 1
        usable = {
            "creator": search.creator is not None,
            "tag": search.tag is not None and search.statuses not in _RARE_STATUSES,
            "game_and_status": search.game is not None and one_status,
            "status": one_status,
            "game": search.game is not None,
            "date": True,
        }
        return f"matches AS m INDEXED BY matches_by_{next(filter(usable.get, usable))}"

    async def _read(self, query: str, arguments: Row) -> list[sqlite3.Row]:
        bound = _bound(arguments)

        def read(db: sqlite3.Connection) -> list[sqlite3.Row]:
            return db.execute(query, bound).fetchall()

        try:
            return await _in_thread(self._reading, self._reader, read)
        except Damaged as error:
            self._health.note(error, read, wrote=False)
            raise

    def close(self) -> None:
        self._reading.shutdown()
        self._writing.shutdown()
        self._reader.close()
        self._writer.close()


def run(db: sqlite3.Connection, statement: Statement) -> bool:
    """Whether the statement changed a row."""
    query, arguments = statement
    return db.execute(query, _bound(arguments)).rowcount > 0


def _bound(arguments: Row) -> dict[str, object]:
    return {
        name: json.dumps(value, default=_as_hex) if isinstance(value, (list, tuple)) else value
        for name, value in arguments.items()
    }


def _as_hex(blob: bytes) -> dict[str, str]:
    """JSON has no bytes. `among` decodes this form."""
    return {"hex": blob.hex()}


def _by_name(row: sqlite3.Row) -> dict[str, object]:
    return {name: json.loads(value) if name in _LISTS else value for name, value in dict(row).items()}


async def _in_thread(
    thread: ThreadPoolExecutor, db: sqlite3.Connection, work: Callable[[sqlite3.Connection], T]
) -> T:
    try:
        return await asyncio.get_running_loop().run_in_executor(thread, work, db)
    except sqlite3.Error as error:
        if outage := outage_of(error):
            raise outage from error
        raise


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    # SQLite has `unhex` only from version 3.41.
    connection.create_function("from_hex", 1, bytes.fromhex, deterministic=True)
    _use_wal(connection)
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS a plain fsync leaves the data in the drive's cache. Other systems ignore this.
    connection.execute("PRAGMA fullfsync = ON")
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
    """Splits a script into statements. `executescript` would commit first, and so release the lock."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
