import asyncio
from collections.abc import Awaitable, Callable, Hashable, Mapping
from typing import Generic, TypeAlias, TypeVar

from starturn_adapters.gate import Overloaded

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

LARGEST_BATCH = 512
MOST_WAITING = 1024
# A batch fills while the one before it is looked up, but a slow query must not hold up the others.
LONGEST_WAIT_SECONDS = 0.01

_Batch: TypeAlias = list[tuple[K, asyncio.Future[V | None]]]


class BatchedLookup(Generic[K, V]):
    """Look-ups that arrive together share one query.

    The query starts after each of them arrived, so every answer is as fresh as a query of its own would be.
    """

    def __init__(self, query: Callable[[set[K]], Awaitable[Mapping[K, V]]]) -> None:
        self._query = query
        self._waiting = 0
        self._filling: _Batch[K, V] | None = None
        self._running: set[asyncio.Task[None]] = set()
        self._latest: asyncio.Task[None] | None = None

    def get(self, key: K) -> asyncio.Future[V | None]:
        if self._waiting >= MOST_WAITING:
            raise Overloaded("Too many queries are waiting.")
        self._waiting += 1
        if self._filling is None or len(self._filling) >= LARGEST_BATCH:
            self._filling = []
            self._latest = asyncio.create_task(self._look_up(self._filling, self._latest))
            self._running.add(self._latest)
            self._latest.add_done_callback(self._running.discard)
        answer: asyncio.Future[V | None] = asyncio.get_running_loop().create_future()
        self._filling.append((key, answer))
        return answer

    async def _look_up(self, batch: _Batch[K, V], previous: asyncio.Task[None] | None) -> None:
        if previous and not previous.done():
            await asyncio.wait([previous], timeout=LONGEST_WAIT_SECONDS)
        if self._filling is batch:
            self._filling = None
        try:
            found = await self._query({key for key, _ in batch})
        except Exception as error:
            for _, answer in batch:
                if not answer.done():
                    answer.set_exception(error)
        else:
            for key, answer in batch:
                if not answer.done():
                    answer.set_result(found.get(key))
        finally:
            self._waiting -= len(batch)
