"""Reads a server over HTTP, for a witness or an audit. It takes nothing that the server says on trust."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from typing import Any, Generic, TypeAlias, TypeVar

import aiohttp
import msgspec

from starturn_domain.audit.faults import shortened
from starturn_domain.match.ed25519 import Hex32

from .checkpoints import LONGEST_NOTE, BadCheckpoint, Note, parse_note
from .tiles import LONGEST_LEAF, WIDTH, Tile

T = TypeVar("T")
Query: TypeAlias = Mapping[str, str | int]

LARGEST_ANSWER = WIDTH * (LONGEST_LEAF + 2)
# A request is tried again after each of these waits, if the server is down or restarting.
RETRY_SECONDS = (0.5, 1.0, 2.0, 4.0, 8.0)
# How long one request may wait out rate limits, in all.
PATIENCE_SECONDS = 900
SILENCE_SECONDS = 60
ANSWER_SECONDS = 300


class Unanswered(Exception):
    """The server gave no usable answer. That proves nothing against it."""


class Interrupted(Unanswered):
    pass


class Refused(Unanswered):
    def __init__(self, path: str, status: int, body: bytes, retry_after: str) -> None:
        self.status = status
        self.retry_after = max(1, int(retry_after[:9])) if retry_after.isdecimal() else 1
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


class _Page(msgspec.Struct, Generic[T]):
    items: list[T]
    next: int | str | None = None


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
        return (await self.page(ListedKey, "/signing-keys")).items

    async def json(self, shape: type[T], path: str, query: Query | None = None) -> T:
        value: T = _decoded(shape, path, await self.get(path, query))
        return value

    async def page(self, shape: type[T], path: str, query: Query | None = None) -> _Page[T]:
        generic: Any = _Page
        page: _Page[T] = await self.json(generic[shape], path, query)
        return page

    async def items(
        self, shape: type[T], path: str, limit: int, after: int | None = None
    ) -> AsyncIterator[T]:
        """Every page's, to the list's end."""
        cursor: int | str | None = after
        while True:
            page = await self.page(shape, path, {"limit": limit} | ({"after": cursor} if cursor else {}))
            for item in page.items:
                yield item
            if (cursor := page.next) is None:
                return

    async def lines(self, path: str, query: Query) -> AsyncIterator[Any]:
        """Each value of a download in JSON Lines, as it arrives."""
        async with await self._retrying(lambda: self._answer("GET", path, params=query)) as answer:
            rest = bytearray()
            try:
                async for chunk in answer.content.iter_any():
                    rest += chunk
                    _require_short(path, rest)
                    *whole, rest = rest.split(b"\n") if b"\n" in chunk else [rest]
                    for line in whole:
                        yield _decoded(Any, path, line)
            except (aiohttp.ClientError, TimeoutError):
                raise Interrupted(f"The server's answer to {path} broke off.") from None

    async def get(self, path: str, query: Query | None = None) -> bytes:
        return await self._retrying(lambda: self._whole("GET", path, params=query))

    async def post(self, path: str, body: object, token: str) -> None:
        headers = {"Authorization": f"Bearer {token}"}
        await self._retrying(lambda: self._whole("POST", path, json=body, headers=headers))

    async def sign_up(self, name: str) -> bytes:
        return await self._retrying(lambda: self._whole("POST", "/players", json={"name": name}))

    async def _retrying(self, attempt: Callable[[], Awaitable[T]]) -> T:
        retries, patience = iter(RETRY_SECONDS), PATIENCE_SECONDS
        while True:
            try:
                return await attempt()
            except (aiohttp.ClientError, TimeoutError) as error:
                failure = Unanswered(f"No answer from {self.url}: {str(error) or 'timed out'}")
            except Refused as refusal:
                if refusal.status == 429 and (patience := patience - refusal.retry_after) > 0:
                    await asyncio.sleep(refusal.retry_after)
                    continue
                if refusal.status < 502:
                    raise
                failure = refusal
            if (wait := next(retries, None)) is None:
                raise failure
            await asyncio.sleep(wait)

    async def _whole(self, method: str, path: str, **options: Any) -> bytes:
        async with asyncio.timeout(ANSWER_SECONDS), await self._answer(method, path, **options) as answer:
            return await _body(path, answer)

    async def _answer(self, method: str, path: str, **options: Any) -> aiohttp.ClientResponse:
        # A redirect could send the request to a host that the user never named.
        answer = await self._session.request(method, f"{self.url}/v1{path}", allow_redirects=False, **options)
        if 200 <= answer.status < 300:
            return answer
        async with answer:
            raise Refused(
                path, answer.status, await _body(path, answer), answer.headers.get("Retry-After", "")
            )


async def _body(path: str, answer: aiohttp.ClientResponse) -> bytes:
    body = bytearray()
    async for chunk in answer.content.iter_any():
        body += chunk
        _require_short(path, body)
    return bytes(body)


def _require_short(path: str, data: bytearray) -> None:
    if len(data) > LARGEST_ANSWER:
        raise Unanswered(f"The server's answer to {path} has over {LARGEST_ANSWER:,} bytes in one piece.")


def _decoded(shape: Any, path: str, data: bytes | bytearray) -> Any:
    try:
        return msgspec.json.decode(data, type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Unanswered(f"The server's answer to {path} cannot be read: {shortened(error)}") from None


@asynccontextmanager
async def open_remote(url: str) -> AsyncIterator[Remote]:
    timeout = aiohttp.ClientTimeout(total=None, connect=10, sock_read=SILENCE_SECONDS)
    async with aiohttp.ClientSession(timeout=timeout) as session:
        yield Remote(session, url)
