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
    """It starts on demand, so a bot that was killed is back for its next match."""

    def __init__(self, entrant: Entrant, pack: bytes | None, move_seconds: float) -> None:
        self.entrant = entrant
        self._pack = pack
        self._move_seconds = move_seconds
        self._child: _Child | None = None

    def start(self) -> "_Child":
        """Raises `BotFailed` if the bot cannot be loaded."""
        if self._child and self._child.is_alive:
            return self._child
        self.stop()
        child = self._child = _Child()
        entrant, limit = self.entrant, max(IMPORT_SECONDS, self._move_seconds)
        request = {"source": entrant.source, "function": entrant.function, "pack": None}
        try:
            # On Windows, a virtual environment's python.exe only launches the real one.
            child.pid = child.receive(limit)["pid"]
            reply = child.ask(request | {"pack": self._pack and msgspec.Raw(self._pack)}, limit)
        except BotFailed as failed:
            stuck = f"Importing it took more than {limit:g} s. {GUARD_ADVICE}"
            detail = stuck if failed.fault.kind == "timeout" else f"Its process {failed.fault.summary}."
            reply = {"summary": "could not be loaded", "detail": detail}
        if reply:
            child.kill()
            raise BotFailed(Fault("crash", **reply))
        return child

    def choose(self, document: MatchDocument[Any, Any], random_seed: str | None) -> tuple[str, float]:
        """The command as JSON, and the CPU seconds that it took."""
        reply = self.start().ask({"document": document, "random": random_seed}, self._move_seconds)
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
        assert self._process.stdin is not None
        self._requests = self._process.stdin
        self.pid = self._process.pid
        # Windows cannot wait on a pipe with a time limit, so a thread reads it.
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._read, args=(self._process.stdout,), daemon=True).start()

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, request: object, limit: float) -> dict[str, Any]:
        # If the process has ended, `receive` says how.
        with suppress(OSError):
            self._requests.write(msgspec.json.encode(request) + b"\n")
            self._requests.flush()
        return self.receive(limit)

    def receive(self, limit: float) -> dict[str, Any]:
        stopwatch = Stopwatch(self.pid)
        while True:
            try:
                line = self._replies.get(timeout=TICK_SECONDS)
            except Empty:
                if stopwatch.tick() > limit:
                    self.kill()
                    raise BotFailed(timeout(limit)) from None
                if self.is_alive:
                    continue
                line = self._unread_reply()
            if not line.endswith(b"\n"):
                self.stop()
                raise BotFailed(exit_with(self._process.returncode))
            reply: dict[str, Any] = json.loads(line)
            return reply

    def stop(self) -> None:
        """Lets the bot flush its files and run its exit handlers first."""
        started = descendants(self._process.pid) if self.is_alive else []
        with suppress(OSError):
            self._requests.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(EXIT_SECONDS)
        self.kill()
        kill_all(started)

    def kill(self) -> None:
        started = descendants(self._process.pid) if self.is_alive else []
        self._process.kill()
        kill_all(started)
        self._process.wait()

    def _unread_reply(self) -> bytes:
        """The pipe never closes if a process that the bot forked still holds it."""
        try:
            return self._replies.get(timeout=EXIT_SECONDS)
        except Empty:
            return b""

    def _read(self, replies: IO[bytes]) -> None:
        with replies:
            for line in replies:
                self._replies.put(line)
        self._replies.put(b"")
