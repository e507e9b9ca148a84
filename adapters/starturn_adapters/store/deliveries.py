"""The delivery log: one row for each notice to each channel."""

from msgspec.structs import asdict

from ..records import Delivery, OutboxItem
from .channels import LIVE_CHANNEL
from .outbox import insert_item
from .sql import Sql, assignments, columns, first, insert

_DELIVERIES = f"SELECT {columns(Delivery)} FROM deliveries"
_NEWEST_FIRST = "ORDER BY created_at DESC, id DESC"
_OF_PLAYER = f"channel_id IN (SELECT id FROM channels WHERE player_id = :player AND {LIVE_CHANNEL})"
_TRIM = f"""
DELETE FROM deliveries WHERE channel_id = :channel_id AND (created_at, id) <= (
    SELECT created_at, id FROM deliveries WHERE channel_id = :channel_id {_NEWEST_FIRST} LIMIT 1 OFFSET :most
)
"""
_OUTCOME = ("status", "attempts", "tried_at", "next_try_at", "error")


class DeliveryStore:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def add(self, delivery: Delivery, item: OutboxItem, most: int) -> None:
        """Queues the item, and keeps the channel's `most` newest rows. Does nothing if the channel is gone.

        If the id is taken, the row stays as it is. The item then finds it delivered, or is queued already.
        """
        row = asdict(delivery)
        await self._sql.atomically(
            # This lock keeps the channel from being deleted before the row refers to it.
            ("UPDATE channels SET site = site WHERE id = :channel_id", row),
            insert("deliveries", row, "DO NOTHING"),
            insert_item(item),
            (_TRIM, row | {"most": most}),
        )

    async def get(self, delivery_id: str) -> Delivery | None:
        return first(await self._sql.fetch(Delivery, f"{_DELIVERIES} WHERE id = :id", id=delivery_id))

    async def record(self, delivery: Delivery) -> None:
        """Stores the outcome of its last attempt."""
        outcome = assignments(dict.fromkeys(_OUTCOME))
        await self._sql.write((f"UPDATE deliveries SET {outcome} WHERE id = :id", asdict(delivery)))

    async def of_player(
        self, player: str, channel_id: str | None, before: tuple[int, str] | None, limit: int, now: int
    ) -> list[Delivery]:
        """Newest first. `before` is a row's `created_at` and `id`."""
        conditions = [_OF_PLAYER]
        conditions += ["channel_id = :channel"] if channel_id else []
        conditions += ["(created_at, id) < (:at, :id)"] if before else []
        query = f"{_DELIVERIES} WHERE {' AND '.join(conditions)} {_NEWEST_FIRST} LIMIT :limit"
        at, last_id = before or (None, None)
        return await self._sql.fetch(
            Delivery, query, player=player, channel=channel_id, at=at, id=last_id, limit=limit, now=now
        )

    async def delete_before(self, instant: int, most: int) -> bool:
        """Deletes up to `most` older rows, and says whether there were any."""
        old = "SELECT id FROM deliveries WHERE created_at < :instant LIMIT :most"
        arguments = {"instant": instant, "most": most}
        return await self._sql.write((f"DELETE FROM deliveries WHERE id IN ({old})", arguments))
