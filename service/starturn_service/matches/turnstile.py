import asyncio
import itertools


class Turnstile:
    """Lets one waiter through for each turn of the event loop, so that a crowd of bots cannot fill a turn."""

    def __init__(self) -> None:
        self._queue: asyncio.PriorityQueue[tuple[bool, int, asyncio.Future[None]]] = asyncio.PriorityQueue()
        self._tickets = itertools.count()

    def wait(self, *, urgent: bool) -> asyncio.Future[None]:
        turn: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._queue.put_nowait((not urgent, next(self._tickets), turn))
        return turn

    async def run(self) -> None:
        while True:
            _, _, turn = await self._queue.get()
            if not turn.cancelled():
                turn.set_result(None)
            await asyncio.sleep(0)
