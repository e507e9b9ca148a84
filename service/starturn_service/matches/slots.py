"""The matches in this node's memory: an LRU cache with a lock for each match. It does no I/O."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable

from starturn_adapters.ports import Unavailable
from starturn_domain.match.aggregate import Match

IDLE_MATCHES = 2048
LOCK_SECONDS = 5


class Slot:
    """A cached match. Its lock keeps a match to one uncommitted entry on this node."""

    __slots__ = ("loaded", "lock", "may_have_listener", "users")

    def __init__(self) -> None:
        self.loaded: Match | None = None
        self.lock = asyncio.Lock()
        self.users = 0
        self.may_have_listener = False
        """Whether moves come with their notices. Until then, the store checks that nobody wants any."""

    @property
    def match(self) -> Match:
        assert self.loaded is not None
        return self.loaded


class Slots:
    """Keeps every match that is in use or watched, and a bounded number of idle ones."""

    def __init__(self, is_watched: Callable[[str], bool]) -> None:
        self._is_watched = is_watched
        self._slots: dict[str, Slot] = {}
        self._idle: OrderedDict[str, None] = OrderedDict()
        self.get = self._slots.get

    def __len__(self) -> int:
        return len(self._slots)

    async def lock(self, match_id: str) -> Slot:
        slot = self._slots.get(match_id) or self._slots.setdefault(match_id, Slot())
        self._idle.pop(match_id, None)
        slot.users += 1
        try:
            await (
                slot.lock.acquire()
                if slot.users == 1
                else wait_for(slot.lock, "The match's earlier commands")
            )
        except BaseException:
            slot.users -= 1
            self.allow_eviction(match_id)
            raise
        return slot

    def unlock(self, match_id: str) -> None:
        slot = self._slots[match_id]
        slot.lock.release()
        slot.users -= 1
        self.allow_eviction(match_id)

    def allow_eviction(self, match_id: str) -> None:
        """Does nothing while the match is in use or watched."""
        slot = self._slots.get(match_id)
        if slot is None or slot.users or self._is_watched(match_id):
            return
        if slot.loaded is None:
            del self._slots[match_id]
            return
        self._idle[match_id] = None
        while len(self._idle) > IDLE_MATCHES:
            oldest, _ = self._idle.popitem(last=False)
            if not self._is_watched(oldest):
                del self._slots[oldest]


async def wait_for(lock: asyncio.Lock, holders: str) -> None:
    """Has a time limit, or in an outage each waiter would wait out the time-outs of all those ahead."""
    try:
        async with asyncio.timeout(LOCK_SECONDS):
            await lock.acquire()
    except TimeoutError:
        raise Unavailable(f"{holders} are taking too long.") from None
