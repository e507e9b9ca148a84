"""Who blocks whom."""

from collections.abc import Collection

from starturn_domain.kernel import Value

from .accounts import lock_player
from .sql import Sql, columns

_COUNT = "SELECT count(*) FROM blocks WHERE player_id = :player"
_ADD = f"""
INSERT INTO blocks (player_id, blocked, at) SELECT :player, :blocked, :at WHERE ({_COUNT}) < :most
ON CONFLICT DO NOTHING
"""


class Block(Value):
    player: str
    blocked: str
    at: int


_BLOCKS = f"SELECT {columns(Block, player='player_id')} FROM blocks"


class BlockStore:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def add_within(self, block: Block, most: int) -> Block | None:
        """The stored block, which may be an earlier one. None if the player has `most` others."""
        pair = {"player": block.player, "blocked": block.blocked}
        await self._sql.atomically(lock_player(block.player), (_ADD, pair | {"at": block.at, "most": most}))
        found = await self._sql.fetch(
            Block, f"{_BLOCKS} WHERE player_id = :player AND blocked = :blocked", **pair
        )
        return found[0] if found else None

    async def remove(self, player: str, blocked: str) -> bool:
        query = "DELETE FROM blocks WHERE player_id = :player AND blocked = :blocked"
        return await self._sql.write((query, {"player": player, "blocked": blocked}))

    async def made_by(self, player: str) -> list[Block]:
        query = f"{_BLOCKS} WHERE player_id = :player ORDER BY at DESC, blocked"
        return await self._sql.fetch(Block, query, player=player)

    async def against(self, players: Collection[str]) -> list[Block]:
        query = f"{_BLOCKS} WHERE {self._sql.among('blocked', ':players')}"
        return await self._sql.fetch(Block, query, players=list(players))
