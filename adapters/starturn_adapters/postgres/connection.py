from __future__ import annotations

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import asyncpg

from ..migrations import pending_migrations
from ..ports import CannotStart, Store
from ..urls import address_of, one_line
from .pool import TIMEOUT_SECONDS, Pool
from .store import PostgresStore

POOL_SIZE = 10
_MIGRATION_LOCK = int.from_bytes(b"starturn")
_FAILURES = (OSError, ValueError, asyncpg.PostgresError, asyncpg.InterfaceError)


@asynccontextmanager
async def open_postgres(url: str, *, create: bool = True) -> AsyncIterator[Store]:
    with explained(url):
        async with migrated(url, create=create):
            pass
        pool = await asyncpg.create_pool(
            url,
            min_size=1,
            max_size=POOL_SIZE,
            timeout=TIMEOUT_SECONDS,
            command_timeout=TIMEOUT_SECONDS,
            reset=_keep_session,
        )
    try:
        yield PostgresStore(Pool(pool))
    finally:
        pool.terminate()


async def _keep_session(connection: object) -> None:
    """The store leaves nothing on a session, and asyncpg's own reset costs a round trip for each call."""


@contextmanager
def explained(url: str) -> Iterator[None]:
    address = address_of(url, "database", ("postgresql", "postgres"))
    try:
        yield
    except _FAILURES as error:
        raise CannotStart(f"Cannot use Postgres at {address}: {one_line(error)}") from error


@asynccontextmanager
async def migrated(url: str, *, create: bool) -> AsyncIterator[asyncpg.Connection[asyncpg.Record]]:
    """A transaction in which the schema is up to date. No node starts until it ends."""
    connection = await asyncpg.connect(url, timeout=TIMEOUT_SECONDS)
    try:
        if await connection.fetchval("SHOW synchronous_commit") == "off":
            raise CannotStart("Postgres has synchronous_commit off, so it could lose acknowledged moves.")
        if await connection.fetchval("SHOW server_encoding") not in ("UTF8", "SQL_ASCII"):
            raise CannotStart("The database's encoding must be UTF8, to hold names in any script.")
        if not create and await connection.fetchval("SELECT to_regclass('migrations')") is None:
            raise CannotStart("That database holds no Starturn store.")
        async with connection.transaction():
            await connection.execute("SELECT pg_advisory_xact_lock($1)", _MIGRATION_LOCK)
            await connection.execute("CREATE TABLE IF NOT EXISTS migrations (version integer PRIMARY KEY)")
            applied = [row[0] for row in await connection.fetch("SELECT version FROM migrations")]
            for migration in pending_migrations(__package__, applied):
                await connection.execute(migration.sql)
                await connection.execute("INSERT INTO migrations VALUES ($1)", migration.version)
            yield connection
    finally:
        await connection.close()
