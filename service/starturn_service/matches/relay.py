"""Keeps watched matches in step with what other nodes commit."""

from contextlib import suppress

from starturn_adapters.ports import Bus
from starturn_adapters.records import Bulletin
from starturn_domain.match.aggregate import BrokenChain, Step

from ..background import Outbox, Tasks, surviving
from .cache import MatchCache


class Relay:
    def __init__(self, bus: Bus, cache: MatchCache, tasks: Tasks) -> None:
        self._cache = cache
        self._tasks = tasks
        self._inboxes: dict[str, list[Bulletin | None]] = {}
        self.outbox: Outbox[Bulletin] = Outbox("publishing", bus.publish)

    def publish(self, step: Step) -> None:
        match = step.after
        self.outbox.put((match.id, match.seq), Bulletin(match.id, match.seq, match.link, step.body))

    def hear(self, bulletin: Bulletin) -> None:
        known = self._cache.peek(bulletin.match)
        if known and known.seq < bulletin.seq:
            self._enqueue(bulletin.match, bulletin)

    def may_have_missed(self, match_id: str) -> None:
        self._enqueue(match_id, None)

    def _enqueue(self, match_id: str, bulletin: Bulletin | None) -> None:
        if match_id not in self._inboxes:
            self._inboxes[match_id] = []
            self._tasks.spawn(self._drain(match_id))
        self._inboxes[match_id].append(bulletin)

    async def _drain(self, match_id: str) -> None:
        try:
            with surviving("following", match=match_id):
                while bulletins := self._inboxes[match_id]:
                    self._inboxes[match_id] = []
                    if not await self._follow(match_id, bulletins):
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
