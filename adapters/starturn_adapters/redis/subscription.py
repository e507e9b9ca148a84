import asyncio
from collections import Counter
from collections.abc import Collection
from typing import Any

from redis import exceptions
from redis.asyncio.client import PubSub

from ..ports import Listener
from .topology import Cluster, Single

PING_SECONDS = 1
MOST_UNANSWERED_PINGS = 3


class Moved(Exception):
    """A channel may now be on another server. That calls for a new subscription, but is not an outage."""


def _refuse_to_reconnect(connection: object) -> None:
    """redis-py would reconnect in every task that uses the connection, and their reads would collide."""
    raise exceptions.ConnectionError("the subscriber's connection was closed")


class Subscription:
    """One connection's channels. It raises as soon as any of them may have stopped delivering."""

    def __init__(
        self, topology: Single | Cluster, pubsub: PubSub, prefix: str, listener: Listener, confirmed: set[str]
    ) -> None:
        pubsub.connection.redis_connect_func = _refuse_to_reconnect  # type: ignore[attr-defined]
        self._topology = topology
        self._pubsub = pubsub
        self._prefix = prefix
        self._listener = listener
        self._confirmed = confirmed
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
        """Detects a half-open connection. redis-py's own health check does not wait for its ping's answer.

        It counts pings, not seconds, so that a stall of this process is not taken for a failure of Redis.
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
                self._confirmed.add(channel)
                # Whatever was published before this, or while an earlier connection was down, is lost.
                self._listener.may_have_missed(topic)
            case "unsubscribe" | "sunsubscribe":
                if channel not in self._leaving:
                    raise Moved("a channel moved to another shard")
                self._confirmed.discard(channel)
                self._leaving[channel] -= 1
                if not self._leaving[channel]:
                    del self._leaving[channel]
