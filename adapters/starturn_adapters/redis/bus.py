import asyncio
from collections.abc import Sequence
from typing import Any

import structlog
from redis.asyncio.client import PubSub
from redis.exceptions import RedisError

from ..ports import Listener
from ..records import Message
from ..urls import one_line
from .connection import REST_SECONDS, Connection

log = structlog.get_logger()


class RedisBus:
    """A channel for each topic, and one subscriber for the whole process."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._prefix = f"{connection.prefix}bus:"
        self._wanted: set[str] = set()
        self._changed: set[str] = set()
        self._wake = asyncio.Event()

    async def publish(self, messages: Sequence[Message]) -> None:
        with self._connection.guarded() as redis:
            pipeline = redis.pipeline(transaction=False)
            for message in messages:
                pipeline.publish(self._prefix + message.topic, message.data)
            await pipeline.execute()

    def follow(self, topic: str) -> None:
        self._wanted.add(topic)
        self._note_change(topic)

    def unfollow(self, topic: str) -> None:
        self._wanted.discard(topic)
        self._note_change(topic)

    def _note_change(self, topic: str) -> None:
        self._changed.add(topic)
        self._wake.set()

    async def listen(self, listener: Listener) -> None:
        while True:
            self._changed = set(self._wanted)
            try:
                async with self._connection.client.pubsub() as pubsub, asyncio.TaskGroup() as tasks:
                    # Subscribing to the bare prefix keeps the connection open while no topic is followed.
                    await pubsub.subscribe(self._prefix)
                    tasks.create_task(self._keep_subscribed(pubsub))
                    tasks.create_task(self._receive(pubsub, listener))
            except* (RedisError, OSError) as errors:
                log.warning("redis subscription lost", error=one_line(errors.exceptions[0]))
            await asyncio.sleep(REST_SECONDS)

    async def _keep_subscribed(self, pubsub: PubSub) -> None:
        while True:
            changed, self._changed = self._changed, set()
            self._wake.clear()
            added, removed = changed & self._wanted, changed - self._wanted
            if added:
                await pubsub.subscribe(*(self._prefix + topic for topic in added))
            if removed:
                await pubsub.unsubscribe(*(self._prefix + topic for topic in removed))
            await self._wake.wait()

    async def _receive(self, pubsub: PubSub, listener: Listener) -> None:
        while True:
            if message := await pubsub.get_message(timeout=None):
                self._deliver(message, listener)

    def _deliver(self, message: dict[str, Any], listener: Listener) -> None:
        if message["type"] not in ("message", "subscribe"):
            return
        topic = message["channel"].decode()[len(self._prefix) :]
        if message["type"] == "message":
            listener.hear(topic, message["data"])
        elif topic:
            # redis-py can reconnect and resubscribe without raising, so every confirmation may hide a gap.
            listener.may_have_missed(topic)
