"""Reads a connection's requests with httptools, one at a time and within the limits.

httptools parses all that it is given, which could be thousands of headers, chunks or pipelined requests. So
it is given a head only once that is known to be small, and never anything past the end of a request.
"""

import re
from typing import NoReturn

import httptools

from starturn_domain.kernel import Reason, Refusal, Value

from ..core import limits

_INVALID = "That is not a valid HTTP request."
_REQUEST_LINE = re.compile(rb"([-!#$%&'*+.^_`|~0-9A-Za-z]+) ([!-~]+) HTTP/(\d\.\d)\r?\n")
_BLANK_LINE = re.compile(rb"\n\r?\n")
# httptools gets this in place of the request line, since it refuses a method that is not on its list.
_ANY_REQUEST_LINE = b"POST / HTTP/1.1\r\n"
_LENGTH_DIGITS = 20
_FRAMING = (b"content-length", b"transfer-encoding")
_SINGLE = (b"host", *_FRAMING)


class Head(Value):
    method: str
    target: bytes
    version: str
    headers: list[tuple[bytes, bytes]]
    keep_alive: bool
    expects_continue: bool
    offers_upgrade: bool


class RequestParser:
    """Add bytes to `unparsed`. Call `head` until it gives one, and then `body` while `in_body` is set."""

    def __init__(self) -> None:
        self.unparsed = b""
        self.in_body = False
        self._parser = httptools.HttpRequestParser(self)
        self._headers: list[tuple[bytes, bytes]] = []
        self._keep_alive = self._chunked = self._complete = False
        self._pieces: list[bytes] = []
        self._piece_count = self._body_left = self._framing_bytes = 0

    def head(self) -> Head | None:
        """None until all of it has come."""
        blank = _BLANK_LINE.search(self.unparsed)
        size = (
            blank.start() - (self.unparsed[blank.start() - 1] == ord("\r")) if blank else len(self.unparsed)
        )
        if size > limits.HEADER_BYTES:
            _refuse(f"The request line and headers are over {limits.HEADER_BYTES:,} bytes.")
        if self.unparsed.count(b"\n", 0, size) > limits.HEADER_LINES:
            _refuse(f"There are over {limits.HEADER_LINES} headers.")
        if not blank:
            # A client that tries TLS waits for an answer, and would never send a blank line.
            if self.unparsed and self.unparsed[0] <= ord(" "):
                _refuse(_INVALID)
            return None
        method, target, version = (line := _REQUEST_LINE.match(self.unparsed) or _refuse(_INVALID)).groups()
        fields, self.unparsed = self.unparsed[line.end() : blank.end()], self.unparsed[blank.end() :]
        # Litestar keeps the last thousand URLs that it parsed, so their size is memory.
        if len(target) > limits.URL_BYTES:
            _refuse(f"The URL is over {limits.URL_BYTES:,} bytes.")
        if target.count(b"&") >= limits.QUERY_PARAMETERS:
            _refuse(f"There are over {limits.QUERY_PARAMETERS} query parameters.")
        offers_upgrade = self._parse_fields(fields)
        headers, self._headers = self._headers, []
        named, is_current = dict(headers), version >= b"1.1"
        if is_current and b"host" not in named:
            _refuse(_INVALID)
        if len(named) < len(headers) and any(
            sum(name == each for name, _ in headers) > 1 for each in _SINGLE
        ):
            _refuse(_INVALID)
        keep_alive = is_current and self._keep_alive
        expects_continue = is_current and b"100-continue" in named.get(b"expect", b"").lower()
        if offers_upgrade:
            # httptools would skip the body, but curl and Java offer HTTP/2 in requests that have one.
            self._parser = httptools.HttpRequestParser(self)
            self._parse_fields(
                b"".join(b"%b: %b\r\n" % each for each in headers if each[0] in _FRAMING) + b"\r\n"
            )
            self._headers = []
        self._expect_body(named)
        self.in_body = not self._complete
        return Head(
            method.decode(), target, version.decode(), headers, keep_alive, expects_continue, offers_upgrade
        )

    def body(self) -> bytes:
        """As much more of the body as has come."""
        while self.in_body and self.unparsed:
            size = self._up_to_possible_end() if self._chunked else self._body_left
            data, self.unparsed = self.unparsed[:size], self.unparsed[size:]
            self._body_left -= len(data)
            self._framing_bytes += len(data)
            self._feed(data)
            # Trailers and the extensions of chunks are ignored, so no other limit counts them.
            if self._framing_bytes > limits.HEADER_BYTES:
                _refuse(_INVALID)
        pieces, self._pieces = self._pieces, []
        return b"".join(pieces)

    def discard(self) -> None:
        """Frees the buffers now. httptools refers back to this object, so it would wait for the collector."""
        self.unparsed, self._headers, self._pieces = b"", [], []
        del self._parser

    def _parse_fields(self, fields: bytes) -> bool:
        """Whether they offer an upgrade."""
        # A line that is typed into `nc` ends in a bare line feed.
        if fields.count(b"\n") != fields.count(b"\r\n"):
            fields = fields.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n")
        self._headers, self._complete = [], False
        try:
            self._feed(_ANY_REQUEST_LINE + fields)
        except httptools.HttpParserUpgrade:
            return True
        return False

    def _expect_body(self, named: dict[bytes, bytes]) -> None:
        coding = named.get(b"transfer-encoding")
        self._chunked = coding is not None
        if coding is not None and coding.lower() != b"chunked":
            _refuse(_INVALID)
        length = named.get(b"content-length", b"0")
        if len(length) > _LENGTH_DIGITS:
            _refuse(_INVALID)
        self._body_left = int(length)
        self._piece_count = self._framing_bytes = 0

    def _up_to_possible_end(self) -> int:
        """A chunked body ends in a blank line, whose first bytes may have come in an earlier read."""
        for ending in (b"\n", b"\r\n"):
            if self.unparsed.startswith(ending):
                return len(ending)
        found = self.unparsed.find(b"\r\n\r\n", 0, limits.HEADER_BYTES)
        return found + 4 if found >= 0 else limits.HEADER_BYTES

    def _feed(self, data: bytes) -> None:
        try:
            self._parser.feed_data(data)
        except httptools.HttpParserError as error:
            if isinstance(error.__context__, Refusal):
                raise error.__context__ from None
            _refuse(_INVALID)

    # httptools calls the rest.

    def on_header(self, name: bytes, value: bytes) -> None:
        self._headers.append((name.lower(), value.rstrip(b" \t")))

    def on_headers_complete(self) -> None:
        self._keep_alive = self._parser.should_keep_alive()

    def on_body(self, piece: bytes) -> None:
        self._piece_count += 1
        if self._piece_count > limits.BODY_CHUNKS:
            _refuse(f"The body came in over {limits.BODY_CHUNKS:,} chunks.")
        self._framing_bytes -= len(piece)
        self._pieces.append(piece)

    def on_message_complete(self) -> None:
        self._complete, self.in_body = True, False


def _refuse(complaint: str) -> NoReturn:
    raise Refusal(Reason.MALFORMED, complaint)
