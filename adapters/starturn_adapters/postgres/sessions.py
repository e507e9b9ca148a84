"""Runs work on a pooled connection: under a time limit, and with each failure given its kind."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeAlias, TypeVar

import asyncpg

from ..ports import Damaged, Unavailable
from ..urls import one_line
from .hosts import FAILURES, Session
from .session_pool import SessionPool

T = TypeVar("T")

Work: TypeAlias = Callable[[Session], Awaitable[T]]

TIMEOUT_SECONDS = 5
# A node that is frozen or cut off inside a transaction would otherwise keep its locks from all the others.
END_IF_ABANDONED = f"SET LOCAL idle_in_transaction_session_timeout = '{TIMEOUT_SECONDS}s'"
# While the primary is read-only, look for another this often.
SEARCH_SECONDS = 1
DIAGNOSIS_SECONDS = 1

_NO_STANDBY = "Postgres: commits are waiting for a synchronous standby"
# Any role sees what its own sessions wait for, whereas pg_stat_replication needs a privilege.
_STANDBY_IS_LATE = """
SELECT EXISTS (
    SELECT FROM pg_stat_activity
    WHERE wait_event = 'SyncRep' AND query_start < now() - make_interval(secs => $1)
)
"""
_LOST = (
    OSError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.AdminShutdownError,
    asyncpg.CrashShutdownError,
)
_OUTAGES = (
    *_LOST,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.PostgresSystemError,
    asyncpg.TransactionRollbackError,
    asyncpg.IdleInTransactionSessionTimeoutError,
    asyncpg.ReadOnlySQLTransactionError,
    asyncpg.LockNotAvailableError,
    asyncpg.InsufficientPrivilegeError,
    asyncpg.InvalidCachedStatementError,
)


def server_limit_ms() -> int:
    """Shorter than the node's own wait, because a backend that the node abandons keeps waiting for its lock.

    Postgres stops this timer before it commits, so it never ends a wait for a synchronous standby.
    """
    return round(TIMEOUT_SECONDS * 800)


class Sessions:
    def __init__(self, pool: SessionPool, *, behind_pooler: bool) -> None:
        self._pool = pool
        # A pooler's sessions are shared, so there the time limit must be set in each transaction.
        self._behind_pooler = behind_pooler
        self._searched_at = -float("inf")
        self._commit_was_abandoned = False
        self._found_disk_full: Work[object] | None = None

    async def read(self, work: Work[T]) -> T:
        return await self._run(work, "COMMIT" if self._behind_pooler else None, may_cancel=True)

    async def write(self, work: Work[T], *, several: bool = False, limits_itself: bool = False) -> T:
        """Returns only if the commit has reached the synchronous standbys, if there are any."""
        if self._commit_was_abandoned:
            # Each further commit would leave one more backend waiting.
            await self._check_standby()
            self._commit_was_abandoned = False
        transaction = several or (self._behind_pooler and not limits_itself)
        try:
            return await self._run(work, "COMMIT" if transaction else None)
        except Unavailable as error:
            if isinstance(error.__cause__, asyncpg.DiskFullError):
                self._found_disk_full = work
            elif isinstance(error.__cause__, TimeoutError):
                self._commit_was_abandoned = True
                with suppress(TimeoutError):
                    async with asyncio.timeout(DIAGNOSIS_SECONDS):
                        await self._check_standby()
            raise

    async def check_disk(self) -> None:
        """Repeats the last write that found the disk full, and rolls it back.

        SQL cannot ask for the free space, and a smaller write may fit into a page that exists already.
        """
        if (work := self._found_disk_full) is None:
            return
        # Another error means that later writes have overtaken this one.
        with suppress(asyncpg.IntegrityConstraintViolationError):
            await self._run(work, "ROLLBACK")
        if self._found_disk_full is work:
            self._found_disk_full = None

    async def _check_standby(self) -> None:
        if await self.read(lambda connection: connection.fetchval(_STANDBY_IS_LATE, TIMEOUT_SECONDS / 2)):
            raise Unavailable(_NO_STANDBY)

    async def _run(self, work: Work[T], ending: str | None, *, may_cancel: bool = False) -> T:
        """With an `ending`, the work runs in a transaction that ends so."""
        connection = self._pool.take_idle() or await self._connect()
        try:
            result = await (_in_transaction(connection, work, ending) if ending else work(connection))
        except (asyncpg.DataCorruptedError, asyncpg.IndexCorruptedError) as error:
            raise Damaged(f"Postgres: the database is damaged: {one_line(error)}") from error
        except (*_OUTAGES, asyncpg.InterfaceError) as error:
            if not isinstance(error, _OUTAGES) and not connection.is_closed():
                raise
            raise self._outage(connection, error) from error
        except asyncio.CancelledError:
            if may_cancel and not connection.is_closed():
                await _finish_cancelling(connection)
            else:
                # This stops asyncpg's cancel request, which could end a commit's wait for a standby.
                connection.terminate()
            raise
        finally:
            skipped, connection.standby_was_skipped = connection.standby_was_skipped, False
            self._pool.give_back(connection)
        if skipped:
            raise Unavailable("Postgres: a commit's wait for a synchronous standby was cancelled")
        return result

    async def _connect(self) -> Session:
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                return await self._pool.open_new()
        except TimeoutError:
            raise Unavailable(f"Postgres: no connection within {TIMEOUT_SECONDS:g} s") from None
        except (*_OUTAGES, asyncpg.InterfaceError) as error:
            # asyncpg raises the last if the connection closed before the session was set up.
            raise Unavailable(f"Postgres: {one_line(error)}") from error

    def _outage(self, connection: Session, error: Exception) -> Unavailable:
        """If the server is gone or is no longer the primary, the other connections are useless too."""
        if isinstance(error, (*_LOST, asyncpg.InterfaceError)):
            connection.terminate()
            self._pool.expire()
        elif isinstance(error, asyncpg.ReadOnlySQLTransactionError):
            if time.monotonic() - self._searched_at >= SEARCH_SECONDS:
                self._searched_at = time.monotonic()
                self._pool.expire()
            return Unavailable(f"Postgres is read-only: {one_line(error)}")
        if isinstance(error, TimeoutError):
            return Unavailable(f"Postgres: no answer within {TIMEOUT_SECONDS:g} s")
        if isinstance(error, asyncpg.QueryCanceledError | asyncpg.LockNotAvailableError):
            return Unavailable(f"Postgres: a table is locked, or a query is slow: {one_line(error)}")
        return Unavailable(f"Postgres: {one_line(error)}")


async def _finish_cancelling(connection: Session) -> None:
    """Closing the connection would leave its query running. asyncpg's next one waits until it stops."""
    is_ready = False
    try:
        with suppress(*FAILURES):
            async with asyncio.timeout(DIAGNOSIS_SECONDS):
                await connection.execute("SELECT")
                is_ready = True
    finally:
        if not is_ready:
            connection.terminate()


async def _in_transaction(connection: Session, work: Work[T], ending: str) -> T:
    """asyncpg's own transactions cost one more round trip, and wait for a cancel request after a time-out."""
    try:
        await connection.execute(
            f"BEGIN; {END_IF_ABANDONED}; SET LOCAL statement_timeout = {server_limit_ms()}"
        )
        result = await work(connection)
        await connection.execute(ending)
    except asyncpg.PostgresError:
        if not connection.is_closed():
            await connection.execute("ROLLBACK")
        raise
    except BaseException:
        connection.terminate()
        raise
    return result
