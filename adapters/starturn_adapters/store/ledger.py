"""The ledger of rated matches, and what follows from it: the standings, and each player's part in it."""

import time
from collections.abc import Collection, Sequence

from msgspec.structs import asdict

from ..records import LedgerEntry, LedgerSeat, Meetings, Standing
from .outbox import insert_item
from .public_log import Source, leaf_item
from .sql import Sql, Statement, assignments, columns, first, insert

_STANDINGS = f"SELECT {columns(Standing)} FROM standings"
_LISTED = """
JOIN players ON id = player WHERE game = :game AND matches > 0 AND erased_at IS NULL AND banned_at IS NULL
"""
_ENTRIES = f"SELECT {columns(LedgerEntry, key='match_id')} FROM ledger"
_SEATS = f"SELECT {columns(LedgerSeat)} FROM ledger_seats WHERE game = :game"
# SQLite's append-only trigger fires before ON CONFLICT is looked at. Postgres needs that clause for a race.
_ENTER = """
INSERT INTO ledger (game, position, match_id, body) SELECT :game, :position, :key, :body
WHERE NOT EXISTS (SELECT 1 FROM ledger WHERE match_id = :key OR (game = :game AND position = :position))
ON CONFLICT DO NOTHING
"""
_MEETINGS = """
SELECT own.player, other.player AS other, count(*) AS total, count(*) FILTER (WHERE own.at > :since) AS recent
FROM ledger_seats AS own JOIN ledger_seats AS other USING (game, position)
WHERE game = :game AND {chosen} AND own.counts AND other.player <> own.player
GROUP BY own.player, other.player
"""


class LedgerStore:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def games(self) -> list[str]:
        """Those that have ratings, or should."""
        sources = ("ledger", "ledger_seats", "standings", "matches WHERE rated AND status = 'finished'")
        return sorted(await self._sql.values(" UNION ".join(f"SELECT game FROM {each}" for each in sources)))

    async def length(self, game: str) -> int:
        (last,) = await self._sql.values("SELECT max(position) FROM ledger WHERE game = :game", game=game)
        return int(last or 0)

    async def enter(self, entry: LedgerEntry, derived: Sequence[Standing | LedgerSeat]) -> bool:
        """False, with nothing changed, if the position or the key is taken."""
        leaf = leaf_item(Source.LEDGER, entry.game, entry.position, time.time_ns() // 1_000_000)
        return await self._sql.atomically((_ENTER, asdict(entry)), insert_item(leaf), *map(_upsert, derived))

    async def mend(self, wrong: Standing | LedgerSeat, right: Standing | LedgerSeat | None) -> None:
        """Stores the `right` row. If there is none, it deletes the `wrong` one."""
        table, key = _place(wrong)
        condition = " AND ".join(f"{column} = :{column}" for column in key)
        await self._sql.write(
            _upsert(right) if right else (f"DELETE FROM {table} WHERE {condition}", asdict(wrong))
        )

    async def entries(self, game: str, after: int, limit: int) -> list[LedgerEntry]:
        query = f"{_ENTRIES} WHERE game = :game AND position > :after ORDER BY position LIMIT :limit"
        return await self._sql.fetch(LedgerEntry, query, game=game, after=after, limit=limit)

    async def entry_of(self, key: str) -> LedgerEntry | None:
        return first(await self._sql.fetch(LedgerEntry, f"{_ENTRIES} WHERE match_id = :key", key=key))

    async def standings(self, players: Collection[str]) -> list[Standing]:
        query = f"{_STANDINGS} WHERE {self._sql.among('player', ':players')} AND matches > 0 ORDER BY game"
        return await self._sql.fetch(Standing, query, players=list(players))

    async def standings_in(self, game: str, players: Collection[str] | None = None) -> list[Standing]:
        """Also of those whose every match was annulled."""
        chosen = "true" if players is None else self._sql.among("player", ":players")
        query = f"{_STANDINGS} WHERE game = :game AND {chosen}"
        return await self._sql.fetch(Standing, query, game=game, players=list(players or ()))

    async def meetings(self, game: str, players: Collection[str], since: int) -> list[Meetings]:
        query = _MEETINGS.format(chosen=self._sql.among("own.player", ":players"))
        return await self._sql.fetch(Meetings, query, game=game, players=list(players), since=since)

    async def seats(self, game: str) -> list[LedgerSeat]:
        return await self._sql.fetch(LedgerSeat, _SEATS, game=game)

    async def seats_of(self, game: str, player: str, before: int, limit: int) -> list[LedgerSeat]:
        """Newest first."""
        query = f"{_SEATS} AND player = :player AND position < :before ORDER BY position DESC LIMIT :limit"
        return await self._sql.fetch(LedgerSeat, query, game=game, player=player, before=before, limit=limit)

    async def leaders(self, game: str, skip: int, limit: int) -> list[Standing]:
        """Best first, with provisional ratings after all others."""
        query = f"{_STANDINGS} {_LISTED} ORDER BY provisional, rating DESC, player LIMIT :limit OFFSET :skip"
        return await self._sql.fetch(Standing, query, game=game, skip=skip, limit=limit)

    async def count_ahead_of(self, standing: Standing) -> int:
        ahead = "provisional < :provisional OR (provisional = :provisional AND rating > :rating)"
        query = f"SELECT count(*) FROM standings {_LISTED} AND ({ahead})"
        (count,) = await self._sql.values(query, **asdict(standing))
        return int(count)


def _place(row: Standing | LedgerSeat) -> tuple[str, tuple[str, ...]]:
    """The row's table and key."""
    if isinstance(row, Standing):
        return "standings", ("player", "game")
    return "ledger_seats", ("game", "position", "player")


def _upsert(row: Standing | LedgerSeat) -> Statement:
    table, key = _place(row)
    return insert(table, asdict(row), f"({', '.join(key)}) DO UPDATE SET {assignments(asdict(row))}")
