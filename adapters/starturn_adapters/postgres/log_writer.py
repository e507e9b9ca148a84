"""Each write is one statement, so that it takes one round trip and a frozen node holds no lock.

Behind a pooler that holds only for an append. The others get a transaction, for its time limit.
"""

from collections.abc import Sequence

import msgspec

from ..records import Append, Appended, Head, Listing, NewMatch, OutboxItem
from ..store.logs import entry_row, head_row, new_head_row
from ..store.sql import assignments, insert
from .pool import Pool
from .sessions import server_limit_ms

# It sets its own limit, so that it stays one statement behind a pooler too.
_APPEND = """
SELECT append_and_queue(:rows, :assuming, :positions, :topics, :items)
FROM set_config('lock_timeout', :limit, true)
"""
_CREATE = """
WITH created AS (
    {insert_head} RETURNING id, invited, seq, at
), invitations AS (
    INSERT INTO members SELECT unnest(invited), id, false FROM created
), seeded AS (
    INSERT INTO seeds SELECT id, :seed FROM created
), named AS (
    INSERT INTO notary_matches SELECT unnest(CAST(:notaries AS text[])), id FROM created
), noted AS (
    INSERT INTO changes
    SELECT CAST(CAST(pg_current_xact_id() AS text) AS bigint), at, json_build_object(id, seq) FROM created
), queued AS (
    INSERT INTO outbox (reaction, log_id, seq, subject, at, due_at)
    SELECT reaction, log_id, item.seq, subject, item.at, due_at FROM created, json_to_recordset(:outbox)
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
        rows, assuming, positions = [], [], []
        items: list[OutboxItem] = []
        for position, entry in enumerate(batch, 1):
            rows.append(appended(entry))
            if entry.assumes_no_listener:
                assuming.append(position)
            if entry.outbox:
                positions += [position] * len(entry.outbox)
                items += entry.outbox
        arguments = {
            "rows": rows,
            "assuming": assuming,
            "positions": positions,
            "topics": [item.topic for item in items],
            "items": [_encode(item).decode() for item in items],
            "limit": str(server_limit_ms()),
        }
        outcomes = [Appended.LEFT_OUT] * len(batch)
        for position, has_listener in await self._pool.urgent_write((_APPEND, arguments)):
            outcomes[position - 1] = Appended.WRITTEN_WITH_LISTENER if has_listener else Appended.WRITTEN
        return outcomes

    async def repair(self, head: Head, listing: Listing) -> bool:
        row = head_row(listing) | head_row(head)
        return await self._pool.write((_REPAIR.format(assignments=assignments(row, but="id")), row))


def appended(entry: Append) -> tuple[object, ...]:
    """A value of the SQL type `appended`. Its lists travel as text, which is cheaper to encode."""
    head, seal = entry.head, entry.seal
    return (
        head.match,
        head.seq,
        head.link,
        head.at,
        head.status,
        head.due_at,
        head.vacancies,
        ",".join(head.players),
        ",".join(map(str, head.awaiting)),
        ",".join(head.invited),
        entry.summary,
        entry.previous_link,
        entry.body,
        entry.player,
        entry.key,
        seal and seal.key_id,
        seal and seal.stored,
    )
