from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import asyncpg

from ..migrations import pending_migrations
from ..ports import CannotStart, Store
from ..urls import address_of, one_line
from .store import TIMEOUT_SECONDS, PostgresStore

POOL_SIZE = 10
_MIGRATION_LOCK = int.from_bytes(b"starturn")
_FAILURES = (OSError, ValueError, asyncpg.PostgresError, asyncpg.InterfaceError)


@asynccontextmanager
async def open_postgres(url: str) -> AsyncIterator[Store]:
    address = address_of(url, "database", ("postgresql", "postgres"))
    try:
        await _prepare(url)
        pool = await asyncpg.create_pool(
            url,
            min_size=1,
            max_size=POOL_SIZE,
            timeout=TIMEOUT_SECONDS,
            command_timeout=TIMEOUT_SECONDS,
            reset=_keep_session,
        )
    except _FAILURES as error:
        raise CannotStart(f"Cannot use Postgres at {address}: {one_line(error)}") from error
    try:
        yield PostgresStore(pool)
    finally:
        pool.terminate()


async def _keep_session(connection: object) -> None:
    """The store leaves nothing on a session, and asyncpg's own reset costs a round trip for each call."""


async def _prepare(url: str) -> None:
    connection = await asyncpg.connect(url, timeout=TIMEOUT_SECONDS)
    try:
        if await connection.fetchval("SHOW synchronous_commit") == "off":
            raise CannotStart("Postgres has synchronous_commit off, so it could lose acknowledged moves.")
        if await connection.fetchval("SHOW server_encoding") not in ("UTF8", "SQL_ASCII"):
            raise CannotStart("The database's encoding must be UTF8, to hold names in any script.")
        async with connection.transaction():
            await connection.execute("SELECT pg_advisory_xact_lock($1)", _MIGRATION_LOCK)
            await connection.execute("CREATE TABLE IF NOT EXISTS migrations (version integer PRIMARY KEY)")
            applied = [row[0] for row in await connection.fetch("SELECT version FROM migrations")]
            for migration in pending_migrations(__package__, applied):
                await connection.execute(migration.sql)
                await connection.execute("INSERT INTO migrations VALUES ($1)", migration.version)
    finally:
        await connection.close()
