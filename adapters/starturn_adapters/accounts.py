"""Players and their tokens, in either store."""

from collections.abc import Collection, Sequence
from typing import Any

from .records import Player, Token
from .sql import Sql, Statement

_LIVE_TOKENS = """
SELECT hash, player_id, tokens.name, scopes, tokens.created_at FROM tokens JOIN players ON id = player_id
WHERE revoked_at IS NULL AND erased_at IS NULL
"""
_REVOKE = "UPDATE tokens SET revoked_at = $2, name = '' WHERE revoked_at IS NULL"


class AccountStore:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def add_player(self, player: Player, now: int, first_token: Token | None = None) -> None:
        """Does nothing if the player exists."""
        added = (
            "INSERT INTO players (id, name, created_at) VALUES ($1, $2, $3)",
            (player.id, player.name, now),
        )
        await self._sql.atomically(added, *([_token_added(first_token)] if first_token else []))

    async def players(self, player_ids: Collection[str]) -> list[Player]:
        query = f"SELECT id, name, erased_at FROM players WHERE id {self._sql.among('$1')}"
        rows = await self._sql.rows(query, self._sql.array(player_ids))
        return [Player(player, name, erased_at is not None) for player, name, erased_at in rows]

    async def rename(self, player: str, name: str) -> None:
        renamed = "UPDATE players SET name = $2 WHERE id = $1 AND erased_at IS NULL"
        await self._sql.atomically((renamed, (player, name)))

    async def erase(self, player: str, now: int) -> None:
        """Forgets the names of the player and of their tokens, and revokes those."""
        await self._sql.atomically(
            ("UPDATE players SET name = '', erased_at = $2 WHERE id = $1", (player, now)),
            (f"{_REVOKE} AND player_id = $1", (player, now)),
        )

    async def add_token(self, token: Token) -> None:
        await self._sql.atomically(_token_added(token))

    async def token(self, token_hash: bytes) -> Token | None:
        rows = await self._sql.rows(f"{_LIVE_TOKENS} AND hash = $1", token_hash)
        return _token_of(rows[0]) if rows else None

    async def tokens(self, player: str) -> list[Token]:
        """Oldest first."""
        query = f"{_LIVE_TOKENS} AND player_id = $1 ORDER BY tokens.created_at, hash"
        return [_token_of(row) for row in await self._sql.rows(query, player)]

    async def revoke(self, token_hash: bytes, now: int) -> None:
        await self._sql.atomically((f"{_REVOKE} AND hash = $1", (token_hash, now)))

    async def revoked_since(self, instant: int) -> list[bytes]:
        rows = await self._sql.rows("SELECT hash FROM tokens WHERE revoked_at >= $1", instant)
        return [row[0] for row in rows]


def _token_added(token: Token) -> Statement:
    insert = "INSERT INTO tokens (hash, player_id, name, scopes, created_at) VALUES ($1, $2, $3, $4, $5)"
    return insert, (token.hash, token.player, token.name, " ".join(token.scopes), token.created_at)


def _token_of(row: Sequence[Any]) -> Token:
    token_hash, player, name, scopes, created_at = row
    return Token(token_hash, player, name, tuple(scopes.split()), created_at)
