import asyncio

from starturn_adapters.gate import Overloaded
from starturn_adapters.ports import Damaged, Unavailable
from starturn_adapters.records import Append, Appended
from starturn_adapters.store import Store

from ..core import metrics

COMMITTER = "committer"
"""The name of its background worker."""
WHOLE_BATCH = 64
LARGEST_BATCH = 512
MOST_WAITING = 2048

_Waiter = tuple[Append, asyncio.Future[Appended]]


class Committer:
    """Group commit with no timer: entries that arrive during one write go into the next."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: list[_Waiter] = []
        self._wake = asyncio.Event()

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    def append(self, entry: Append) -> asyncio.Future[Appended]:
        """Resolves once the entry is durable, or the store has left it out."""
        if len(self._waiting) >= MOST_WAITING:
            raise Overloaded("Too many commands are waiting to be written.")
        outcome: asyncio.Future[Appended] = asyncio.get_running_loop().create_future()
        self._waiting.append((entry, outcome))
        self._wake.set()
        return outcome

    async def run(self) -> None:
        while True:
            await self._wake.wait()
            # Split a long queue, so that the store writes one half while the node pushes the other.
            size = min(LARGEST_BATCH, max(WHOLE_BATCH, len(self._waiting) // 2))
            batch, self._waiting = self._waiting[:size], self._waiting[size:]
            if not self._waiting:
                self._wake.clear()
            if batch := [waiter for waiter in batch if not waiter[1].cancelled()]:
                metrics.commit_batch_size.observe(len(batch))
                await self._commit(batch)

    async def _commit(self, batch: list[_Waiter]) -> None:
        try:
            written = await self._store.writer.append([entry for entry, _ in batch])
        except Exception as error:
            await self._recover(batch, error)
            return
        for (_, outcome), was_written in zip(batch, written, strict=True):
            if not outcome.done():
                outcome.set_result(was_written)

    async def _recover(self, batch: list[_Waiter], error: Exception) -> None:
        if len(batch) > 1 and (isinstance(error, Damaged) or not isinstance(error, Unavailable)):
            # One bad entry fails the whole batch. Halve the batch until that entry fails alone.
            await self._commit(batch[: len(batch) // 2])
            await self._commit(batch[len(batch) // 2 :])
            return
        for _, outcome in batch:
            if not outcome.done():
                outcome.set_exception(error)
