"""All that differs between one Redis server, a primary that Sentinels name, and a Redis Cluster."""

import struct
from collections.abc import Callable, Collection, Sequence
from contextlib import AsyncExitStack, suppress
from functools import partial
from typing import Any, TypeAlias

from redis.asyncio import ConnectionPool, Redis, RedisCluster, SSLConnection
from redis.asyncio.client import PubSub
from redis.asyncio.cluster import ClusterNode, ClusterPipeline
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisClusterException, RedisError, ResponseError

from .sentinel import Sentinels
from .url import RedisUrl

# Enough names that every shard of a cluster is all but sure to hold one.
_NAMES_TRIED = 256

Publication: TypeAlias = tuple[str, int, bytes]
"""A channel, how many subscribers do not need the message (1 for the sender, or 0), and the data."""
KeyedCall: TypeAlias = tuple[str, bytes]
"""A key, and a script's argument for it."""

# The whole batch is one argument, as redis-py is slow to pack many. The script skips a message whose only
# subscriber is its sender, as when all of a match's sockets are on one node.
_SIZES = struct.Struct(">BII")
_PUBLISH = """
local batch, at, index, unheard = ARGV[1], 1, 0, {}
while at <= #batch do
    local idle, channel_size, data_size, channel_at = struct.unpack('>BI4I4', batch, at)
    local data_at = channel_at + channel_size
    local channel = batch:sub(channel_at, data_at - 1)
    at = data_at + data_size
    if redis.call('PUBSUB', 'NUMSUB', channel)[2] > idle then
        redis.call('PUBLISH', channel, batch:sub(data_at, at - 1))
    else
        table.insert(unheard, index)
    end
    index = index + 1
end
return unheard
"""


def _pool(url: RedisUrl, host: tuple[str, int] | None) -> ConnectionPool:
    options = dict(url.options)
    if host:
        options["host"], options["port"] = host
    if url.tls:
        options["connection_class"] = SSLConnection
    return ConnectionPool(**options)


class Single:
    def __init__(self, new_pool: Callable[[], ConnectionPool]) -> None:
        self._new_pool = new_pool
        self.client = Redis.from_pool(new_pool())

    async def is_in_a_cluster(self) -> bool:
        try:
            await self.client.execute_command("CLUSTER", "SLOTS")  # type: ignore[no-untyped-call]
        except ResponseError:
            return False
        return True

    async def refuse_a_sentinel(self) -> None:
        # Hosted services often withhold ROLE.
        with suppress(ResponseError):
            role, *details = await self.client.execute_command("ROLE")  # type: ignore[no-untyped-call]
            if role == b"sentinel":
                name = details[0][0].decode() if details[0] else "mymaster"
                raise RedisError(
                    f"it is a Sentinel, whose URL must look like redis+sentinel://host:port/{name}"
                )

    async def drop_connections(self) -> None:
        await self.client.connection_pool.update_active_connections_for_reconnect()  # type: ignore[no-untyped-call]
        await self.client.connection_pool.disconnect(inuse_connections=False)

    async def publish(self, batch: Sequence[Publication]) -> list[int]:
        """Gives the indexes of the messages that nobody needed."""
        parts: list[bytes] = []
        for channel, idle, data in batch:
            name = channel.encode()
            parts += _SIZES.pack(idle, len(name), len(data)), name, data
        unheard: list[int] = await self.client.eval(_PUBLISH, 0, b"".join(parts))
        return unheard

    async def run_on_each(self, script: str, calls: Sequence[KeyedCall]) -> list[Any]:
        """The script takes any number of keys, each with one argument, and gives an answer for each."""
        keys, arguments = zip(*calls, strict=True)
        answers: list[Any] = await self.client.eval(script, len(keys), *keys, *arguments)
        return answers

    async def shards(self) -> dict[str, PubSub]:
        return {"": PubSub(self._new_pool())}

    def primaries(self) -> set[str]:
        return {""}

    def shard_of(self, channel: str) -> str:
        return ""

    async def subscribe(self, pubsub: PubSub, channels: Collection[str]) -> None:
        await pubsub.subscribe(*channels)

    async def unsubscribe(self, pubsub: PubSub, channels: Collection[str]) -> None:
        await pubsub.unsubscribe(*channels)


