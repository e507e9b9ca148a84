"""Requests for a table.

Whatever ends or changes a waiting seek first locks its player's row, as a block, a ban and an erasure do.
So a claim that holds the locks of all its players sees the last word on each of them.
"""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import asdict

from starturn_domain.kernel import Value

from ..records import OutboxItem
from .accounts import lock_player
from .locks import LOCK_UNLESS_ERASED
from .outbox import insert_item
from .sql import Sql, columns, first


class StoredSeek(Value):
    """`terms` is the request. `revision` counts its changes, and `creation` is its match's first command."""

    id: str
    player: str
    game: str
    queue: str
    live: bool
    created_at: int
    terms: bytes
    min_rating: int | None
    max_rating: int | None
    bots_at: int | None
    expires_at: int
    status: Literal["waiting", "seating", "matched", "cancelled", "expired"] = "waiting"
    revision: int = 1
    match_id: str | None = None
    creation: bytes | None = None


class Seeker(StoredSeek, kw_only=True):
    """A waiting seek, with its player's rating now."""

    rating: int
    position: int


class KeyedSeek(Value):
    seek_id: str
    terms: bytes


_SEEKS = f"SELECT {columns(StoredSeek, player='player_id')} FROM seeks"
_OPEN = "status IN ('waiting', 'seating')"
_WAITING = "status = 'waiting' AND expires_at > :now"
_OWN = f"player_id = :player AND queue = :queue AND {_OPEN}"
_EXPIRE = """
UPDATE seeks SET status = 'expired' WHERE player_id = :player AND status = 'waiting' AND expires_at <= :now
"""
_ADD = f"""
INSERT INTO seeks (
    id, player_id, game, queue, live, created_at, terms, min_rating, max_rating, bots_at, expires_at,
    status, revision, position
)
SELECT :id, :player, :game, :queue, :live, :now, :terms, :min_rating, :max_rating, :bots_at, :expires_at,
    'waiting', 1,
    (SELECT coalesce(max(position), 0) + 1 FROM seeks WHERE queue = :queue AND status = 'waiting')
WHERE NOT EXISTS (SELECT 1 FROM seek_keys WHERE id = :key)
    AND (SELECT count(*) FROM seeks WHERE player_id = :player AND queue <> :queue AND {_OPEN}) < :most
ON CONFLICT (player_id, queue) WHERE {_OPEN} DO UPDATE
SET terms = excluded.terms, min_rating = excluded.min_rating, max_rating = excluded.max_rating,
    bots_at = excluded.bots_at, expires_at = excluded.expires_at, revision = seeks.revision + 1
WHERE seeks.status = 'waiting' AND seeks.terms <> excluded.terms
"""
_ADD_KEY = f"INSERT INTO seek_keys SELECT :key, id, :terms FROM seeks WHERE {_OWN} ON CONFLICT DO NOTHING"
_ADD_TIMER = f"""
INSERT INTO outbox (reaction, log_id, seq, subject, at)
SELECT :reaction, id, revision, id, created_at FROM seeks WHERE {_OWN} ON CONFLICT DO NOTHING
"""
_IN_GOOD_STANDING = "JOIN players ON players.id = player_id AND erased_at IS NULL AND banned_at IS NULL"
_RATING = "coalesce(standings.rating, :newcomer)"
_SEEKER = columns(
    Seeker,
    id="seeks.id",
    player="player_id",
    game="seeks.game",
    created_at="seeks.created_at",
    rating=_RATING,
)
_SEEKERS = f"""
SELECT {_SEEKER} FROM seeks {_IN_GOOD_STANDING}
LEFT JOIN standings ON standings.player = player_id AND standings.game = seeks.game
WHERE {_WAITING}
"""
_PARTNERS = f"""
{_SEEKERS} AND queue = :queue
    AND {_RATING} BETWEEN coalesce(:min_rating, {_RATING}) AND coalesce(:max_rating, {_RATING})
    AND :rating BETWEEN coalesce(min_rating, :rating) AND coalesce(max_rating, :rating)
ORDER BY position, seeks.created_at, seeks.id LIMIT :limit
"""
_CANCEL_OTHER_LIVE = """
UPDATE seeks SET status = 'cancelled' WHERE live AND status = 'waiting'
    AND player_id IN (SELECT player_id FROM seeks WHERE match_id = :match AND live)
"""


