"""For how long this node has been sure that notaries could reach the server."""

import time

from starturn_domain.match.aggregate import Match

from ..core.clock import now

# The store is checked every second. A longer gap means that it hung, or that this process did.
LONGEST_GAP_SECONDS = 4
MOST_EXTENSIONS = 3
"""For one draw, so that a node that keeps restarting cannot hold up a match for ever."""


class Uptime:
    def __init__(self) -> None:
        self._since: int | None = now()
        self._checked = time.monotonic()

    def note(self, *, can_commit: bool) -> None:
        self._since = (self._sure_since() or now()) if can_commit else None
        self._checked = time.monotonic()

    def excuses_notaries(self, match: Match) -> bool:
        """Whether late notaries get their time again, because an outage may have taken some of it."""
        draw, since = match.state.draw, self._sure_since()
        if draw is None or draw.extensions >= MOST_EXTENSIONS:
            return False
        return since is None or since > draw.deadline - 1000 * (
            match.context.created.settings.notary_seconds or 0
        )

    def _sure_since(self) -> int | None:
        return self._since if time.monotonic() - self._checked <= LONGEST_GAP_SECONDS else None
