import asyncio
from collections.abc import Sequence
from typing import Any

import msgspec
import structlog
from redis.asyncio.client import PubSub
from redis.exceptions import RedisError

from ..ports import Listener
from ..records import Bulletin
from ..urls import one_line
from .connection import REST_SECONDS, Connection

log = structlog.get_logger()

_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(Bulletin).decode


class RedisBus:
    """A channel for each match, and one subscriber for the whole process."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._prefix = f"{connection.prefix}entries:"
        self._wanted: set[str] = set()
        self._changed: set[str] = set()
        self._wake = asyncio.Event()

    async def publish(self, bulletins: Sequence[Bulletin]) -> None:
        with self._connection.guarded() as redis:
            pipeline = redis.pipeline(transaction=False)
            for bulletin in bulletins:
                pipeline.publish(self._prefix + bulletin.match, _encode(bulletin))
            await pipeline.execute()

    def follow(self, match_id: str) -> None:
        self._wanted.add(match_id)
        self._note_change(match_id)

    def unfollow(self, match_id: str) -> None:
        self._wanted.discard(match_id)
        self._note_change(match_id)

    def _note_change(self, match_id: str) -> None:
        self._changed.add(match_id)
        self._wake.set()

    async def listen(self, listener: Listener) -> None:
        while True:
            self._changed = set(self._wanted)
            try:
                async with self._connection.client.pubsub() as pubsub, asyncio.TaskGroup() as tasks:
                    # Subscribing to the bare prefix keeps the connection open while no match is followed.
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
                await pubsub.subscribe(*(self._prefix + match_id for match_id in added))
            if removed:
                await pubsub.unsubscribe(*(self._prefix + match_id for match_id in removed))
            await self._wake.wait()

    async def _receive(self, pubsub: PubSub, listener: Listener) -> None:
        while True:
            if message := await pubsub.get_message(timeout=None):
                self._deliver(message, listener)

    def _deliver(self, message: dict[str, Any], listener: Listener) -> None:
        if message["type"] == "message":
            try:
                listener.hear(_decode(message["data"]))
            except msgspec.DecodeError:
                log.warning("unreadable bulletin ignored")
        # redis-py can reconnect and resubscribe without raising, so every confirmation may hide a gap.
        elif message["type"] == "subscribe" and (
            match_id := message["channel"].decode()[len(self._prefix) :]
        ):
            listener.may_have_missed(match_id)
