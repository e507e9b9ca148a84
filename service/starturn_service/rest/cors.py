"""Lets a page on any origin call the API. That is safe, since only a bearer token ever authorises a call.

Litestar's middleware adds the headers only to requests that have an `Origin`, so a shared cache could store
a pack without them.
"""

from collections.abc import Awaitable
from typing import Any

from litestar.enums import ScopeType
from litestar.types import ASGIApp, Receive, Scope, Send

_ALWAYS = [
    (b"access-control-allow-origin", b"*"),
    (b"access-control-expose-headers", b"Content-Disposition, Location, Retry-After, WWW-Authenticate, *"),
]
_PREFLIGHT = [
    *_ALWAYS,
    (b"access-control-allow-methods", b"GET, HEAD, POST, PATCH, DELETE"),
    (b"access-control-allow-headers", b"Authorization, Content-Type, Idempotency-Key, *"),
    (b"access-control-max-age", b"86400"),
]


def for_any_origin(app: ASGIApp) -> ASGIApp:
    def wrapped(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        def with_headers(message: Any) -> Awaitable[None]:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_ALWAYS]
            return send(message)

        if scope["type"] != ScopeType.HTTP:
            return app(scope, receive, send)
        return _answer_preflight(send) if is_preflight(scope) else app(scope, receive, with_headers)

    return wrapped


async def _answer_preflight(send: Send) -> None:
    await send({"type": "http.response.start", "status": 204, "headers": _PREFLIGHT})
    await send({"type": "http.response.body", "body": b"", "more_body": False})


def is_preflight(scope: Scope) -> bool:
    return scope.get("method") == "OPTIONS" and b"access-control-request-method" in dict(scope["headers"])
