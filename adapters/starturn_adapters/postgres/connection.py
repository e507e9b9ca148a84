from __future__ import annotations

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import asyncpg
import structlog

from ..migrations import pending_migrations
from ..ports import CannotStart
from ..store import Store
from ..urls import address_of, one_line
from . import sessions
from .hosts import FAILURES, CannotConnect, Hosts, Session
from .log_writer import PostgresLogWriter
from .pool import Pool
from .session_pool import SessionPool
from .url import NO_CHANNEL_BINDING, read_url

log = structlog.get_logger()

OLDEST_VERSION = 13
_PREPARED_STATEMENTS = 100
_MIGRATION_LOCK = int.from_bytes(b"starturn")


@asynccontextmanager
async def open_postgres(url: str, *, create: bool = True) -> AsyncIterator[Store]:
    with explained(url):
        wanted = read_url(url)
        async with migrated(url, create=create) as connection:
            direct = wanted.prepared is not False and await _is_direct(connection)
    prepared = direct if wanted.prepared is None else wanted.prepared
    hosts = Hosts(wanted, sessions.TIMEOUT_SECONDS)

    async def connect() -> Session:
        session = await hosts.connect(
            command_timeout=sessions.TIMEOUT_SECONDS,
            statement_cache_size=_PREPARED_STATEMENTS if prepared else 0,
        )
        try:
            if direct:
                await session.execute(f"SET statement_timeout = {sessions.server_limit_ms()}")
            elif not prepared:
                await _learn_array_types(session)
        except BaseException:
            session.terminate()
            raise
        return session

    pool = SessionPool(connect)
    try:
        sql = Pool(sessions.Sessions(pool, behind_pooler=not direct), hosts)
        store = Store(sql, PostgresLogWriter(sql))
        try:
            yield store
        finally:
            await store.close()
    finally:
        pool.close()


async def _is_direct(connection: asyncpg.Connection[asyncpg.Record]) -> bool:
    """False behind a pooler, which reports a made-up process id when a client connects."""
    return bool(await connection.fetchval("SELECT pg_backend_pid()") == connection.get_server_pid())


async def _learn_array_types(connection: asyncpg.Connection[asyncpg.Record]) -> None:
    """Makes asyncpg look up the array types now, inside a transaction.

    asyncpg turns Postgres's JIT off for a look-up, but behind a pooler that setting lasts only for a
    transaction. With JIT on, the look-up is compiled, which occupies a session for about a second.
    """
    async with connection.transaction():
        await connection.fetch(
            "SELECT NULL::integer[], NULL::bigint[], NULL::bytea[], NULL::text[], NULL::appended[]"
        )


@contextmanager
def explained(url: str) -> Iterator[None]:
    address = address_of(url, "database", ("postgresql", "postgres"))
    try:
        yield
    except CannotConnect as error:
        raise CannotStart(f"Cannot use Postgres at {address}: {error.cause}") from error
    except FAILURES as error:
        raise CannotStart(f"Cannot use Postgres at {address}: {one_line(error)}") from error


@asynccontextmanager
async def migrated(url: str, *, create: bool) -> AsyncIterator[asyncpg.Connection[asyncpg.Record]]:
    """A transaction in which the schema is up to date. No node starts until it ends."""
    wanted = read_url(url)
    connection = await Hosts(wanted, sessions.TIMEOUT_SECONDS).connect(statement_cache_size=0)
    try:
        if wanted.wants_channel_binding:
            log.warning(f"the database's certificate was verified, since {NO_CHANNEL_BINDING}")
        if connection.get_server_version().major < OLDEST_VERSION:
            raise CannotStart(f"Postgres must be version {OLDEST_VERSION} or later. Nothing was changed.")
        if await connection.fetchval("SHOW server_encoding") not in ("UTF8", "SQL_ASCII"):
            raise CannotStart("The database's encoding must be UTF8, to hold names in any script.")
        if not create and await connection.fetchval("SELECT to_regclass('migrations')") is None:
            raise CannotStart("That database holds no Starturn store.")
        async with connection.transaction():
            await connection.execute(sessions.END_IF_ABANDONED)
            await connection.execute("SELECT pg_advisory_xact_lock($1)", _MIGRATION_LOCK)
            await connection.execute("CREATE TABLE IF NOT EXISTS migrations (version integer PRIMARY KEY)")
            applied = [row[0] for row in await connection.fetch("SELECT version FROM migrations")]
            for migration in pending_migrations(__package__, applied):
                await connection.execute(migration.sql)
                await connection.execute("INSERT INTO migrations VALUES ($1)", migration.version)
            yield connection
    finally:
        await connection.close()
