"""What notary streams are sent: a call for each match that wants a join or a value.

The node that commits an entry calls the notaries at once, over the bus if need be. The head rows say the
same, so a new stream starts from them, and a sweep finds any call whose message was lost.
"""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

import msgspec

from starturn_adapters.store import Store
from starturn_adapters.store.notaries import NotaryMatch
from starturn_domain.match import messages as m
from starturn_domain.match.aggregate import Step

from ..core import limits, metrics
from ..core.background import surviving
from ..core.checked_clock import CheckedClock
from ..core.notary_frames import CommitmentHeld, JoinWanted, NotaryCall, SignedRequest
from ..core.pacing import Pacer
from ..core.problems import RateLimited
from ..core.signing import Signer
from ..core.topics import TopicKind, Topics
from ..matches.heads import read_summary
from ..matches.notary_status import NotaryStatus, notary_statuses
from .frames import Frame
from .outlet import Outlet

SWEEP_SECONDS = 1
SHORTEST_SWEEP_SECONDS = 0.1
# An entry is stamped before its commit, so a sweep looks this much further back than the one before.
OVERLAP_MS = 30_000
PAGE = 200
# A backlog of joins that hold up no match is sent slowly, so that requests need not queue behind it.
JOIN_PAUSE_SECONDS = 0.005
_PLAYERS_AT_ONCE = 500
_RETRY_SECONDS = 10
_COUNTED: dict[type, str] = {
    m.DrawRequested: "requested",
    m.DrawExtended: "extended",
    m.DrawSettled: "settled",
    m.NotaryDropped: "dropped",
}

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(NotaryCall).decode


class NotaryFeed:
    """One stream. `calls` has, by match, the last call to which it has yet to respond."""

    def __init__(self, notary: str, outlet: Outlet) -> None:
        self.notary = notary
        self.outlet = outlet
        self.calls: dict[str, NotaryCall] = {}
        self._free_responses = 0

    def has_had(self, match_id: str, status: NotaryStatus) -> bool:
        call = self.calls.get(match_id)
        link = call.link if isinstance(call, SignedRequest) else None
        return call is not None and (call.number, link) == status.call

    def send(self, call: NotaryCall) -> None:
        if self.calls.get(call.match) != call:
            self.calls[call.match] = call
            self.repeat(call)

    def repeat(self, call: NotaryCall) -> None:
        if self.calls.get(call.match) is call:
            self._free_responses += 1
            self.outlet.push(Frame(call))

    def take_free_response(self) -> bool:
        """There is only one for each call sent, since a call stays open however many bad ones it gets."""
        is_free = self._free_responses > 0
        self._free_responses -= is_free
        return is_free

    def close_call(self, call: NotaryCall) -> None:
        if self.calls.get(call.match) is call:
            del self.calls[call.match]


