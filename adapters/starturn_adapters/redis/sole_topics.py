"""Finds the topics that only this node follows, so that their messages need not be sent at all.

Redis's answer to a publish says whether anyone else heard it. After a no, the node stays silent on that topic
until another node announces that it has joined. It then answers that it has skipped messages, and the
newcomer reads what it missed from the store.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence

from ..ports import Listener, Unavailable
from ..records import Message
from .connection import RETRY_SECONDS

# No MessagePack or UTF-8 begins with this byte, so no other message can be taken for these.
JOINED, SKIPPED = b"\xc1joined", b"\xc1skipped"


class SoleTopics:
    """A listener that takes the announcements, and passes everything else on."""

    def __init__(self, listener: Listener) -> None:
        self.topics: set[str] = set()
        self.changes = 0
        """An answer from Redis is out of date if this has changed since the publish."""
        self._listener = listener
        self._unsent: set[Message] = set()
        self._wake = asyncio.Event()

    def add(self, topics: Iterable[str], changes: int) -> None:
        if changes == self.changes:
            self.topics.update(topics)

    def discard(self, topic: str) -> None:
        self.changes += 1
        self.topics.discard(topic)

    def hear(self, topic: str, data: bytes) -> None:
        if data == JOINED:
            self._end_silence(topic)
        elif data == SKIPPED:
            self._listener.may_have_missed(topic)
        else:
            if topic in self.topics:
                # A node of an earlier release joins without announcing it, but then reports its presence.
                self.discard(topic)
            self._listener.hear(topic, data)

    def may_have_missed(self, topic: str) -> None:
        self._end_silence(topic)
        self._announce(topic, JOINED)
        self._listener.may_have_missed(topic)

    async def keep_announcing(self, publish: Callable[[Sequence[Message]], Awaitable[None]]) -> None:
        while True:
            await self._wake.wait()
            self._wake.clear()
            messages, self._unsent = self._unsent, set()
            try:
                await publish(list(messages))
            except Unavailable:
                self._unsent |= messages
                self._wake.set()
                await asyncio.sleep(RETRY_SECONDS)

    def _end_silence(self, topic: str) -> None:
        if topic in self.topics:
            self._announce(topic, SKIPPED)
        self.discard(topic)

    def _announce(self, topic: str, data: bytes) -> None:
        self._unsent.add(Message(topic, data, for_others=True))
        self._wake.set()
