from .memory import MemoryBuckets, MemoryBus, MemoryReadModels
from .store import open_sqlite

__all__ = ["MemoryBuckets", "MemoryBus", "MemoryReadModels", "open_sqlite"]
