"""Shares the node's one subscription among the parts that talk to other nodes."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from enum import StrEnum

from starturn_adapters.ports import Bus, Listener
from starturn_adapters.records import Message

from .background import Outbox, surviving


class Line(StrEnum):
    """A topic is a line and a subject: a match's id, a player's id, or nothing."""

    ENTRIES = "entries"
    PRESENCE = "presence"
    PLAYER = "player"
    REVOKED = "revoked"


class Switchboard:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._listeners: defaultdict[str, list[Listener]] = defaultdict(list)
        self._followers: Counter[str] = Counter()
        self.outbox: Outbox[Message] = Outbox("publishing", bus.publish)

    async def run(self) -> None:
        await self._bus.listen(self)

    def connect(self, line: Line, listener: Listener) -> None:
        """The listener is told the subject in place of the topic, whoever follows it."""
        self._listeners[line].append(listener)

    def follow(self, line: Line, subject: str) -> None:
        topic = f"{line}:{subject}"
        self._followers[topic] += 1
        if self._followers[topic] == 1:
            self._bus.follow(topic)

    def unfollow(self, line: Line, subject: str) -> None:
        topic = f"{line}:{subject}"
        self._followers[topic] -= 1
        if not self._followers[topic]:
            del self._followers[topic]
            self._bus.unfollow(topic)

    def publish(self, line: Line, subject: str, data: bytes, key: Hashable = None) -> None:
        """For other nodes. It replaces an unsent message on the same topic with the same key."""
        topic = f"{line}:{subject}"
        self.outbox.put((topic, key), Message(topic, data, for_others=True))

    async def publish_now(self, line: Line, subject: str, data: bytes) -> None:
        with surviving("publishing"):
            await self._bus.publish([Message(f"{line}:{subject}", data)])

    def hear(self, topic: str, data: bytes) -> None:
        line, _, subject = topic.partition(":")
        with surviving("hearing", topic=topic):
            for listener in self._listeners[line]:
                listener.hear(subject, data)

    def may_have_missed(self, topic: str) -> None:
        line, _, subject = topic.partition(":")
        for listener in self._listeners[line]:
            listener.may_have_missed(subject)
