"""Samples a node's gauges once a second."""

import asyncio
from collections.abc import Callable

from ..core import metrics
from ..core.problems import Code
from ..matches.committer import Committer
from ..matches.health import MatchHealth

LOOK_SECONDS = 1


class Monitor:
    def __init__(
        self,
        gauges: metrics.Gauges,
        committer: Committer,
        match_health: MatchHealth,
        open_draw_requests: Callable[[], int],
    ) -> None:
        self._open_draw_requests = open_draw_requests
        self.sockets = 0
        self._committer = committer
        self._match_health = match_health
        self._gauges = gauges
        # Create these series at 0, or an alert on their increase would miss the first error.
        for code in (Code.INTERNAL_ERROR, Code.UNAVAILABLE):
            metrics.refusals.labels(code)

    def socket_closed(self) -> None:
        self.sockets -= 1

    async def run(self) -> None:
        """Samples on a timer, because a scrape may be answered by another worker."""
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            self._sample()

    def exposition(self) -> bytes:
        """The metrics as text. It queries no database, so it works during an outage."""
        self._sample()
        return self._gauges.exposition()

    def _sample(self) -> None:
        self._gauges.commit_queue.set(self._committer.waiting)
        self._gauges.sockets.set(self.sockets)
        self._gauges.troubled_matches.set(len(self._match_health))
        self._gauges.open_draw_requests.set(self._open_draw_requests())
