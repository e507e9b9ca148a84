"""The index from a notary to the matches that name it."""

from collections.abc import Collection, Iterable

from starturn_domain.kernel import Status, Value

from .sql import Sql, Statement, columns, insert


class NotaryMatch(Value):
    notary: str
    match: str
    status: Status
    summary: bytes


_ROWS = f"SELECT {columns(NotaryMatch, match='match_id')} FROM notary_matches CROSS JOIN matches"


class NotaryStore:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def page(self, notary: str, after: str, limit: int) -> list[NotaryMatch]:
        """In the order of the matches' ids."""
        query = f"{_ROWS} WHERE id = match_id AND notary = :notary AND match_id > :after ORDER BY match_id"
        return await self._sql.fetch(NotaryMatch, f"{query} LIMIT {limit:d}", notary=notary, after=after)

    async def changed(self, notaries: Collection[str], since: int) -> list[NotaryMatch]:
        query = f"{_ROWS} WHERE id = match_id AND {self._sql.among('notary', ':notaries')} AND at >= :since"
        return await self._sql.fetch(NotaryMatch, query, notaries=list(notaries), since=since)

    async def has(self, notary: str, match_id: str) -> bool:
        query = "SELECT 1 FROM notary_matches WHERE notary = :notary AND match_id = :match"
        return bool(await self._sql.values(query, notary=notary, match=match_id))

    async def add(self, notary: str, match_id: str) -> None:
        await self._sql.write(insert_notary(notary, match_id))

    async def remove(self, rows: Iterable[NotaryMatch]) -> None:
        query = "DELETE FROM notary_matches WHERE notary = :notary AND match_id = :match"
        keys = [{"notary": row.notary, "match": row.match} for row in rows]
        await self._sql.write_many(query, keys, ["notary", "match"])


def insert_notary(notary: str, match_id: str) -> Statement:
    return insert("notary_matches", {"notary": notary, "match_id": match_id}, "DO NOTHING")
