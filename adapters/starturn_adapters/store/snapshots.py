from collections.abc import Sequence

from msgspec.structs import asdict

from ..records import Snapshot
from .sql import Sql, columns, first

_SAVE = """
INSERT INTO snapshots (match_id, seq, data) VALUES (:match, :seq, :data)
ON CONFLICT (match_id, seq) DO UPDATE SET data = excluded.data
"""
_LATEST = f"""
SELECT {columns(Snapshot, match="match_id")} FROM snapshots WHERE match_id = :match AND seq <= :at_most
ORDER BY seq DESC LIMIT 1
"""


class SnapshotStore:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def save(self, snapshots: Sequence[Snapshot]) -> None:
        await self._sql.write_many(_SAVE, [asdict(snapshot) for snapshot in snapshots], ["match", "seq"])

    async def latest(self, match_id: str, at_most: int) -> Snapshot | None:
        """The latest one up to that `seq`."""
        return first(await self._sql.fetch(Snapshot, _LATEST, match=match_id, at_most=at_most))
