"""Pushes chat messages to this node's sockets, apart from the path that moves take.

A notice on the bus names only a match, whose changes are then read from the store. All matches share one
topic and one poll, so a match in which nobody talks has no subscription, task or poll of its own.
"""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import takewhile

from starturn_adapters.store.messages import ChatMessage, MessageStore
from starturn_domain.match.aggregate import Match
from starturn_domain.match.seating import seat_of

from ..accounts.blocks import Blocks
from ..chat.channels import Channel, delay_ms, is_due, item_of, readable
from ..core.background import Tasks, surviving
from ..core.checked_clock import CheckedClock
from ..core.topics import TopicKind, Topics
from ..matches.cache import MatchCache
from .frames import Frame, MessagePosted, MessageRemoved
from .hub import Hub

POLL_SECONDS = 1
# Each poll looks this far back, to allow for a message that is slow to commit.
OVERLAP_MS = 15_000
# How often a delayed message is checked, in memory. The match's end can make it due at any moment.
HELD_SECONDS = 0.1
PAGE = 100


@dataclass(slots=True)
class _Room:
    """`released` is the number of the last table message that has passed the spectator delay."""

    match: str
    revision: int
    released: int
    sockets: int = 0
    stale: bool = False
    pushing: bool = False


class ChatRooms:
    def __init__(
        self,
        store: MessageStore,
        blocks: Blocks,
        hub: Hub,
        cache: MatchCache,
        topics: Topics,
        clock: CheckedClock,
        tasks: Tasks,
    ) -> None:
        self._store = store
        self._blocks = blocks
        self._hub = hub
        self._cache = cache
        self._topics = topics
        self._clock = clock
        self._tasks = tasks
        self._rooms: dict[str, _Room] = {}
        topics.connect(TopicKind.CHAT, self)
        topics.follow(TopicKind.CHAT, "")

    async def enter(self, match: Match) -> Callable[[], None]:
        """Returns the function that leaves. Call it before the snapshot: every later message is pushed."""
        if match.id not in self._rooms:
            revision, released = await self._store.revision(match.id), 0
            if revision and delay_ms(match):
                now = self._clock.now()
                by = now if match.state.status.ended else now - delay_ms(match)
                before_seq = match.state.started or match.seq + 1
                released = await self._store.last_number(match.id, Channel.TABLE.value, by, before_seq)
            self._rooms.setdefault(match.id, _Room(match.id, revision, released))
            if revision and delay_ms(match):
                self._wake(match.id)
        room = self._rooms[match.id]
        room.sockets += 1
        return partial(self._leave, room)

    def announce(self, match_id: str) -> None:
        self._wake(match_id)
        self._topics.publish(TopicKind.CHAT, "", match_id.encode(), key=match_id)

    def hear(self, subject: str, data: bytes) -> None:
        self._wake(data.decode())

    def may_have_missed(self, subject: str) -> None:
        """Nothing to do: the next poll of the store finds any missed change."""

    async def run(self) -> None:
        checked_at = self._clock.corrected()
        while True:
            await asyncio.sleep(POLL_SECONDS)
            with surviving("checking for messages"):
                began = self._clock.corrected()
                for chat in (
                    await self._store.chats_changed_since(checked_at - OVERLAP_MS) if self._rooms else ()
                ):
                    if (room := self._rooms.get(chat.match)) and room.revision < chat.revision:
                        self._wake(chat.match)
                checked_at = began

    def _leave(self, room: _Room) -> None:
        room.sockets -= 1
        if not room.sockets:
            del self._rooms[room.match]

    def _wake(self, match_id: str) -> None:
        if room := self._rooms.get(match_id):
            room.stale = True
            if not room.pushing:
                room.pushing = True
                self._tasks.spawn(self._push_until_current(room))

    async def _push_until_current(self, room: _Room) -> None:
        while room.stale and room.sockets:
            room.stale, done = False, False
            with surviving("pushing messages", match=room.match):
                await self._push_changes(room)
                await self._release_delayed(room)
                done = True
            if not done:
                room.stale = True
                await asyncio.sleep(POLL_SECONDS)
        room.pushing = False

    async def _push_changes(self, room: _Room) -> None:
        def gets(match: Match, message: ChatMessage, player: str | None) -> bool:
            if _waits_for_release(match, message, player):
                return message.text is None and message.number <= room.released
            return message.channel in readable(match, player).values()

        if changed := await self._store.revised(room.match, room.revision):
            await self._push(room, changed, gets)
            room.revision = changed[-1].revision

    async def _release_delayed(self, room: _Room) -> None:
        """Returns when no table message is held any more, or the room has changes to read."""
        while delay_ms(await self._cache.get(room.match)) and room.sockets and not room.stale:
            held = await self._store.in_channel(room.match, Channel.TABLE.value, room.released, PAGE)
            if not held:
                return
            match = await self._match_at(room, held[-1].seq)
            if due := list(takewhile(partial(self._is_due, match), held)):
                await self._push(room, due, _waits_for_release)
                room.released = due[-1].number
            else:
                await self._wait_until_due(room, held[0])

    async def _wait_until_due(self, room: _Room, message: ChatMessage) -> None:
        while room.sockets and not room.stale:
            if self._is_due(await self._cache.get(room.match), message):
                return
            await asyncio.sleep(HELD_SECONDS)

    def _is_due(self, match: Match, message: ChatMessage) -> bool:
        return is_due(match, None, message, self._clock.now()) and self._hub.has_shown(match.id, message.seq)

    async def _match_at(self, room: _Room, seq: int) -> Match:
        """Catching up pushes the entries that came before a message, and shows who had sat down by then."""
        match = await self._cache.get(room.match)
        return match if match.seq >= seq else await self._cache.current(room.match)

    async def _push(
        self,
        room: _Room,
        messages: Sequence[ChatMessage],
        gets: Callable[[Match, ChatMessage, str | None], bool],
    ) -> None:
        blocked = await self._blocks.among({message.player for message in messages if message.player})
        match = await self._match_at(room, max(message.seq for message in messages))
        for message in messages:
            match = self._cache.peek(room.match) or match
            frame = Frame(
                MessageRemoved(message.id) if message.text is None else MessagePosted(item_of(message))
            )
            # A crowd is mostly copies of one viewer.
            is_for = cache(partial(gets, match, message))
            for watcher in tuple(self._hub.presence.watchers(room.match)) if room.sockets else ():
                player = watcher.viewer.player
                if is_for(player) and not blocked.blocks(player, message.player):
                    watcher.push(frame)
            await asyncio.sleep(0)


def _waits_for_release(match: Match, message: ChatMessage, player: str | None) -> bool:
    """Whatever the match's status, so that its start or end neither skips a message nor repeats one."""
    return message.channel == Channel.TABLE and delay_ms(match) > 0 and seat_of(match.state, player) is None
