"""The referee's end of a `bot_host` process."""

import json
import os
import subprocess
import sys
import threading
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO, Any

import msgspec

from starturn_domain.kernel import MatchDocument

from .bot_host import EXIT_SECONDS
from .bots import Entrant
from .loading import GUARD_ADVICE
from .outcomes import BotFailed, Fault, exit_with, timeout
from .processes import TICK_SECONDS, Stopwatch, descendants, kill_all

IMPORT_SECONDS = 60.0


class BotProcess:
    """A bot in one seat. If its process has ended, it gets a new one for its next match."""

    def __init__(self, entrant: Entrant, pack: bytes | None, move_seconds: float) -> None:
        self.entrant = entrant
        self._pack = msgspec.Raw(pack) if pack else None
        self._move_seconds = move_seconds
        self._child: _Child | None = None

    def start(self) -> None:
        """Raises `BotFailed` if the bot cannot be loaded."""
        if self._child and self._child.is_alive:
            return
        self.stop()
        child = self._child = _Child()
        entrant, limit = self.entrant, max(IMPORT_SECONDS, self._move_seconds)
        try:
            # On Windows, a virtual environment's python.exe only launches the real one.
            child.pid = child.ask({}, limit)["pid"]
            reply = child.ask(
                {"source": entrant.source, "function": entrant.function, "pack": self._pack}, limit
            )
        except BotFailed as failed:
            stuck = f"Importing it took more than {limit:g} s. {GUARD_ADVICE}"
            reply = {
                "error": stuck if failed.fault.kind == "timeout" else f"Its process {failed.fault.summary}."
            }
        if reply:
            child.kill()
            raise BotFailed(Fault("crash", "could not be loaded", reply["error"]))

    def choose(self, document: MatchDocument[Any, Any], random_seed: str | None) -> tuple[str, float]:
        """The command as JSON, and the CPU seconds that it took. Only a match's first move has a seed."""
        if random_seed is not None:
            self.start()
        assert self._child is not None
        reply = self._child.ask({"document": document, "random": random_seed}, self._move_seconds)
        if "command" not in reply:
            raise BotFailed(Fault(**reply))
        return reply["command"], reply["seconds"]

    def stop(self) -> None:
        if self._child:
            self._child.stop()
            self._child = None


class _Child:
    def __init__(self) -> None:
        # Not multiprocessing, which would hand the child this command's arguments, and so the seed.
        # -P keeps the user's files from shadowing the host's imports. The hash seed orders its sets.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.bot_host"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONHASHSEED": "0"},
        )
        self.pid = self._process.pid
        # Windows cannot wait on a pipe with a time limit, so a thread does the writing and reading.
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        pipes = self._process.stdin, self._process.stdout
        threading.Thread(target=self._exchange, args=pipes, daemon=True).start()

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, request: object, limit: float) -> dict[str, Any]:
        self._requests.put(msgspec.json.encode(request) + b"\n")
        line = self._wait_for_reply(limit)
        if not line.endswith(b"\n"):
            self.stop()
            raise BotFailed(exit_with(self._process.returncode))
        reply: dict[str, Any] = json.loads(line)
        return reply

    def stop(self) -> None:
        """Lets the bot flush its files and run its exit handlers first."""
        started = descendants(self._process.pid) if self.is_alive else []
        self._requests.put(b"")
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(EXIT_SECONDS)
        self.kill()
        kill_all(started)

    def kill(self) -> None:
        started = descendants(self._process.pid) if self.is_alive else []
        self._process.kill()
        kill_all(started)
        self._process.wait()

    def _wait_for_reply(self, limit: float) -> bytes:
        stopwatch = Stopwatch(self.pid)
        while self.is_alive:
            with suppress(Empty):
                return self._replies.get(timeout=TICK_SECONDS)
            if stopwatch.tick() > limit:
                self.kill()
                raise BotFailed(timeout(limit))
        # It may have replied just before it ended. A process that it forked may hold the pipe open.
        with suppress(Empty):
            return self._replies.get(timeout=EXIT_SECONDS)
        return b""

    def _exchange(self, requests: IO[bytes], replies: IO[bytes]) -> None:
        with suppress(OSError), replies, requests:
            while request := self._requests.get():
                requests.write(request)
                requests.flush()
                self._replies.put(replies.readline())
        self._replies.put(b"")
