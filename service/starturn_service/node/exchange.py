"""One HTTP request and its response."""

from typing import Any

from uvicorn.protocols.http.flow_control import CLOSE_HEADER
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, RequestResponseCycle

_WITHOUT_BODY = (204, 304)


class Exchange(RequestResponseCycle):
    """uvicorn's own `send` makes a system call for the head alone, and sends chunks to an HTTP/1.0 client."""

    _unsent_head = b""
    _bytes_left: int | None = None

    async def send(self, message: Any) -> None:
        if self.flow.write_paused and not self.disconnected:
            await self.flow.drain()
        if self.disconnected:
            return
        if message["type"] == "http.response.start" and not self.response_started:
            self._start(message["status"], [*self.default_headers, *message.get("headers", ())])
        elif message["type"] == "http.response.body" and self.response_started and not self.response_complete:
            self._write(message.get("body", b""), is_last=not message.get("more_body"))
        else:
            raise RuntimeError(f"The ASGI message {message['type']} is out of order.")

    def _start(self, status: int, headers: list[tuple[bytes, bytes]]) -> None:
        self.response_started, self.waiting_for_100_continue = True, False
        named = dict(headers)
        if length := named.get(b"content-length"):
            self._bytes_left = int(length)
        elif status not in _WITHOUT_BODY and self.scope["http_version"] >= "1.1":
            # An older client reads until the connection closes.
            self.chunked_encoding = True
            headers.append((b"transfer-encoding", b"chunked"))
        if named.get(b"connection") == b"close":
            self.keep_alive = False
        elif not self.keep_alive:
            headers.append(CLOSE_HEADER)
        lines = b"\r\n".join(map(b": ".join, headers))
        if not lines.count(b"\n") == lines.count(b"\r") == len(headers) - 1:
            raise RuntimeError("A response header has a line break in it.")
        self._unsent_head = b"%b%b\r\n\r\n" % (STATUS_LINE[status], lines)

    def _write(self, body: bytes, *, is_last: bool) -> None:
        if self.scope["method"] == "HEAD":
            body = b""
        elif self.chunked_encoding:
            body = (body and b"%x\r\n%b\r\n" % (len(body), body)) + (b"0\r\n\r\n" if is_last else b"")
        elif self._bytes_left is not None:
            self._bytes_left -= len(body)
            if self._bytes_left < 0 or (is_last and self._bytes_left):
                raise RuntimeError("The response's length is not its Content-Length.")
        self.transport.write(self._unsent_head + body)
        self._unsent_head = b""
        if is_last:
            self.response_complete = True
            self.message_event.set()
            if not self.keep_alive:
                self.transport.close()
            self.on_response()