class NotaryFeeds:
    def __init__(self, store: Store, topics: Topics, signer: Signer, clock: CheckedClock) -> None:
        self._store = store
        self._topics = topics
        self._signer = signer
        self._clock = clock
        self._feeds: dict[str, set[NotaryFeed]] = {}
        self._sweep_now = asyncio.Event()
        topics.connect(TopicKind.NOTARY, self)
        for event in _COUNTED.values():
            metrics.draw_events.labels(event)

    @property
    def open_requests(self) -> int:
        calls = (call for feeds in self._feeds.values() for feed in feeds for call in feed.calls.values())
        return len({call.match for call in calls if isinstance(call, SignedRequest)})

    @contextmanager
    def joined(self, notary: str, outlet: Outlet) -> Iterator[NotaryFeed]:
        feeds, feed = self._feeds.setdefault(notary, set()), NotaryFeed(notary, outlet)
        if len(feeds) >= limits.NOTARY_STREAMS_PER_PLAYER:
            raise RateLimited("Too many notary streams are open for one player.", _RETRY_SECONDS)
        feeds.add(feed)
        self._topics.follow(TopicKind.NOTARY, notary)
        try:
            yield feed
        finally:
            self._topics.unfollow(TopicKind.NOTARY, notary)
            feeds.remove(feed)
            if not feeds:
                del self._feeds[notary]

    def notify(self, step: Step) -> None:
        if step.after.state.guard is None:
            return
        for event in step.entry.events:
            if name := _COUNTED.get(type(event)):
                metrics.draw_events.labels(name).inc()
        before = notary_statuses(step.before) if step.before.seq else {}
        calls: dict[object, NotaryCall] = {}
        for notary, status in notary_statuses(step.after).items():
            if status.call and (notary not in before or before[notary].call != status.call):
                call = calls[status.call] = calls.get(status.call) or self._call(step.after.id, status)
                self._send(notary, call)
                self._topics.publish(TopicKind.NOTARY, notary, _encode(call), key=call.match)

    def hear(self, notary: str, data: bytes) -> None:
        self._send(notary, _decode(data))

    def may_have_missed(self, notary: str) -> None:
        self._sweep_now.set()

    async def greet(self, feed: NotaryFeed, pacer: Pacer) -> None:
        """Sends the commitments that the matches hold, and every call that is open."""
        after, unhurried = "", []
        while not feed.outlet.ended:
            await pacer.next_slice()
            rows = await self._store.notaries.page(feed.notary, after, PAGE)
            for row, status in await self._statuses(rows, confirming=True):
                if status and status.public_key and status.commitment:
                    held = CommitmentHeld(row.match, status.number, status.public_key, status.commitment)
                    feed.outlet.push(Frame(held))
                if status and status.is_awaited:
                    feed.send(self._call(row.match, status))
                elif status and status.call:
                    unhurried.append(JoinWanted(row.match, status.number))
            if len(rows) < PAGE:
                break
            after = rows[-1].match
            await feed.outlet.drained()
        while unhurried and not feed.outlet.ended:
            if (call := unhurried.pop()).match not in feed.calls:
                feed.send(call)
                await asyncio.sleep(JOIN_PAUSE_SECONDS)

    async def run(self) -> None:
        """It makes no query while no notary is connected."""
        since = self._clock.corrected()
        while True:
            await asyncio.sleep(SHORTEST_SWEEP_SECONDS if self._feeds else 0)
            with suppress(TimeoutError):
                async with asyncio.timeout(SWEEP_SECONDS):
                    await self._sweep_now.wait()
            self._sweep_now.clear()
            began, notaries = self._clock.corrected(), list(self._feeds)
            with surviving("sweeping notaries' feeds"):
                for start in range(0, len(notaries), _PLAYERS_AT_ONCE):
                    await self._sweep(notaries[start : start + _PLAYERS_AT_ONCE], since - OVERLAP_MS)
                since = began

    async def _sweep(self, notaries: list[str], since: int) -> None:
        earlier = {feed: dict(feed.calls) for notary in notaries for feed in self._feeds.get(notary, ())}
        missed = []
        for row, status in await self._statuses(await self._store.notaries.changed(notaries, since)):
            for feed in self._feeds.get(row.notary, ()):
                call = earlier.get(feed, {}).get(row.match)
                if feed.calls.get(row.match) is not call:
                    # The stream has moved on since the row was read.
                    continue
                if status is None or status.call is None:
                    feed.calls.pop(row.match, None)
                elif not feed.has_had(row.match, status):
                    missed.append((feed, row.match, status))
        if any(status.link for _, _, status in missed):
            await self._store.sql.confirm()
        for feed, match_id, status in missed:
            feed.send(self._call(match_id, status))

    async def _statuses(
        self, rows: Sequence[NotaryMatch], *, confirming: bool = False
    ) -> list[tuple[NotaryMatch, NotaryStatus | None]]:
        if ended := [row for row in rows if row.status.ended]:
            await self._store.notaries.remove(ended)
        found = [(row, _status_in(row)) for row in rows]
        if confirming and any(status and status.link for _, status in found):
            await self._store.sql.confirm()
        return found

    def _call(self, match_id: str, status: NotaryStatus) -> NotaryCall:
        """A request must be durable first. If a failover lost it, its number would get a second link."""
        if status.link is None:
            return JoinWanted(match_id, status.number)
        return self._signer.draw_request(match_id, status.number, status.link)

    def _send(self, notary: str, call: NotaryCall) -> None:
        for feed in self._feeds.get(notary, ()):
            feed.send(call)


def _status_in(row: NotaryMatch) -> NotaryStatus | None:
    """None for a damaged row too, which must not keep the notary from its other matches."""
    with suppress(msgspec.DecodeError, UnicodeDecodeError):
        if not row.status.ended:
            return (read_summary(row.summary).notary_statuses or {}).get(row.notary)
    return None
