"""What tournament streams are sent: the document, and again whenever it has changed.

A tournament's streams at this node share one feed. Other nodes only say that there is something new.
A feed also looks by itself, since such a message can be lost.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ..core.background import Tasks, surviving
from ..core.topics import TopicKind, Topics
from ..fanout.frames import Frame, TournamentChanged
from ..fanout.outlet import Outlet
from .reader import Shown, TournamentReader

POLL_SECONDS = 3
# The pause after a frame, so that a burst of results causes only one. A large document is sent less often.
PAUSE_SECONDS = 0.05
BYTES_PER_SECOND = 200_000


class _Feed:
    def __init__(self, shown: Shown) -> None:
        self.streams = 0
        self.stale = asyncio.Event()
        self.changed = asyncio.Event()
        self.task: asyncio.Task[None] | None = None
        self.seq, self.frame = shown.document.seq, Frame(TournamentChanged(shown.document))

    def update(self, shown: Shown) -> None:
        if shown.document.seq > self.seq:
            self.seq, self.frame = shown.document.seq, Frame(TournamentChanged(shown.document))
            self.changed.set()
            self.changed = asyncio.Event()

    async def send_to(self, outlet: Outlet) -> None:
        """A slow reader skips to the newest document."""
        while True:
            changed = self.changed
            outlet.push(self.frame)
            await changed.wait()
            await outlet.drained()


class TournamentFeeds:
    def __init__(self, reader: TournamentReader, topics: Topics, tasks: Tasks) -> None:
        self._reader = reader
        self._topics = topics
        self._tasks = tasks
        self._feeds: dict[str, _Feed] = {}
        topics.connect(TopicKind.TOURNAMENT, self)

    def announce(self, tournament_id: str) -> None:
        self._topics.publish(TopicKind.TOURNAMENT, tournament_id, b"")
        self.may_have_missed(tournament_id)

    def hear(self, topic: str, data: bytes) -> None:
        self.may_have_missed(topic)

    def may_have_missed(self, topic: str) -> None:
        if feed := self._feeds.get(topic):
            feed.stale.set()

    @contextmanager
    def joined(self, shown: Shown, outlet: Outlet) -> Iterator[None]:
        tournament_id = shown.document.id
        if (feed := self._feeds.get(tournament_id)) is None:
            feed = self._feeds[tournament_id] = _Feed(shown)
            # An entry may have come after `shown` was read, and before the subscription.
            feed.stale.set()
            feed.task = self._tasks.spawn(self._follow(tournament_id, feed))
            self._topics.follow(TopicKind.TOURNAMENT, tournament_id)
        feed.update(shown)
        feed.streams += 1
        sending = self._tasks.spawn(feed.send_to(outlet))
        try:
            yield
        finally:
            sending.cancel()
            feed.streams -= 1
            if not feed.streams and feed.task:
                self._feeds.pop(tournament_id)
                self._topics.unfollow(TopicKind.TOURNAMENT, tournament_id)
                feed.task.cancel()

    async def _follow(self, tournament_id: str, feed: _Feed) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(POLL_SECONDS):
                    await feed.stale.wait()
            feed.stale.clear()
            with surviving("following a tournament", tournament=tournament_id):
                feed.update(await self._reader.shown(tournament_id))
            await asyncio.sleep(PAUSE_SECONDS + len(feed.frame.json) / BYTES_PER_SECOND)
