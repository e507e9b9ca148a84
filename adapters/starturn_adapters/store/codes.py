"""One-time codes, which are found by their hashes."""

from collections.abc import Sequence

from ..records import OneTimeCode, Token
from .accounts import WORKING_TOKEN, add_token_replacing, lock_player
from .sql import Sql, Statement, columns, first, insert, row_of

_VALID = f"""
(one_time_codes.expires_at IS NULL OR one_time_codes.expires_at > :now)
AND NOT EXISTS (SELECT 1 FROM players WHERE id = player_id AND erased_at IS NOT NULL)
AND (made_by IS NULL OR EXISTS (SELECT 1 FROM tokens WHERE tokens.hash = made_by AND {WORKING_TOKEN}))
"""
_UNUSED = f"hash = :hash AND used_at IS NULL AND {_VALID}"
_OWN = "player_id = :player AND purpose = :purpose"


class CodeStore:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def add(self, code: OneTimeCode, now: int) -> bool:
        """False if the hash is taken. It also clears out the codes that have expired."""
        await self._sql.write(("DELETE FROM one_time_codes WHERE expires_at <= :now", {"now": now}))
        return await self._sql.write(insert("one_time_codes", row_of(code), "DO NOTHING"))

    async def replace(self, player: str, purpose: str, codes: Sequence[OneTimeCode]) -> None:
        await self._sql.atomically(
            lock_player(player),
            (f"DELETE FROM one_time_codes WHERE {_OWN}", {"player": player, "purpose": purpose}),
            *(insert("one_time_codes", row_of(code)) for code in codes),
        )

    async def find(self, code_hash: bytes, now: int) -> OneTimeCode | None:
        """Also one that has been used."""
        selected = columns(OneTimeCode, player="player_id")
        query = f"SELECT {selected} FROM one_time_codes WHERE hash = :hash AND {_VALID}"
        return first(await self._sql.fetch(OneTimeCode, query, hash=code_hash, now=now))

    async def count_unused(self, player: str, purpose: str) -> int:
        query = f"SELECT count(*) FROM one_time_codes WHERE {_OWN} AND used_at IS NULL"
        (count,) = await self._sql.values(query, player=player, purpose=purpose)
        return int(count)

    async def use(self, code_hash: bytes, now: int) -> bool:
        """True for one caller at most."""
        return await self._sql.write(_use(code_hash, now, None))

    async def claim(self, code_hash: bytes, by: Token, now: int) -> bool:
        """Gives an unused code with no player to the token's. True for one caller at most."""
        claimed = "UPDATE one_time_codes SET player_id = :player, made_by = :by"
        arguments = {"hash": code_hash, "now": now, "player": by.player, "by": by.hash}
        return await self._sql.write((f"{claimed} WHERE player_id IS NULL AND {_UNUSED}", arguments))

    async def exchange(self, code_hash: bytes, token: Token, most: int, of_name: int | None = None) -> bool:
        """Uses the code and adds the token, or does neither. See `add_token_replacing` for the limits."""
        used = _use(code_hash, token.created_at, token.hash)
        return await self._sql.atomically(used, *add_token_replacing(token, most, of_name))


def _use(code_hash: bytes, now: int, token_hash: bytes | None) -> Statement:
    query = f"UPDATE one_time_codes SET used_at = :now, exchanged_for = :token WHERE {_UNUSED}"
    return query, {"hash": code_hash, "now": now, "token": token_hash}
