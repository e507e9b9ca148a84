from collections.abc import Awaitable, Callable
from contextlib import suppress

import msgspec

from starturn_adapters.ports import ReadModels, Unavailable

from .single_flight import SingleFlight

KEEP_MS = 1000


class ListCache:
    """Public lists as JSON, cached for a second. Requests that miss together at a node share one read."""

    def __init__(self, read_models: ReadModels) -> None:
        self._read_models = read_models
        self._flights: SingleFlight[bytes] = SingleFlight()

    async def get(self, name: str, read: Callable[[], Awaitable[object]]) -> bytes:
        return await self._flights.get(name, lambda: self._fetch(name, read))

    async def _fetch(self, name: str, read: Callable[[], Awaitable[object]]) -> bytes:
        with suppress(Unavailable):
            if copy := await self._read_models.copy(name):
                return copy
        body = msgspec.json.encode(await read())
        with suppress(Unavailable):
            await self._read_models.put_copy(name, body, KEEP_MS)
        return body
