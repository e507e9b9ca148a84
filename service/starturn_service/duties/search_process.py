import asyncio
import os
import pickle
import sys
from functools import partial

from starturn_domain.kernel import Command

from ..core.child_process import ChildEnded, ChildProcess
from .bot_thread import BotThread, Outcome
from .search_worker import Task, serve

NICENESS = 10
IDLE_SECONDS = 300
MOST_PACKS = 32
"""A process that has been sent this many is replaced, which frees them."""


class SearchProcess(BotThread):
    """A process in which searching bots think, with the thread that waits for its answers.

    It starts at its first task. It runs at a low priority, and gets none of the node's settings.
    """

    def __init__(self) -> None:
        self._process: ChildProcess | None = None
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
        if self._process is None or self._process.exit_code is not None or len(self._packs) >= MOST_PACKS:
            self._stop()
            self._process, self._packs = _started(), set()
        if self._killed:
            raise RuntimeError("The bot was stopped.")
        message = pickle.dumps(task._replace(content=None) if task.pack in self._packs else task)
        self._packs.add(task.pack)
        try:
            answer = pickle.loads(self._process.ask(message))
        except ChildEnded:
            raise RuntimeError("The bot's process ended.") from None
        if not isinstance(answer, Command):
            raise RuntimeError(f"The bot gave no command: {answer}")
        return answer

    def _stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.close()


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


def _started() -> ChildProcess:
    environment = {name: value for name, value in os.environ.items() if not name.startswith("STARTURN_")}
    environment["PYTHONPATH"] = os.pathsep.join(sys.path)
    return ChildProcess(serve, NICENESS, environment=environment, own_group=True)
