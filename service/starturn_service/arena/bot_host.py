"""The process in which a `module:function` bot plays one seat. It is told nothing but that seat's documents.

Requests and replies are JSON. The first request asks for the process's id, the second loads the bot, and each
later one asks for a move.
"""

import asyncio
import inspect
import json
import os
import random
import reprlib
import sys
import time
from collections.abc import Awaitable, Callable
from typing import Any, NoReturn

import msgspec

from ..core.parent_pipe import ParentPipe
from .loading import CannotLoad, load
from .tracebacks import describe


def serve() -> None:
    _Host().serve()


class _Host:
    def __init__(self) -> None:
        self._parent = ParentPipe()
        # One loop serves every move, as it does online, so a bot may keep a session or a lock.
        self._runner = asyncio.Runner()

    def serve(self) -> None:
        self._parent.receive()
        self._reply(pid=os.getpid())
        choose = self._load(**json.loads(self._parent.receive()))
        self._reply()
        while True:
            request = msgspec.json.decode(self._parent.receive())
            if request["random"] is not None:
                random.seed(request["random"])
            self._reply(**self._answer(choose, request["document"]))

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
        self._parent.reply(json.dumps(fields).encode())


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
