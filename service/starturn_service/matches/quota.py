"""Limits the open and running matches that one player has created."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from starturn_adapters.records import Head
from starturn_adapters.store import Store
from starturn_domain.kernel import Refusal, Status

from ..core import limits
from ..core.problems import Code
from .cache import MatchCache
from .heads import read_summary
from .slots import wait_for

_WAIT = "Abort one, or wait for one to end."


class MatchQuota:
    """A player's requests take turns on a node, so a race adds at most one match for each other node."""

    def __init__(self, store: Store, cache: MatchCache, *, enforced: bool) -> None:
        self._store = store
        self._cache = cache
        self._enforced = enforced
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, creator: str) -> AsyncIterator[None]:
        """Hold this from a check until the commit that it allows."""
        lock = self._turns.setdefault(creator, asyncio.Lock()) if self._enforced else asyncio.Lock()
        await wait_for(lock, "The player's earlier requests")
        try:
            yield
        finally:
            lock.release()

    @asynccontextmanager
    async def seating_bot(self, player: str, match_id: str) -> AsyncIterator[None]:
        """Refuses the last bot of an all-bot match that would be one too many."""
        async with self.turn(player):
            if self._enforced:
                match = await self._cache.current(match_id)
                is_own_and_open = (
                    match.context.created.creator == player and match.state.status is Status.OPEN
                )
                if is_own_and_open and [seat.free for seat in match.state.seats if not seat.bot] == [True]:
                    await self.require_room_for_a_bot_match(player)
            yield

    async def require_room_for_a_match(self, creator: str) -> None:
        most = limits.LIVE_MATCHES_PER_CREATOR
        if self._enforced and await self._store.heads.count_live(creator) >= most:
            raise Refusal(
                Code.TOO_MANY_MATCHES, f"{most:,} matches of this creator are open or running. {_WAIT}"
            )

    async def require_room_for_a_bot_match(self, creator: str) -> None:
        most = limits.BOT_MATCHES_PER_CREATOR
        live = await self._store.heads.live(creator) if self._enforced else []
        if await self._all_bot_matches(live) >= most:
            raise Refusal(
                Code.TOO_MANY_MATCHES, f"{most:,} all-bot matches of this creator are running. {_WAIT}"
            )

    async def _all_bot_matches(self, live: list[Head]) -> int:
        """A full one that waits for its notaries counts too, or they could release any number at once."""
        no_people = [head for head in live if not head.players]
        maybe_full = [head.match for head in no_people if head.status is Status.OPEN and not head.vacancies]
        rows = await self._store.search.listings(maybe_full) if maybe_full else []
        waiting = sum(not any(seat.free for seat in read_summary(row.summary).seats) for row in rows)
        return waiting + sum(head.status is Status.RUNNING for head in no_people)
