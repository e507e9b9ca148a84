"""Read models and fan-out for a single process."""

import asyncio
from collections import OrderedDict
from collections.abc import Sequence

from ..ports import Listener
from ..records import Bulletin, Projection

MOST_DOCUMENTS = 4096


class MemoryReadModels:
    def __init__(self) -> None:
        self._documents: OrderedDict[str, Projection] = OrderedDict()

    async def ping(self) -> None:
        pass

    async def put_documents(self, projections: Sequence[Projection]) -> None:
        for new in projections:
            old = self._documents.get(new.match)
            if old is None or old.seq <= new.seq:
                self._documents[new.match] = new
                self._documents.move_to_end(new.match)
        while len(self._documents) > MOST_DOCUMENTS:
            self._documents.popitem(last=False)

    async def document(self, match_id: str) -> Projection | None:
        return self._documents.get(match_id)

    async def drop_document(self, match_id: str) -> None:
        self._documents.pop(match_id, None)


class MemoryBus:
    def __init__(self) -> None:
        self._followed: set[str] = set()
        self._listener: Listener | None = None

    async def publish(self, bulletins: Sequence[Bulletin]) -> None:
        for bulletin in bulletins:
            if self._listener and bulletin.match in self._followed:
                self._listener.hear(bulletin)

    def follow(self, match_id: str) -> None:
        self._followed.add(match_id)
        if self._listener:
            self._listener.may_have_missed(match_id)

    def unfollow(self, match_id: str) -> None:
        self._followed.discard(match_id)

    async def listen(self, listener: Listener) -> None:
        self._listener = listener
        for match_id in self._followed:
            listener.may_have_missed(match_id)
        await asyncio.Future()
