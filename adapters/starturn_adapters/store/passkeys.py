from ..records import Passkey
from .accounts import lock_player
from .sql import Sql, columns, first, insert, row_of

_PASSKEYS = f"SELECT {columns(Passkey, player='player_id')} FROM passkeys"
_COUNT = "SELECT count(*) FROM passkeys WHERE player_id = :player"


class PasskeyStore:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def add_within(self, passkey: Passkey, most: int) -> bool:
        """False if its id is taken. It is also left out if the player has `most` passkeys already."""
        arguments = {"id": passkey.id, "player": passkey.player, "most": most}
        return await self._sql.atomically(
            insert("passkeys", row_of(passkey), "DO NOTHING"),
            lock_player(passkey.player),
            (f"DELETE FROM passkeys WHERE id = :id AND ({_COUNT}) > :most", arguments),
        )

    async def find(self, passkey_id: str) -> Passkey | None:
        return first(await self._sql.fetch(Passkey, f"{_PASSKEYS} WHERE id = :id", id=passkey_id))

    async def of(self, player: str) -> list[Passkey]:
        """Oldest first."""
        query = f"{_PASSKEYS} WHERE player_id = :player ORDER BY created_at, id"
        return await self._sql.fetch(Passkey, query, player=player)

    async def note_use(self, passkey_id: str, sign_count: int, now: int) -> None:
        query = "UPDATE passkeys SET sign_count = :count, used_at = :now WHERE id = :id"
        await self._sql.write((query, {"id": passkey_id, "count": sign_count, "now": now}))

    async def delete(self, passkey_id: str) -> None:
        await self._sql.write(("DELETE FROM passkeys WHERE id = :id", {"id": passkey_id}))
