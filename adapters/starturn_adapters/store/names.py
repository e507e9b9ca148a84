"""Finding players by the start of their name.

The key is made here and compared as bytes, since the engines disagree about case, accents and order.
A trigger clears it whenever a name changes, so no writer can leave an old name findable.
"""

import unicodedata

import regex

from starturn_domain.kernel import Value

from .sql import Sql

_KEY_BYTES = 255
_IGNORED = regex.compile(r"[\p{Mn}\p{Me}\p{Z}\p{Cc}\p{Cf}\p{Cs}\p{DI}]+")
# Unicode does not decompose these. The last two are the apostrophes that phones type.
_PLAINER = str.maketrans(
    dict(zip("øłđðħŧ\u0131\u2018\u2019", "olddhti''", strict=True)) | {"æ": "ae", "œ": "oe"}
)
_FIND = """
SELECT id, name, moderator, banned_at IS NOT NULL AS banned, created_at FROM players
WHERE (name_key, id) > (:lowest, :after) AND name_key < :beyond AND erased_at IS NULL
ORDER BY name_key, id LIMIT :limit
"""


class FoundPlayer(Value):
    id: str
    name: str
    moderator: bool
    banned: bool
    created_at: int


def name_key(name: str) -> bytes:
    """The name without case, accents, width or spacing."""
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    return _IGNORED.sub("", folded).translate(_PLAINER).encode()[:_KEY_BYTES]


class NameStore:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def starting_with(self, prefix: bytes, after: str | None, limit: int) -> list[FoundPlayer]:
        """In the order of their keys, so exact matches come first. `after` is a player's id."""
        query = "SELECT name_key FROM players WHERE id = :after AND name_key >= :prefix"
        last = await self._sql.values(query, after=after, prefix=prefix) if after else []
        start = {"lowest": last[0], "after": after} if last else {"lowest": prefix, "after": ""}
        # No UTF-8 has this byte.
        return await self._sql.fetch(FoundPlayer, _FIND, **start, beyond=prefix + b"\xff", limit=limit)

    async def add_missing_keys(self, limit: int) -> bool:
        """Whether any were missing."""
        query = "SELECT id, name FROM players WHERE name_key IS NULL ORDER BY name_key, id LIMIT :limit"
        rows = await self._sql.fetch(dict, query, limit=limit)
        if rows:
            await self._sql.write_many(
                "UPDATE players SET name_key = :key WHERE id = :id AND name = :name",
                [row | {"key": name_key(row["name"])} for row in rows],
                ["id"],
            )
        return bool(rows)
