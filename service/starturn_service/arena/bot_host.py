"""The process in which a `module:function` bot plays one seat. It is told nothing but that seat's documents.

Each line of standard input is a request in JSON, and gets a line of standard output in reply. The first asks
for the process's id, the second loads the bot, and each later one asks for a move.
"""

import asyncio
import inspect
import json
import os
import random
import reprlib
import signal
import sys
import threading
import time
from collections.abc import Awaitable, Callable
from queue import SimpleQueue
from typing import Any, BinaryIO, NoReturn

import msgspec

from .loading import CannotLoad, load
from .tracebacks import describe

EXIT_SECONDS = 2


class _Host:
    def __init__(self) -> None:
        # The bot gets other standard streams, so that neither `print` nor native code can spoil a reply.
        requests, self._replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdout = sys.stderr
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        # One loop serves every move, as it does online, so a bot may keep a session or a lock.
        self._runner = asyncio.Runner()
        threading.Thread(target=self._read, args=(requests,), daemon=True).start()

    def serve(self) -> None:
        self._requests.get()
        self._reply(pid=os.getpid())
        choose = self._load(**json.loads(self._requests.get()))
        self._reply()
        while line := self._requests.get():
            request = msgspec.json.decode(line)
            if request["random"] is not None:
                random.seed(request["random"])
            self._reply(**self._answer(choose, request["document"]))

    def _read(self, requests: BinaryIO) -> None:
        for line in requests:
            self._requests.put(line)
        self._requests.put(b"")
        # The referee is gone, and the bot may be stuck.
        time.sleep(EXIT_SECONDS)
        os._exit(1)

    def _load(self, source: str, function: str, pack: dict[str, Any] | None) -> Callable[..., Any]:
        if pack:
            from starturn_domain import lab

            lab.add_pack(pack)
        random.seed(0)
        sys.argv = [source]
        try:
            return load(source, function, self._give_up)
        except CannotLoad as error:
            self._give_up(str(error))

    def _give_up(self, message: str) -> NoReturn:
        self._reply(error=message)
        os._exit(1)

    def _answer(self, choose: Callable[..., Any], document: dict[str, Any]) -> dict[str, object]:
        prompt, began = document["prompt"], time.process_time()
        try:
            choice = choose(prompt, document)
            if inspect.isawaitable(choice):
                choice = self._runner.run(_awaited(choice))
        except BaseException as error:
            summary, detail = describe(error)
            kind = "exit" if isinstance(error, SystemExit) else "crash"
            return {"kind": kind, "summary": summary, "detail": detail}
        seconds = time.process_time() - began
        try:
            return {"command": json.dumps(_command(choice, prompt)), "seconds": seconds}
        except Exception as error:
            summary = f"returned a value of type {type(choice).__name__} that is no option or command"
            detail = f"It returned {reprlib.repr(choice)}"
            cause = "" if isinstance(error, _NoMove) else f": {error}"
            return {"kind": "illegal", "summary": summary, "detail": f"{detail}{cause}."}

    def _reply(self, **fields: object) -> None:
        self._replies.write(json.dumps(fields).encode() + b"\n")
        self._replies.flush()


class _NoMove(Exception):
    pass


async def _awaited(choice: Awaitable[Any]) -> Any:
    return await choice


def _command(choice: Any, prompt: dict[str, Any]) -> Any:
    """Reads a choice as the client library does."""
    if choice is None:
        choice = prompt["options"][prompt["default"]]
    elif hasattr(choice, "as_json"):
        choice = choice.as_json()
    if not isinstance(choice, dict) or not choice.keys() & {"type", "command"}:
        raise _NoMove
    return choice if "type" in choice else choice["command"]


if __name__ == "__main__":
    # Ctrl-C reaches every process of the terminal, and the command's own process ends the others.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _Host().serve()
