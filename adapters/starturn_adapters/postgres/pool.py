from __future__ import annotations

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from typing import Any

import asyncpg
from asyncpg.pool import PoolConnectionProxy

from ..gate import Gate
from ..ports import Unavailable
from ..sql import Statement
from ..urls import one_line

TIMEOUT_SECONDS = 5
MOST_WAITING = 1024
# For the group commit and the readiness probe, which must not queue behind a crowd of reads.
RESERVED = 2
# A node that is frozen or cut off inside a transaction would otherwise keep its locks from all the others.
END_IF_ABANDONED = f"SET LOCAL idle_in_transaction_session_timeout = '{TIMEOUT_SECONDS}s'"

_OUTAGES = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.TransactionRollbackError,
    asyncpg.IdleInTransactionSessionTimeoutError,
    asyncpg.ReadOnlySQLTransactionError,
    asyncpg.ObjectNotInPrerequisiteStateError,
)


class Pool:
    """Runs each call as its own transaction, and raises `Unavailable` for an outage."""

    def __init__(self, pool: asyncpg.Pool[asyncpg.Record]) -> None:
        self._pool = pool
        at_once = max(1, pool.get_max_size() - RESERVED)
        self.gate = Gate("queries", at_once=at_once, most_waiting=MOST_WAITING, seconds=TIMEOUT_SECONDS)

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[PoolConnectionProxy[asyncpg.Record]]:
        try:
            async with self._pool.acquire(timeout=TIMEOUT_SECONDS) as connection:
                try:
                    yield connection
                except TimeoutError:
                    # Returning it to the pool would wait just as long again, for the query's cancellation.
                    connection.terminate()
                    raise
        except _OUTAGES as error:
            raise Unavailable(f"Postgres: {one_line(error)}") from error

    async def rows(self, query: str, *arguments: object) -> list[asyncpg.Record]:
        async with self.gate, self._connection() as connection:
            return await connection.fetch(query, *arguments)

    async def urgent_rows(self, query: str, *arguments: object) -> list[asyncpg.Record]:
        """Only for a caller that asks one thing at a time."""
        async with self._connection() as connection:
            return await connection.fetch(query, *arguments)

    async def atomically(self, *statements: Statement) -> bool:
        try:
            async with self.gate, self._connection() as connection, connection.transaction():
                await connection.execute(END_IF_ABANDONED)
                for query, arguments in statements:
                    await connection.execute(query, *arguments)
        except asyncpg.IntegrityConstraintViolationError:
            return False
        return True

    def among(self, placeholder: str) -> str:
        return f"= ANY({placeholder})"

    def array(self, texts: Collection[str]) -> object:
        return list(texts)

    async def value(self, query: str, *arguments: object) -> Any:
        rows = await self.rows(query, *arguments)
        return rows[0][0] if rows else None
