from __future__ import annotations

from typing import Any

import asyncpg

from ..ports import Unavailable
from ..urls import one_line

TIMEOUT_SECONDS = 5

_OUTAGES = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.TransactionRollbackError,
    asyncpg.ReadOnlySQLTransactionError,
    asyncpg.ObjectNotInPrerequisiteStateError,
)


class Pool:
    """Runs each statement as its own transaction, and raises `Unavailable` for an outage."""

    def __init__(self, pool: asyncpg.Pool[asyncpg.Record]) -> None:
        self._pool = pool

    async def rows(self, query: str, *arguments: object) -> list[asyncpg.Record]:
        try:
            async with self._pool.acquire(timeout=TIMEOUT_SECONDS) as connection:
                try:
                    return await connection.fetch(query, *arguments)
                except TimeoutError:
                    # Returning it to the pool would wait just as long again, for the query's cancellation.
                    connection.terminate()
                    raise
        except _OUTAGES as error:
            raise Unavailable(f"Postgres: {one_line(error)}") from error

    async def value(self, query: str, *arguments: object) -> Any:
        rows = await self.rows(query, *arguments)
        return rows[0][0] if rows else None
