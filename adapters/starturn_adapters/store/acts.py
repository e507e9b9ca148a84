"""The append-only record of moderation. An act is written in one transaction with what it changes."""

from collections.abc import Mapping, Sequence

from msgspec.structs import asdict

from starturn_domain.kernel import Value

from ..records import OutboxItem
from .locks import LOCK_UNLESS_ERASED
from .messages import ChatMessage, remove_message
from .outbox import insert_item
from .sql import Sql, Statement, assignments, columns


class Act(Value):
    id: str
    at: int
    moderator: str | None
    action: str
    reason: str
    player: str | None = None
    match: str | None = None
    tournament: str | None = None
    until: int | None = None


class RecordedAct(Act):
    """`removed` is the text that it removed. `listed` is whether its match or tournament is public."""

    position: int = 0
    removed: str | None = None
    listed: bool = False


_APPEND = """
INSERT INTO acts (position, id, at, moderator, action, reason, player_id, match_id, tournament_id, until)
SELECT coalesce(max(position), 0) + 1,
    :id, :at, :moderator, :action, :reason, :player, :match, :tournament, :until
FROM acts WHERE true ON CONFLICT DO NOTHING
"""
_PRESENT = "id = :player AND erased_at IS NULL"
_KEEP_NAME = f"INSERT INTO removed_texts SELECT :id, id, name FROM players WHERE {_PRESENT}"
_KEEP_TEXT = f"INSERT INTO removed_texts SELECT :id, id, :text FROM players WHERE {_PRESENT}"
_KEEP_MESSAGE = """
INSERT INTO removed_texts SELECT :id, player_id, text FROM messages WHERE id = :message AND text IS NOT NULL
"""
# A message of a match that the reader is playing may be the other team's, or a spectator's.
_REMOVED = """(
    SELECT text FROM removed_texts WHERE act_id = acts.id AND (player_id = :reader OR NOT EXISTS (
        SELECT 1 FROM members WHERE player = :reader AND match_id = acts.match_id AND seated
    ))
)"""
_LISTED = """(
    EXISTS (SELECT 1 FROM matches WHERE matches.id = acts.match_id AND visibility = 'public')
    OR EXISTS (SELECT 1 FROM tournaments WHERE tournaments.id = acts.tournament_id AND tournaments.listed)
)"""
_SELECTED = columns(
    RecordedAct,
    player="player_id",
    match="match_id",
    tournament="tournament_id",
    removed=_REMOVED,
    listed=_LISTED,
)
_ACTS = f"SELECT {_SELECTED} FROM acts"


class ActStore:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def append(
        self, act: Act, changes: Mapping[str, object] | None = None, outbox: Sequence[OutboxItem] = ()
    ) -> None:
        """`changes` are new values for the columns of the act's player. A name that it replaces is kept."""
        effects = [insert_item(item) for item in outbox]
        if changes:
            row = {"id": act.id, "player": act.player, **changes}
            effects += [(LOCK_UNLESS_ERASED, row), (_KEEP_NAME, row)] if "name" in changes else []
            effects.append((f"UPDATE players SET {assignments(changes)} WHERE {_PRESENT}", row))
        await self._append(act, effects)

    async def append_deletion(self, act: Act, message: ChatMessage) -> None:
        row = {"id": act.id, "player": message.player, "message": message.id}
        await self._append(
            act, [(LOCK_UNLESS_ERASED, row), (_KEEP_MESSAGE, row), *remove_message(message, act.at)]
        )

    async def append_removal(self, act: Act, text: str | None) -> None:
        """For a text of the act's player that has been removed already."""
        row = {"id": act.id, "player": act.player, "text": text}
        await self._append(act, [(LOCK_UNLESS_ERASED, row), (_KEEP_TEXT, row)] if text else [])

    async def page(
        self, reader: str | None, player: str | None, before: int, limit: int
    ) -> list[RecordedAct]:
        """Newest first."""
        about = "player_id = :player" if player else "true"
        query = f"{_ACTS} WHERE {about} AND position < :before ORDER BY position DESC LIMIT :limit"
        return await self._sql.fetch(
            RecordedAct, query, reader=reader, player=player, before=before, limit=limit
        )

    async def get(self, act_id: str, reader: str | None) -> RecordedAct:
        query = f"{_ACTS} WHERE id = :id"
        (act,) = await self._sql.fetch(RecordedAct, query, id=act_id, reader=reader)
        return act

    async def _append(self, act: Act, effects: Sequence[Statement]) -> None:
        # It fails when another node takes the position first.
        while not await self._sql.atomically((_APPEND, asdict(act)), *effects):
            if await self._sql.values("SELECT 1 FROM acts WHERE id = :id", id=act.id):
                return
