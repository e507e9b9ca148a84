"""The ledger of rated matches and the standings that follow from it, in either store."""

from collections.abc import Collection, Sequence

from msgspec.structs import astuple

from .records import LedgerEntry, Standing
from .sql import Sql

_STANDINGS = "SELECT player, game, rating, mu, sigma, matches, wins FROM standings"
_ENTRIES = "SELECT game, position, match_id, body FROM ledger"
_STAND = """
INSERT INTO standings VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (player, game)
DO UPDATE SET rating = $3, mu = $4, sigma = $5, matches = $6, wins = $7
"""


class LedgerStore:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def unrated(self, limit: int) -> list[str]:
        """The finished rated matches that are not in a ledger yet, the earliest first."""
        rows = await self._sql.rows("SELECT match_id FROM unrated ORDER BY at, match_id LIMIT $1", limit)
        return [row[0] for row in rows]

    async def length(self, game: str) -> int:
        rows = await self._sql.rows("SELECT max(position) FROM ledger WHERE game = $1", game)
        return int(rows[0][0] or 0)

    async def enter(self, entry: LedgerEntry, standings: Sequence[Standing]) -> bool:
        """False, with nothing changed, if the position is taken or the match is entered already."""
        return await self._sql.atomically(
            ("INSERT INTO ledger VALUES ($1, $2, $3, $4)", astuple(entry)),
            *((_STAND, astuple(standing)) for standing in standings),
            ("DELETE FROM unrated WHERE match_id = $1", (entry.match,)),
        )

    async def entries(self, game: str, after: int, limit: int) -> list[LedgerEntry]:
        query = f"{_ENTRIES} WHERE game = $1 AND position > $2 ORDER BY position LIMIT $3"
        return [LedgerEntry(*row) for row in await self._sql.rows(query, game, after, limit)]

    async def entry_of(self, match_id: str) -> LedgerEntry | None:
        rows = await self._sql.rows(f"{_ENTRIES} WHERE match_id = $1", match_id)
        return LedgerEntry(*rows[0]) if rows else None

    async def standings(self, players: Collection[str]) -> list[Standing]:
        query = f"{_STANDINGS} WHERE player {self._sql.among('$1')} ORDER BY game"
        return [Standing(*row) for row in await self._sql.rows(query, self._sql.array(players))]

    async def leaders(self, game: str, skip: int, limit: int) -> list[Standing]:
        """Best first, without erased players."""
        query = (
            f"{_STANDINGS} JOIN players ON id = player WHERE game = $1 AND erased_at IS NULL"
            " ORDER BY rating DESC, player LIMIT $3 OFFSET $2"
        )
        return [Standing(*row) for row in await self._sql.rows(query, game, skip, limit)]
