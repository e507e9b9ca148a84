"""Pub/sub over one Redis server or a cluster.

redis-py 8.2's `ClusterPubSub` is not used, for two reasons. It polls the shards in turn: on three local
shards, the median of 150 deliveries took 28 ms with a 100 ms poll, and 1 ms with a 3 ms poll that used 13% of
a core while idle. With a reader for each shard, as here, it took under 1 ms and 0.1%. It also cannot tell a
frozen shard from a quiet one, which `Subscription.keep_alive` does.
"""

import asyncio
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack

import structlog
from redis.exceptions import MovedError

from ..cancelling import run_until_one_fails
from ..ports import Listener
from ..records import Message
from ..urls import one_line
from .connection import RETRY_SECONDS, Connection
from .echo import Echo
from .failures import FAILURES
from .sole_topics import SoleTopics
from .subscription import Moved, Subscription
from .topology import Publication

log = structlog.get_logger()


class RedisBus:
    """Each topic is a channel. The process has one subscriber connection to each shard."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._topology = connection.topology
        self._prefix = f"{connection.prefix}bus:"
        self._wanted: set[str] = set()
        self._changed: set[str] = set()
        self._confirmed: set[str] = set()
        """The channels whose subscription Redis has confirmed."""
        self._sole: SoleTopics | None = None
        self._wake = asyncio.Event()

    def is_alone(self, topic: str) -> bool:
        return (
            self._sole is not None and topic in self._sole.topics and self._prefix + topic in self._confirmed
        )

    async def publish(self, messages: Sequence[Message]) -> None:
        sole, batch = self._sole, [self._addressed(message) for message in messages]
        changes = sole.changes if sole else 0
        async with self._connection.guarded():
            unheard = await self._topology.publish(batch)
        if sole:
            # A node that does not follow a topic would not hear that another has joined it.
            followed = (index for index in unheard if batch[index][1] and batch[index][0] in self._wanted)
            sole.add((messages[index].topic for index in followed), changes)

    def _addressed(self, message: Message) -> Publication:
        channel = self._prefix + message.topic
        return channel, int(message.for_others and channel in self._confirmed), message.data

    def follow(self, topic: str) -> None:
        self._wanted.add(self._prefix + topic)
        self._note_change(topic)

    def unfollow(self, topic: str) -> None:
        self._wanted.discard(self._prefix + topic)
        self._confirmed.discard(self._prefix + topic)
        if self._sole:
            self._sole.discard(topic)
        self._note_change(topic)

    def _note_change(self, topic: str) -> None:
        self._changed.add(self._prefix + topic)
        self._wake.set()

    async def listen(self, listener: Listener) -> None:
        while True:
            await self._connection.working.wait()
            self._connection.may_have_moved = False
            try:
                await self._listen_until_lost(Echo(listener))
            except (Moved, MovedError) as move:
                if not self._connection.may_have_moved:
                    log.info("redis subscription moved", reason=one_line(move))
            except FAILURES as error:
                self._connection.fail(error)
            self._confirmed.clear()
            await asyncio.sleep(RETRY_SECONDS)

    async def _listen_until_lost(self, echo: Echo) -> None:
        """Any error reconnects to every shard, since its cause may be a failover or a resharding."""
        async with AsyncExitStack() as stack:
            shards, sole = {}, SoleTopics(echo)
            self._sole = sole
            for name, pubsub in (await self._topology.shards()).items():
                await stack.enter_async_context(pubsub)
                await pubsub.connect()  # type: ignore[no-untyped-call]
                shards[name] = Subscription(self._topology, pubsub, self._prefix, sole, self._confirmed)
            self._changed = set(self._wanted)
            self.follow(echo.topic)
            stack.callback(self.unfollow, echo.topic)
            await run_until_one_fails(
                self._keep_subscribed(shards),
                self._leave_old_primaries(shards),
                echo.keep_checking(self.publish),
                sole.keep_announcing(self.publish),
                *(subscription.receive() for subscription in shards.values()),
                *(subscription.keep_alive() for subscription in shards.values()),
            )

    async def _leave_old_primaries(self, shards: Mapping[str, Subscription]) -> None:
        """A demoted server keeps its subscribers, so only other calls can reveal a failover."""
        while True:
            await asyncio.sleep(RETRY_SECONDS)
            if self._connection.may_have_moved or self._topology.primaries() != shards.keys():
                raise Moved("the primaries may have changed")

    async def _keep_subscribed(self, shards: Mapping[str, Subscription]) -> None:
        while True:
            changed, self._changed = self._changed, set()
            self._wake.clear()
            added, removed = defaultdict(list), changed - self._wanted
            for channel in changed & self._wanted:
                added[self._topology.shard_of(channel)].append(channel)
            if added.keys() - shards.keys():
                raise Moved("the cluster has a new primary")
            for name, subscription in shards.items():
                await subscription.add(added[name])
                await subscription.remove(removed & subscription.channels)
            await self._wake.wait()
