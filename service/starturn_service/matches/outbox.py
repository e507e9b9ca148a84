"""The durable outbox, for reactions to a commit that must not be lost.

An item is a row that is written in the same transaction as the entry that causes it. Any node then claims
the item, runs its handler and deletes it. A handler runs at least once, so it must be safe to repeat.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import structlog

from starturn_adapters.cancelling import run_until_one_fails
from starturn_adapters.ports import is_outage
from starturn_adapters.records import OutboxItem
from starturn_adapters.store.outbox import OutboxStore
from starturn_domain.match.aggregate import Step

from ..core import metrics
from ..core.background import Tasks, surviving
from ..core.backoff import retry_ms
from ..core.checked_clock import CheckedClock

log = structlog.get_logger()

POLL_SECONDS = 2
# A handler's time limit. If its node dies, another takes the item over after this long.
LEASE_SECONDS = 15.0
# How many items of one reaction a node starts at once. One that is still running after `HEAD_START_SECONDS`
# no longer counts, so that items that hang cannot block the rest.
STARTED_AT_ONCE = 16
HEAD_START_SECONDS = 1
PAGE = 100
# After a batch, later items wait this long, so that a busy node handles many at once.
BATCH_PAUSE_SECONDS = 0.1


class Later(NamedTuple):
    """A handler returns this to have its item run again then. It does not count as a failure."""

    at: int


@dataclass
class _Reaction:
    name: str
    handle: Callable[[OutboxItem], Awaitable[object]]
    places: asyncio.Semaphore
    has_work: asyncio.Event = field(default_factory=asyncio.Event)
    handle_batch: Callable[[Sequence[OutboxItem]], Awaitable[object]] | None = None


class Outbox:
    def __init__(self, store: OutboxStore, tasks: Tasks, clock: CheckedClock) -> None:
        self._store = store
        self._tasks = tasks
        self._clock = clock
        self._reactions: dict[str, _Reaction] = {}
        self._sources: list[Callable[[Step], Iterable[OutboxItem]]] = []
        self._sources_with_topics: list[Callable[[Step], Iterable[OutboxItem]]] = []

    def register(
        self,
        name: str,
        subject_of: Callable[[Step], str | None],
        handle: Callable[[str], Awaitable[object]],
        *,
        in_order: bool = False,
    ) -> None:
        """Adds a reaction. Its name is stored in its items, so it must never change.

        `subject_of` sees every step before it is committed, and returns the id to pass to `handle`, or None
        if the step needs no reaction. If it raises, the command fails.

        With `in_order`, a node starts items oldest first, and gives each a head start over the next.
        """

        def items_of(step: Step) -> Iterable[OutboxItem]:
            match, subject = step.after, subject_of(step)
            return [OutboxItem(name, match.id, match.seq, subject, match.state.at)] if subject else ()

        self.add_source(items_of)
        self.add_handler(name, lambda item: handle(item.subject), at_once=1 if in_order else STARTED_AT_ONCE)

    def add_source(
        self, items_of: Callable[[Step], Iterable[OutboxItem]], *, for_listeners: bool = False
    ) -> None:
        """Half of `register`, for a step that leaves several items, or one with a `due_at` or a `topic`.

        `for_listeners` says that the topic of each item of a move is the match or a seated player. The source
        is then skipped for a move if none of those has a channel.
        """
        (self._sources_with_topics if for_listeners else self._sources).append(items_of)

    def add_handler(
        self, name: str, handle: Callable[[OutboxItem], Awaitable[object]], *, at_once: int = STARTED_AT_ONCE
    ) -> None:
        """The other half. `handle` gets the whole item."""
        self._reactions[name] = _Reaction(name, handle, asyncio.Semaphore(at_once))
        metrics.reaction_failures.labels(name)

    def add_batch_handler(
        self, name: str, handle: Callable[[Sequence[OutboxItem]], Awaitable[object]]
    ) -> None:
        """For a reaction that is cheaper in bulk. A batch is not claimed, so nodes may run one together.

        If a batch fails, its items are claimed and run one by one, so that a bad one holds up no other.
        """
        self.add_handler(name, lambda item: handle([item]), at_once=1)
        self._reactions[name].handle_batch = handle

    def items_for(self, step: Step) -> list[OutboxItem]:
        offered = [item for items_of in self._sources_with_topics for item in items_of(step)]
        return self.items_if_nobody_listens(step) + offered

    def items_if_nobody_listens(self, step: Step) -> list[OutboxItem]:
        return [item for items_of in self._sources for item in items_of(step)]

    def wake(self, committed: Iterable[OutboxItem]) -> None:
        """Starts on these items without waiting for the next poll."""
        for item in committed:
            self.wake_reaction(item.reaction)

    def wake_reaction(self, name: str) -> None:
        """For an item that the store writes by itself."""
        self._reactions[name].has_work.set()

    async def run(self) -> None:
        """Each reaction has its own loop, so that a backlog in one delays no other."""
        await run_until_one_fails(self._poll(), *map(self._work, self._reactions.values()))

    async def _poll(self) -> None:
        while True:
            with surviving("reading the outbox"):
                for name in await self._store.with_work(self._reactions, self._clock.now()):
                    self.wake_reaction(name)
            await asyncio.sleep(POLL_SECONDS)

    async def _work(self, reaction: _Reaction) -> None:
        while True:
            await reaction.has_work.wait()
            reaction.has_work.clear()
            with surviving("reading the outbox", reaction=reaction.name):
                while due := await self._store.due(reaction.name, self._clock.now(), PAGE):
                    if not await self._ran_as_batch(reaction, due):
                        for item in due:
                            await self._start(reaction, item)

    async def _ran_as_batch(self, reaction: _Reaction, items: Sequence[OutboxItem]) -> bool:
        if reaction.handle_batch is None:
            return False
        try:
            async with asyncio.timeout(LEASE_SECONDS):
                await reaction.handle_batch(items)
        except Exception:
            # The item that is at fault fails again on its own, and is logged then.
            return False
        await self._store.delete_many(items)
        await asyncio.sleep(BATCH_PAUSE_SECONDS if len(items) < PAGE else 0)
        return True

    async def _start(self, reaction: _Reaction, item: OutboxItem) -> None:
        await reaction.places.acquire()
        attempt = None
        try:
            if await self._store.claim(item, until=self._clock.now() + int(LEASE_SECONDS * 1000)):
                attempt = self._tasks.spawn(self._attempt(reaction, item))
        finally:
            self._tasks.spawn(_release(reaction.places, attempt))

    async def _attempt(self, reaction: _Reaction, item: OutboxItem) -> None:
        # If the store is down, the item stays claimed, and is due again when its lease ends.
        with surviving("updating the outbox", reaction=reaction.name, subject=item.subject):
            try:
                async with asyncio.timeout(LEASE_SECONDS):
                    outcome = await reaction.handle(item)
            except Exception as error:
                # An outage is no fault of the reaction's, and needs no traceback.
                report = log.warning if is_outage(error) else log.exception
                report("reaction failed", reaction=reaction.name, subject=item.subject, error=repr(error))
                metrics.reaction_failures.labels(reaction.name).inc()
                await self._store.postpone(
                    item, until=self._clock.now() + retry_ms(item.attempts), error=repr(error)
                )
            else:
                if isinstance(outcome, Later):
                    await self._store.postpone(item, until=outcome.at)
                else:
                    await self._store.delete(item)


async def _release(places: asyncio.Semaphore, attempt: asyncio.Task[None] | None) -> None:
    if attempt:
        await asyncio.wait([attempt], timeout=HEAD_START_SECONDS)
    places.release()
