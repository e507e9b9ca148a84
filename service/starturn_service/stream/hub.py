"""Pushes each entry to this node's sockets, encoding it once for each audience."""

from collections.abc import Callable, Iterable

import structlog

from starturn_adapters.ports import Bus
from starturn_domain.match.aggregate import Match, Step
from starturn_domain.match.audience import Audience, document
from starturn_domain.match.news import News

from .. import limits
from ..matches.reader import Viewer
from .frames import Close, Entry, Frame, Snapshot
from .outlet import Outlet

log = structlog.get_logger()


class Watcher:
    """One socket on one match. Frames are held back until `go_live`, so that missed entries can go first."""

    __slots__ = ("_held", "_held_bytes", "audience", "outlet", "push", "viewer")

    def __init__(self, outlet: Outlet, viewer: Viewer, audience: Audience) -> None:
        self.outlet = outlet
        self.viewer = viewer
        self.audience = audience
        self.push: Callable[[Frame], None] = self._hold
        self._held: list[Frame] = []
        self._held_bytes = 0

    def go_live(self) -> None:
        self.push = self.outlet.push
        for frame in self._held:
            self.push(frame)
        self._held.clear()

    def _hold(self, frame: Frame) -> None:
        self._held_bytes += len(frame.json)
        if self._held_bytes > limits.SOCKET_BACKLOG_BYTES:
            self.outlet.end(Close.FELL_BEHIND)
        else:
            self._held.append(frame)


Room = dict[Audience, set[Watcher]]


class Hub:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._rooms: dict[str, Room] = {}

    def watched(self) -> Iterable[str]:
        return self._rooms

    def is_watching(self, match_id: str) -> bool:
        return match_id in self._rooms

    def join(self, match: Match, outlet: Outlet, viewer: Viewer) -> Watcher:
        """`match` must be the cached one as it is now, so that the next entry follows the snapshot."""
        watcher = Watcher(outlet, viewer, viewer.audience(match))
        watcher.push(Frame(Snapshot(document(match, watcher.audience))))
        if match.id not in self._rooms:
            self._rooms[match.id] = {}
            self._bus.follow(match.id)
        self._rooms[match.id].setdefault(watcher.audience, set()).add(watcher)
        return watcher

    def leave(self, match_id: str, watcher: Watcher) -> None:
        room = self._rooms[match_id]
        _remove(room, watcher)
        if not room:
            del self._rooms[match_id]
            self._bus.unfollow(match_id)

    def advanced(self, step: Step) -> None:
        if room := self._rooms.get(step.after.id):
            try:
                _broadcast(room, News(step))
            except Exception:
                # The entry is committed, so its sender must still be answered.
                log.exception("pushing failed", match=step.after.id)
                self.replaced(step.after.id)

    def replaced(self, match_id: str) -> None:
        for watchers in self._rooms.get(match_id, {}).values():
            for watcher in watchers:
                watcher.outlet.end(Close.RESUME)


def _broadcast(room: Room, news: News) -> None:
    after = news.step.after
    moved = _take_out_moved(room, after) if after.state.seats is not news.step.before.state.seats else []
    for audience, watchers in room.items():
        frame = _entry_frame(news, audience, audience)
        for watcher in watchers:
            watcher.push(frame)
    for watcher in moved:
        old, watcher.audience = watcher.audience, watcher.viewer.audience(after)
        room.setdefault(watcher.audience, set()).add(watcher)
        watcher.push(_entry_frame(news, old, watcher.audience))
        watcher.push(Frame(Snapshot(document(after, watcher.audience))))


def _take_out_moved(room: Room, match: Match) -> list[Watcher]:
    moved = [
        each
        for watchers in room.values()
        for each in watchers
        if each.viewer.audience(match) != each.audience
    ]
    for watcher in moved:
        _remove(room, watcher)
    return moved


def _remove(room: Room, watcher: Watcher) -> None:
    watchers = room.get(watcher.audience, set())
    watchers.discard(watcher)
    if not watchers:
        room.pop(watcher.audience, None)


def _entry_frame(news: News, old: Audience, new: Audience) -> Frame:
    entry, link = news.step.entry, news.step.after.link.hex()
    patch = news.patch(new) if old == new else news.patch_between(old, new)
    return Frame(Entry(entry.seq, entry.at, entry.actor, news.events(new), link, patch=patch))