class SeekStore:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def add_within(self, seek: StoredSeek, key: str, most: int, reaction: str) -> None:
        """Adds the seek, or gives its terms to the player's seek in that queue, with an item for `reaction`.

        `keyed` then tells which seek it was. It finds none if the player has `most` in other queues.
        """
        row = asdict(seek) | {"now": seek.created_at, "key": key, "most": most, "reaction": reaction}
        await self._sql.atomically(
            *((query, row) for query in (LOCK_UNLESS_ERASED, _EXPIRE, _ADD, _ADD_KEY, _ADD_TIMER))
        )

    async def keyed(self, key: str) -> KeyedSeek | None:
        query = "SELECT seek_id, terms FROM seek_keys WHERE id = :key"
        return first(await self._sql.fetch(KeyedSeek, query, key=key))

    async def get(self, seek_id: str) -> StoredSeek | None:
        return first(await self._sql.fetch(StoredSeek, f"{_SEEKS} WHERE id = :id", id=seek_id))

    async def of_player(self, player: str, limit: int) -> list[StoredSeek]:
        """Those that have not ended come first, and then the newest."""
        query = f"{_SEEKS} WHERE player_id = :player ORDER BY {_OPEN} DESC, created_at DESC, id LIMIT :limit"
        return await self._sql.fetch(StoredSeek, query, player=player, limit=limit)

    async def count_waiting(self, queue: str, but: str, now: int) -> int:
        query = f"SELECT count(*) FROM seeks WHERE queue = :queue AND id <> :but AND {_WAITING}"
        return int((await self._sql.values(query, queue=queue, but=but, now=now))[0])

    async def seeker(self, seek_id: str, newcomer: int, now: int) -> Seeker | None:
        """None unless the seek can be matched. `newcomer` is the rating of a player who has none."""
        query = f"{_SEEKERS} AND seeks.id = :id"
        return first(await self._sql.fetch(Seeker, query, id=seek_id, newcomer=newcomer, now=now))

    async def partners(self, seeker: Seeker, newcomer: int, now: int, limit: int) -> list[Seeker]:
        """Those in its queue with whom its range is mutual, longest waiting first. It may be among them."""
        return await self._sql.fetch(
            Seeker, _PARTNERS, **asdict(seeker), newcomer=newcomer, now=now, limit=limit
        )

    async def claim(self, seeks: Sequence[StoredSeek], creation: bytes, item: OutboxItem) -> None:
        """Gives the item's match to all of the seeks or, if any has ended or changed, to none.

        A live seek that gets it cancels its player's other live seeks. The item is written either way.
        """
        among, players = self._sql.among, sorted(seek.player for seek in seeks)
        claim = f"""
        UPDATE seeks SET status = 'seating', match_id = :match, creation = :creation
        WHERE {among("id", ":ids")} AND (
            SELECT count(*) = :count AND sum(revision) = :revisions FROM seeks {_IN_GOOD_STANDING}
            WHERE {among("seeks.id", ":ids")} AND {_WAITING}
        ) AND NOT EXISTS (
            SELECT 1 FROM blocks
            WHERE {among("blocks.player_id", ":players")} AND {among("blocked", ":players")}
        )
        """
        row = {"match": item.log_id, "creation": creation, "now": item.at, "players": players}
        row |= {"ids": [seek.id for seek in seeks], "count": len(seeks)}
        row |= {"revisions": sum(seek.revision for seek in seeks)}
        # Sorted, or two claims could deadlock.
        await self._sql.atomically(
            *map(lock_player, players), (claim, row), (_CANCEL_OTHER_LIVE, row), insert_item(item)
        )

    async def creation(self, match_id: str) -> bytes | None:
        """None unless the match's players have yet to be seated."""
        query = "SELECT creation FROM seeks WHERE match_id = :match AND status = 'seating' LIMIT 1"
        return first(await self._sql.values(query, match=match_id))

    async def seated(self, match_id: str, players: Sequence[str]) -> None:
        query = "UPDATE seeks SET status = 'matched', creation = NULL WHERE match_id = :match"
        await self._sql.atomically(*map(lock_player, sorted(players)), (query, {"match": match_id}))

    async def end(self, seek: StoredSeek, now: int) -> None:
        """Cancels it, unless it has expired or has a match."""
        row = {"player": seek.player, "id": seek.id, "now": now}
        cancel = "UPDATE seeks SET status = 'cancelled' WHERE id = :id AND status = 'waiting'"
        await self._sql.atomically(lock_player(seek.player), (_EXPIRE, row), (cancel, row))

    async def delete(self, seek_id: str) -> None:
        await self._sql.write(("DELETE FROM seeks WHERE id = :id", {"id": seek_id}))
