"""uvicorn's HTTP protocol, with the limits that it lacks: on time, on connections, and on pipelining.

It uses attributes of uvicorn's class that are not documented, which is why pyproject.toml bounds its version.
"""

import asyncio
from collections import Counter
from collections.abc import Callable
from http import HTTPStatus
from time import monotonic, perf_counter
from typing import Any
from urllib.parse import unquote

import msgspec
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from starturn_domain.kernel import Refusal

from ..core import limits
from ..core.problems import RETRY_SECONDS, Code, RateLimited, problem_for
from ..core.spacing import Spacing
from ..core.throttle import Limit, Throttle, address_in
from ..rest.call import BODY_HAS_ARRIVED
from .exchange import Exchange
from .http_parser import Head, RequestParser

CHECK_SECONDS = 1
KEEP_ALIVE_SECONDS = 5
# A socket's hello, snapshot and garbage collection run after its handshake, so they are charged in advance.
_SOCKET_SECONDS = 0.001
_ASGI = {"version": "3.0", "spec_version": "2.3"}


class OpenConnections:
    """Counts HTTP connections by address. A proxy's are not counted, since they carry many clients."""

    def __init__(self, is_proxy: Callable[[str], bool], throttle: Throttle) -> None:
        self._is_proxy = is_proxy
        self._limited = throttle.on
        self.parsing = Spacing(throttle.interval(Limit.ADDRESS))
        self._counts: Counter[str] = Counter()

    def add(self, client: tuple[str, int] | None) -> str | None:
        """The address to pass to `remove`, if the connection counts."""
        if not self._limited or client is None or self._is_proxy(client[0]):
            return None
        address = address_in(client)
        if self._counts[address] >= limits.REQUESTS_PER_ADDRESS:
            raise RateLimited("Too many connections are open from one address.", RETRY_SECONDS)
        self._counts[address] += 1
        return address

    def remove(self, address: str) -> None:
        self._counts[address] -= 1
        if not self._counts[address]:
            del self._counts[address]


