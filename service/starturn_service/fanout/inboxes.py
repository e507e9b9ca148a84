"""Notifies account streams. A notification has no data: it makes the stream read its matches again."""

import asyncio
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from starturn_adapters.records import Listing
from starturn_adapters.store import Store
from starturn_domain.match.aggregate import Match, Step

from ..core import limits
from ..core.background import surviving
from ..core.topics import TopicKind, Topics
from ..matches.change_check import ChangeCheck, pages

SWEEP_SECONDS = 2


class Inbox:
    """`seen` has the `seq` at which the stream last looked at each of the player's matches."""

    def __init__(self, player: str) -> None:
        self.player = player
        self.seen: dict[str, int] = {}
        self.stale = asyncio.Event()


class _Index:
    """The inboxes that a message on one kind of topic makes stale."""

    def __init__(self, topics: Topics, kind: TopicKind) -> None:
        self._topics = topics
        self._kind = kind
        self.inboxes: dict[str, set[Inbox]] = {}
        topics.connect(kind, self)

    def add(self, subject: str, inbox: Inbox) -> None:
        self.inboxes.setdefault(subject, set()).add(inbox)
        self._topics.follow(self._kind, subject)

    def remove(self, subject: str, inbox: Inbox) -> None:
        self.inboxes[subject].remove(inbox)
        if not self.inboxes[subject]:
            del self.inboxes[subject]
        self._topics.unfollow(self._kind, subject)

    def wake(self, subject: str) -> None:
        for inbox in self.inboxes.get(subject, ()):
            inbox.stale.set()

    def hear(self, subject: str, data: bytes) -> None:
        self.wake(subject)

    def may_have_missed(self, subject: str) -> None:
        self.wake(subject)


class Inboxes(ChangeCheck):
    """An inbox subscribes to its matches' existing topics, so a move publishes nothing extra for it."""

    def __init__(self, store: Store, topics: Topics) -> None:
        super().__init__(store)
        self._topics = topics
        self._by_player = _Index(topics, TopicKind.PLAYER)
        self._by_match = _Index(topics, TopicKind.ENTRIES)

    @contextmanager
    def opened(self, player: str) -> Iterator[Inbox]:
        inbox = Inbox(player)
        self._by_player.add(player, inbox)
        try:
            yield inbox
        finally:
            self.saw(inbox, {})
            self._by_player.remove(player, inbox)

    def saw(self, inbox: Inbox, seen: dict[str, int]) -> None:
        for match_id in seen.keys() - inbox.seen.keys():
            self._by_match.add(match_id, inbox)
        for match_id in inbox.seen.keys() - seen.keys():
            self._by_match.remove(match_id, inbox)
        inbox.seen = seen

    def notify(self, step: Step) -> None:
        self._by_match.wake(step.after.id)
        if step.changes_roster:
            known = _members(step.before) if step.before.seq else set()
            for player in _members(step.after) - known:
                self._by_player.wake(player)
                self._topics.publish(TopicKind.PLAYER, player, b"")

    async def current(self, players: Collection[str]) -> dict[str, dict[str, int]]:
        """The current `seq` of each player's matches, newest match first, to compare with `Inbox.seen`."""
        found: dict[str, dict[str, int]] = {player: {} for player in players}
        for membership in await self._store.search.memberships(players, limits.MATCHES_PER_INBOX):
            found[membership.player][membership.match] = membership.seq
        return found

    async def listings(self, match_ids: Collection[str]) -> list[Listing]:
        return await self._store.search.listings(match_ids) if match_ids else []

    async def run(self) -> None:
        """Polls the store, in case a notification was lost."""
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            with surviving("sweeping inboxes"):
                await self.run_once()

    def _subjects(self) -> set[str]:
        return set(self._by_player.inboxes)

    async def _behind(self, moved: dict[str, int], subjects: set[str]) -> set[str]:
        if len(moved) > len(subjects):
            return subjects
        behind = set()
        for page in pages(list(moved)):
            # Only the head row names a new member, and only the inbox remembers one who has left.
            for head in await self._store.heads.get_many(page):
                inboxes = set(self._by_match.inboxes.get(head.match, ()))
                for player in (*head.players, *head.invited):
                    inboxes.update(self._by_player.inboxes.get(player, ()))
                behind |= {inbox.player for inbox in inboxes if inbox.seen.get(head.match) != head.seq}
        return behind

    async def _catch_up(self, subjects: list[str]) -> set[str]:
        for player, matches in (await self.current(subjects)).items():
            for inbox in self._by_player.inboxes.get(player, ()):
                if inbox.seen != matches:
                    inbox.stale.set()
        return set()


def _members(match: Match) -> set[str]:
    return {*match.state.invited, *(seat.player for seat in match.state.seats if seat.player)}
