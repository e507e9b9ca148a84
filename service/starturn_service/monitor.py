"""Looks at a node once a second, for its health answer and its gauges."""

import asyncio

from starturn_adapters.ports import ReadModels, Unavailable

from . import metrics
from .background import surviving
from .matches.committer import Committer
from .matches.troubles import Troubles
from .problems import Code

LOOK_SECONDS = 1


class Monitor:
    def __init__(self, read_models: ReadModels, committer: Committer, troubles: Troubles) -> None:
        self.sockets = 0
        self._read_models = read_models
        self._committer = committer
        self._troubles = troubles
        self._gauges = metrics.Gauges()
        self._gauges.read_models_up.set(1)
        # An alert on a rise misses the first one unless the series was there before it.
        for code in (Code.INTERNAL_ERROR, Code.UNAVAILABLE):
            metrics.refusals.labels(code)

    def socket_closed(self) -> None:
        self.sockets -= 1

    async def run(self) -> None:
        """Another worker may be the one that is scraped, so the gauges cannot wait to be asked."""
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            self._sample()
            with surviving("monitoring"):
                await self.read_models_answer()
                await self._troubles.review()

    async def read_models_answer(self) -> bool:
        try:
            await self._read_models.ping()
        except Unavailable:
            self._gauges.read_models_up.set(0)
            return False
        self._gauges.read_models_up.set(1)
        return True

    def exposition(self) -> bytes:
        """It waits for nothing, so that it can be read in an outage."""
        self._sample()
        return self._gauges.exposition()

    def _sample(self) -> None:
        self._gauges.commit_queue.set(self._committer.waiting)
        self._gauges.sockets.set(self.sockets)
        self._gauges.troubled_matches.set(len(self._troubles))
