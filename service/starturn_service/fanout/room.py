from collections.abc import Iterator
from functools import cache

from starturn_domain.kernel import Refusal
from starturn_domain.match.aggregate import Match, Step
from starturn_domain.match.audience import Audience
from starturn_domain.match.deltas import EntryDeltas

from .frames import Frame, Snapshot
from .outlet import dismiss
from .watcher import Watcher, entry_frame


class Room:
    """The sockets that get a match's entries at once. Audiences that see the same data share a frame."""

    __slots__ = ("_audiences",)

    def __init__(self) -> None:
        self._audiences: dict[Audience, dict[Watcher, None]] = {}
        """Dicts as ordered sets: insertion order follows memory order, so iterating is faster."""

    def __iter__(self) -> Iterator[Watcher]:
        return iter([watcher for watchers in self._audiences.values() for watcher in watchers])

    def add(self, watcher: Watcher) -> None:
        self._audiences.setdefault(watcher.audience, {})[watcher] = None

    def discard(self, watcher: Watcher) -> None:
        watchers = self._audiences.get(watcher.audience, {})
        watchers.pop(watcher, None)
        if not watchers:
            self._audiences.pop(watcher.audience, None)

    def broadcast(self, step: Step) -> None:
        if not self._audiences:
            return
        deltas, plain = EntryDeltas(step), None
        moved = self._take_out_moved(step.after) if step.changes_roster else {}
        for audience, watchers in self._audiences.items():
            events, own = deltas.events(audience), deltas.own_patch(audience)
            if own or events is not deltas.public_events:
                frame = entry_frame(deltas, events, deltas.public_patch + own)
            else:
                frame = plain = plain or entry_frame(deltas, events, deltas.public_patch)
            for watcher in watchers:
                watcher.push(frame)
        for watcher, audience in moved.items():
            old, watcher.audience = watcher.audience, audience
            self.add(watcher)
            watcher.push(entry_frame(deltas, deltas.events(audience), deltas.patch_between(old, audience)))
            watcher.push(Frame(Snapshot.of(step.after, audience)))

    def _take_out_moved(self, match: Match) -> dict[Watcher, Audience]:
        """Removes and returns the watchers whose audience changed, and closes those who lost access."""
        # A crowd is mostly copies of one viewer.
        moved, audience_of = {}, cache(lambda viewer: viewer.audience(match))
        for watcher in self:
            try:
                audience = audience_of(watcher.viewer)
            except Refusal as refusal:
                self.discard(watcher)
                dismiss(watcher.outlet, refusal)
                continue
            if audience != watcher.audience:
                self.discard(watcher)
                moved[watcher] = audience
        return moved
