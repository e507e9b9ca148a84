import struct
from collections.abc import Sequence
from itertools import compress

from ..records import Projection
from .connection import Connection

# From a document's first write. Later ones do not prolong it, so projecting stops when reading has.
KEEP_SECONDS = 300
# Keeps each script short, since Redis does nothing else while one runs.
DOCUMENTS_AT_ONCE = 200

# A document shares one key with its seq, so that eviction can never leave one without the other.
_HEADER = struct.Struct(">I32sQ")
_PUT = f"""
local written = {{}}
for i, key in ipairs(KEYS) do
    local stored = redis.call('GETRANGE', key, 0, 3)
    written[i] = #stored < 4 or struct.unpack('>I4', stored) <= struct.unpack('>I4', ARGV[i])
    if written[i] then
        local lifetime = stored == '' and {{'EX', {KEEP_SECONDS}}} or {{'KEEPTTL'}}
        redis.call('SET', key, ARGV[i], unpack(lifetime))
    end
end
return written
"""
_HAS = """
local found = {}
for i, key in ipairs(KEYS) do
    found[i] = #redis.call('GETRANGE', key, 0, 0)
end
return found
"""


class RedisReadModels:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def _key(self, match_id: str) -> str:
        return f"{self._connection.prefix}document:{{{match_id}}}"

    async def ping(self) -> None:
        await self._connection.ping()

    async def put_documents(self, projections: Sequence[Projection]) -> None:
        for start in range(0, len(projections), DOCUMENTS_AT_ONCE):
            calls = [
                (self._key(each.match), _HEADER.pack(each.seq, each.link, each.checked_at) + each.document)
                for each in projections[start : start + DOCUMENTS_AT_ONCE]
            ]
            async with self._connection.guarded():
                await self._connection.topology.run_on_each(_PUT, calls)

    async def with_documents(self, match_ids: Sequence[str]) -> list[str]:
        found: list[str] = []
        for start in range(0, len(match_ids), DOCUMENTS_AT_ONCE):
            some = match_ids[start : start + DOCUMENTS_AT_ONCE]
            async with self._connection.guarded():
                calls = [(self._key(match_id), b"") for match_id in some]
                found += compress(some, await self._connection.topology.run_on_each(_HAS, calls))
        return found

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
