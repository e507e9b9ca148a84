"""A bare HTTP client. A full one would use more of the machine than the nodes that it is testing."""

import asyncio
from typing import NamedTuple

import msgspec

FIRST_PATIENCE = 1.5
PAUSE_SECONDS = 0.2


class Lost(Exception):
    """No answer came, so the request may or may not have had its effect."""


class Response(NamedTuple):
    status: int
    headers: dict
    body: bytes

    def json(self):
        return msgspec.json.decode(self.body)


def patiences(seconds=FIRST_PATIENCE):
    """Short at first, to get away from a frozen node, and then longer, so that a slow machine gets on."""
    while True:
        yield seconds
        seconds = min(60, seconds * 1.5)


class Web:
    """One connection, for one request at a time."""

    def __init__(self, address, token=None):
        self.address, self.token = address, token
        self._reader = self._writer = None

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

    def close(self):
        if self._writer:
            self._writer.transport.abort()
        self._reader = self._writer = None

    async def once(self, method, path, body=None, key=None, seconds=60):
        content = b"" if body is None else msgspec.json.encode(body)
        lines = [f"{method} {path} HTTP/1.1", f"Host: {self.address}", f"Content-Length: {len(content)}"]
        lines += [f"Authorization: Bearer {self.token}"] if self.token else []
        lines += [f"Idempotency-Key: {key}"] if key else []
        try:
            async with asyncio.timeout(seconds):
                return await self._exchange("\r\n".join([*lines, "", ""]).encode() + content)
        except (OSError, asyncio.IncompleteReadError) as error:
            self.close()
            raise Lost from error

    async def _exchange(self, request):
        if self._reader is None or self._reader.at_eof():
            self.close()
            self._reader, self._writer = await asyncio.open_connection(*self.address.split(":"))
        self._writer.write(request)
        first, *lines = (await self._reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = {name.lower(): value for name, _, value in (line.partition(": ") for line in lines)}
        body = await self._reader.readexactly(int(headers["content-length"]))
        return Response(int(first.split()[1]), headers, body)

    async def insist(self, history, method, path, body=None, key=None):
        """Sends the request until it has an answer that is not a 503."""
        for seconds in patiences():
            try:
                response = await self.once(method, path, body, key, seconds)
            except Lost:
                history.counts["answers lost"] += 1
            else:
                if response.status != 503:
                    return response
                history.put_off(response.json(), response.headers.get("retry-after"))
            await asyncio.sleep(PAUSE_SECONDS)
        raise AssertionError
