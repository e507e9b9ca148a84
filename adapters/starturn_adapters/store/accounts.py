"""Players and their tokens."""

from collections.abc import Collection, Mapping

import msgspec

from ..records import Player, Token
from .messages import ERASE_MESSAGES
from .names import name_key
from .reports import ERASE_FROM_REPORTS
from .sql import Sql, Statement, columns, insert, row_of

_PLAYERS = f"SELECT {columns(Player, erased='erased_at IS NOT NULL')} FROM players"
_LIVE_TOKENS = f"""
SELECT {columns(Token, player="player_id", name="tokens.name", created_at="tokens.created_at")}
FROM tokens JOIN players ON id = player_id WHERE revoked_at IS NULL AND erased_at IS NULL
"""
WORKING_TOKEN = "revoked_at IS NULL AND (tokens.expires_at IS NULL OR tokens.expires_at > :now)"
_COUNT_WORKING = f"SELECT count(*) FROM tokens WHERE player_id = :player AND {WORKING_TOKEN}"
_REVOKE = "UPDATE tokens SET revoked_at = :now, name = '', app = NULL WHERE revoked_at IS NULL"
_OF_KIND = f"player_id = :player AND kind = :kind AND {WORKING_TOKEN}"


class AccountStore:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def add_player(self, player: Player, now: int, first_token: Token | None = None) -> None:
        """Does nothing if the player exists."""
        row = {"id": player.id, "name": player.name, "name_key": name_key(player.name), "created_at": now}
        added = insert("players", row, "(id) DO NOTHING")
        await self._sql.atomically(added, *([_insert_token(first_token)] if first_token else []))

    async def players(self, player_ids: Collection[str]) -> list[Player]:
        query = f"{_PLAYERS} WHERE {self._sql.among('id', ':ids')}"
        return await self._sql.fetch(Player, query, ids=list(player_ids))

    async def rename(self, player: str, name: str, now: int) -> None:
        """Does nothing while a moderator's name for the player is locked."""
        free = "erased_at IS NULL AND (name_locked_until IS NULL OR name_locked_until <= :now)"
        query = f"UPDATE players SET name = :name WHERE id = :player AND {free}"
        await self._sql.write((query, {"player": player, "name": name, "now": now}))

    async def removed_names(self, player: str) -> list[str]:
        source = "removed_texts JOIN acts ON id = act_id"
        query = f"SELECT text FROM {source} WHERE removed_texts.player_id = :player AND action = 'rename'"
        return await self._sql.values(query, player=player)

    async def erase(self, player: str, now: int) -> None:
        """Forgets the player's names, messages and blocks, and ends every way to sign in or be told."""
        arguments = {"player": player, "now": now}
        await self._sql.atomically(
            (
                "UPDATE players SET name = '', erased_at = :now, moderator = false WHERE id = :player",
                arguments,
            ),
            *((query, arguments) for query in (*ERASE_MESSAGES, *ERASE_FROM_REPORTS)),
            ("DELETE FROM removed_texts WHERE player_id = :player", arguments),
            ("DELETE FROM blocks WHERE player_id = :player OR blocked = :player", arguments),
            (f"{_REVOKE} AND player_id = :player", arguments),
            ("DELETE FROM one_time_codes WHERE player_id = :player", arguments),
            ("DELETE FROM seeks WHERE player_id = :player", arguments),
            ("DELETE FROM passkeys WHERE player_id = :player", arguments),
            ("DELETE FROM channels WHERE player_id = :player", arguments),
            ("DELETE FROM log_cosignatures WHERE player_id = :player", arguments),
        )

    async def add_token_within(self, token: Token, most: int) -> bool:
        """False if the player has `most` working tokens already."""
        arguments = {"player": token.player, "hash": token.hash, "most": most, "now": token.created_at}
        await self._sql.atomically(
            _insert_token(token),
            lock_player(token.player),
            (f"DELETE FROM tokens WHERE hash = :hash AND ({_COUNT_WORKING}) > :most", arguments),
        )
        return bool(await self._sql.values("SELECT 1 FROM tokens WHERE hash = :hash", hash=token.hash))

    async def token(self, token_hash: bytes) -> Token | None:
        return (await self.tokens_by_hash([token_hash])).get(token_hash)

    async def tokens_by_hash(self, hashes: Collection[bytes]) -> dict[bytes, Token]:
        found = await self._tokens(self._sql.among("hash", ":hashes"), hashes=list(hashes))
        return {token.hash: token for token in found}

    async def tokens(self, player: str) -> list[Token]:
        """Oldest first. Those that have expired are included."""
        return await self._tokens("player_id = :player ORDER BY tokens.created_at, hash", player=player)

    async def note_uses(self, times: Mapping[bytes, int]) -> None:
        rows = [{"hash": token_hash, "at": at} for token_hash, at in times.items()]
        await self._sql.write_many("UPDATE tokens SET used_at = :at WHERE hash = :hash", rows, ["hash"])

    async def revoke(self, token_hash: bytes, now: int) -> None:
        await self._sql.write((f"{_REVOKE} AND hash = :hash", {"hash": token_hash, "now": now}))

    async def revoked_since(self, instant: int) -> list[bytes]:
        return await self._sql.values("SELECT hash FROM tokens WHERE revoked_at >= :instant", instant=instant)

    async def banned_since(self, instant: int) -> list[Token]:
        """The tokens of the players who were banned since then."""
        return await self._tokens("banned_at >= :instant", instant=instant)

    async def moderators(self) -> list[Player]:
        return await self._sql.fetch(Player, f"{_PLAYERS} WHERE moderator ORDER BY id")

    async def _tokens(self, condition: str, **arguments: object) -> list[Token]:
        rows = await self._sql.fetch(dict, f"{_LIVE_TOKENS} AND {condition}", **arguments)
        return [msgspec.convert(row | {"scopes": row["scopes"].split()}, Token) for row in rows]


def lock_player(player: str) -> Statement:
    """Makes racing requests count one after another, each seeing what the last one added."""
    return "UPDATE players SET name = name WHERE id = :player", {"player": player}


def add_token_replacing(token: Token, most: int, of_name: int | None = None) -> list[Statement]:
    """Adds the token, and revokes those that were used longest ago.

    The player keeps `most` of its kind, and among them `of_name` that have its name.
    """
    arguments = {"player": token.player, "kind": token.kind, "hash": token.hash, "now": token.created_at}
    statements = [lock_player(token.player), _insert_token(token)]
    if of_name:
        named = arguments | {"name": token.name, "most": of_name}
        statements.append((_revoke_least_used(f"{_OF_KIND} AND name = :name"), named))
    return [*statements, (_revoke_least_used(_OF_KIND), arguments | {"most": most})]


def _revoke_least_used(among: str) -> str:
    newest = "ORDER BY hash = :hash DESC, coalesce(used_at, created_at) DESC LIMIT :most"
    return f"{_REVOKE} AND {among} AND hash NOT IN (SELECT hash FROM tokens WHERE {among} {newest})"


def _insert_token(token: Token) -> Statement:
    row = row_of(token) | {"scopes": " ".join(token.scopes)}
    del row["ban_reason"]
    return insert("tokens", row)
