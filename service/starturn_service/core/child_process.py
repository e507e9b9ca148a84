"""A Python process that answers requests one at a time, and can be killed while it works on one."""

import subprocess
import sys
import threading
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO, TYPE_CHECKING

from .parent_pipe import EXIT_SECONDS, read_message, write_message

if TYPE_CHECKING:
    import psutil

TICK_SECONDS = 0.1


class ChildEnded(Exception):
    pass


class ChildProcess:
    """Calls a module's function, which answers through a `ParentPipe`.

    It does not use `multiprocessing`, which would hand the child this process's arguments.
    With `own_group`, signals to this process's group, such as Ctrl-C, do not reach the child.
    """

    def __init__(
        self,
        serve: Callable[..., None],
        *arguments: int | str,
        environment: Mapping[str, str],
        own_group: bool = False,
    ) -> None:
        program = f"from {serve.__module__} import {serve.__name__} as serve; serve(*{arguments!r})"
        self._process = subprocess.Popen(
            # -P keeps files in the current directory from shadowing the module's imports.
            [sys.executable, "-P", "-c", program],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment,
            process_group=0 if own_group else None,
        )
        # Windows cannot wait on a pipe with a time limit, so a thread does the writing and reading.
        self._requests: SimpleQueue[bytes | None] = SimpleQueue()
        self._replies: SimpleQueue[bytes | None] = SimpleQueue()
        pipes = self._process.stdin, self._process.stdout
        threading.Thread(target=self._exchange, args=pipes, daemon=True).start()

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def exit_code(self) -> int | None:
        """None while it runs."""
        return self._process.poll()

    def ask(self, request: bytes, on_tick: Callable[[], None] = lambda: None) -> bytes:
        """Blocks for the reply, and calls `on_tick` after each `TICK_SECONDS` without one.

        Raises `ChildEnded`. After that, or an exception from `on_tick`, do not ask again.
        """
        self._requests.put(request)
        reply = self._wait_for_reply(on_tick)
        if reply is None:
            self.close()
            raise ChildEnded
        return reply

    def kill(self) -> None:
        """Kills it and whatever it started. It does not wait, so `close` must follow."""
        started = self._started()
        self._process.kill()
        kill_all(started)

    def close(self) -> None:
        """Ends it and whatever it started, after a moment in which it may run its exit handlers."""
        started = self._started()
        self._requests.put(None)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(EXIT_SECONDS)
        self.kill()
        kill_all(started)
        self._process.wait()

    def _started(self) -> list["psutil.Process"]:
        return descendants(self.pid) if self.exit_code is None else []

    def _wait_for_reply(self, on_tick: Callable[[], None]) -> bytes | None:
        while self.exit_code is None:
            with suppress(Empty):
                return self._replies.get(timeout=TICK_SECONDS)
            on_tick()
        # It may have replied just before it ended. A process that it forked may hold the pipe open.
        with suppress(Empty):
            return self._replies.get(timeout=EXIT_SECONDS)
        return None

    def _exchange(self, requests: IO[bytes], replies: IO[bytes]) -> None:
        with suppress(OSError), replies, requests:
            while (request := self._requests.get()) is not None:
                write_message(requests, request)
                self._replies.put(read_message(replies))
        self._replies.put(None)


def descendants(pid: int) -> list["psutil.Process"]:
    """List them before ending the process, since orphans no longer count as its own."""
    # Most nodes never end a child, and would pay for this import at start-up.
    import psutil

    try:
        return psutil.Process(pid).children(recursive=True)
    except psutil.NoSuchProcess:
        return []


def kill_all(processes: Iterable["psutil.Process"]) -> None:
    import psutil

    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()
