"""Keeps watched matches in step with what other nodes commit."""

import asyncio
from contextlib import suppress

import msgspec

from starturn_domain.kernel import Value
from starturn_domain.match.aggregate import BrokenChain, Step

from ..core.background import Tasks, surviving
from ..core.topics import TopicKind, Topics
from .cache import MatchCache

MOST_MESSAGES = 256
# After Redis comes back, every watched match may have a gap at once.
GAPS_FILLED_AT_ONCE = 2


class EntryMessage(Value, array_like=True):
    """A committed entry on its way to other nodes."""

    seq: int
    link: bytes
    body: bytes


_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(EntryMessage).decode


class Relay:
    def __init__(self, topics: Topics, cache: MatchCache, tasks: Tasks) -> None:
        self._topics = topics
        self._cache = cache
        self._tasks = tasks
        self._backlogs: dict[str, list[EntryMessage | None]] = {}
        self._filling = asyncio.Semaphore(GAPS_FILLED_AT_ONCE)
        topics.connect(TopicKind.ENTRIES, self)

    def publish(self, step: Step) -> None:
        if not self._topics.is_alone(TopicKind.ENTRIES, step.after.id):
            self.publish_entry(step.after.id, EntryMessage(step.after.seq, step.after.link, step.body))

    def publish_entry(self, match_id: str, message: EntryMessage) -> None:
        self._topics.publish(TopicKind.ENTRIES, match_id, _encode(message), key=message.seq)

    def hear(self, match_id: str, data: bytes) -> None:
        if (known := self._cache.peek(match_id)) and known.seq < (message := _decode(data)).seq:
            self._enqueue(match_id, message)

    def may_have_missed(self, match_id: str) -> None:
        if self._cache.peek(match_id):
            self._enqueue(match_id, None)

    def _enqueue(self, match_id: str, message: EntryMessage | None) -> None:
        if match_id not in self._backlogs:
            self._backlogs[match_id] = []
            self._tasks.spawn(self._drain(match_id))
        backlog = self._backlogs[match_id]
        if len(backlog) < MOST_MESSAGES:
            backlog.append(message)
        else:
            # Drop the backlog, and read it from the log instead.
            backlog[:] = [None]

    async def _drain(self, match_id: str) -> None:
        try:
            with surviving("following", match=match_id):
                while messages := self._backlogs[match_id]:
                    self._backlogs[match_id] = []
                    if not await self._follow(match_id, messages):
                        async with self._filling:
                            await self._cache.current(match_id)
        finally:
            del self._backlogs[match_id]

    async def _follow(self, match_id: str, messages: list[EntryMessage | None]) -> bool:
        """False if there is a gap, which the log must fill. A message must extend the hash chain."""
        async with self._cache.locked(match_id) as slot:
            with suppress(BrokenChain):
                for message in messages:
                    if message is None:
                        return False
                    if message.seq > slot.match.seq:
                        self._cache.follow(slot, message.body, message.link)
                return True
        return False
