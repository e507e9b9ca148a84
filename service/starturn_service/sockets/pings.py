"""Sockets that opened together share a timer for their pings, which then take a fraction of the CPU time."""

import asyncio
from typing import Protocol
from weakref import WeakKeyDictionary, ref

PING_SECONDS = 20
OPEN_SECONDS = 1
LARGEST_GROUP = 128


class Pinged(Protocol):
    def ping(self) -> None: ...


class PingGroup:
    def __init__(self) -> None:
        loop = asyncio.get_running_loop()
        self._members: set[Pinged] = set()
        self._open_until = loop.time() + min(OPEN_SECONDS, PING_SECONDS / 2)
        self._timer = loop.call_later(PING_SECONDS, self._ping)

    @classmethod
    def join(cls, member: Pinged) -> "PingGroup":
        loop = asyncio.get_running_loop()
        group = _NEWEST[loop]() if loop in _NEWEST else None
        if group is None or not 0 < len(group._members) < LARGEST_GROUP or loop.time() > group._open_until:
            group = cls()
            _NEWEST[loop] = ref(group)
        group._members.add(member)
        return group

    def leave(self, member: Pinged) -> None:
        self._members.discard(member)
        if not self._members:
            self._timer.cancel()

    def _ping(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(PING_SECONDS, self._ping)
        for member in list(self._members):
            member.ping()


_NEWEST: WeakKeyDictionary[asyncio.AbstractEventLoop, ref[PingGroup]] = WeakKeyDictionary()
