"""Tracks who is connected to each match. Nodes share this over the bus, and never store or log it."""

import asyncio
import heapq
import random
import time
from collections import Counter
from collections.abc import Collection

import msgspec

from starturn_domain.kernel import Occupant, Seat, Value

from ..core.checked_clock import CheckedClock
from ..core.ids import new_id
from ..core.topics import TopicKind, Topics
from .frames import Frame, Presence
from .watcher import Watcher

TICK_SECONDS = 0.25
HEARTBEAT_SECONDS = 10
# A node that has been silent for this long is presumed dead.
SILENCE_SECONDS = 25
# Every change is sent to every socket of the match, so a match with more sockets gets updates less often.
FRAMES_PER_SECOND = 1000


class Report(Value, array_like=True):
    """One node's sockets on one match. With `asks`, the other nodes reply with their own reports."""

    node: str
    present: tuple[Seat, ...]
    watching: int
    asks: bool


_decode = msgspec.msgpack.Decoder(Report).decode


class _Crowd:
    __slots__ = (
        "asks",
        "beat_at",
        "elsewhere",
        "players",
        "quiet_until",
        "reported",
        "seats",
        "told",
        "watchers",
    )

    def __init__(self, seats: tuple[Occupant, ...]) -> None:
        self.seats = seats
        self.watchers: set[Watcher] = set()
        self.players: Counter[str | None] = Counter()
        self.elsewhere: dict[str, tuple[Report, float]] = {}
        self.asks = True
        self.reported: tuple[tuple[Seat, ...], int] | None = None
        self.told: tuple[tuple[Seat, ...], int] | None = None
        self.quiet_until = 0.0
        # Jitter the heartbeats, because thousands at once would delay commands.
        self.beat_at = time.monotonic() + random.uniform(0, HEARTBEAT_SECONDS)

    def here(self) -> tuple[tuple[Seat, ...], int]:
        sockets = [self.players[seat.player] if seat.player else 0 for seat in self.seats]
        return tuple(seat for seat, count in enumerate(sockets) if count), len(self.watchers) - sum(sockets)

    def everywhere(self) -> tuple[tuple[Seat, ...], int]:
        present, watching = self.here()
        reports = [report for report, _ in self.elsewhere.values()]
        seats = set(present).union(*(report.present for report in reports))
        return tuple(sorted(seats)), watching + sum(report.watching for report in reports)


class PresenceTracker:
    def __init__(self, topics: Topics, clock: CheckedClock) -> None:
        self._topics = topics
        self._clock = clock
        self._node = new_id()
        self._crowds: dict[str, _Crowd] = {}
        self._changed: set[str] = set()
        self._beats: list[tuple[float, str]] = []
        """A heap of heartbeats to come. One whose crowd has gone is dropped when it is due."""
        topics.connect(TopicKind.PRESENCE, self)

    def arrive(self, match_id: str, seats: tuple[Occupant, ...], watcher: Watcher) -> None:
        if match_id not in self._crowds:
            self._crowds[match_id] = _Crowd(seats)
            heapq.heappush(self._beats, (self._crowds[match_id].beat_at, match_id))
            self._topics.follow(TopicKind.PRESENCE, match_id)
        crowd = self._crowds[match_id]
        crowd.watchers.add(watcher)
        crowd.players[watcher.viewer.player] += 1
        tally = crowd.everywhere()
        watcher.push(Frame(Presence(*tally, self._clock.corrected())))
        # The new socket may now have another count than the rest, so make the next tick send one to all.
        crowd.told = tally if len(crowd.watchers) == 1 else None
        self._changed.add(match_id)

    def depart(self, match_id: str, watcher: Watcher) -> None:
        crowd, player = self._crowds[match_id], watcher.viewer.player
        crowd.watchers.remove(watcher)
        crowd.players[player] -= 1
        if not crowd.players[player]:
            del crowd.players[player]
        self._changed.add(match_id)
        if not crowd.watchers:
            self._report(match_id, crowd)
            del self._crowds[match_id]
            self._topics.unfollow(TopicKind.PRESENCE, match_id)

    def watchers(self, match_id: str) -> Collection[Watcher]:
        crowd = self._crowds.get(match_id)
        return crowd.watchers if crowd else ()

    def is_present(self, match_id: str, seat: Seat) -> bool:
        """Whether the seat's player has a socket open. A node with no socket on the match knows of none."""
        crowd = self._crowds.get(match_id)
        return crowd is not None and seat in crowd.everywhere()[0]

    def reseated(self, match_id: str, seats: tuple[Occupant, ...]) -> None:
        self._crowds[match_id].seats = seats
        self._changed.add(match_id)

    def hear(self, match_id: str, data: bytes) -> None:
        crowd, report = self._crowds.get(match_id), _decode(data)
        if crowd and report.node != self._node:
            crowd.elsewhere[report.node] = report, time.monotonic()
            crowd.reported = None if report.asks else crowd.reported
            self._changed.add(match_id)

    def may_have_missed(self, match_id: str) -> None:
        if crowd := self._crowds.get(match_id):
            crowd.asks, crowd.reported = True, None
            self._changed.add(match_id)

    async def run(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            self._beat()
            changed, self._changed = self._changed, set()
            for match_id in filter(self._crowds.__contains__, changed):
                self._report(match_id, self._crowds[match_id])
                self._tell(match_id, self._crowds[match_id])

    def _beat(self) -> None:
        instant = time.monotonic()
        while self._beats and self._beats[0][0] <= instant:
            beat_at, match_id = heapq.heappop(self._beats)
            if (crowd := self._crowds.get(match_id)) is None or crowd.beat_at != beat_at:
                continue
            crowd.beat_at = instant + HEARTBEAT_SECONDS
            heapq.heappush(self._beats, (crowd.beat_at, match_id))
            if not crowd.elsewhere and self._topics.is_alone(TopicKind.PRESENCE, match_id):
                continue
            crowd.reported = None
            crowd.elsewhere = {
                node: heard for node, heard in crowd.elsewhere.items() if heard[1] > instant - SILENCE_SECONDS
            }
            self._changed.add(match_id)

    def _report(self, match_id: str, crowd: _Crowd) -> None:
        if (here := crowd.here()) != crowd.reported:
            report = msgspec.msgpack.encode(Report(self._node, *here, crowd.asks))
            self._topics.publish(TopicKind.PRESENCE, match_id, report, key=crowd.asks)
            crowd.asks, crowd.reported = False, here

    def _tell(self, match_id: str, crowd: _Crowd) -> None:
        if time.monotonic() < crowd.quiet_until:
            self._changed.add(match_id)
        elif (tally := crowd.everywhere()) != crowd.told:
            crowd.told, crowd.quiet_until = tally, time.monotonic() + len(crowd.watchers) / FRAMES_PER_SECOND
            frame = Frame(Presence(*tally, self._clock.corrected()))
            for watcher in crowd.watchers:
                watcher.push(frame)
