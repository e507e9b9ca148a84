import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from contextvars import Context

import structlog
from redis.asyncio import Redis, RedisCluster

from ..cancelling import cancel_all
from ..ports import CannotStart, LoggedOutage
from .failures import FAILURES, TIMEOUTS, cause_of, is_outage, with_advice
from .probes import probe_calls, probe_subscribing
from .topology import Cluster, Single, open_topology
from .url import RedisUrl, read_url

log = structlog.get_logger()

POOL_SIZE = 32
RETRY_SECONDS = 1
# The timeout of a whole call, including its wait for a connection and a cluster's redirections.
CALL_SECONDS = 3
# Longer, as it opens connections, and may first have to pass over servers that are down.
PROBE_SECONDS = 5
_FAILURES_AT_START = (*FAILURES, ValueError, TypeError)


class Connection:
    """A client behind a circuit breaker. In an outage, calls fail at once while a task reconnects."""

    def __init__(self, topology: Single | Cluster, deployment_id: str, pool_size: int) -> None:
        self.topology = topology
        self.client = topology.client
        # A database number would not separate deployments, as all databases share their channels.
        self.prefix = f"starturn:{deployment_id}:"
        self.working = asyncio.Event()
        self.working.set()
        self.may_have_moved = False
        """Set by a failure that a failover could explain. The subscriber clears it, and reconnects."""
        self._cause = ""
        self._logged: set[str] = set()
        self._recovery: list[asyncio.Task[None]] = []
        # Callers wait here, because redis-py raises when its pool is full.
        self._pool_slots = asyncio.Semaphore(pool_size)

    @asynccontextmanager
    async def guarded(self) -> AsyncIterator[Redis | RedisCluster]:
        """Raises `Unavailable` for an outage. The error of a mistaken call passes through."""
        try:
            async with asyncio.timeout(CALL_SECONDS), self._pool_slots:
                self._require_working()
                yield self.client
        except FAILURES as error:
            if is_outage(error):
                raise self.fail(error) from error
            # The call is at fault only if a sound one succeeds.
            await self.ping()
            raise

    async def ping(self) -> None:
        try:
            async with asyncio.timeout(CALL_SECONDS), self._pool_slots:
                self._require_working()
                await probe_calls(self.topology, self.prefix)
        except FAILURES as error:
            raise self.fail(error) from error

    def _require_working(self) -> None:
        if not self.working.is_set():
            raise LoggedOutage(f"Redis: {self._cause}")

    def fail(self, error: Exception) -> LoggedOutage:
        """Opens the breaker. Gives the exception for the caller to raise."""
        # A call that was under way may know more: a lost right first shows as a closed subscriber.
        self._note(error)
        if self.working.is_set():
            self.working.clear()
            self._recovery = [asyncio.create_task(self._recover(), context=Context())]
        return LoggedOutage(f"Redis: {cause_of(error)}")

    def _note(self, error: Exception) -> None:
        self._cause = cause_of(error)
        if self._cause not in self._logged:
            self._logged.add(self._cause)
            if isinstance(error, FAILURES):
                log.warning("redis unavailable", error=self._cause)
            else:
                log.error("reconnecting to redis failed", exc_info=error)
        # An overloaded node has timeouts too, and subscribing again makes it reread every watched match.
        if not isinstance(error, TIMEOUTS):
            self.may_have_moved = True

    async def _recover(self) -> None:
        while not self.working.is_set():
            await asyncio.sleep(RETRY_SECONDS)
            try:
                # After a failover, open connections may still lead to the old primary.
                with suppress(*TIMEOUTS):
                    await self.topology.drop_connections()
                await self.probe()
            except Exception as error:
                self._note(error)
            else:
                self._logged.clear()
                self.working.set()
                log.info("redis is back")

    async def probe(self) -> None:
        """Raises unless Redis can do everything that a node needs."""
        for probe in (probe_calls, probe_subscribing):
            async with asyncio.timeout(PROBE_SECONDS):
                await probe(self.topology, self.prefix)

    async def close(self) -> None:
        await cancel_all(self._recovery)


@asynccontextmanager
async def open_redis(url: str, deployment_id: str) -> AsyncIterator[Connection]:
    target = read_url(url)
    async with AsyncExitStack() as stack:
        try:
            connection = await _connect(target, deployment_id, stack)
        except _FAILURES_AT_START as error:
            cause = with_advice(cause_of(error), tls=target.tls)
            raise CannotStart(f"Cannot use Redis at {target.address}: {cause}") from error
        stack.push_async_callback(connection.close)
        yield connection


async def _connect(url: RedisUrl, deployment_id: str, stack: AsyncExitStack) -> Connection:
    async def attempt() -> Connection:
        pool_size = min(POOL_SIZE, url.options.get("max_connections") or POOL_SIZE)
        connection = Connection(await open_topology(url, stack), deployment_id, pool_size)
        await connection.probe()
        return connection

    # On a machine that is busy starting workers, one late answer should not stop the node.
    with suppress(*TIMEOUTS):
        return await attempt()
    return await attempt()