class Cluster:
    """Uses sharded channels, since a plain PUBLISH is copied to every server of the cluster."""

    def __init__(self, url: RedisUrl) -> None:
        self._url = url
        self.client = RedisCluster(
            startup_nodes=[ClusterNode(*host) for host in url.hosts],
            # Keep the URL's host names, which still find the cluster after all its IP addresses change.
            dynamic_startup_nodes=False,
            retry=Retry(NoBackoff(), 1),
            ssl=url.tls,
            **url.options,
        )

    async def require_sharded_channels(self) -> None:
        try:
            await self.client.execute_command("PUBSUB SHARDNUMSUB", target_nodes=RedisCluster.DEFAULT_NODE)
        except ResponseError as error:
            raise RedisClusterException(f"a cluster needs Redis 7's sharded channels ({error})") from error

    async def drop_connections(self) -> None:
        for node in self.client.get_nodes():
            node.update_active_connections_for_reconnect()
            await node.disconnect_free_connections()
        await self.client.nodes_manager.initialize()

    def one_for_each_shard(self, prefix: str) -> Collection[str]:
        names = (f"{prefix}{number}" for number in range(_NAMES_TRIED))
        return {self.shard_of(name): name for name in names}.values()

    async def publish(self, batch: Sequence[Publication]) -> list[int]:
        pipeline = self.client.pipeline(transaction=False)
        for channel, _, data in batch:
            pipeline.execute_command("SPUBLISH", channel, data)
        return [index for index, heard in enumerate(await _answers(pipeline)) if heard <= batch[index][1]]

    async def run_on_each(self, script: str, calls: Sequence[KeyedCall]) -> list[Any]:
        """One run of a script may touch the keys of only one slot."""
        pipeline = self.client.pipeline(transaction=False)
        for key, argument in calls:
            pipeline.eval(script, 1, key, argument)
        return [answer for (answer,) in await _answers(pipeline)]

    async def shards(self) -> dict[str, PubSub]:
        """An unconnected subscriber for each primary, after refreshing the slot map."""
        await self.client.nodes_manager.initialize()
        primaries = self.client.get_primaries()
        return {node.name: PubSub(_pool(self._url, (node.host, int(node.port)))) for node in primaries}

    def primaries(self) -> set[str]:
        return {node.name for node in self.client.get_primaries()}

    def shard_of(self, channel: str) -> str:
        return self.client.nodes_manager.get_node_from_slot(self.client.keyslot(channel)).name

    async def subscribe(self, pubsub: PubSub, channels: Collection[str]) -> None:
        # One command may name the channels of only one slot.
        for channel in channels:
            await pubsub.ssubscribe(channel)

    async def unsubscribe(self, pubsub: PubSub, channels: Collection[str]) -> None:
        for channel in channels:
            await pubsub.sunsubscribe(channel)


async def _answers(pipeline: ClusterPipeline) -> list[Any]:
    """redis-py's own error would quote the command, and so put a match's hidden data in the log."""
    answers = await pipeline.execute(raise_on_error=False)
    for answer in answers:
        if isinstance(answer, Exception):
            raise answer
    return answers


async def open_topology(url: RedisUrl, stack: AsyncExitStack) -> Single | Cluster:
    """Asks the server whether it is part of a cluster. Several hosts must be a cluster's, or Sentinels."""
    if url.primary:
        sentinels = Sentinels(url)
        stack.push_async_callback(sentinels.aclose)
        single = Single(sentinels.new_pool)
        stack.push_async_callback(single.client.aclose)
        return single
    if len(url.hosts) <= 1:
        single = Single(partial(_pool, url, url.hosts[0] if url.hosts else None))
        stack.push_async_callback(single.client.aclose)
        if not await single.is_in_a_cluster():
            await single.refuse_a_sentinel()
            return single
        await single.client.aclose()
    cluster = Cluster(url)
    stack.push_async_callback(cluster.client.aclose)
    await cluster.client.initialize()
    await cluster.require_sharded_channels()
    return cluster
