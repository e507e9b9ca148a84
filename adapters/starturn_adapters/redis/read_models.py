import struct
from collections.abc import Sequence

from ..records import Projection
from .connection import Connection

KEEP_SECONDS = 3600

# A document shares one key with its seq, so that eviction can never leave one without the other.
_HEADER = struct.Struct(">I32sQ")
_PUT = """
local stored = redis.call('GETRANGE', KEYS[1], 0, 3)
if #stored < 4 or struct.unpack('>I4', stored) <= struct.unpack('>I4', ARGV[1]) then
    redis.call('SET', KEYS[1], ARGV[1], 'EX', ARGV[2])
end
"""


class RedisReadModels:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def _key(self, match_id: str) -> str:
        return f"{self._connection.prefix}document:{{{match_id}}}"

    async def ping(self) -> None:
        async with self._connection.guarded():
            await self._connection.topology.ping()

    async def put_documents(self, projections: Sequence[Projection]) -> None:
        async with self._connection.guarded() as redis:
            pipeline = redis.pipeline(transaction=False)
            for each in projections:
                value = _HEADER.pack(each.seq, each.link, each.checked_at) + each.document
                pipeline.eval(_PUT, 1, self._key(each.match), value, KEEP_SECONDS)
            await pipeline.execute()

    async def document(self, match_id: str) -> Projection | None:
        async with self._connection.guarded() as redis:
            value = await redis.get(self._key(match_id))
        if not isinstance(value, bytes) or len(value) <= _HEADER.size:
            return None
        seq, link, checked_at = _HEADER.unpack_from(value)
        return Projection(match_id, seq, link, checked_at, value[_HEADER.size :])

    async def drop_document(self, match_id: str) -> None:
        async with self._connection.guarded() as redis:
            await redis.delete(self._key(match_id))

    async def put_copy(self, name: str, body: bytes, keep_ms: int) -> None:
        async with self._connection.guarded() as redis:
            await redis.set(f"{self._connection.prefix}copy:{name}", body, px=keep_ms)

    async def copy(self, name: str) -> bytes | None:
        async with self._connection.guarded() as redis:
            body = await redis.get(f"{self._connection.prefix}copy:{name}")
        return body if isinstance(body, bytes) else None
