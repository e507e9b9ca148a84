from collections.abc import Callable

import msgspec

from starturn_domain.match.audience import Audience
from starturn_domain.match.deltas import EntryDeltas
from starturn_domain.match.patch import Operation

from ..core import limits
from ..matches.reader import Viewer
from .frames import Entry, Frame
from .outlet import Outlet, drop_reader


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
        self.outlet.reserve(0)
        for frame in self._held:
            self.push(frame)
        self._held.clear()

    def _hold(self, frame: Frame) -> None:
        self._held_bytes += len(frame.json)
        if self._held_bytes > limits.SOCKET_BACKLOG_BYTES:
            drop_reader(self.outlet)
        if self.outlet.ended:
            self._held.clear()
        else:
            self._held.append(frame)
            self.outlet.reserve(self._held_bytes)


def entry_frame(deltas: EntryDeltas, events: msgspec.Raw, patch: list[Operation]) -> Frame:
    entry = deltas.step.entry
    return Frame(Entry(entry.seq, entry.at, entry.actor, events, deltas.link, patch, entry.has_signature))
