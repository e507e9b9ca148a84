"""The rows of the durable outbox. An item is added by the write that causes it, as in `Append.outbox`."""

from collections.abc import Iterable

from msgspec.structs import asdict

from ..records import OutboxItem
from .sql import Sql, Statement, columns, insert

_THE_ITEM = "reaction = :reaction AND log_id = :log_id AND seq = :seq AND subject = :subject"
_DUE = f"""
SELECT {columns(OutboxItem, topic="NULL")} FROM outbox WHERE reaction = :reaction AND due_at <= :by
ORDER BY due_at, at, log_id LIMIT :limit
"""
_FIRST_DUE = "SELECT reaction FROM outbox WHERE reaction = '{name}' AND due_at <= :by ORDER BY due_at LIMIT 1"
_CLAIM = (
    f"UPDATE outbox SET due_at = :until, attempts = attempts + 1 WHERE {_THE_ITEM} AND attempts = :attempts"
)
_POSTPONE = (
    f"UPDATE outbox SET due_at = :until, error = :error WHERE {_THE_ITEM} AND attempts = :attempts + 1"
)
_LONGEST_ERROR = 500


class OutboxStore:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def due(self, reaction: str, by: int, limit: int) -> list[OutboxItem]:
        """New items, oldest first, and then those to try again."""
        return await self._sql.fetch(OutboxItem, _DUE, reaction=reaction, by=by, limit=limit)

    async def with_work(self, reactions: Iterable[str], by: int) -> list[str]:
        """Those of the reactions that have an item due. It reads one row of each, whatever their backlogs."""
        names = (name.replace("'", "''") for name in reactions)
        query = " UNION ALL ".join(f"SELECT * FROM ({_FIRST_DUE.format(name=name)}) AS due" for name in names)
        return await self._sql.values(query, by=by)

    async def holds(self, reaction: str, log_id: str) -> bool:
        query = "SELECT 1 FROM outbox WHERE reaction = :reaction AND log_id = :log_id LIMIT 1"
        return bool(await self._sql.values(query, reaction=reaction, log_id=log_id))

    async def add(self, item: OutboxItem) -> None:
        """For work that is put off, and has no write of its own to go with."""
        await self._sql.write(insert_item(item))

    async def claim(self, item: OutboxItem, *, until: int) -> bool:
        """Counts an attempt, and hides the item until then. False if another node claimed it first."""
        return await self._sql.write((_CLAIM, asdict(item) | {"until": until}))

    async def postpone(self, item: OutboxItem, *, until: int, error: str = "") -> None:
        """Sets when a claimed item runs again. Does nothing if another node has claimed it since."""
        arguments = {"until": until, "error": error[:_LONGEST_ERROR] or None}
        await self._sql.write((_POSTPONE, asdict(item) | arguments))

    async def delete(self, item: OutboxItem) -> None:
        await self._sql.write((f"DELETE FROM outbox WHERE {_THE_ITEM}", asdict(item)))

    async def delete_many(self, items: Iterable[OutboxItem]) -> None:
        rows, key = [asdict(item) for item in items], ["reaction", "log_id", "seq", "subject"]
        await self._sql.write_many(f"DELETE FROM outbox WHERE {_THE_ITEM}", rows, key)


def insert_item(item: OutboxItem) -> Statement:
    """It ignores the item's `topic`, which only a `LogWriter` checks."""
    row = asdict(item)
    del row["topic"]
    return insert("outbox", row, "DO NOTHING")
