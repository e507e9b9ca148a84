"""This node's sockets on matches: a room for those who watch live, and a gallery for the delayed."""

from collections.abc import Iterable

import structlog

from starturn_domain.match.aggregate import Match, Step
from starturn_domain.match.audience import PUBLIC, document, is_delayed

from ..background import Tasks
from ..matches.archive import Archive
from ..matches.reader import Viewer
from ..matches.troubles import Failing, Troubles
from ..switchboard import Line, Switchboard
from .frames import Close, Frame, Snapshot
from .gallery import Gallery
from .outlet import Outlet
from .presence import Attendance
from .room import Room
from .watcher import Watcher

log = structlog.get_logger()


class Hub:
    def __init__(self, switchboard: Switchboard, archive: Archive, troubles: Troubles, tasks: Tasks) -> None:
        self._switchboard = switchboard
        self._archive = archive
        self._troubles = troubles
        self._tasks = tasks
        self._rooms: dict[str, Room] = {}
        self._galleries: dict[str, Gallery] = {}
        self.attendance = Attendance(switchboard)

    def watched(self) -> Iterable[str]:
        return self._rooms

    def is_watching(self, match_id: str) -> bool:
        return match_id in self._rooms

    def join(self, live: Match, shown: Match, outlet: Outlet, viewer: Viewer) -> tuple[Watcher, Match]:
        """Gives the watcher and the match of its snapshot, which for a delayed viewer is `shown` or later.

        `live` must be the cached match as it is now, so that the next entry follows the snapshot.
        """
        watcher, delayed = Watcher(outlet, viewer, viewer.audience(live)), is_delayed(live, viewer.player)
        gallery = self._galleries.get(live.id)
        if not delayed:
            shown = live
        elif gallery and gallery.is_open and gallery.shown.seq > shown.seq:
            shown = gallery.shown
        with self._troubles.noting(live.id, live.seq, Failing.PROJECTION):
            watcher.push(Frame(Snapshot(document(shown, watcher.audience))))
        if live.id not in self._rooms:
            self._rooms[live.id] = Room()
            self._switchboard.follow(Line.ENTRIES, live.id)
        if delayed:
            self._delay(watcher, shown, live)
        else:
            self._rooms[live.id].add(watcher)
        self.attendance.arrive(live.id, live.state.seats, watcher)
        return watcher, shown

    def leave(self, match_id: str, watcher: Watcher) -> None:
        self._rooms[match_id].discard(watcher)
        if gallery := self._galleries.get(match_id):
            gallery.joined_at.pop(watcher, None)
            if not gallery.joined_at:
                self._galleries.pop(match_id).close()
        self.attendance.depart(match_id, watcher)
        if not self.attendance.watchers(match_id):
            del self._rooms[match_id]
            self._switchboard.unfollow(Line.ENTRIES, match_id)

    def advanced(self, step: Step) -> None:
        if (room := self._rooms.get(step.after.id)) is not None:
            try:
                self._push(room, step)
            except Exception as error:
                # The entry is committed, so its sender must still be answered.
                log.exception("pushing failed", match=step.after.id)
                self._troubles.note(step.after.id, step.after.seq, Failing.PROJECTION, error)
                self.replaced(step.after.id)

    def replaced(self, match_id: str) -> None:
        if gallery := self._galleries.pop(match_id, None):
            gallery.close()
        for watcher in self.attendance.watchers(match_id):
            watcher.outlet.end(Close.RESUME)

    def _push(self, room: Room, step: Step) -> None:
        match = step.after
        room.broadcast(step)
        if gallery := self._galleries.get(match.id):
            gallery.follow(match)
        if step.changes_roster:
            self.attendance.reseated(match.id, match.state.seats)
        if match.state.started == match.seq:
            for watcher in room:
                if is_delayed(match, watcher.viewer.player):
                    room.discard(watcher)
                    self._delay(watcher, match, match)

    def _delay(self, watcher: Watcher, shown: Match, live: Match) -> None:
        assert watcher.audience == PUBLIC
        gallery = self._galleries.get(live.id)
        if gallery is None or not gallery.is_open:
            gallery = self._galleries[live.id] = Gallery(self._archive, shown, live)
            self._tasks.spawn(gallery.run())
        gallery.joined_at[watcher] = shown.seq
