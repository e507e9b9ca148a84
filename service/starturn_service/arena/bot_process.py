"""The referee's end of a `bot_host` process."""

import json
import os
from typing import Any

import msgspec

from starturn_domain.kernel import MatchDocument

from ..core.child_process import ChildEnded, ChildProcess
from .bot_host import serve
from .bots import Entrant
from .cpu import Stopwatch
from .loading import GUARD_ADVICE
from .outcomes import BotFailed, Fault, exit_with, timeout

IMPORT_SECONDS = 60.0


class BotProcess:
    """A bot in one seat. If its process has ended, it gets a new one for its next match."""

    def __init__(self, entrant: Entrant, pack: bytes | None, move_seconds: float) -> None:
        self.entrant = entrant
        self._pack = msgspec.Raw(pack) if pack else None
        self._move_seconds = move_seconds
        self._child: ChildProcess | None = None
        self._pid = 0

    def start(self) -> None:
        """Raises `BotFailed` if the bot cannot be loaded."""
        if self._child and self._child.exit_code is None:
            return
        self.stop()
        # The hash seed fixes the order of the bot's sets.
        self._child = ChildProcess(serve, environment=os.environ | {"PYTHONHASHSEED": "0"})
        self._pid = self._child.pid
        entrant, limit = self.entrant, max(IMPORT_SECONDS, self._move_seconds)
        try:
            # On Windows, a virtual environment's python.exe only launches the real one.
            self._pid = self._ask(limit)["pid"]
            reply = self._ask(limit, source=entrant.source, function=entrant.function, pack=self._pack)
        except BotFailed as failed:
            stuck = f"Importing it took more than {limit:g} s. {GUARD_ADVICE}"
            reply = {
                "error": stuck if failed.fault.kind == "timeout" else f"Its process {failed.fault.summary}."
            }
        if reply:
            self.stop()
            raise BotFailed(Fault("crash", "could not be loaded", reply["error"]))

    def choose(self, document: MatchDocument[Any, Any], random_seed: str | None) -> tuple[str, float]:
        """The command as JSON, and the CPU seconds that it took. Only a match's first move has a seed."""
        if random_seed is not None:
            self.start()
        reply = self._ask(self._move_seconds, document=document, random=random_seed)
        if "command" not in reply:
            raise BotFailed(Fault(**reply))
        return reply["command"], reply["seconds"]

    def stop(self) -> None:
        if self._child:
            self._child.close()
            self._child = None

    def _ask(self, limit: float, **request: object) -> dict[str, Any]:
        child, stopwatch = self._child, Stopwatch(self._pid)
        assert child is not None

        def keep_time() -> None:
            if stopwatch.tick() > limit:
                child.kill()
                self.stop()
                raise BotFailed(timeout(limit))

        try:
            reply: dict[str, Any] = json.loads(child.ask(msgspec.json.encode(request), keep_time))
        except ChildEnded:
            raise BotFailed(exit_with(child.exit_code)) from None
        return reply
