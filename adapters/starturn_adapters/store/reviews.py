from .sql import Sql, first, insert

_GET = "SELECT body FROM reviews WHERE match_id = :match AND version = :version"
_REPLACE = "(match_id) DO UPDATE SET version = excluded.version, body = excluded.body"


class ReviewStore:
    """A match has one review at most. It can always be computed again from the log."""

    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def get(self, match_id: str, version: str) -> bytes | None:
        return first(await self._sql.values(_GET, match=match_id, version=version))

    async def save(self, match_id: str, version: str, body: bytes) -> None:
        await self._sql.write(
            insert("reviews", {"match_id": match_id, "version": version, "body": body}, _REPLACE)
        )

    async def drop(self, match_id: str) -> None:
        await self._sql.write(("DELETE FROM reviews WHERE match_id = :match", {"match": match_id}))
