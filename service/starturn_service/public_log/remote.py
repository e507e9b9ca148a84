"""Reads a server over HTTP, for a witness or an audit. It takes nothing that the server says on trust."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Any, TypeVar

import aiohttp
import msgspec

from starturn_domain.match.ed25519 import Hex32

from .checkpoints import LONGEST_NOTE, BadCheckpoint, Note, parse_note
from .tiles import LONGEST_LEAF, WIDTH, Tile

T = TypeVar("T")

LARGEST_ANSWER = WIDTH * (LONGEST_LEAF + 2)
# A request is tried again after each of these waits, if the server is down or restarting.
RETRY_SECONDS = (0.5, 1.0, 2.0, 4.0, 8.0)
# How long one request may wait out rate limits, in all.
PATIENCE_SECONDS = 900
SILENCE_SECONDS = 60


class Unanswered(Exception):
    """The server gave no usable answer. That proves nothing against it."""


class Refused(Unanswered):
    def __init__(self, path: str, status: int, body: bytes) -> None:
        self.status = status
        try:
            detail = msgspec.json.decode(body, type=_Problem).detail
        except (msgspec.DecodeError, UnicodeDecodeError):
            detail = ""
        super().__init__(f"The server answered {path} with status {status}. {detail[:300]}".strip())


class _Problem(msgspec.Struct):
    detail: str = ""


class ListedKey(msgspec.Struct):
    public_key: Hex32
    created_at: int


class _Keys(msgspec.Struct):
    items: list[ListedKey]


class Remote:
    def __init__(self, session: aiohttp.ClientSession, url: str) -> None:
        self._session = session
        self.url = url.rstrip("/").removesuffix("/v1")

    async def checkpoint(self, path: str = "/log/checkpoint") -> Note:
        data = await self.get(path)
        try:
            return parse_note(data[: 4 * LONGEST_NOTE].decode())
        except UnicodeDecodeError:
            raise BadCheckpoint("A checkpoint is text in UTF-8.") from None

    async def tile(self, tile: Tile) -> bytes:
        return await self.get(f"/log/tile/{tile.path}")

    async def signing_keys(self) -> list[ListedKey]:
        return (await self.json(_Keys, "/signing-keys")).items

    async def json(self, shape: type[T], path: str, query: Mapping[str, str | int] | None = None) -> T:
        data = await self.get(path, query)
        try:
            return msgspec.json.decode(data, type=shape)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise Unanswered(f"The server's answer to {path} cannot be read: {error}") from None

    async def get(self, path: str, query: Mapping[str, str | int] | None = None) -> bytes:
        return await self._whole("GET", path, params=query)

    async def post(self, path: str, body: object, token: str) -> None:
        await self._whole("POST", path, json=body, headers={"Authorization": f"Bearer {token}"})

    async def sign_up(self, name: str) -> bytes:
        return await self._whole("POST", "/players", json={"name": name})

    async def _whole(self, method: str, path: str, **options: Any) -> bytes:
        retries, patience = iter(RETRY_SECONDS), float(PATIENCE_SECONDS)
        while True:
            try:
                status, retry_after, body = await self._once(method, path, options)
            except (aiohttp.ClientError, TimeoutError) as error:
                failure = Unanswered(f"No answer from {self.url}: {str(error) or 'timed out'}")
            else:
                if 200 <= status < 300:
                    return body
                failure = Refused(path, status, body)
                if status == 429 and (patience := patience - retry_after) > 0:
                    await asyncio.sleep(retry_after)
                    continue
                if status < 500:
                    raise failure
            if (wait := next(retries, None)) is None:
                raise failure
            await asyncio.sleep(wait)

    async def _once(self, method: str, path: str, options: dict[str, Any]) -> tuple[int, int, bytes]:
        url, body = f"{self.url}/v1{path}", bytearray()
        # A redirect could send the request to a host that the user never named.
        async with self._session.request(method, url, allow_redirects=False, **options) as answer:
            async for chunk in answer.content.iter_any():
                body += chunk
                if len(body) > LARGEST_ANSWER:
                    raise Unanswered(f"The server's answer to {path} is over {LARGEST_ANSWER:,} bytes.")
            wait = answer.headers.get("Retry-After", "")
            return answer.status, max(1, int(wait[:9]) if wait.isdecimal() else 1), bytes(body)


@asynccontextmanager
async def open_remote(url: str) -> AsyncIterator[Remote]:
    timeout = aiohttp.ClientTimeout(total=10 * SILENCE_SECONDS, connect=10, sock_read=SILENCE_SECONDS)
    async with aiohttp.ClientSession(timeout=timeout) as session:
        yield Remote(session, url)
