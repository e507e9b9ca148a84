"""Which matches moved lately. Each commit adds a row, so finding them needs no scan of the head rows.

An index on the head row's time would too, but then every move would update all of that table's indexes.
"""

from typing import NamedTuple

import msgspec

from starturn_domain.kernel import Value

from .sql import Sql

_read_seqs = msgspec.json.Decoder(dict[str, int]).decode
_RECENT = "SELECT seqs FROM changes WHERE position >= :cursor ORDER BY position LIMIT :limit"
# SQLite numbers a row from the last one, so that one stays.
_TRIM = "DELETE FROM changes WHERE at < :before AND position < (SELECT max(position) FROM changes)"


class Changes(NamedTuple):
    cursor: int
    commits: list[dict[str, int]] | None
    """For each commit, the `seq` that it gave each match. None if they are not all known."""


class _Row(Value):
    horizon: int
    seqs: str | None


class ChangeStore:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def since(self, cursor: int | None, most: int) -> Changes:
        """Every commit since the call that gave the cursor, and perhaps some earlier ones."""
        query = (
            f"SELECT {self._sql.change_horizon()} AS horizon, seqs"
            f" FROM (SELECT 1) AS one LEFT JOIN ({_RECENT}) AS recent ON true"
        )
        rows = await self._sql.fetch(_Row, query, cursor=cursor or 0, limit=0 if cursor is None else most + 1)
        horizon = rows[0].horizon
        # The horizon goes back if the database was restored.
        if cursor is None or horizon < cursor or len(rows) > most:
            return Changes(horizon, None)
        return Changes(horizon, [_read_seqs(row.seqs) for row in rows if row.seqs])

    async def trim(self, before: int) -> None:
        await self._sql.write((_TRIM, {"before": before}))
