import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class SingleFlight(Generic[T]):
    """Callers that want the same thing at the same time share one task, which has the first one's context."""

    def __init__(self) -> None:
        self._running: dict[str, asyncio.Task[T]] = {}

    async def get(self, key: str, work: Callable[[], Awaitable[T]]) -> T:
        if key not in self._running:
            self._running[key] = asyncio.create_task(self._run(key, work))
            self._running[key].add_done_callback(lambda done: done.cancelled() or done.exception())
        # Shielded, so that the others still get their answer if one request is cancelled.
        return await asyncio.shield(self._running[key])

    async def _run(self, key: str, work: Callable[[], Awaitable[T]]) -> T:
        try:
            return await work()
        finally:
            del self._running[key]
