from ..records import Rate
from .connection import Connection

# A bucket is a key that expires when the bucket is full again. So it runs on Redis's clock alone.
_SPEND = """
local owed = math.max(redis.call('PTTL', KEYS[1]), 0) + ARGV[1]
if owed > tonumber(ARGV[2]) then
    return owed - ARGV[2]
end
redis.call('SET', KEYS[1], '', 'PX', owed)
return 0
"""


class RedisBuckets:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def spend(self, bucket: str, rate: Rate, cost: int) -> int:
        key = f"{self._connection.prefix}bucket:{bucket}"
        async with self._connection.guarded() as redis:
            return int(await redis.eval(_SPEND, 1, key, cost * rate.every_ms, rate.burst * rate.every_ms))
