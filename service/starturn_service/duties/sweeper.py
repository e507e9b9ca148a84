"""Repairs what a crash or a lost message leaves undone, working from the store."""

import asyncio

from starturn_adapters.store import Store

from ..core.background import surviving
from ..core.checked_clock import CheckedClock
from ..matches.change_check import KEEP_CHANGES_MS
from .pending import PendingDuties
from .watch_check import WatchCheck

SWEEP_SECONDS = 1
# If a duty is this late, assume that its node has died.
GRACE_MS = 1000
MOST_ADOPTED = 1000


class Sweeper:
    def __init__(
        self, store: Store, clock: CheckedClock, duties: PendingDuties, watch_check: WatchCheck
    ) -> None:
        self._store = store
        self._clock = clock
        self._duties = duties
        self._watch_check = watch_check
        self._trimmed_at = clock.corrected()

    async def run(self) -> None:
        while True:
            with surviving("sweeping"):
                await self._watch_check.run_once()
            with surviving("adopting duties"):
                await self._adopt_overdue_duties()
                await self._trim_changes()
            await asyncio.sleep(SWEEP_SECONDS)

    async def _adopt_overdue_duties(self) -> None:
        # Matches that were set aside stay at the head of the queue, so read past them.
        most = MOST_ADOPTED + len(self._duties.unplayable) + len(self._duties.failing)
        for match_id in await self._store.heads.due(self._clock.now() - GRACE_MS, most):
            self._duties.adopt(match_id)

    async def _trim_changes(self) -> None:
        if (now := self._clock.now()) >= self._trimmed_at + KEEP_CHANGES_MS:
            self._trimmed_at = now
            await self._store.changes.trim(now - KEEP_CHANGES_MS)
