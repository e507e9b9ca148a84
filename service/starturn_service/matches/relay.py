"""Keeps watched matches in step with what other nodes commit."""

import asyncio
from contextlib import suppress

import msgspec

from starturn_domain.kernel import Value
from starturn_domain.match.aggregate import BrokenChain, Step

from ..background import Tasks, surviving
from ..switchboard import Line, Switchboard
from .cache import MatchCache

MOST_BULLETINS = 256
# After Redis comes back, every watched match may have a gap at once.
GAPS_FILLED_AT_ONCE = 2


class Bulletin(Value, array_like=True):
    """A committed entry on its way to other nodes."""

    seq: int
    link: bytes
    body: bytes


_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(Bulletin).decode


class Relay:
    def __init__(self, switchboard: Switchboard, cache: MatchCache, tasks: Tasks) -> None:
        self._switchboard = switchboard
        self._cache = cache
        self._tasks = tasks
        self._inboxes: dict[str, list[Bulletin | None]] = {}
        self._filling = asyncio.Semaphore(GAPS_FILLED_AT_ONCE)
        switchboard.connect(Line.ENTRIES, self)

    def publish(self, step: Step) -> None:
        match = step.after
        bulletin = _encode(Bulletin(match.seq, match.link, step.body))
        self._switchboard.publish(Line.ENTRIES, match.id, bulletin, key=match.seq)

    def hear(self, match_id: str, data: bytes) -> None:
        if (known := self._cache.peek(match_id)) and known.seq < (bulletin := _decode(data)).seq:
            self._enqueue(match_id, bulletin)

    def may_have_missed(self, match_id: str) -> None:
        if self._cache.peek(match_id):
            self._enqueue(match_id, None)

    def _enqueue(self, match_id: str, bulletin: Bulletin | None) -> None:
        if match_id not in self._inboxes:
            self._inboxes[match_id] = []
            self._tasks.spawn(self._drain(match_id))
        inbox = self._inboxes[match_id]
        if len(inbox) < MOST_BULLETINS:
            inbox.append(bulletin)
        else:
            # The log has them all.
            inbox[:] = [None]

    async def _drain(self, match_id: str) -> None:
        try:
            with surviving("following", match=match_id):
                while bulletins := self._inboxes[match_id]:
                    self._inboxes[match_id] = []
                    if not await self._follow(match_id, bulletins):
                        async with self._filling:
                            await self._cache.current(match_id)
        finally:
            del self._inboxes[match_id]

    async def _follow(self, match_id: str, bulletins: list[Bulletin | None]) -> bool:
        """False if there is a gap, which the log must fill. A bulletin counts only if its link holds."""
        async with self._cache.hold(match_id) as slot:
            with suppress(BrokenChain):
                for bulletin in bulletins:
                    if bulletin is None:
                        return False
                    if bulletin.seq > slot.match.seq:
                        self._cache.advance(slot, slot.match.follow(bulletin.body, bulletin.link))
                return True
        return False
