import asyncio
from collections import Counter
from collections.abc import Collection
from typing import Any

from redis.asyncio.client import PubSub

from ..ports import Listener
from .topology import Cluster, Single

PING_SECONDS = 1
MOST_UNANSWERED_PINGS = 3


class Subscription:
    """One connection's channels. It raises as soon as it may have stopped hearing any of them."""

    def __init__(
        self, topology: Single | Cluster, pubsub: PubSub, prefix: str, listener: Listener, hearing: set[str]
    ) -> None:
        self._topology = topology
        self._pubsub = pubsub
        self._prefix = prefix
        self._listener = listener
        self._hearing = hearing
        self.channels: set[str] = set()
        self._leaving: Counter[str] = Counter()
        self._unanswered = 0

    async def add(self, channels: Collection[str]) -> None:
        if channels:
            self.channels.update(channels)
            await self._topology.subscribe(self._pubsub, channels)

    async def remove(self, channels: Collection[str]) -> None:
        if channels:
            self.channels.difference_update(channels)
            self._leaving.update(channels)
            await self._topology.unsubscribe(self._pubsub, channels)

    async def keep_alive(self) -> None:
        """A half-open connection looks like a quiet one, and redis-py's own pings await no answer.

        Counting pings rather than seconds keeps a stall of this process from being blamed on Redis.
        """
        while self._unanswered < MOST_UNANSWERED_PINGS:
            self._unanswered += 1
            await self._pubsub.ping()
            await asyncio.sleep(PING_SECONDS)
        raise ConnectionError(f"{MOST_UNANSWERED_PINGS} pings went unanswered")

    async def receive(self) -> None:
        while True:
            message = await self._pubsub.get_message(timeout=None)
            self._unanswered = 0
            if message and message["channel"]:
                self._deliver(message)

    def _deliver(self, message: dict[str, Any]) -> None:
        channel = message["channel"].decode()
        topic = channel.removeprefix(self._prefix)
        match message["type"]:
            case "message" | "smessage":
                self._listener.hear(topic, message["data"])
            case "subscribe" | "ssubscribe":
                self._hearing.add(channel)
                # redis-py can reconnect and resubscribe without raising, so any confirmation may hide a gap.
                self._listener.may_have_missed(topic)
            case "unsubscribe" | "sunsubscribe":
                if channel not in self._leaving:
                    raise ConnectionError("a channel moved to another shard")
                self._hearing.discard(channel)
                self._leaving[channel] -= 1
                if not self._leaving[channel]:
                    del self._leaving[channel]
