"""Finds what a lost message left out of date, at a cost that does not grow while nobody moves."""

import time
from abc import ABC, abstractmethod

from starturn_adapters.store import Store

KEEP_CHANGES_MS = 30_000
# A node that has not read the changes for this long may have missed some that were since removed.
TRUST_SECONDS = 20
# A restore or a rebuild changes head rows and lists no change, so each check also takes this many, in turn.
ROTATION = 20
# Small pages let commands run in between.
CHECKED_AT_ONCE = 200


class ChangeCheck(ABC):
    """Checks the subjects that the store's list of changes affects, or all of them if it is in doubt.

    A subject is a match's id or a player's.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._cursor: int | None = None
        self._read_at = 0.0
        self._checked: set[str] = set()
        """The subjects that had every entry from before the cursor."""
        self._rotation: list[str] = []

    @abstractmethod
    def _subjects(self) -> set[str]: ...

    @abstractmethod
    async def _behind(self, moved: dict[str, int], subjects: set[str]) -> set[str]:
        """The subjects that may lack an entry. `moved` has the last `seq` of each match that changed."""

    @abstractmethod
    async def _catch_up(self, subjects: list[str]) -> set[str]:
        """Gives those that the next check must take again."""

    async def run_once(self) -> None:
        # If this fails, as it does around a failover, the next one starts afresh.
        checked, self._checked = self._checked, set()
        if not (subjects := self._subjects()):
            return
        began = time.monotonic()
        self._cursor, commits = await self._store.changes.since(self._cursor, len(subjects))
        if commits is None or time.monotonic() - self._read_at > TRUST_SECONDS:
            due = list(subjects)
        else:
            behind = await self._behind(_last_seqs(commits), subjects)
            due = list(subjects - checked | behind | self._next_in_rotation(subjects))
        for page in pages(due):
            subjects -= await self._catch_up(page)
        self._checked, self._read_at = subjects, began

    def _next_in_rotation(self, subjects: set[str]) -> set[str]:
        self._rotation = self._rotation or list(subjects)
        chosen: set[str] = set()
        while self._rotation and len(chosen) < ROTATION:
            chosen |= {self._rotation.pop()} & subjects
        return chosen


def pages(ids: list[str]) -> list[list[str]]:
    return [ids[start : start + CHECKED_AT_ONCE] for start in range(0, len(ids), CHECKED_AT_ONCE)]


def _last_seqs(commits: list[dict[str, int]]) -> dict[str, int]:
    # Postgres lists commits in the order in which they began.
    last: dict[str, int] = {}
    for seqs in commits:
        for match_id, seq in seqs.items():
            last[match_id] = max(seq, last.get(match_id, 0))
    return last
