"""Loads matches into memory, and brings them up to date with what other nodes commit."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Protocol

from starturn_adapters.records import Head
from starturn_domain.match.aggregate import BrokenChain, Match, Step

from ..core.pacing import paced_load
from .archive import SNAPSHOT_EVERY, Archive
from .health import FailedStage, MatchHealth
from .slots import Slot, Slots


class Sockets(Protocol):
    """This node's sockets. `fanout.Hub` is the implementation, in a higher layer."""

    def is_watching(self, match_id: str) -> bool: ...

    def push(self, step: Step) -> None: ...

    def resync(self, match_id: str) -> None:
        """Makes the match's sockets reconnect, because the next entry will not follow their last."""


class MatchCache:
    """A cached match may be behind its log. `current` checks; `get` and `peek` do not."""

    def __init__(self, archive: Archive, sockets: Sockets, match_health: MatchHealth) -> None:
        self._archive = archive
        self._sockets = sockets
        self._match_health = match_health
        self.slots = Slots(sockets.is_watching)
        self.on_catching_up: Callable[[Match, Step | None], None] = lambda match, step: None
        """Gets the match after another node's entries. There is no step if they came from the log."""

    def peek(self, match_id: str) -> Match | None:
        slot = self.slots.get(match_id)
        return slot.loaded if slot else None

    async def get(self, match_id: str) -> Match:
        if match := self.peek(match_id):
            return match
        async with self.locked(match_id) as slot:
            return slot.match

    async def current(self, match_id: str) -> Match:
        """The match with every entry that was committed before this call."""
        # A load that another caller began before this call may be behind, so it is checked too.
        known = self.peek(match_id) or await self.get(match_id)
        return await self.reconcile(known, await self._archive.head(match_id))

    async def reconcile(self, known: Match, head: Head) -> Match:
        """Catches up if needed. `known` is what was cached before `head` was read."""
        latest = self.peek(known.id) or known
        forked = head.seq <= known.seq and head.link != known.link
        if head.seq <= latest.seq and not forked:
            return latest
        async with self.locked(known.id) as slot:
            # While we waited for the lock, its holder may have committed the entry that `head` shows.
            if slot.match.link != head.link:
                await self.catch_up(slot)
            return slot.match

    def locked(self, match_id: str) -> "_Locked":
        return _Locked(self, match_id)

    def follow(self, slot: Slot, body: bytes, link: bytes) -> None:
        """Applies an entry that another node committed, and pushes it to this node's sockets."""
        step = self._apply(slot, body, link)
        self.on_catching_up(step.after, step)

    def _apply(self, slot: Slot, body: bytes, link: bytes) -> Step:
        step = slot.match.follow(body, link)
        slot.loaded = step.after
        self._sockets.push(step)
        return step

    async def catch_up(self, slot: Slot) -> bool:
        """Brings a locked match up to its head row, and says whether it had been behind."""
        head = await self._archive.head(slot.match.id)
        if head.link == slot.match.link:
            return False
        with self._match_health.noting(head.match, head.seq, FailedStage.LOG):
            await self._move_to(slot, head)
        return True

    async def _move_to(self, slot: Slot, head: Head) -> None:
        if head.seq - slot.match.seq <= SNAPSHOT_EVERY or self._sockets.is_watching(head.match):
            with suppress(BrokenChain):
                async for entry in self._archive.entries(head.match, slot.match.seq, head.seq):
                    self._apply(slot, entry.body, entry.link)
        if head.link != slot.match.link:
            # The match is far behind, or the log no longer continues it, as after a database restore.
            slot.loaded = await self._archive.latest(head.match)
            self._sockets.resync(head.match)
        self.on_catching_up(slot.match, None)

    async def _lock_and_load(self, match_id: str) -> Slot:
        if self.peek(match_id) is None:
            # The client's turn comes before the lock, so that nobody else waits while the client does.
            await paced_load(self._load, match_id)
        return await self._lock_loaded(match_id)

    async def _load(self, match_id: str) -> None:
        await self._lock_loaded(match_id)
        self.slots.unlock(match_id)

    async def _lock_loaded(self, match_id: str) -> Slot:
        slot = await self.slots.lock(match_id)
        if slot.loaded is None:
            try:
                with self._match_health.noting(match_id, None, FailedStage.LOG):
                    slot.loaded = await self._archive.latest(match_id)
            except BaseException:
                self.slots.unlock(match_id)
                raise
        return slot


class _Locked:
    """Written out as a class, because every command enters one and `asynccontextmanager` is slower."""

    __slots__ = ("_cache", "_match_id")

    def __init__(self, cache: MatchCache, match_id: str) -> None:
        self._cache = cache
        self._match_id = match_id

    def __aenter__(self) -> Awaitable[Slot]:
        return self._cache._lock_and_load(self._match_id)

    async def __aexit__(self, *error: object) -> None:
        self._cache.slots.unlock(self._match_id)
