from __future__ import annotations

import asyncio
import re
from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any, TypeVar

import asyncpg
import msgspec

from ..gate import Gate
from ..ports import Unavailable
from ..records import Search
from ..store.sql import Row, Statement
from ..urls import one_line
from . import sessions
from .hosts import Hosts, Session

T = TypeVar("T")

POOL_SIZE = 10
MOST_WAITING = 1024
# Reserved for the group commit and the readiness probe, which must not queue behind reads.
RESERVED = 2

# Not the second colon of a cast, such as `::text`.
_PLACEHOLDER = re.compile(r"(?<!:):([a-z_]+)")
# The smallest write. A row lock goes into the write-ahead log, so its commit waits for the disk and for the
# synchronous standbys. It leaves no dead row, and this kind of lock blocks no other node's.
_WRITE_NOTHING = "SELECT FROM migrations WHERE version = 1 FOR KEY SHARE"
# An empty batch needs a move's locks and privileges. The tokens may be locked, since sockets do without them.
_PROBE = f"""
SELECT (SELECT count(*) FROM append_and_queue('{{}}', '{{}}', '{{}}', '{{}}', '{{}}')),
    (SELECT count(*) FROM ({_WRITE_NOTHING}) AS locked),
    has_table_privilege('tokens', 'SELECT') AND has_table_privilege('players', 'SELECT') AS knows_players
"""


class Pool:
    """Postgres as `Sql`. Each call is a transaction of its own."""

    def __init__(self, connections: sessions.Sessions, hosts: Hosts) -> None:
        self._sessions = connections
        self._hosts = hosts
        self._urgent = asyncio.Lock()
        self.gate = Gate(
            "queries",
            at_once=POOL_SIZE - RESERVED,
            most_waiting=MOST_WAITING,
            seconds=sessions.TIMEOUT_SECONDS,
        )

    async def fetch(self, shape: type[T], query: str, /, **arguments: object) -> list[T]:
        return [msgspec.convert(dict(row), shape) for row in await self._read(query, arguments)]

    async def values(self, query: str, /, **arguments: object) -> list[Any]:
        return [row[0] for row in await self._read(query, arguments)]

    async def urgent_write(self, statement: Statement) -> list[Any]:
        """Skips the queue for a reserved connection. Callers take turns on it.

        The statement must limit its own waits, and so needs no transaction around it behind a pooler.
        """
        async with self._urgent:
            rows = await self._sessions.write(
                lambda connection: connection.fetch(*positional(statement)), limits_itself=True
            )
        return [row[0] for row in rows]

    async def write(self, statement: Statement) -> bool:
        return await self.atomically(statement)

    async def write_many(self, query: str, rows: Sequence[Row], key: Sequence[str]) -> None:
        numbered, names = _numbered(query)
        # Rows are locked in one order on every node, or two nodes could deadlock.
        values = [[row[name] for name in names] for row in sorted(rows, key=itemgetter(*key))]
        async with self.gate:
            await self._sessions.write(lambda connection: connection.executemany(numbered, values))

    async def atomically(self, *statements: Statement) -> bool:
        async def run_all(connection: Session) -> bool:
            if changed := _changed_rows(await connection.execute(*positional(statements[0]))):
                for statement in statements[1:]:
                    await connection.execute(*positional(statement))
            return changed

        async with self.gate:
            return await self._sessions.write(run_all, several=len(statements) > 1)

    async def confirm(self) -> None:
        # Standbys receive the log in order, so one that has this commit has every earlier one.
        await self.write((_WRITE_NOTHING, {}))

    async def probe(self) -> None:
        """Skips the queue. A busy node must stay ready, or its load would move to the other nodes."""
        if self._hosts.rejected:
            # Open connections outlive a change of password, so only a new one can tell.
            (await self._hosts.connect(statement_cache_size=0)).terminate()
        try:
            await self._sessions.check_disk()
            (row,) = await self._sessions.write(lambda connection: connection.fetch(_PROBE))
        except asyncpg.PostgresError as error:
            raise Unavailable(f"Postgres: {one_line(error)}") from error
        if not row["knows_players"]:
            raise Unavailable("Postgres: permission denied for table tokens or players")

    async def clock(self) -> int:
        """Skips the queue, on the connection that is reserved for the probe."""
        query = "SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint"
        return int(await self._sessions.read(lambda connection: connection.fetchval(query)))

    def change_horizon(self) -> str:
        # A row's position is its transaction's id, and every transaction below this one has ended.
        return "pg_snapshot_xmin(pg_current_snapshot())::text::bigint"

    def among(self, item: str, items: str) -> str:
        return f"{item} = ANY({items})"

    def search_source(self, search: Search) -> str:
        if search.player is None:
            return "matches AS m"
        # OFFSET 0 makes the planner walk the player's index in order, and look each match up.
        return "participants AS p, LATERAL (SELECT * FROM matches WHERE id = p.match_id OFFSET 0) AS m"

    async def _read(self, query: str, arguments: Row) -> list[asyncpg.Record]:
        async with self.gate:
            return await self._sessions.read(
                lambda connection: connection.fetch(*positional((query, arguments)))
            )


def positional(statement: Statement) -> tuple[str, *tuple[object, ...]]:
    """The query and its arguments as asyncpg takes them, with `$1` for the first `:name`."""
    query, arguments = statement
    numbered, names = _numbered(query)
    return numbered, *[arguments[name] for name in names]


@lru_cache(maxsize=1024)
def _numbered(query: str) -> tuple[str, list[str]]:
    names = list(dict.fromkeys(_PLACEHOLDER.findall(query)))
    return _PLACEHOLDER.sub(lambda found: f"${names.index(found[1]) + 1}", query), names


def _changed_rows(status: str) -> bool:
    """A command's status ends in its row count, as in `UPDATE 0`."""
    return not status.endswith(" 0")
