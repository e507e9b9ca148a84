"""Webhooks and push subscriptions."""

from ..records import Channel
from .accounts import WORKING_TOKEN, lock_player
from .sql import Sql, columns, first, insert, row_of

# A push subscription ends with its token, so no way of ending a token has to remember it.
LIVE_CHANNEL = f"""
(token_hash IS NULL OR EXISTS (SELECT 1 FROM tokens WHERE hash = token_hash AND {WORKING_TOKEN}))
"""
_LIVE = f"SELECT {columns(Channel, player='player_id')} FROM channels WHERE {LIVE_CHANNEL}"
_WEBHOOKS = "SELECT count(*) FROM channels WHERE player_id = :player_id AND token_hash IS NULL"
_UNDO_IF_ERASED = """
DELETE FROM channels WHERE id = :id
AND EXISTS (SELECT 1 FROM players WHERE players.id = :player_id AND erased_at IS NOT NULL)
"""
_UNDO_IF_TOO_MANY = f"""
DELETE FROM channels WHERE id = :id AND (({_WEBHOOKS} AND topic = :topic) > :most OR ({_WEBHOOKS}) > :in_all)
"""
_OF_ENDED_MATCH = """
EXISTS (SELECT 1 FROM matches WHERE matches.id = topic AND status IN ('finished', 'aborted') AND at < :ended)
OR EXISTS (
    SELECT 1 FROM tournaments AS t WHERE t.id = topic
    AND status IN ('finished', 'aborted') AND updated_at < :ended
)
"""


class ChannelStore:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def add_webhook_within(self, webhook: Channel, most: int, in_all: int) -> bool:
        """False if its player has `most` webhooks on its topic already, or `in_all` on all topics."""
        row = row_of(webhook)
        await self._sql.atomically(
            lock_player(webhook.player),
            insert("channels", row),
            (_UNDO_IF_TOO_MANY, row | {"most": most, "in_all": in_all}),
            (_UNDO_IF_ERASED, row),
        )
        return await self.get(webhook.id, webhook.created_at) is not None

    async def put_subscription(self, subscription: Channel) -> None:
        """Replaces the token's other subscription, and the same browser's under any other token."""
        row = row_of(subscription)
        replace = "DELETE FROM channels WHERE id <> :id AND"
        await self._sql.atomically(
            lock_player(subscription.player),
            (f"{replace} player_id = :player_id AND token_hash = :token_hash", row),
            (f"{replace} push_secret = :push_secret AND url = :url", row),
            insert("channels", row, "(id) DO UPDATE SET kinds = :kinds, site = :site, disabled_at = NULL"),
            (_UNDO_IF_ERASED, row),
        )

    async def get(self, channel_id: str, now: int) -> Channel | None:
        return first(await self._sql.fetch(Channel, f"{_LIVE} AND id = :id", id=channel_id, now=now))

    async def of_player(self, player: str, now: int) -> list[Channel]:
        """Oldest first."""
        query = f"{_LIVE} AND player_id = :player ORDER BY created_at, id"
        return await self._sql.fetch(Channel, query, player=player, now=now)

    async def listening_to(self, topic: str, now: int) -> list[Channel]:
        query = f"{_LIVE} AND topic = :topic AND disabled_at IS NULL"
        return await self._sql.fetch(Channel, query, topic=topic, now=now)

    async def set_disabled(self, channel_id: str, at: int | None) -> None:
        query = "UPDATE channels SET disabled_at = :at WHERE id = :id"
        await self._sql.write((query, {"id": channel_id, "at": at}))

    async def delete(self, channel_id: str) -> None:
        await self._sql.write(("DELETE FROM channels WHERE id = :id", {"id": channel_id}))

    async def delete_ended(self, now: int, matches_ended_before: int) -> None:
        """Deletes the subscriptions of ended tokens, and the webhooks of ended matches and tournaments."""
        query = f"DELETE FROM channels WHERE NOT {LIVE_CHANNEL} OR {_OF_ENDED_MATCH}"
        await self._sql.write((query, {"now": now, "ended": matches_ended_before}))
