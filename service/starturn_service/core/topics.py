"""Pub/sub between nodes: routes the messages of this node's one bus subscription to their listeners."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from enum import StrEnum

from starturn_adapters.ports import Bus, Listener
from starturn_adapters.records import Message

from .background import BatchSender, surviving


class TopicKind(StrEnum):
    """A topic is `kind:subject`. The subject is the id of a match, player or tournament, or empty."""

    ENTRIES = "entries"
    PRESENCE = "presence"
    PLAYER = "player"
    TOURNAMENT = "tournament"
    REVOKED = "revoked"
    CHAT = "chat"
    NOTARY = "notary"


class Topics:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._listeners: defaultdict[str, list[Listener]] = defaultdict(list)
        self._followers: Counter[str] = Counter()
        self.sender: BatchSender[Message] = BatchSender("publishing", bus.publish)

    async def run(self) -> None:
        await self._bus.listen(self)

    def connect(self, kind: TopicKind, listener: Listener) -> None:
        """The listener gets every followed topic of this kind, and is passed only the topic's subject."""
        self._listeners[kind].append(listener)

    def follow(self, kind: TopicKind, subject: str) -> None:
        topic = f"{kind}:{subject}"
        self._followers[topic] += 1
        if self._followers[topic] == 1:
            self._bus.follow(topic)

    def unfollow(self, kind: TopicKind, subject: str) -> None:
        topic = f"{kind}:{subject}"
        self._followers[topic] -= 1
        if not self._followers[topic]:
            del self._followers[topic]
            self._bus.unfollow(topic)

    def publish(self, kind: TopicKind, subject: str, data: bytes, key: Hashable = None) -> None:
        """Queues a message for other nodes. It replaces an unsent one with the same topic and key."""
        if not self._bus.is_alone(topic := f"{kind}:{subject}"):
            self.sender.put((topic, key), Message(topic, data, for_others=True))

    def is_alone(self, kind: TopicKind, subject: str) -> bool:
        """Whether `publish` would send nothing, so that the message need not be made."""
        return self._bus.is_alone(f"{kind}:{subject}")

    async def publish_now(self, kind: TopicKind, subject: str, data: bytes) -> None:
        with surviving("publishing"):
            await self._bus.publish([Message(f"{kind}:{subject}", data)])

    def hear(self, topic: str, data: bytes) -> None:
        kind, _, subject = topic.partition(":")
        with surviving("hearing", topic=topic):
            for listener in self._listeners[kind]:
                listener.hear(subject, data)

    def may_have_missed(self, topic: str) -> None:
        kind, _, subject = topic.partition(":")
        for listener in self._listeners[kind]:
            listener.may_have_missed(subject)
