"""Writes and reads messages. Nothing here takes a match's lock or touches its head row."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import takewhile
from typing import TypeAlias

from msgspec.structs import replace

from starturn_adapters.store.messages import ChatMessage, MessageStore
from starturn_domain.kernel import Refusal, Value
from starturn_domain.match.aggregate import Match
from starturn_domain.match.invitations import no_such_match

from ..accounts.players import Players
from ..accounts.restrictions import require_voice
from ..accounts.texts import cleaned
from ..core import limits
from ..core.checked_clock import CheckedClock
from ..core.ids import derived_id, is_id, new_id
from ..core.problems import Code, key_reused, not_found
from ..core.throttle import Limit, Throttle
from ..matches.cache import MatchCache
from .channels import Channel, Message, channel_of, is_due, item_of, readable, writable

Cursor: TypeAlias = Mapping[Channel, int]
"""The last number read in each channel. With one position for all, a reader would pass over the messages that
they are shown only later: delayed table talk, and the spectators' talk after the end."""


class MessageHistory(Value):
    items: list[Message]
    next: str | None
    cursor: str


class Chat:
    def __init__(
        self,
        store: MessageStore,
        cache: MatchCache,
        players: Players,
        throttle: Throttle,
        clock: CheckedClock,
        secret: bytes,
        announce: Callable[[str], None],
    ) -> None:
        self._store = store
        self._cache = cache
        self._players = players
        self._throttle = throttle
        self._clock = clock
        self._secret = secret
        self._announce = announce

    async def post(
        self, match_id: str, player: str, typed: str, channel: Channel | None, key: str | None
    ) -> Message:
        text, match = cleaned(typed, "text"), await self._admitting(match_id, player)
        message_id = new_id() if key is None else derived_id(self._secret, "message", match_id, player, key)
        stored = await self._store.get(message_id) if key else None
        stored = stored or await self._add(message_id, match, player, text, channel)
        if stored.text not in (text, None) or channel not in (channel_of(stored), None):
            raise key_reused()
        # A retry gets its first answer even if the message has been removed since.
        return item_of(replace(stored, player=player, text=text))

    async def page(self, match_id: str, player: str | None, after: Cursor, limit: int) -> MessageHistory:
        match = await self._admitting(match_id, player)
        channels = [
            await self._store.in_channel(match_id, name, after.get(channel, 0), limit + 1, player)
            for channel, name in readable(match, player).items()
        ]
        if any(row.seq > match.seq for rows in channels for row in rows):
            # Meanwhile the delay may have begun, or the reader may have sat down.
            match = await self._admitting(match_id, player)
        may_read = partial(_may_read, match, player, self._clock.now())
        found = [row for rows in channels for row in takewhile(may_read, rows)]
        shown = sorted(found, key=lambda row: row.position)[:limit]
        reached = {**after, **{channel_of(row): row.number for row in shown}}
        cursor = ".".join(str(reached.get(channel, 0)) for channel in Channel)
        return MessageHistory([item_of(row) for row in shown], cursor if len(found) > limit else None, cursor)

    async def find(self, message_id: str) -> ChatMessage:
        """Whoever may read it."""
        stored = await self._store.get(message_id) if is_id(message_id) else None
        if stored is None or stored.text is None:
            raise not_found("message")
        return stored

    async def shown_to(self, player: str, message_id: str) -> Message:
        stored = await self.find(message_id)
        match = await self._cache.current(stored.match)
        if not match.admits(player) or not _may_read(match, player, self._clock.now(), stored):
            raise not_found("message")
        return item_of(stored)

    async def written_by(self, player: str) -> list[Message]:
        return [item_of(stored) for stored in await self._store.written_by(player)]

    async def _admitting(self, match_id: str, player: str | None) -> Match:
        match = await self._cache.current(match_id)
        if not match.admits(player):
            raise no_such_match()
        return match

    async def _add(
        self, message_id: str, match: Match, player: str, text: str, channel: Channel | None
    ) -> ChatMessage:
        name, now = writable(match, player, channel), self._clock.now()
        require_voice(await self._players.record(player), now)
        if name == Channel.SPECTATORS:
            # Each message goes to every spectator, so a crowd's talk would grow with its square.
            await self._throttle.spend(Limit.SPECTATORS, match.id)
        # Never before the last entry, whose node's clock may be ahead, or the delay would end sooner for it.
        message = ChatMessage(message_id, match.id, name, match.seq, max(now, match.state.at), player, text)
        per_channel, per_author = limits.MESSAGES_PER_CHANNEL, limits.MESSAGES_PER_AUTHOR
        stored = await self._store.add_within(message, per_channel, per_author)
        if stored is None:
            detail = (
                f"A match holds {per_author} messages from each player, and {per_channel:,} in each channel."
            )
            raise Refusal(Code.TOO_MANY_MESSAGES, detail)
        self._announce(match.id)
        return stored


def _may_read(match: Match, player: str | None, now: int, message: ChatMessage) -> bool:
    return message.channel in readable(match, player).values() and is_due(match, player, message, now)
