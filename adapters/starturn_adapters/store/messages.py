"""Chat messages. Every change to a match's messages takes the next `revision` of its row in `chats`."""

from msgspec.structs import asdict

from starturn_domain.kernel import Value

from .locks import LOCK_UNLESS_ERASED
from .sql import Sql, Statement, columns, first


class ChatMessage(Value):
    """`number` counts within the channel, and `position` orders all of a match's messages.

    `seq` is the match's when the message was written. A removed message has no `text`.
    """

    id: str
    match: str
    channel: str
    seq: int
    at: int
    player: str | None
    text: str | None
    number: int = 0
    position: int = 0
    revision: int = 0


class Chat(Value):
    match: str
    revision: int


_MESSAGES = f"SELECT {columns(ChatMessage, match='match_id', player='player_id')} FROM messages"
_LAST_NUMBER = "SELECT coalesce(max(number), 0) FROM messages WHERE match_id = :match AND channel = :channel"
_WRITTEN = "SELECT count(*) FROM messages WHERE player_id = :player AND match_id = :match"
# The chat's lock makes revisions commit in order. Its time never goes back, whichever node writes.
_REVISE = """
revision = chats.revision + 1,
changed_at = CASE WHEN chats.changed_at > :at THEN chats.changed_at ELSE :at END
"""
_OPEN_OR_REVISE = f"""
INSERT INTO chats (match_id, revision, changed_at) VALUES (:match, 1, :at)
ON CONFLICT (match_id) DO UPDATE SET {_REVISE}
"""
_ADD = f"""
INSERT INTO messages (id, match_id, channel, number, position, revision, seq, at, player_id, text)
SELECT :id, :match, :channel, ({_LAST_NUMBER}) + 1, revision, revision, :seq, changed_at, :player, :text
FROM chats WHERE match_id = :match AND ({_LAST_NUMBER}) < :per_channel AND ({_WRITTEN}) < :per_author
ON CONFLICT DO NOTHING
"""
_REMOVE = """
UPDATE messages SET text = NULL, revision = (SELECT revision FROM chats WHERE match_id = messages.match_id)
"""

ERASE_MESSAGES = (
    f"UPDATE chats SET {_REVISE.replace(':at', ':now')}"
    " WHERE match_id IN (SELECT match_id FROM messages WHERE player_id = :player)",
    f"{_REMOVE}, player_id = NULL WHERE player_id = :player",
)


class MessageStore:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def add_within(self, message: ChatMessage, per_channel: int, per_author: int) -> ChatMessage | None:
        """The message that is stored under its id, which may be an earlier one. None if there is no room."""
        row = asdict(message) | {"per_channel": per_channel, "per_author": per_author}
        await self._sql.atomically((LOCK_UNLESS_ERASED, row), (_OPEN_OR_REVISE, row), (_ADD, row))
        return await self.get(message.id)

    async def get(self, message_id: str) -> ChatMessage | None:
        return first(await self._sql.fetch(ChatMessage, f"{_MESSAGES} WHERE id = :id", id=message_id))

    async def in_channel(
        self, match: str, channel: str, after: int, limit: int, reader: str | None = None
    ) -> list[ChatMessage]:
        """Oldest first, without those that were removed or whose author the reader blocks."""
        unblocked = (
            "NOT EXISTS (SELECT 1 FROM blocks WHERE player_id = :reader AND blocked = messages.player_id)"
        )
        query = (
            f"{_MESSAGES} WHERE match_id = :match AND channel = :channel AND number > :after"
            f" AND text IS NOT NULL AND {unblocked} ORDER BY number LIMIT :limit"
        )
        return await self._sql.fetch(
            ChatMessage, query, match=match, channel=channel, after=after, limit=limit, reader=reader
        )

    async def last_number(self, match: str, channel: str, by: int, before_seq: int) -> int:
        """That of the last message which was written by that time, or before that entry."""
        query = f"{_LAST_NUMBER} AND (at <= :by OR seq < :seq)"
        (number,) = await self._sql.values(query, match=match, channel=channel, by=by, seq=before_seq)
        return int(number)

    async def revision(self, match: str) -> int:
        return first(await self._sql.values("SELECT revision FROM chats WHERE match_id = :id", id=match)) or 0

    async def revised(self, match: str, after: int) -> list[ChatMessage]:
        query = f"{_MESSAGES} WHERE match_id = :match AND revision > :after ORDER BY revision, position"
        return await self._sql.fetch(ChatMessage, query, match=match, after=after)

    async def chats_changed_since(self, instant: int) -> list[Chat]:
        query = f"SELECT {columns(Chat, match='match_id')} FROM chats WHERE changed_at >= :instant"
        return await self._sql.fetch(Chat, query, instant=instant)

    async def written_by(self, player: str) -> list[ChatMessage]:
        query = f"{_MESSAGES} WHERE player_id = :player AND text IS NOT NULL ORDER BY at, position"
        return await self._sql.fetch(ChatMessage, query, player=player)


def remove_message(message: ChatMessage, now: int) -> list[Statement]:
    row = {"id": message.id, "match": message.match, "at": now}
    return [(_OPEN_OR_REVISE, row), (f"{_REMOVE} WHERE id = :id", row)]
