"""Looks for a seek's table when it arrives, and again when its bots are due.

Each seek has one outbox item, which is put off until its next such moment. Of two seeks that arrive together,
the item that runs later sees both.
"""

from starturn_adapters.records import OutboxItem
from starturn_adapters.store.seeks import Seeker, SeekStore

from ..accounts.blocks import Blocks
from ..core import limits
from ..core.checked_clock import CheckedClock
from ..matches.outbox import Later
from ..ratings.glicko import NEWCOMER
from .grouping import Group, group_for
from .tables import Tables
from .terms import read_terms

MATCH_SEEK = "seek"


class Matcher:
    def __init__(self, store: SeekStore, clock: CheckedClock, blocks: Blocks, tables: Tables) -> None:
        self._store = store
        self._clock = clock
        self._blocks = blocks
        self._tables = tables

    async def handle(self, item: OutboxItem) -> Later | None:
        while seeker := await self._store.seeker(item.subject, NEWCOMER.rating, now := self._clock.now()):
            if seeker.revision != item.seq:
                return None
            group = await self._group_for(seeker, now)
            if group is None:
                return Later(seeker.expires_at if seeker.bots_at is None else seeker.bots_at)
            # Items run in no fixed order, so a partner may suit someone who has waited longer than this seek.
            rivals = [await self._group_for(partner, now) for partner in group[1:]]
            await self._tables.claim(min([group, *filter(None, rivals)], key=_precedence), now)
        return await self._retire(item, now)

    async def _group_for(self, seeker: Seeker, now: int) -> Group | None:
        partners = await self._store.partners(seeker, NEWCOMER.rating, now, limits.PARTNERS_PER_SEEK)
        blocked = await self._blocks.among({seeker.player, *(each.player for each in partners)})
        return group_for(seeker, partners, read_terms(seeker.terms).seats, blocked, now)

    async def _retire(self, item: OutboxItem, now: int) -> Later | None:
        """Keeps a seek that has ended for a while, so that its player can learn what became of it."""
        seek = await self._store.get(item.subject)
        if seek is None or seek.revision != item.seq:
            return None
        if seek.status == "waiting":
            await self._store.end(seek, now)
        if now < (kept_until := seek.expires_at + 1000 * limits.SEEK_KEPT_SECONDS):
            return Later(kept_until)
        await self._store.delete(seek.id)
        return None


def _precedence(group: Group) -> tuple[int, list[int]]:
    """More people first, and then those who have waited longest."""
    return -len(group), sorted(seeker.position for seeker in group)
