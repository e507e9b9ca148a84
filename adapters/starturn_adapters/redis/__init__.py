from .bus import RedisBus
from .connection import open_redis
from .read_models import RedisReadModels

__all__ = ["RedisBus", "RedisReadModels", "open_redis"]
