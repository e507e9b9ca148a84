"""Whether this node can commit a move, and why not. `/readyz`, the gauges and the log all report this."""

import asyncio
from contextlib import suppress
from typing import Literal

import structlog

from starturn_adapters.ports import ReadModels, Unavailable
from starturn_adapters.store import Store
from starturn_domain.kernel import Refusal, Value

from ..core import metrics
from ..core.background import Tasks, surviving
from ..core.checked_clock import CheckedClock
from ..core.problems import Code
from ..duties.uptime import Uptime
from ..matches.committer import COMMITTER
from ..matches.health import MatchHealth, TroubledMatch

log = structlog.get_logger()

CHECK_SECONDS = 1
# Anyone may ask, so callers share a check, and checks are at least this far apart.
PAUSE_SECONDS = 0.1


class Readiness(Value, omit_defaults=True):
    status: Literal["ok", "degraded"]
    store: Literal["ok"]
    read_models: Literal["ok", "unavailable"]
    read_models_error: str | None = None
    troubled: tuple[TroubledMatch, ...] = ()
    failing_workers: tuple[str, ...] = ()


class _Findings(Value):
    """Each is a cause of failure, or None."""

    commits: str | None = None
    read_models: str | None = None


class ReadinessCheck:
    def __init__(
        self,
        store: Store,
        read_models: ReadModels,
        clock: CheckedClock,
        match_health: MatchHealth,
        tasks: Tasks,
        gauges: metrics.Gauges,
        uptime: Uptime,
    ) -> None:
        self._store = store
        self._read_models = read_models
        self._clock = clock
        self._match_health = match_health
        self._tasks = tasks
        self._gauges = gauges
        self._uptime = uptime
        self._asked = asyncio.Event()
        self._checked = asyncio.Event()
        self._begun = 0
        self._found = _Findings()
        gauges.ready.set(1)
        gauges.read_models_up.set(1)

    async def answer(self) -> Readiness:
        """A node that can commit is ready, whatever else is wrong."""
        await self._fresh_check()
        found, troubled = self._found, tuple(self._match_health.shown())
        if found.commits:
            raise Refusal(Code.UNAVAILABLE, f"This node cannot commit a move. {found.commits}")
        workers = tuple(sorted(self._tasks.failing_workers))
        return Readiness(
            status="degraded" if found.read_models or troubled or workers else "ok",
            store="ok",
            read_models="unavailable" if found.read_models else "ok",
            read_models_error=found.read_models,
            troubled=troubled,
            failing_workers=workers,
        )

    async def _fresh_check(self) -> None:
        """Waits for a check that begins after this call, or for any check that fails."""
        self._asked.set()
        begun = self._begun
        await self._checked.wait()
        if self._begun == begun and not self._found.commits:
            await self._checked.wait()

    async def run(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(CHECK_SECONDS - PAUSE_SECONDS):
                    await self._asked.wait()
            self._asked.clear()
            self._begun += 1
            found = _Findings(*await asyncio.gather(self._check_commits(), self._check_read_models()))
            self._report(found)
            self._uptime.note(can_commit=not found.commits)
            if not found.commits:
                with surviving("reviewing troubled matches"):
                    await self._match_health.review()
            self._checked.set()
            self._checked.clear()
            await asyncio.sleep(PAUSE_SECONDS)

    async def _check_commits(self) -> str | None:
        try:
            await self._store.ping()
            await self._clock.compare()
            self._clock.now()
        except Exception as error:
            return _cause(error)
        return (
            "Its committer stopped, and is restarting." if COMMITTER in self._tasks.failing_workers else None
        )

    async def _check_read_models(self) -> str | None:
        try:
            await self._read_models.ping()
        except Exception as error:
            return _cause(error)
        return None

    def _report(self, found: _Findings) -> None:
        """Logs only changes, so that an outage is a few lines."""
        before, self._found = self._found, found
        if found.commits and found.commits != before.commits:
            log.warning("node cannot commit", cause=found.commits)
        elif before.commits and not found.commits:
            log.info("node can commit again")
        self._gauges.ready.set(not found.commits)
        self._gauges.read_models_up.set(not found.read_models)


def _cause(error: Exception) -> str:
    if isinstance(error, Unavailable):
        return str(error)
    log.error("health check failed", exc_info=error)
    return f"The check raised {type(error).__name__}; see the node's log."
