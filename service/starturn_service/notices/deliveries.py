"""Takes a notice to each channel of a topic: logs it, queues it, and retries it."""

import random
from contextlib import AsyncExitStack
from enum import StrEnum
from weakref import WeakValueDictionary

import msgspec
from msgspec.structs import replace

from starturn_adapters.gate import Gate, Overloaded
from starturn_adapters.records import Channel, Delivery, OutboxItem
from starturn_adapters.store import Store

from ..core import limits, metrics
from ..core.checked_clock import CheckedClock
from ..core.ids import derived_id
from ..matches.outbox import Later, Outbox
from .notice import Facts
from .sender import Outcome, Sender
from .wording import Wording

DELIVER = "delivery"
# The waits between attempts, which add up to nearly a day.
RETRY_SECONDS = (2, 10, 60, 300, 1800, 3600, 3 * 3600, 6 * 3600, 12 * 3600)
LONGEST_RETRY_AFTER_SECONDS = 3600
# Most of an attempt is waiting, so a node starts far more of these than of other reactions.
STARTED_AT_ONCE = 256
# A slow receiver gets this many connections from a node. Its other deliveries wait, and are then put off.
AT_ONCE_PER_CHANNEL = 4
WAITING_PER_CHANNEL = 32
TURN_SECONDS = 2
BUSY_MS = (5000, 30_000)

read_facts = msgspec.json.Decoder(Facts).decode


class DeliveryStatus(StrEnum):
    PENDING = "pending"
    DELIVERED = "delivered"
    FAILED = "failed"


class Deliveries:
    def __init__(
        self,
        store: Store,
        clock: CheckedClock,
        outbox: Outbox,
        wording: Wording,
        sender: Sender,
        secret: bytes,
        public_url: str | None,
    ) -> None:
        self._store = store
        self._clock = clock
        self._outbox = outbox
        self._wording = wording
        self._sender = sender
        self._secret = secret
        self._public_url = public_url
        self._gates: WeakValueDictionary[str, Gate] = WeakValueDictionary()

    async def publish(self, topic: str, key: str, facts: Facts) -> None:
        """Queues the notice for each channel that wants its kind, and has not had one with this key."""
        for channel in await self._store.channels.listening_to(topic, self._clock.now()):
            if facts.kind in channel.kinds.split():
                await self.queue(channel, key, facts)

    async def queue(self, channel: Channel, key: str, facts: Facts) -> Delivery:
        delivery_id, now = derived_id(self._secret, "delivery", channel.id, key), self._clock.now()
        notice = msgspec.json.encode(facts)
        delivery = Delivery(delivery_id, channel.id, notice, now, DeliveryStatus.PENDING, next_try_at=now)
        item = OutboxItem(DELIVER, channel.topic, 0, delivery_id, now)
        await self._store.deliveries.add(delivery, item, limits.DELIVERIES_PER_CHANNEL)
        self._outbox.wake([item])
        return delivery

    async def handle(self, item: OutboxItem) -> Later | None:
        delivery = await self._store.deliveries.get(item.subject)
        if delivery is None or delivery.status != DeliveryStatus.PENDING:
            return None
        gate = self._gates.setdefault(delivery.channel_id, _gate())
        async with AsyncExitStack() as turn:
            try:
                await turn.enter_async_context(gate)
            except Overloaded:
                return Later(self._clock.now() + random.randint(*BUSY_MS))
            # Read only now, so that a channel which ended during the wait gets nothing.
            channel = await self._store.channels.get(delivery.channel_id, self._clock.now())
            if channel is None:
                return None
            delivery = await self._attempt(channel, delivery)
        await self._store.deliveries.record(delivery)
        return None if delivery.next_try_at is None else Later(delivery.next_try_at)

    async def _attempt(self, channel: Channel, delivery: Delivery) -> Delivery:
        if channel.disabled_at is not None:
            error = "Not sent, because the receiver has said that it is gone."
            return replace(delivery, status=DeliveryStatus.FAILED, next_try_at=None, error=error)
        notice = await self._wording.notice(read_facts(delivery.notice), self._public_url or channel.site)
        with metrics.delivery_seconds.time():
            outcome = await self._sender.send(channel, delivery.id, notice, self._clock.now())
        if outcome.is_gone:
            await self._store.channels.set_disabled(channel.id, self._clock.now())
        delivery = _after(delivery, outcome, self._clock.now())
        metrics.delivery_attempts.labels(channel.format, delivery.status).inc()
        return delivery


def _gate() -> Gate:
    return Gate(
        "deliveries", at_once=AT_ONCE_PER_CHANNEL, most_waiting=WAITING_PER_CHANNEL, seconds=TURN_SECONDS
    )


def _after(delivery: Delivery, outcome: Outcome, now: int) -> Delivery:
    tried = replace(
        delivery, attempts=delivery.attempts + 1, tried_at=now, next_try_at=None, error=outcome.error
    )
    if outcome.error is None:
        return replace(tried, status=DeliveryStatus.DELIVERED)
    if outcome.is_gone or delivery.attempts >= len(RETRY_SECONDS):
        return replace(tried, status=DeliveryStatus.FAILED)
    asked = min(outcome.retry_after_seconds, LONGEST_RETRY_AFTER_SECONDS)
    return replace(tried, next_try_at=now + 1000 * max(RETRY_SECONDS[delivery.attempts], asked))
