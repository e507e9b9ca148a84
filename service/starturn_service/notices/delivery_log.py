"""The delivery log, as its player reads it."""

import asyncio

from starturn_adapters.records import Delivery
from starturn_adapters.store import Store
from starturn_domain.kernel import Reason, Refusal, Value

from ..core import limits
from ..core.background import surviving
from ..core.checked_clock import CheckedClock
from ..core.ids import is_id
from ..core.pacing import giving_way
from ..core.paging import Page
from ..history.search import read_cursor
from .deliveries import DeliveryStatus, read_facts
from .notice import NoticeKind

TIDY_SECONDS = 600
ROWS_AT_ONCE = 1000
_DAY_MS = 24 * 3600 * 1000


class DeliveryItem(Value):
    id: str
    channel: str
    kind: NoticeKind
    match: str | None
    created_at: int
    status: DeliveryStatus
    attempts: int
    tried_at: int | None
    next_try_at: int | None
    error: str | None


class DeliveryLog:
    def __init__(self, store: Store, clock: CheckedClock) -> None:
        self._store = store
        self._clock = clock

    async def page(
        self, player: str, channel: str | None, after: str | None, limit: int
    ) -> Page[DeliveryItem]:
        if channel is not None and not is_id(channel):
            raise Refusal(Reason.MALFORMED, "Expected a webhook's or a subscription's id.", field="channel")
        before = None if after is None else _read_cursor(after)
        rows = await self._store.deliveries.of_player(
            player, channel, before, limit + 1, self._clock.corrected()
        )
        items = [item_of(row) async for row in giving_way(rows[:limit])]
        return Page(items, f"{items[-1].created_at}-{items[-1].id}" if len(rows) > limit else None)

    async def items(self, player: str) -> list[DeliveryItem]:
        page = await self.page(player, None, None, ROWS_AT_ONCE)
        items = list(page.items)
        while page.next is not None:
            page = await self.page(player, None, str(page.next), ROWS_AT_ONCE)
            items += page.items
        return items

    async def run(self) -> None:
        while True:
            await asyncio.sleep(TIDY_SECONDS)
            with surviving("tidying the delivery log"):
                await self.tidy()

    async def tidy(self) -> None:
        """Deletes old rows, and the channels that have ended with theirs."""
        now = self._clock.now()
        await self._store.channels.delete_ended(now, now - limits.ENDED_MATCH_WEBHOOK_DAYS * _DAY_MS)
        while await self._store.deliveries.delete_before(
            now - limits.DELIVERY_LOG_DAYS * _DAY_MS, ROWS_AT_ONCE
        ):
            pass


def item_of(delivery: Delivery) -> DeliveryItem:
    facts = read_facts(delivery.notice)
    return DeliveryItem(
        id=delivery.id,
        channel=delivery.channel_id,
        kind=facts.kind,
        match=facts.match,
        created_at=delivery.created_at,
        status=DeliveryStatus(delivery.status),
        attempts=delivery.attempts,
        tried_at=delivery.tried_at,
        next_try_at=delivery.next_try_at,
        error=delivery.error,
    )


def _read_cursor(text: str) -> tuple[int, str]:
    if cursor := read_cursor(text):
        return cursor.created_at, cursor.match
    raise Refusal(Reason.MALFORMED, "Expected the `next` of an earlier page.", field="after")
