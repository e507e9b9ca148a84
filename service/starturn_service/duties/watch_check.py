"""Brings watched matches up to date when another node's message about them was lost."""

from collections.abc import Callable

from starturn_adapters.store import Store

from ..core.background import surviving
from ..matches.cache import MatchCache
from ..matches.change_check import ChangeCheck


class WatchCheck(ChangeCheck):
    def __init__(self, store: Store, cache: MatchCache, watched: Callable[[], set[str]]) -> None:
        super().__init__(store)
        self._cache = cache
        self._watched = watched

    def _subjects(self) -> set[str]:
        return self._watched()

    async def _behind(self, moved: dict[str, int], subjects: set[str]) -> set[str]:
        return {
            match_id
            for match_id in moved.keys() & subjects
            if (known := self._cache.peek(match_id)) is None or known.seq < moved[match_id]
        }

    async def _catch_up(self, subjects: list[str]) -> set[str]:
        known = {match.id: match for match in filter(None, map(self._cache.peek, subjects))}
        unchecked = set(subjects)
        for head in await self._store.heads.get_many(known) if known else ():
            if head.link == known[head.match].link:
                unchecked.remove(head.match)
                continue
            with surviving("catching up", match=head.match):
                await self._cache.reconcile(known[head.match], head)
                unchecked.remove(head.match)
        return unchecked
