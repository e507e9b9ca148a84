"""Turns a websocket's upgrade request into an ASGI scope, and answers it."""

import asyncio
from http import HTTPStatus
from typing import Any
from urllib.parse import unquote

from websockets.http11 import Request, Response
from websockets.server import ServerProtocol

from ..core import limits

# The others, such as cookies, are dropped: a socket keeps its scope while it waits for the hello.
_HEADERS_READ = (
    b"host:",
    b"upgrade:",
    b"connection:",
    b"origin:",
    b"sec-websocket-",
    b"x-forwarded-",
    b"x-request-id:",
)


class Handshake:
    """Made from the whole upgrade request. `scope` is None if that is not a valid one."""

    def __init__(self, request: bytes, transport: asyncio.Transport) -> None:
        self._server = ServerProtocol()
        self.scope: dict[str, Any] | None = None
        first, *headers = request.split(b"\r\n")
        lines = [first, *(line for line in headers if line.lower().startswith(_HEADERS_READ)), b"\r\n"]
        if len(request := b"\r\n".join(lines)) > limits.HANDSHAKE_BYTES:
            text = f"The URL and the websocket's own headers may have {limits.HANDSHAKE_BYTES} bytes.\n"
            self._response = self._server.reject(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, text)
            return
        self._server.receive_data(request)
        parsed = next(iter(self._server.events_received()), None)
        if not isinstance(parsed, Request):
            self._response = self._refusal(HTTPStatus.BAD_REQUEST)
            return
        self._response = self._server.accept(parsed)
        if self._response.status_code == HTTPStatus.SWITCHING_PROTOCOLS:
            self.scope = _scope_of(parsed, transport)

    def answer(self, headers: list[tuple[bytes, bytes]]) -> bytes:
        """The HTTP response: 101 for a valid request, or else an error that says what is wrong."""
        for name, value in headers:
            self._response.headers[name.decode("latin-1")] = value.decode("latin-1")
        return self._response.serialize()

    def refuse(self) -> bytes:
        return self._refusal(HTTPStatus.NOT_FOUND).serialize()

    def _refusal(self, status: HTTPStatus) -> Response:
        streams = "/v1/matches/{id}/stream, /v1/tournaments/{id}/stream, /v1/me/stream and /v1/notary/stream"
        return self._server.reject(status, f"The websockets are {streams}.\n")


def _scope_of(request: Request, transport: asyncio.Transport) -> dict[str, Any]:
    path, _, query = request.path.partition("?")
    client, server = (transport.get_extra_info(name) for name in ("peername", "sockname"))
    return {
        "type": "websocket",
        "asgi": {"version": "3.0", "spec_version": "2.4"},
        "http_version": "1.1",
        "scheme": "ws",
        "client": client[:2] if client else None,
        "server": server[:2] if server else None,
        "root_path": "",
        "path": unquote(path),
        "raw_path": path.encode("latin-1"),
        "query_string": query.encode("latin-1"),
        "headers": [
            (name.lower().encode("latin-1"), value.encode("latin-1"))
            for name, value in request.headers.raw_items()
        ],
        "subprotocols": [],
        "state": {},
    }
