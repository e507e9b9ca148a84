"""The public log: its leaves, the hashes above them, and witnesses' cosignatures."""

from collections.abc import Collection, Sequence
from enum import StrEnum

from msgspec.structs import asdict

from starturn_domain.kernel import Value

from ..records import OutboxItem
from .locks import LOCK_UNLESS_ERASED
from .sql import Sql, Statement, columns, first, insert, row_of

ENTER_IN_LOG = "public-log"


class Source(StrEnum):
    """What a leaf is of."""

    START = "start"
    SEAL = "seal"
    LEDGER = "ledger"
    KEY = "key"


def leaf_item(source: Source, name: str, number: int, at: int) -> OutboxItem:
    """`name` and `number` are a match and a `seq`, a game and a ledger position, or a key and its place."""
    return OutboxItem(ENTER_IN_LOG, name, number, source.value, at)


class LeafRow(Value):
    position: int
    key: str
    body: bytes
    hash: bytes
    origin: str | None = None


class HashRow(Value):
    level: int
    position: int
    hash: bytes


class LogHead(Value):
    """`origin` is None until all that came before the log has been entered."""

    size: int
    origin: str | None


class CosignatureRow(Value):
    player: str
    public_key: bytes
    origin: str
    size: int
    time: int
    signature: bytes
    since: int


# One statement, so that the size and the origin are of the same moment.
_HEAD = """
SELECT coalesce((SELECT max(position) + 1 FROM log_leaves), 0) AS size,
    (SELECT origin FROM log_leaves WHERE origin IS NOT NULL ORDER BY position DESC LIMIT 1) AS origin
"""
# SQLite's append-only trigger fires before ON CONFLICT is looked at. Postgres needs that clause for a race.
_FIRST_LEAF = """
INSERT INTO log_leaves (position, key, body, hash, origin) SELECT :position, :key, :body, :hash, :origin
WHERE NOT EXISTS (SELECT 1 FROM log_leaves WHERE position = :position) ON CONFLICT DO NOTHING
"""
_IN_SPAN = "position >= :start AND position < :end ORDER BY position"
_COSIGNATURES = f"SELECT {columns(CosignatureRow, player='player_id')} FROM log_cosignatures"
_IF_NEWER = """(player_id) DO UPDATE SET public_key = excluded.public_key, origin = excluded.origin,
    size = excluded.size, time = excluded.time, signature = excluded.signature
WHERE (log_cosignatures.public_key, log_cosignatures.origin) <> (excluded.public_key, excluded.origin)
    OR (log_cosignatures.size, log_cosignatures.time) < (excluded.size, excluded.time)
"""


class PublicLogStore:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def head(self) -> LogHead:
        (head,) = await self._sql.fetch(LogHead, _HEAD)
        return head

    async def origins(self) -> list[str]:
        return await self._sql.values("SELECT origin FROM log_leaves WHERE origin IS NOT NULL")

    async def append(self, leaves: Sequence[LeafRow], hashes: Sequence[HashRow]) -> bool:
        """False, with nothing changed, if the first leaf's position is taken."""
        rest = (insert("log_leaves", asdict(leaf)) for leaf in leaves[1:])
        return await self._sql.atomically((_FIRST_LEAF, asdict(leaves[0])), *rest, *map(_put_hash, hashes))

    async def mend(self, right: HashRow) -> None:
        await self._sql.write(_put_hash(right))

    async def by_key(self, keys: Collection[str]) -> list[LeafRow]:
        query = f"SELECT {columns(LeafRow)} FROM log_leaves WHERE {self._sql.among('key', ':keys')}"
        return await self._sql.fetch(LeafRow, query, keys=list(keys))

    async def leaves(self, start: int, end: int) -> list[LeafRow]:
        query = f"SELECT {columns(LeafRow)} FROM log_leaves WHERE {_IN_SPAN}"
        return await self._sql.fetch(LeafRow, query, start=start, end=end)

    async def hashes(self, level: int, start: int, end: int) -> list[bytes]:
        source = f"log_hashes WHERE level = {level:d} AND" if level else "log_leaves WHERE"
        return await self._sql.values(f"SELECT hash FROM {source} {_IN_SPAN}", start=start, end=end)

    async def put_cosignature(self, row: CosignatureRow) -> None:
        """It replaces the player's last one, unless that is by the same key and of a later checkpoint."""
        await self._sql.atomically(
            (LOCK_UNLESS_ERASED, {"player": row.player}), insert("log_cosignatures", row_of(row), _IF_NEWER)
        )

    async def cosignatures_at(self, origin: str, size: int, limit: int) -> list[CosignatureRow]:
        """Those of the players who have witnessed longest."""
        query = f"{_COSIGNATURES} WHERE origin = :origin AND size = :size ORDER BY since, player_id"
        return await self._sql.fetch(CosignatureRow, f"{query} LIMIT {limit:d}", origin=origin, size=size)

    async def latest_by(self, public_key: bytes, origin: str) -> CosignatureRow | None:
        query = f"{_COSIGNATURES} WHERE public_key = :key AND origin = :origin ORDER BY size DESC, time DESC"
        return first(await self._sql.fetch(CosignatureRow, f"{query} LIMIT 1", key=public_key, origin=origin))

    async def posted_by(self, player: str) -> list[CosignatureRow]:
        return await self._sql.fetch(CosignatureRow, f"{_COSIGNATURES} WHERE player_id = :id", id=player)


def _put_hash(row: HashRow) -> Statement:
    return insert("log_hashes", asdict(row), "(level, position) DO UPDATE SET hash = excluded.hash")
