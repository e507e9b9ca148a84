from collections.abc import Collection, Sequence

from ..accounts import AccountStore
from ..gate import Gate
from ..ledger import LedgerStore
from ..records import (
    HEAD_COLUMNS,
    Append,
    Cursor,
    Deployment,
    Head,
    Listing,
    Membership,
    NewMatch,
    Origin,
    Search,
    SigningKey,
    Snapshot,
    StoredEntry,
    stored_entry,
    stored_head,
)
from ..search import Dialect, listing_of, listings, memberships, search_sql
from .pool import MOST_WAITING, TIMEOUT_SECONDS, Pool

_ENTRY = "seq, body, link, seal_key_id, seal_signature"

DIALECT = Dialect(
    placeholder="${}",
    matches="matches AS m",
    by_player="participants AS p, LATERAL (SELECT * FROM matches WHERE id = p.match_id OFFSET 0) AS m",
    holds="{1} = ANY({0})",
)

_CREATE = """
WITH created AS (
    INSERT INTO matches (
        id, game, creator, tag, created_at, seq, link, at, status, players, awaiting, summary,
        visibility, rated, invited, vacancies, due_at
    ) VALUES ($1, $2, $3, $4, $5, 1, $6, $5, $7, '{}', '{}', $11, $12, $13, $14, $15, $16)
    ON CONFLICT DO NOTHING RETURNING id, invited
), invitations AS (
    INSERT INTO members SELECT unnest(invited), id, false FROM created
), seeded AS (
    INSERT INTO seeds SELECT id, $8 FROM created
)
INSERT INTO entries (match_id, seq, body, link, player, key)
SELECT id, 1, $9, $6, $3, $10 FROM created RETURNING seq
"""

_ADD_KEY = """
WITH added AS (
    INSERT INTO signing_keys VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING RETURNING position
), erased AS (
    UPDATE signing_keys SET private_key = NULL WHERE position < (SELECT position FROM added)
)
SELECT position FROM added
"""

_REPAIR = """
UPDATE matches SET at = $3, status = $4, players = $5, awaiting = $6, due_at = $7, invited = $8,
    vacancies = $9, summary = $10, game = $11, creator = $12, tag = $13, created_at = $14,
    visibility = $15, rated = $16
WHERE id = $1 AND link = $2 RETURNING list_participants(matches), list_members(matches)
"""


