"""Brings watched matches up to date when another node's message about them was lost."""

import time
from collections.abc import Callable

from starturn_adapters.store import Store

from ..core.background import surviving
from ..matches.cache import MatchCache

KEEP_CHANGES_MS = 30_000
# A node that has not read the changes for this long may have missed some that were since removed.
TRUST_SECONDS = 10
# A restore changes head rows and lists no change, so every check also reads this many, in rotation.
ROTATION = 20
# Small pages let commands run in between.
CHECKED_AT_ONCE = 200


class WatchCheck:
    """Reads the head rows of the matches that the store lists as changed, or of all if it is in doubt."""

    def __init__(self, store: Store, cache: MatchCache, watched: Callable[[], set[str]]) -> None:
        self._store = store
        self._cache = cache
        self._watched = watched
        self._cursor: int | None = None
        self._read_at = 0.0
        self._checked: set[str] = set()
        """The matches that had every entry from before the cursor."""
        self._rotation: list[str] = []

    async def run_once(self) -> None:
        # If this fails, as it does around a failover, the next one starts afresh.
        checked, self._checked = self._checked, set()
        if not (watched := self._watched()):
            return
        began = time.monotonic()
        self._cursor, commits = await self._store.changes.since(self._cursor, len(watched))
        if commits is None or time.monotonic() - self._read_at > TRUST_SECONDS:
            due = list(watched)
        else:
            due = list(watched - checked | self._behind(commits, watched) | self._next_in_rotation(watched))
        for start in range(0, len(due), CHECKED_AT_ONCE):
            watched -= await self._catch_up(due[start : start + CHECKED_AT_ONCE])
        self._checked, self._read_at = watched, began

    def _behind(self, commits: list[dict[str, int]], watched: set[str]) -> set[str]:
        return {
            match_id
            for seqs in commits
            for match_id, seq in seqs.items()
            if match_id in watched and ((known := self._cache.peek(match_id)) is None or known.seq < seq)
        }

    def _next_in_rotation(self, watched: set[str]) -> set[str]:
        self._rotation = self._rotation or list(watched)
        chosen: set[str] = set()
        while self._rotation and len(chosen) < ROTATION:
            chosen |= {self._rotation.pop()} & watched
        return chosen

    async def _catch_up(self, match_ids: list[str]) -> set[str]:
        """Gives those that it could not check."""
        known = {match.id: match for match in filter(None, map(self._cache.peek, match_ids))}
        unchecked = set(match_ids)
        for head in await self._store.heads.get_many(known) if known else ():
            if head.link == known[head.match].link:
                unchecked.remove(head.match)
                continue
            with surviving("catching up", match=head.match):
                await self._cache.reconcile(known[head.match], head)
                unchecked.remove(head.match)
        return unchecked
