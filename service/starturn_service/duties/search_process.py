import asyncio
import os
import pickle
import subprocess
import sys
from contextlib import suppress
from functools import partial

from starturn_domain.kernel import Command

from . import search_worker
from .bot_thread import BotThread, Outcome
from .search_worker import Task

NICENESS = 10
IDLE_SECONDS = 300
MOST_PACKS = 32
"""A process that has been sent this many is replaced, which frees them."""


class SearchProcess(BotThread):
    """A process in which searching bots think, with the thread that waits on its pipes.

    It starts at its first task. It runs at a low priority, and gets none of the node's settings.
    """

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._packs: set[str] = set()
        self._killed = False
        super().__init__()

    def ask(self, task: Task) -> asyncio.Future[Outcome]:
        return self.call(partial(self._exchange, task))

    def interrupt(self) -> None:
        self._killed = True
        self.close()
        if self._process:
            self._process.kill()

    def _work(self) -> None:
        try:
            super()._work()
        finally:
            self._stop()

    def _exchange(self, task: Task) -> Command:
        if self._process is None or self._process.poll() is not None or len(self._packs) >= MOST_PACKS:
            self._stop()
            self._process, self._packs = _started(), set()
        if self._killed:
            raise RuntimeError("The bot was stopped.")
        assert self._process.stdin
        assert self._process.stdout
        message = pickle.dumps(task._replace(content=None) if task.pack in self._packs else task)
        self._packs.add(task.pack)
        try:
            self._process.stdin.write(message)
            self._process.stdin.flush()
            answer = pickle.load(self._process.stdout)
        except (EOFError, OSError):
            self._stop()
            raise RuntimeError("The bot's process ended.") from None
        if not isinstance(answer, Command):
            raise RuntimeError(f"The bot gave no command: {answer}")
        return answer

    def _stop(self) -> None:
        if self._process:
            with suppress(OSError), self._process:
                self._process.kill()


class IdleProcesses:
    """Keeps processes between tasks. One that is not needed for a while ends, which frees its memory."""

    def __init__(self) -> None:
        self._timers: dict[SearchProcess, asyncio.TimerHandle] = {}

    def take(self) -> SearchProcess:
        if not self._timers:
            return SearchProcess()
        process, timer = self._timers.popitem()
        timer.cancel()
        return process

    def put_back(self, process: SearchProcess) -> None:
        self._timers[process] = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._end, process)

    def close(self) -> None:
        for process in list(self._timers):
            self._end(process)

    def _end(self, process: SearchProcess) -> None:
        self._timers.pop(process).cancel()
        process.interrupt()


def _started() -> subprocess.Popen[bytes]:
    environment = {name: value for name, value in os.environ.items() if not name.startswith("STARTURN_")}
    return subprocess.Popen(
        [sys.executable, "-P", "-c", f"from {search_worker.__name__} import serve; serve({NICENESS})"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=environment | {"PYTHONPATH": os.pathsep.join(sys.path)},
        # Ctrl-C reaches the node's whole process group, and only the node should act on it.
        process_group=0,
    )
