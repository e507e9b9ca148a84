from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Any

import asyncpg

from starturn_domain.kernel import Status

from ..ports import Unavailable
from ..records import Append, Deployment, Head, NewMatch, Origin, Player, Snapshot, StoredEntry, stored_entry
from ..urls import one_line

TIMEOUT_SECONDS = 5

_OUTAGES = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.TransactionRollbackError,
    asyncpg.ReadOnlySQLTransactionError,
    asyncpg.ObjectNotInPrerequisiteStateError,
)

_ENTRY = "seq, body, link, seal_key_id, seal_signature"

_CREATE = """
WITH created AS (
    INSERT INTO matches (id, game, creator, tag, created_at, seq, link, at, status, players, awaiting)
    VALUES ($1, $2, $3, $4, $5, 1, $6, $5, $7, '{}', '{}') ON CONFLICT DO NOTHING RETURNING id
), seeded AS (
    INSERT INTO seeds SELECT id, $8 FROM created
)
INSERT INTO entries (match_id, seq, body, link, player, key)
SELECT id, 1, $9, $6, $3, $10 FROM created RETURNING seq
"""

# One statement is one transaction and one round trip. `locked` takes the head rows in id order, so
# that two nodes' batches cannot deadlock. If another node commits first, the UPDATE rechecks the link
# against the new row and leaves it out. That also covers a key which the other node used just then,
# and which NOT EXISTS cannot see yet. Arrays cannot be ragged, so each row's lists travel as text.
_APPEND = """
WITH batch AS (
    SELECT * FROM unnest(
        $1::text[], $2::integer[], $3::bytea[], $4::bigint[], $5::text[], $6::text[], $7::text[],
        $8::bigint[], $9::bytea[], $10::bytea[], $11::text[], $12::text[], $13::text[], $14::bytea[]
    ) WITH ORDINALITY AS batch (
        id, seq, link, at, status, players, awaiting,
        due_at, previous_link, body, player, key, seal_key_id, seal_signature, position
    )
), locked AS (
    SELECT id FROM matches WHERE id = ANY($1) ORDER BY id FOR UPDATE
), moved AS (
    UPDATE matches
    SET seq = batch.seq, link = batch.link, at = batch.at, status = batch.status, due_at = batch.due_at,
        players = string_to_array(batch.players, ','),
        awaiting = string_to_array(batch.awaiting, ',')::integer[]
    FROM batch JOIN locked USING (id)
    WHERE matches.id = batch.id AND matches.link = batch.previous_link AND (batch.key IS NULL OR NOT EXISTS (
        SELECT FROM entries WHERE match_id = batch.id AND player = batch.player AND key = batch.key OFFSET 0
    ))
    RETURNING batch.*
), written AS (
    INSERT INTO entries SELECT id, seq, body, link, player, key, seal_key_id, seal_signature FROM moved
)
SELECT position FROM moved
"""


class PostgresStore:
    def __init__(self, pool: asyncpg.Pool[asyncpg.Record]) -> None:
        self._pool = pool

    async def _rows(self, query: str, *arguments: object) -> list[asyncpg.Record]:
        try:
            async with self._pool.acquire(timeout=TIMEOUT_SECONDS) as connection:
                try:
                    return await connection.fetch(query, *arguments)
                except TimeoutError:
                    # Returning it to the pool would wait just as long again, for the query's cancellation.
                    connection.terminate()
                    raise
        except _OUTAGES as error:
            raise Unavailable(f"Postgres: {one_line(error)}") from error

    async def _value(self, query: str, *arguments: object) -> Any:
        rows = await self._rows(query, *arguments)
        return rows[0][0] if rows else None

    async def ping(self) -> None:
        await self._rows("SELECT 1")

    async def deployment(self, if_new: Deployment) -> Deployment:
        await self._rows(
            "WITH new AS (INSERT INTO deployment VALUES (true, $1, $2) ON CONFLICT DO NOTHING RETURNING id)"
            " INSERT INTO signing_keys SELECT position, key"
            " FROM new, unnest($3::bytea[]) WITH ORDINALITY AS keys (key, position)",
            if_new.id,
            if_new.secret,
            if_new.signing_keys,
        )
        (row,) = await self._rows(
            "SELECT id, secret, ARRAY(SELECT private_key FROM signing_keys ORDER BY position) FROM deployment"
        )
        return Deployment(row[0], row[1], tuple(row[2]))

    async def add_player(self, player: Player, token_hash: bytes | None, now: int) -> None:
        await self._rows(
            "WITH added AS (INSERT INTO players VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING id)"
            " INSERT INTO tokens SELECT $4, id, $3 FROM added WHERE $4::bytea IS NOT NULL",
            player.id,
            player.name,
            now,
            token_hash,
        )

    async def player(self, player_id: str) -> Player | None:
        rows = await self._rows("SELECT id, name FROM players WHERE id = $1", player_id)
        return Player(*rows[0]) if rows else None

    async def token_holder(self, token_hash: bytes) -> str | None:
        player: str | None = await self._value("SELECT player_id FROM tokens WHERE hash = $1", token_hash)
        return player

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
        return bool(await self._rows(_CREATE, *about, match.seed, first.body, first.key))

    async def append(self, batch: Sequence[Append]) -> list[bool]:
        rows = await self._rows(_APPEND, *zip(*map(_columns, batch), strict=True))
        written = {row[0] for row in rows}
        return [position in written for position in range(1, len(batch) + 1)]

    async def heads(self, match_ids: Collection[str]) -> list[Head]:
        rows = await self._rows(
            "SELECT id, seq, link, at, status, players, awaiting, due_at FROM matches WHERE id = ANY($1)",
            list(match_ids),
        )
        return [
            Head(match, seq, link, at, Status(status), tuple(players), tuple(awaiting), due_at)
            for match, seq, link, at, status, players, awaiting, due_at in rows
        ]

    async def due_matches(self, by: int, limit: int) -> list[str]:
        rows = await self._rows(
            "SELECT id FROM matches WHERE due_at <= $1 ORDER BY due_at LIMIT $2", by, limit
        )
        return [row[0] for row in rows]

    async def latest_match(self, creator: str, game: str) -> str | None:
        match: str | None = await self._value(
            "SELECT id FROM matches WHERE creator = $1 AND game = $2 ORDER BY created_at DESC LIMIT 1",
            creator,
            game,
        )
        return match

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


def _columns(entry: Append) -> tuple[object, ...]:
    head, seal = entry.head, entry.seal
    return (
        *(head.match, head.seq, head.link, head.at, head.status),
        *(",".join(head.players), ",".join(map(str, head.awaiting)), head.due_at),
        *(entry.previous_link, entry.body, entry.player, entry.key),
        *((seal.key_id, seal.signature) if seal else (None, None)),
    )
