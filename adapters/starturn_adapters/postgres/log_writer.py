"""Each write is one statement, so that it takes one round trip and a frozen node holds no lock.

Behind a pooler that holds only for an append. The others get a transaction, for its time limit.
"""

from collections.abc import Sequence

import msgspec

from ..records import Append, Appended, Head, Listing, NewMatch
from ..store.logs import entry_row, head_row, new_head_row
from ..store.sql import assignments, insert
from .pool import Pool
from .sessions import server_limit_ms

# These set their own limit, so that they stay one statement behind a pooler too.
_LIMIT = "set_config('lock_timeout', :limit, true)"
_APPEND = f"SELECT append_entries(:rows) FROM {_LIMIT}"
_APPEND_AND_QUEUE = f"SELECT append_and_queue(:rows, :positions, :topics, :items) FROM {_LIMIT}"
_CREATE = """
WITH created AS (
    {insert_head} RETURNING id, invited
), invitations AS (
    INSERT INTO members SELECT unnest(invited), id, false FROM created
), seeded AS (
    INSERT INTO seeds SELECT id, :seed FROM created
), named AS (
    INSERT INTO notary_matches SELECT unnest(CAST(:notaries AS text[])), id FROM created
), queued AS (
    INSERT INTO outbox (reaction, log_id, seq, subject, at, due_at)
    SELECT reaction, log_id, seq, subject, at, due_at FROM created, json_to_recordset(:outbox)
    AS item (reaction text, log_id text, seq integer, subject text, at bigint, due_at bigint, topic text)
    WHERE item.topic IS NULL
    OR EXISTS (SELECT FROM channels WHERE channels.topic = item.topic AND disabled_at IS NULL OFFSET 0)
    ON CONFLICT DO NOTHING
)
INSERT INTO entries (match_id, seq, body, link, player, key)
SELECT id, :seq, :body, :link, :player, :key FROM created
"""
_REPAIR = """
UPDATE matches SET {assignments} WHERE id = :id AND link = :link
RETURNING list_participants(matches), list_members(matches)
"""
_encode = msgspec.json.Encoder().encode


class PostgresLogWriter:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool

    async def create(self, match: NewMatch) -> bool:
        insert_head, row = insert("matches", new_head_row(match), "DO NOTHING")
        outbox = _encode(match.first.outbox).decode()
        arguments = {**row, **entry_row(match.first), "seed": match.seed, "outbox": outbox}
        arguments["notaries"] = list(match.notaries)
        return await self._pool.write((_CREATE.format(insert_head=insert_head), arguments))

    async def append(self, batch: Sequence[Append]) -> list[Appended]:
        arguments: dict[str, object] = {"rows": list(map(appended, batch)), "limit": str(server_limit_ms())}
        if any(entry.outbox for entry in batch):
            statement = _APPEND_AND_QUEUE, arguments | _items(batch)
            written = {
                position: Appended.WRITTEN_WITH_LISTENER if has_listener else Appended.WRITTEN
                for position, has_listener in await self._pool.urgent_write(statement)
            }
        else:
            written = dict.fromkeys(await self._pool.urgent_write((_APPEND, arguments)), Appended.WRITTEN)
        return [written.get(position, Appended.LEFT_OUT) for position in range(1, len(batch) + 1)]

    async def repair(self, head: Head, listing: Listing) -> bool:
        row = head_row(listing) | head_row(head)
        return await self._pool.write((_REPAIR.format(assignments=assignments(row, but="id")), row))


def _items(batch: Sequence[Append]) -> dict[str, object]:
    items = [item for entry in batch for item in entry.outbox]
    return {
        "positions": [position for position, entry in enumerate(batch, 1) for _ in entry.outbox],
        "topics": [item.topic for item in items],
        "items": [_encode(item).decode() for item in items],
    }


def appended(entry: Append) -> dict[str, object]:
    """A value of the SQL type `appended`. Its lists travel as text, which is cheaper to encode."""
    head, seal = entry.head, entry.seal
    return {
        "id": head.match,
        "seq": head.seq,
        "link": head.link,
        "at": head.at,
        "status": head.status,
        "due_at": head.due_at,
        "vacancies": head.vacancies,
        "players": ",".join(head.players),
        "awaiting": ",".join(map(str, head.awaiting)),
        "invited": ",".join(head.invited),
        "summary": entry.summary,
        "previous_link": entry.previous_link,
        "body": entry.body,
        "player": entry.player,
        "key": entry.key,
        "seal_key_id": seal and seal.key_id,
        "seal_signature": seal and seal.stored,
    }
