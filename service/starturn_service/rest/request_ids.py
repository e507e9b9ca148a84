"""Gives each request and socket an id, for its answer and its log lines, and writes the access log."""

import random
import re
import time
from collections.abc import Awaitable
from typing import Any

import structlog
from litestar.types import ASGIApp, Receive, Scope, Send

from ..core.logs import request_id
from ..core.throttle import address_in

log = structlog.get_logger()

_HEADER = b"x-request-id"
_WELL_FORMED = re.compile(rb"[A-Za-z0-9_.:=+/-]{1,128}")
_ANSWERS = frozenset({"http.response.start", "websocket.accept", "websocket.http.response.start"})
_SOCKET_STATUS = {"websocket.accept": 101, "websocket.close": 404}
_PATH_CHARACTERS = 200
_TOKEN = re.compile(r"st_[\w-]{20,}")
# An id need not be secret, since a client may choose its own. So it is not worth a system call.
_random = random.Random()


def with_request_ids(app: ASGIApp) -> ASGIApp:
    def wrapped(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        chosen = _id_for(scope)
        # Each request has its own task, so this needs no reset. uvicorn's crash report then has the id too.
        request_id.set(chosen.decode())

        def with_header(message: Any) -> Awaitable[None]:
            if message["type"] in _ANSWERS:
                message["headers"] = [*message.get("headers", ()), (_HEADER, chosen)]
            return send(message)

        return app(scope, receive, with_header)

    return wrapped


def _id_for(scope: Scope) -> bytes:
    for name, value in scope["headers"]:
        if name == _HEADER and _WELL_FORMED.fullmatch(value):
            return value
    return b"%032x" % _random.getrandbits(128)


def with_access_log(app: ASGIApp) -> ASGIApp:
    """Logs a line when a response starts, or when a socket opens."""

    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        began, answered = time.perf_counter(), False
        asked = {"method": scope.get("method", "GET"), "path": _path_of(scope)}
        client = address_in(scope["client"])

        async def logging_the_answer(message: Any) -> None:
            nonlocal answered
            if not answered:
                answered = True
                status = message.get("status") or _SOCKET_STATUS.get(message["type"])
                ms = round(1000 * (time.perf_counter() - began), 1)
                log.info("request", **asked, status=status, ms=ms, client=client)
            await send(message)

        await app(scope, receive, logging_the_answer)

    return wrapped


def _path_of(scope: Scope) -> str:
    """The raw path, which has no control characters. A token put there by mistake is masked."""
    path = scope["raw_path"].partition(b"?")[0].decode("ascii", "backslashreplace")
    return _TOKEN.sub("st_*", path)[:_PATH_CHARACTERS]
