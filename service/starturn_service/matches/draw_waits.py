"""Commands that wait for a match's notaries. They hold no lock, since the answers need it."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from starturn_adapters.store import Store
from starturn_domain.kernel import Reason, Refusal, Value
from starturn_domain.match import messages as m
from starturn_domain.match.aggregate import Match, Step
from starturn_domain.match.entry import AnyEntry, read_entry
from starturn_domain.match.notaries import DrawPending

from ..core import limits, metrics
from ..core.problems import Code
from ..core.topics import TopicKind, Topics
from .archive import Archive
from .cache import MatchCache

DRAW_RETRY_MS = 1000
"""When an outbox item runs again after its command met an open draw."""


class Accepted(Value):
    entry: AnyEntry
    link: bytes


@dataclass(slots=True)
class _Wait:
    """The commands at this node that wait for one draw. `step` closed it, if this node saw that."""

    draw: object
    closed: asyncio.Event = field(default_factory=asyncio.Event)
    step: Step | None = None
    commands: int = 0


class DrawWaits:
    """The last answer may land at another node, so a match is followed while a command waits for it.

    The relay then brings its entries, and the sweeper finds any whose message was lost.
    """

    def __init__(self, store: Store, archive: Archive, cache: MatchCache, topics: Topics) -> None:
        self._store = store
        self._archive = archive
        self._cache = cache
        self._topics = topics
        self._waits: dict[str, _Wait] = {}
        cache.on_catching_up = self.moved

    def matches(self) -> Iterable[str]:
        return self._waits

    def moved(self, match: Match, step: Step | None) -> None:
        """The cached match is now this one. It must have been pushed to the sockets, ahead of any `ack`."""
        if (wait := self._waits.get(match.id)) and wait.draw != _open_draw(match):
            del self._waits[match.id]
            wait.step = step
            wait.closed.set()

    async def carry_out(self, match_id: str, submit: Callable[[], Awaitable[Accepted]]) -> Accepted:
        """Submits a command once no draw is open. For a move that draws, it gives the settling entry."""
        until = None
        while True:
            try:
                accepted = await submit()
                break
            except DrawPending:
                until = until or _deadline()
                try:
                    await self._closing(match_id, until)
                except TimeoutError:
                    raise DrawPending from None
        last = accepted.entry.events[-1] if accepted.entry.events else None
        if type(last) is not m.DrawRequested or last.seat is None:
            return accepted
        try:
            return await self._settlement(match_id, accepted, until or _deadline())
        except TimeoutError:
            detail = "Your move is logged, and waits for the notaries. Send it again, with the same key."
            raise Refusal(Code.UNAVAILABLE, detail, field="notaries") from None

    async def until_set_up(self, match_id: str, seating: AnyEntry) -> None:
        """Gives the notaries a moment, since a client expects the last seat to start the match."""
        if isinstance(seating.events[-1], m.NotariesAwaited | m.DrawRequested):
            with suppress(TimeoutError):
                if not (await self._cache.get(match_id)).state.started:
                    await self._closing(match_id, _deadline())

    async def _settlement(self, match_id: str, request: Accepted, until: float) -> Accepted:
        match = await self._cache.get(match_id)
        if match.seq < request.entry.seq:
            match = await self._cache.current(match_id)
        while (draw := match.state.draw) and draw.link == request.link.hex():
            if step := await self._closing(match_id, until):
                return _carried_out(step.entry, step.after.link)
            match = await self._cache.get(match_id)
        async for stored in self._archive.entries(match_id, request.entry.seq - 1, match.seq):
            entry = read_entry(match.context.game, stored.body)
            if entry.seq == request.entry.seq and stored.link != request.link:
                break
            if any(isinstance(event, m.DrawSettled | m.MatchAborted) for event in entry.events):
                await self._store.sql.confirm()
                return _carried_out(entry, stored.link)
        # The database was restored to a time before the request.
        raise Refusal(Code.UNAVAILABLE, "The match has changed. Send the move again, with the same key.")

    async def _closing(self, match_id: str, until: float) -> Step | None:
        """Waits until the cached match's draw is settled or aborted, or raises `TimeoutError`."""
        if (draw := _open_draw(await self._cache.get(match_id))) is None:
            return None
        wait = self._waits.setdefault(match_id, _Wait(draw))
        if wait.commands >= limits.COMMANDS_WAITING_PER_MATCH:
            raise TimeoutError
        wait.commands += 1
        self._topics.follow(TopicKind.ENTRIES, match_id)
        try:
            with metrics.draw_wait_seconds.time():
                async with asyncio.timeout_at(until):
                    await wait.closed.wait()
        finally:
            self._topics.unfollow(TopicKind.ENTRIES, match_id)
            wait.commands -= 1
            if not wait.commands and not wait.closed.is_set():
                del self._waits[match_id]
        return wait.step


def _open_draw(match: Match) -> object:
    """What tells the open draw from any other. A set-up has no link while it waits for joins."""
    draw = match.state.draw
    return draw and ("set-up" if draw.seat is None else draw.link)


def _deadline() -> float:
    return asyncio.get_running_loop().time() + limits.DRAW_WAIT_SECONDS


def _carried_out(closing: AnyEntry, link: bytes) -> Accepted:
    if not any(isinstance(event, m.DrawSettled) for event in closing.events):
        raise Refusal(Reason.MATCH_NOT_RUNNING, "The match was aborted while your move waited for its draw.")
    return Accepted(closing, link)
