from ..records import Rate
from .connection import Connection

# A bucket is the time at which it will be full again, by Redis's clock alone. The key expires then.
_SPEND = """
local time = redis.call('TIME')
local now = time[1] * 1000 + time[2] / 1000
local owed = math.max((redis.call('GET', KEYS[1]) or 0) - now, 0) + ARGV[1]
if owed > tonumber(ARGV[2]) then
    return math.ceil(owed - ARGV[2])
end
redis.call('SET', KEYS[1], string.format('%.3f', now + owed), 'PX', math.ceil(owed))
return 0
"""


class RedisBuckets:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def spend(self, bucket: str, rate: Rate, cost: int) -> int:
        key = f"{self._connection.prefix}bucket:{bucket}"
        async with self._connection.guarded() as redis:
            return int(await redis.eval(_SPEND, 1, key, cost * rate.every_ms, rate.burst * rate.every_ms))