class LimitedProtocol(HttpToolsProtocol):
    """Parses a request only once the one before it is answered."""

    def __init__(self, open_connections: OpenConnections, **arguments: Any) -> None:
        super().__init__(**arguments)
        # uvicorn's own parser is not used, and would keep this object in a reference cycle.
        del self.parser
        self._requests = RequestParser()
        self._open_connections = open_connections
        self._counted_as: str | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._idle_since = self._sent_at = self.loop.time()
        self._unsent = 0
        self._silent_since_answer = False
        self._waiting: asyncio.Task[None] | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._timer = self.loop.call_later(CHECK_SECONDS, self._check)
        try:
            self._counted_as = self._open_connections.add(self.client)
        except RateLimited as refusal:
            self._close_with(refusal)

    def connection_lost(self, exc: Exception | None) -> None:
        self._release()
        self._requests.discard()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        """A burst on many connections would otherwise be parsed in one iteration of the event loop."""
        address, requests = self._counted_as, self._requests
        requests.unparsed += data
        self._silent_since_answer = False
        if (
            address
            and not self._waiting
            and not requests.in_body
            and self._is_answered()
            and not self._open_connections.parsing.start_now(address)
        ):
            self._waiting = self.loop.create_task(self._parse_later(address))
        if not self._waiting or len(requests.unparsed) > limits.BODY_BYTES:
            self._parse()

    async def _parse_later(self, address: str) -> None:
        # Connections that came together time out together, and must not then be parsed together.
        while not await self._open_connections.parsing.start_later(address):
            pass
        self._waiting = None
        self._parse()

    def _parse(self) -> None:
        # An upgrade to a websocket clears `_counted_as`.
        address, requests, began = self._counted_as, self._requests, perf_counter()
        try:
            while requests.unparsed and not self.transport.is_closing():
                if requests.in_body:
                    self._pass_on(requests.body())
                elif not self._is_answered():
                    self._hold_back()
                    break
                elif head := requests.head():
                    self._begin(head)
                else:
                    break
        except Refusal as refusal:
            self._close_with(refusal)
        if address:
            self._open_connections.parsing.charge(address, perf_counter() - began)

    def _begin(self, head: Head) -> None:
        self._silent_since_answer = False
        raw_path, _, query = head.target.partition(b"?")
        self.url, self.headers = head.target, head.headers
        scope: Any = {
            "type": "http",
            "asgi": _ASGI,
            "http_version": head.version,
            "server": self.server,
            "client": self.client,
            "scheme": self.scheme,
            "method": head.method,
            "root_path": "",
            "path": unquote(raw_path.decode()),
            "raw_path": raw_path,
            "query_string": query,
            "headers": head.headers,
        }
        self.scope = scope
        if head.offers_upgrade and self._should_upgrade():
            self._become_websocket()
            return
        self.cycle = Exchange(
            scope,
            self.transport,
            self.flow,
            self.logger,
            self.access_logger,
            False,
            self.server_state.default_headers,
            asyncio.Event(),
            head.expects_continue,
            head.keep_alive and monotonic() < self.deadline,
            self.on_response_complete,
        )
        self._start_asgi_task(self.cycle, self.app)
        if not self._requests.in_body:
            self._pass_on(b"")

    def _become_websocket(self) -> None:
        if self._counted_as:
            self._open_connections.parsing.charge(self._counted_as, _SOCKET_SECONDS)
        self._release()
        self._requests.discard()
        self.handle_websocket_upgrade()

    def _pass_on(self, body: bytes) -> None:
        cycle = self.cycle
        if cycle.response_complete:
            return
        cycle.body += body
        if len(cycle.body) > limits.BODY_BYTES:
            # One read can bring 256 KB. A byte over the limit is enough for the body to be refused.
            del cycle.body[limits.BODY_BYTES + 1 :]
            self.flow.pause_reading()
        if not self._requests.in_body:
            cycle.more_body = False
            cycle.scope[BODY_HAS_ARRIVED] = True  # type: ignore[literal-required]
        cycle.message_event.set()

    def _hold_back(self) -> None:
        """A pipelined request waits unparsed, and those after it wait in the kernel."""
        self.flow.pause_reading()
        if len(self._requests.unparsed) > limits.BODY_BYTES + limits.HEADER_BYTES:
            self.transport.abort()

    def on_response_complete(self) -> None:
        if self.transport.is_closing():
            return
        self._idle_since, self._silent_since_answer = self.loop.time(), True
        self.flow.resume_reading()
        if self._requests.unparsed:
            self._parse()

    def resume_writing(self) -> None:
        self._sent_at = self.loop.time()
        super().resume_writing()

    def _check(self) -> None:
        """One timer for the connection's life costs less than one for each request."""
        self._timer = self.loop.call_later(CHECK_SECONDS, self._check)
        now, unsent = self.loop.time(), self.transport.get_write_buffer_size()
        if not unsent or unsent != self._unsent:
            self._sent_at, self._unsent = now, unsent
        if now - self._sent_at > limits.SEND_SECONDS:
            self.transport.abort()
        elif unsent:
            self._idle_since = now
        elif self._waiting or self.transport.is_closing() or not self._is_answered():
            return
        elif now - self._idle_since > limits.HEADER_SECONDS:
            detail = f"Send a request's headers within {limits.HEADER_SECONDS} seconds."
            self._close_with(Refusal(Code.TIMED_OUT, detail))
        elif self._silent_since_answer and now - self._idle_since > KEEP_ALIVE_SECONDS:
            self.transport.close()

    def _is_answered(self) -> bool:
        return self.cycle is None or self.cycle.response_complete

    def _close_with(self, refusal: Refusal) -> None:
        between_requests = self._is_answered() and not self._requests.in_body
        if between_requests or not self.cycle.response_started:
            self.transport.write(_response(refusal))
        if not self._is_answered():
            self.cycle.disconnected = True
        self.transport.close()

    def _release(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._waiting:
            self._waiting.cancel()
        if self._counted_as:
            self._open_connections.remove(self._counted_as)
            self._counted_as = None


def _response(refusal: Refusal) -> bytes:
    problem = problem_for(refusal)
    body = msgspec.json.encode(problem)
    lines = [
        f"HTTP/1.1 {problem.status:d} {HTTPStatus(problem.status).phrase}",
        "Content-Type: application/problem+json",
        f"Content-Length: {len(body)}",
        "Access-Control-Allow-Origin: *",
        "Connection: close",
        *([f"Retry-After: {problem.retry_after}"] if problem.retry_after else []),
    ]
    return "\r\n".join([*lines, "", ""]).encode() + body
