"""This node's sockets on matches: each match has a `Room` of live viewers, and may have a `DelayedRoom`."""

from collections.abc import Iterable

import structlog

from starturn_domain.match.aggregate import Match, Step
from starturn_domain.match.audience import PUBLIC, is_delayed

from ..core.background import Tasks
from ..core.checked_clock import CheckedClock
from ..core.topics import TopicKind, Topics
from ..matches.archive import Archive
from ..matches.health import FailedStage, MatchHealth
from ..matches.reader import Viewer
from .delayed_room import DelayedRoom
from .frames import Close, Frame, Snapshot
from .outlet import Outlet
from .presence import PresenceTracker
from .room import Room
from .watcher import Watcher

log = structlog.get_logger()


class Hub:
    def __init__(
        self, topics: Topics, archive: Archive, clock: CheckedClock, match_health: MatchHealth, tasks: Tasks
    ) -> None:
        self._topics = topics
        self._archive = archive
        self._clock = clock
        self._match_health = match_health
        self._tasks = tasks
        self._rooms: dict[str, Room] = {}
        self._delayed_rooms: dict[str, DelayedRoom] = {}
        self.presence = PresenceTracker(topics, clock)

    def watched(self) -> Iterable[str]:
        return self._rooms

    def is_watching(self, match_id: str) -> bool:
        return match_id in self._rooms

    def has_shown(self, match_id: str, seq: int) -> bool:
        """Whether the delayed spectators here, if there are any, have been sent that entry."""
        delayed_room = self._delayed_rooms.get(match_id)
        return delayed_room is None or not delayed_room.is_open or delayed_room.shown.seq >= seq

    def join(self, live: Match, shown: Match, outlet: Outlet, viewer: Viewer) -> tuple[Watcher, Match]:
        """Gives the watcher and the match of its snapshot, which for a delayed viewer is `shown` or later.

        `live` must be the cached match as it is now, so that the next entry follows the snapshot.
        """
        watcher, delayed = Watcher(outlet, viewer, viewer.audience(live)), is_delayed(live, viewer.player)
        delayed_room = self._delayed_rooms.get(live.id)
        if not delayed:
            shown = live
        elif delayed_room and delayed_room.is_open and delayed_room.shown.seq > shown.seq:
            shown = delayed_room.shown
        with self._match_health.noting(live.id, live.seq, FailedStage.PROJECTION):
            watcher.push(Frame(Snapshot.of(shown, watcher.audience)))
        if live.id not in self._rooms:
            self._rooms[live.id] = Room()
            self._topics.follow(TopicKind.ENTRIES, live.id)
        if delayed:
            self._delay(watcher, shown, live)
        else:
            self._rooms[live.id].add(watcher)
        self.presence.arrive(live.id, live.state.seats, watcher)
        return watcher, shown

    def leave(self, match_id: str, watcher: Watcher) -> None:
        self._rooms[match_id].discard(watcher)
        if delayed_room := self._delayed_rooms.get(match_id):
            delayed_room.joined_at.pop(watcher, None)
            if not delayed_room.joined_at:
                self._delayed_rooms.pop(match_id).close()
        self.presence.depart(match_id, watcher)
        if not self.presence.watchers(match_id):
            del self._rooms[match_id]
            self._topics.unfollow(TopicKind.ENTRIES, match_id)

    def push(self, step: Step) -> None:
        if (room := self._rooms.get(step.after.id)) is not None:
            try:
                self._broadcast(room, step)
            except Exception as error:
                # The entry is committed, so its sender must still be answered.
                log.exception("pushing failed", match=step.after.id)
                self._match_health.note(step.after.id, step.after.seq, FailedStage.PROJECTION, error)
                self.resync(step.after.id)

    def resync(self, match_id: str) -> None:
        if delayed_room := self._delayed_rooms.pop(match_id, None):
            delayed_room.close()
        for watcher in self.presence.watchers(match_id):
            watcher.outlet.end(Close.RESUME)

    def _broadcast(self, room: Room, step: Step) -> None:
        match = step.after
        room.broadcast(step)
        if delayed_room := self._delayed_rooms.get(match.id):
            delayed_room.follow(match)
        if step.changes_roster:
            self.presence.reseated(match.id, match.state.seats)
        if match.state.started == match.seq:
            for watcher in room:
                if is_delayed(match, watcher.viewer.player):
                    room.discard(watcher)
                    self._delay(watcher, match, match)

    def _delay(self, watcher: Watcher, shown: Match, live: Match) -> None:
        assert watcher.audience == PUBLIC
        delayed_room = self._delayed_rooms.get(live.id)
        if delayed_room is None or not delayed_room.is_open:
            delayed_room = self._delayed_rooms[live.id] = DelayedRoom(self._archive, self._clock, shown, live)
            self._tasks.spawn(delayed_room.run())
        delayed_room.joined_at[watcher] = shown.seq
