"""The matches' logs. Reading them is the same in both engines; writing them is not."""

from collections.abc import Sequence
from typing import Any, Protocol

from msgspec.structs import asdict

from starturn_domain.kernel import Value

from ..records import Append, Appended, Head, Listing, NewMatch, Origin, Seal, StoredEntry
from .sql import Sql, columns, first


class LogWriter(Protocol):
    """Each engine has its own: Postgres needs one round trip and row locks, and SQLite has neither."""

    async def create(self, match: NewMatch) -> bool:
        """False if the id is taken."""

    async def append(self, batch: Sequence[Append]) -> list[Appended]:
        """Commits the batch at once, and says which of its entries are now in their logs.

        An entry is left out if its match's head is no longer its previous link, or its key is used.
        """

    async def repair(self, head: Head, listing: Listing) -> bool:
        """Rewrites everything derived from the log. False if the match's last link is no longer that one."""


class _EntryRow(Value):
    seq: int
    body: bytes
    link: bytes
    seal_key_id: str | None
    seal_signature: bytes | None

    def entry(self) -> StoredEntry:
        seal = Seal.from_stored(self.seal_key_id, self.seal_signature or b"") if self.seal_key_id else None
        return StoredEntry(seq=self.seq, body=self.body, link=self.link, seal=seal)


class _OriginRow(_EntryRow):
    seed: bytes


_ENTRIES = f"SELECT {columns(_EntryRow)} FROM entries WHERE match_id = :match"
_ORIGIN = f"SELECT {columns(_OriginRow)} FROM seeds JOIN entries USING (match_id) WHERE match_id = :match"


class LogStore:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def origin(self, match_id: str) -> Origin | None:
        row = first(await self._sql.fetch(_OriginRow, f"{_ORIGIN} AND seq = 1", match=match_id))
        return Origin(row.seed, row.entry()) if row else None

    async def seed(self, match_id: str) -> bytes | None:
        return first(await self._sql.values("SELECT seed FROM seeds WHERE match_id = :match", match=match_id))

    async def entries(self, match_id: str, after: int, limit: int) -> list[StoredEntry]:
        query = f"{_ENTRIES} AND seq > :after ORDER BY seq LIMIT :limit"
        rows = await self._sql.fetch(_EntryRow, query, match=match_id, after=after, limit=limit)
        return [row.entry() for row in rows]

    async def bodies(self, match_id: str, after: int, through: int) -> list[bytes]:
        query = "SELECT body FROM entries WHERE match_id = :match AND seq > :after AND seq <= :through"
        return await self._sql.values(f"{query} ORDER BY seq", match=match_id, after=after, through=through)

    async def seq_of(self, match_id: str, link: bytes, since: int) -> int | None:
        """The entry that has this link, from `since` on."""
        query = "SELECT seq FROM entries WHERE match_id = :match AND seq >= :since AND link = :link LIMIT 1"
        return first(await self._sql.values(query, match=match_id, since=since, link=link))

    async def keyed_entry(self, match_id: str, player: str, key: str) -> StoredEntry | None:
        """The entry that a retry repeats, once it is durable enough to acknowledge."""
        query = f"{_ENTRIES} AND player = :player AND key = :key"
        row = first(await self._sql.fetch(_EntryRow, query, match=match_id, player=player, key=key))
        if row is None:
            return None
        await self._sql.confirm()
        return row.entry()


def head_row(head: Head | Listing) -> dict[str, Any]:
    """The record's columns of `matches`."""
    row = asdict(head)
    row["id"] = row.pop("match")
    return row


def new_head_row(match: NewMatch) -> dict[str, Any]:
    return head_row(match.first.head) | {
        "game": match.game,
        "creator": match.creator,
        "tag": match.tag,
        "created_at": match.first.head.at,
        "summary": match.first.summary,
        "visibility": match.visibility,
        "rated": match.rated,
    }


def entry_row(entry: Append) -> dict[str, Any]:
    return {
        "match_id": entry.head.match,
        "seq": entry.head.seq,
        "body": entry.body,
        "link": entry.head.link,
        "player": entry.player,
        "key": entry.key,
        "seal_key_id": entry.seal and entry.seal.key_id,
        "seal_signature": entry.seal and entry.seal.stored,
    }
