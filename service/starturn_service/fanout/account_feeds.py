"""What account streams are sent. A player's streams at this node share one feed, and so one read."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from starturn_domain.kernel import Refusal
from starturn_domain.match.aggregate import BrokenChain
from starturn_domain.match.orders import answer_by_order

from ..accounts.players import Profile
from ..core import limits
from ..core.background import surviving
from ..core.problems import RateLimited
from ..history.own import OwnMatch, own_match
from ..matches.cache import MatchCache
from .frames import Account, AccountMessage, Frame, Gone, Invitation, MatchChanged, Turn
from .inboxes import Inboxes
from .outlet import Outlet

# The pause between reads of a player's matches, so that a burst of moves causes only one. It grows with the
# number of matches, as the cost of a read does.
PAUSE_SECONDS = 0.02
PAUSE_SECONDS_PER_MATCH = 0.0005
READ_AGAIN_SECONDS = 2
_RETRY_SECONDS = 10


class AccountFeed:
    def __init__(self, player: str, inboxes: Inboxes, cache: MatchCache) -> None:
        self.streams: dict[Outlet, bool] = {}
        """Whether each has had its `account` frame."""
        self._inboxes = inboxes
        self._cache = cache
        self._cleanup = ExitStack()
        self._inbox = self._cleanup.enter_context(inboxes.opened(player))
        self._items: dict[str, OwnMatch] = {}
        self._turns: dict[str, Turn] = {}
        self._reading = asyncio.Lock()
        self._reads_begun = self._last_read = 0
        self._cleanup.callback(asyncio.create_task(self._run()).cancel)

    def close(self) -> None:
        self._cleanup.close()

    async def greet(self, outlet: Outlet, profile: Profile) -> None:
        """Sends the present state, and from then on each change."""
        earlier = self._reads_begun
        async with self._reading:
            # Streams that connect together share a read, but it must have begun after they connected.
            if self._last_read <= earlier:
                await self._read()
            items = [self._items[match_id] for match_id in self._inbox.seen if match_id in self._items]
            matches = tuple(item for item in items if item.seat is not None)
            outlet.push(Frame(Account(profile, matches, tuple(item for item in items if item.seat is None))))
            for item in matches:
                if turn := self._turns.get(item.id):
                    outlet.push(Frame(turn))
            self.streams[outlet] = True

    async def _run(self) -> None:
        while True:
            await self._inbox.stale.wait()
            self._inbox.stale.clear()
            with surviving("telling an account", player=self._inbox.player):
                async with self._reading:
                    await self._read()
                await asyncio.sleep(PAUSE_SECONDS + PAUSE_SECONDS_PER_MATCH * len(self._inbox.seen))
                continue
            # The read failed, and nothing else would repeat it.
            await asyncio.sleep(READ_AGAIN_SECONDS)
            self._inbox.stale.set()

    async def _read(self) -> None:
        self._reads_begun += 1
        player, old = self._inbox.player, self._inbox.seen
        seen = (await self._inboxes.current([player]))[player]
        changed: dict[str, OwnMatch | None] = {
            match_id: None for match_id in seen | old if seen.get(match_id) != old.get(match_id)
        }
        for row in await self._inboxes.listings(changed):
            changed[row.match] = own_match(row, player)
        for match_id, item in changed.items():
            await self._send_change(match_id, item, last=match_id not in seen)
        if seen.keys() - old.keys():
            # A move may have come after this read, but before the inbox subscribes to its match.
            self._inbox.stale.set()
        self._inboxes.saw(self._inbox, seen)
        self._last_read = self._reads_begun

    async def _send_change(self, match_id: str, item: OwnMatch | None, *, last: bool) -> None:
        sent = self._items.get(match_id)
        if item is None:
            if sent:
                self._push(Gone(match_id))
        elif sent is None or _notable_fields(sent) != _notable_fields(item):
            self._push(Invitation(item) if item.seat is None else MatchChanged(item))
        if item is None or last:
            self._items.pop(match_id, None)
            self._turns.pop(match_id, None)
            return
        self._items[match_id] = item
        turn, announced = await self._turn_in(item), self._turns.pop(match_id, None)
        if turn:
            self._turns[match_id] = turn
            if announced is None or announced.prompt != turn.prompt:
                self._push(turn)

    async def _turn_in(self, item: OwnMatch) -> Turn | None:
        """Loads the match, since the head row has no prompt id."""
        if item.seat is None or not item.your_move:
            return None
        # This node may lack the match's game or version, or find it damaged. Skip only that match.
        with suppress(Refusal, BrokenChain):
            match = self._cache.peek(item.id)
            if match is None or match.seq < item.seq:
                match = await self._cache.current(item.id)
            state, seat = match.state, item.seat
            answered = state.seats[seat].bot or answer_by_order(match.context, state, seat)
            if seat in match.awaiting and not answered and state.paused_at is None:
                prompt = state.prompts[seat]
                deadline = next((each.at for each in state.deadlines if each.seat == seat), None)
                return Turn(item.id, item.game, seat, prompt.id, prompt.ask.kind, deadline)
        return None

    def _push(self, message: AccountMessage) -> None:
        frame = Frame(message)
        for outlet, greeted in self.streams.items():
            if greeted:
                outlet.push(frame)


class AccountFeeds:
    def __init__(self, inboxes: Inboxes, cache: MatchCache) -> None:
        self._inboxes = inboxes
        self._cache = cache
        self._feeds: dict[str, AccountFeed] = {}

    @contextmanager
    def joined(self, player: str, outlet: Outlet) -> Iterator[AccountFeed]:
        if player not in self._feeds:
            self._feeds[player] = AccountFeed(player, self._inboxes, self._cache)
        feed = self._feeds[player]
        if len(feed.streams) >= limits.ACCOUNT_STREAMS_PER_PLAYER:
            raise RateLimited("Too many account streams are open for one player.", _RETRY_SECONDS)
        feed.streams[outlet] = False
        try:
            yield feed
        finally:
            del feed.streams[outlet]
            if not feed.streams:
                self._feeds.pop(player).close()


def _notable_fields(item: OwnMatch) -> tuple[object, ...]:
    """A match is sent again only when one of these changes, not after every move of another seat."""
    return (
        item.status,
        item.seats,
        item.invited,
        item.resigned,
        item.your_move,
        item.pause_requests,
        item.paused_at,
    )
