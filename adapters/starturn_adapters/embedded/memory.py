"""Read models, rate limits and fan-out for a single process."""

import asyncio
import math
import time
from collections import OrderedDict
from collections.abc import Sequence

from ..ports import Listener
from ..records import Message, Projection, Rate

MOST_DOCUMENTS = 4096
MOST_COPIES = 256
MOST_BUCKETS = 100_000


class MemoryReadModels:
    def __init__(self) -> None:
        self._documents: OrderedDict[str, Projection] = OrderedDict()
        self._copies: OrderedDict[str, tuple[float, bytes]] = OrderedDict()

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

    async def with_documents(self, match_ids: Sequence[str]) -> list[str]:
        return [match_id for match_id in match_ids if match_id in self._documents]

    async def document(self, match_id: str) -> Projection | None:
        return self._documents.get(match_id)

    async def drop_document(self, match_id: str) -> None:
        self._documents.pop(match_id, None)

    async def put_copy(self, name: str, body: bytes, keep_ms: int) -> None:
        self._copies[name] = time.monotonic() + keep_ms / 1000, body
        self._copies.move_to_end(name)
        if len(self._copies) > MOST_COPIES:
            self._copies.popitem(last=False)

    async def copy(self, name: str) -> bytes | None:
        until, body = self._copies.get(name, (0, None))
        return body if time.monotonic() < until else None


class MemoryBuckets:
    """A bucket is one number: the time at which it will be full again."""

    def __init__(self) -> None:
        self._full_at: OrderedDict[str, float] = OrderedDict()

    async def spend(self, bucket: str, rate: Rate, cost: int) -> int:
        now = time.monotonic() * 1000
        owed = max(self._full_at.get(bucket, now) - now, 0) + cost * rate.every_ms
        if owed > rate.burst * rate.every_ms:
            return math.ceil(owed - rate.burst * rate.every_ms)
        self._full_at[bucket] = now + owed
        self._full_at.move_to_end(bucket)
        if len(self._full_at) > MOST_BUCKETS:
            self._full_at.popitem(last=False)
        return 0


class MemoryBus:
    def __init__(self) -> None:
        self._followed: set[str] = set()
        self._listener: Listener | None = None

    async def publish(self, messages: Sequence[Message]) -> None:
        for message in messages:
            if self._listener and message.topic in self._followed:
                self._listener.hear(message.topic, message.data)

    def is_alone(self, topic: str) -> bool:
        return True

    def follow(self, topic: str) -> None:
        self._followed.add(topic)
        if self._listener:
            self._listener.may_have_missed(topic)

    def unfollow(self, topic: str) -> None:
        self._followed.discard(topic)

    async def listen(self, listener: Listener) -> None:
        self._listener = listener
        for topic in list(self._followed):
            listener.may_have_missed(topic)
        await asyncio.Future()
