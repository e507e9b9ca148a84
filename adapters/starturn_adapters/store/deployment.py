"""What every node of one installation shares: its id, its secret and its signing keys."""

from ..records import Deployment, SigningKey
from .outbox import insert_item
from .public_log import Source, leaf_item
from .sql import Sql, columns, insert


class DeploymentStore:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def get_or_create(self, if_new: Deployment) -> Deployment:
        row = {"only_row": True, "id": if_new.id, "secret": if_new.secret}
        await self._sql.write(insert("deployment", row, "DO NOTHING"))
        return await self.get()

    async def get(self) -> Deployment:
        (stored,) = await self._sql.fetch(Deployment, f"SELECT {columns(Deployment)} FROM deployment")
        return stored

    async def signing_keys(self) -> list[SigningKey]:
        """Oldest first. The last is the one to sign with."""
        selected = columns(SigningKey, public="public_key", private="private_key")
        return await self._sql.fetch(SigningKey, f"SELECT {selected} FROM signing_keys ORDER BY position")

    async def add_signing_key(self, key: SigningKey, position: int) -> bool:
        """Erases the private halves of the keys before it. False if the position, from 1, is taken."""
        row = {
            "position": position,
            "public_key": key.public,
            "private_key": key.private,
            "created_at": key.created_at,
        }
        return await self._sql.atomically(
            insert("signing_keys", row, "DO NOTHING"),
            ("UPDATE signing_keys SET private_key = NULL WHERE position < :position", row),
            insert_item(leaf_item(Source.KEY, key.public.hex(), position, key.created_at)),
        )
