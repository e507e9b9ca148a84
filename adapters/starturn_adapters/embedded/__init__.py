from .memory import MemoryBus, MemoryReadModels
from .store import open_sqlite

__all__ = ["MemoryBus", "MemoryReadModels", "open_sqlite"]
