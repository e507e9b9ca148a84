import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from redis.asyncio import BlockingConnectionPool, Redis
from redis.exceptions import RedisError

from ..ports import CannotStart, Unavailable
from ..urls import address_of, one_line

TIMEOUT_SECONDS = 1
REST_SECONDS = 1
POOL_SIZE = 32


class Connection:
    """A client, and the key prefix of one deployment: channels ignore database numbers."""

    def __init__(self, client: Redis, deployment_id: str) -> None:
        self.client = client
        self.prefix = f"starturn:{deployment_id}:"
        self._resting_until = 0.0

    @contextmanager
    def guarded(self) -> Iterator[Redis]:
        """After a failure, calls fail at once for a moment rather than each waiting for its time-out."""
        if time.monotonic() < self._resting_until:
            raise Unavailable("Redis: resting after a failure")
        try:
            yield self.client
        except (RedisError, OSError) as error:
            self._resting_until = time.monotonic() + REST_SECONDS
            raise Unavailable(f"Redis: {one_line(error)}") from error


@asynccontextmanager
async def open_redis(url: str, deployment_id: str) -> AsyncIterator[Connection]:
    address = address_of(url, "Redis", ("redis", "rediss", "unix"))
    try:
        pool = BlockingConnectionPool.from_url(
            url,
            max_connections=POOL_SIZE,
            timeout=TIMEOUT_SECONDS,
            socket_timeout=TIMEOUT_SECONDS,
            socket_connect_timeout=TIMEOUT_SECONDS,
        )
        client = Redis.from_pool(pool)
        await client.ping()
    except (RedisError, OSError, ValueError, TypeError) as error:
        raise CannotStart(f"Cannot use Redis at {address}: {one_line(error)}") from error
    try:
        yield Connection(client, deployment_id)
    finally:
        await client.aclose()
