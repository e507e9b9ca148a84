"""Counts the usable cores, and times another process."""

import os
import sys
from contextlib import suppress

import psutil

from ..core.child_process import TICK_SECONDS

# On Windows, one call can wait for at most 63 handles.
MOST_JOBS = 60 if sys.platform == "win32" else 1024
_IDLE_SHARE = 0.01


def usable_cores() -> int:
    if sys.platform == "linux":
        return min(len(os.sched_getaffinity(0)), MOST_JOBS)
    return min(os.cpu_count() or 1, MOST_JOBS)


class Stopwatch:
    """The time that a process has spent computing or blocked. Waiting for a free core does not count.

    It counts ticks and never reads the wall clock, so suspending the run does not count either.
    """

    def __init__(self, pid: int) -> None:
        self._pid = pid
        self._cpu: float | None = None
        self._seconds = 0.0

    def tick(self) -> float:
        """Call it after each wait of `TICK_SECONDS`. Returns the seconds since the first call."""
        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(self._pid)
            times = process.cpu_times()
            cpu = times.user + times.system
            if self._cpu is not None:
                used = cpu - self._cpu
                # Other systems call a process running even while it sleeps.
                runnable = sys.platform == "linux" and process.status() == psutil.STATUS_RUNNING
                self._seconds += used if runnable or used > _IDLE_SHARE * TICK_SECONDS else TICK_SECONDS
            self._cpu = cpu
        return self._seconds
