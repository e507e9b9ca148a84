from .buckets import RedisBuckets
from .bus import RedisBus
from .connection import open_redis
from .read_models import RedisReadModels

__all__ = ["RedisBuckets", "RedisBus", "RedisReadModels", "open_redis"]