class PostgresStore:
    def __init__(self, pool: Pool) -> None:
        self.accounts = AccountStore(pool)
        self.ledger = LedgerStore(pool)
        self._pool = pool
        self._rows = pool.rows
        self._value = pool.value
        self._pings = Gate("probes", at_once=1, most_waiting=MOST_WAITING, seconds=TIMEOUT_SECONDS)

    async def ping(self) -> None:
        """A node that is only busy must stay ready, or its load would fall on the others."""
        async with self._pings:
            await self._pool.urgent_rows("SELECT 1")

    async def deployment(self, if_new: Deployment) -> Deployment:
        await self._rows(
            "INSERT INTO deployment VALUES (true, $1, $2) ON CONFLICT DO NOTHING", if_new.id, if_new.secret
        )
        (row,) = await self._rows("SELECT id, secret FROM deployment")
        return Deployment(*row)

    async def signing_keys(self) -> list[SigningKey]:
        rows = await self._rows(
            "SELECT public_key, private_key, created_at FROM signing_keys ORDER BY position"
        )
        return [SigningKey(*row) for row in rows]

    async def add_signing_key(self, key: SigningKey, position: int) -> bool:
        return bool(await self._rows(_ADD_KEY, position, key.public, key.private, key.created_at))

    async def add_pack(self, pack_hash: str, game: str, body: bytes) -> None:
        await self._rows(
            "INSERT INTO packs VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", pack_hash, game, body
        )

    async def pack(self, pack_hash: str) -> bytes | None:
        body: bytes | None = await self._value("SELECT body FROM packs WHERE hash = $1", pack_hash)
        return body

    async def create_match(self, match: NewMatch) -> bool:
        first, head = match.first, match.first.head
        about = head.match, match.game, match.creator, match.tag, head.at, head.link, head.status
        logged = match.seed, first.body, first.key, first.summary
        lobby = match.visibility, match.rated, head.invited, head.vacancies, head.due_at
        return bool(await self._rows(_CREATE, *about, *logged, *lobby))

    async def append(self, batch: Sequence[Append]) -> list[bool]:
        rows = await self._pool.urgent_rows("SELECT append_entries($1)", list(map(appended, batch)))
        written = {row[0] for row in rows}
        return [position in written for position in range(1, len(batch) + 1)]

    async def heads(self, match_ids: Collection[str]) -> list[Head]:
        rows = await self._rows(f"SELECT {HEAD_COLUMNS} FROM matches WHERE id = ANY($1)", list(match_ids))
        return [stored_head(row, tuple) for row in rows]

    async def due_matches(self, by: int, limit: int) -> list[str]:
        rows = await self._rows(
            "SELECT id FROM matches WHERE due_at <= $1 ORDER BY due_at LIMIT $2", by, limit
        )
        return [row[0] for row in rows]

    async def repair_head(self, head: Head, listing: Listing) -> bool:
        derived = head.at, head.status, head.players, head.awaiting, head.due_at, head.invited, head.vacancies
        listed = listing.summary, listing.game, listing.creator, listing.tag, listing.created_at
        terms = listing.visibility, listing.rated
        return bool(await self._rows(_REPAIR, head.match, head.link, *derived, *listed, *terms))

    async def match_count(self) -> int:
        return int(await self._value("SELECT count(*) FROM matches"))

    async def search(self, search: Search, after: Cursor | None, limit: int) -> list[Listing]:
        query, arguments = search_sql(search, after, limit, DIALECT)
        return [listing_of(tuple(row)) for row in await self._rows(query, *arguments)]

    async def listings(self, match_ids: Collection[str]) -> list[Listing]:
        return await listings(self._pool, match_ids)

    async def memberships(self, players: Collection[str], most: int) -> list[Membership]:
        return await memberships(self._pool, players, most)

    async def origin(self, match_id: str) -> Origin | None:
        rows = await self._rows(
            "SELECT seed, body, link FROM seeds JOIN entries USING (match_id)"
            " WHERE match_id = $1 AND seq = 1",
            match_id,
        )
        return Origin(rows[0][0], StoredEntry(1, rows[0][1], rows[0][2])) if rows else None

    async def entries(self, match_id: str, after: int, limit: int) -> list[StoredEntry]:
        rows = await self._rows(
            f"SELECT {_ENTRY} FROM entries WHERE match_id = $1 AND seq > $2 ORDER BY seq LIMIT $3",
            match_id,
            after,
            limit,
        )
        return [stored_entry(*row) for row in rows]

    async def keyed_entry(self, match_id: str, player: str, key: str) -> StoredEntry | None:
        rows = await self._rows(
            f"SELECT {_ENTRY} FROM entries WHERE match_id = $1 AND player = $2 AND key = $3",
            match_id,
            player,
            key,
        )
        return stored_entry(*rows[0]) if rows else None

    async def save_snapshots(self, snapshots: Sequence[Snapshot]) -> None:
        await self._rows(
            "INSERT INTO snapshots SELECT * FROM unnest($1::text[], $2::integer[], $3::bytea[])"
            " ON CONFLICT (match_id, seq) DO UPDATE SET data = excluded.data",
            *zip(*((each.match, each.seq, each.data) for each in snapshots), strict=True),
        )

    async def snapshot(self, match_id: str, at_most: int) -> Snapshot | None:
        rows = await self._rows(
            "SELECT match_id, seq, data FROM snapshots WHERE match_id = $1 AND seq <= $2"
            " ORDER BY seq DESC LIMIT 1",
            match_id,
            at_most,
        )
        return Snapshot(*rows[0]) if rows else None

    async def append_to_saga(self, saga_id: str, seq: int, body: bytes) -> bool:
        insert = "INSERT INTO saga_entries VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING seq"
        return bool(await self._rows(insert, saga_id, seq, body))

    async def saga_ids(self) -> list[str]:
        return [row[0] for row in await self._rows("SELECT saga_id FROM saga_entries WHERE seq = 1")]

    async def saga_entries(self, saga_id: str) -> list[bytes]:
        rows = await self._rows("SELECT body FROM saga_entries WHERE saga_id = $1 ORDER BY seq", saga_id)
        return [row[0] for row in rows]


def appended(entry: Append) -> tuple[object, ...]:
    """A row of the type `appended`."""
    head, seal = entry.head, entry.seal
    return (
        *(head.match, head.seq, head.link, head.at, head.status, head.due_at, head.vacancies),
        *(",".join(head.players), ",".join(map(str, head.awaiting)), ",".join(head.invited), entry.summary),
        *(entry.previous_link, entry.body, entry.player, entry.key),
        *((seal.key_id, seal.signature) if seal else (None, None)),
    )
