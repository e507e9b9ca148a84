"""What a handler's return annotation can be. It both writes the response and documents it.

- A struct is sent as JSON, and `None` as a 204.
- `Annotated[bytes, Shape]` is JSON of that shape that is already encoded.
- `Annotated[WithHeaders, Shape, {"Name": "description"}]` is the same, with any of those headers.
- `Annotated[bytes, "text/plain"]` is sent whole with that media type.
- `Annotated[Download, "text/csv"]` is streamed with that media type.
"""

from collections.abc import AsyncIterator, Mapping
from functools import cache
from typing import Annotated, Any, get_args, get_origin

import msgspec
from litestar.response.base import ASGIResponse
from litestar.response.streaming import ASGIStreamingResponse
from litestar.types import Send

from starturn_domain.kernel import Value

from ..core.pacing import lift_deadline, paced
from .call import Call

JSON = "application/json"


class Download(Value):
    chunks: AsyncIterator[bytes]
    file_name: str | None = None


class WithHeaders(Value):
    json: bytes
    headers: dict[str, str]


class Answer(Value):
    """`shape` is the type of a JSON answer. An answer with no content has no `media_type`."""

    media_type: str | None = None
    shape: Any = None
    streamed: bool = False
    headers: Mapping[str, str] = {}

    async def send(self, value: object, status: int, headers: dict[str, str], call: Call, send: Send) -> None:
        if isinstance(value, Download):
            response = await _streamed(value, self.media_type, headers, call.method == "HEAD")
            call.response_started = True
            await response(call.scope, call.receive, send)
            return
        if isinstance(value, WithHeaders):
            headers |= value.headers
            value = value.json
        lines = [(name.lower().encode(), text.encode("latin-1")) for name, text in headers.items()]
        body = b""
        if self.media_type:
            body = value if isinstance(value, bytes) else msgspec.json.encode(value)
            lines += (b"content-type", _content_type(self.media_type)), (b"content-length", b"%d" % len(body))
        call.response_started = True
        await send({"type": "http.response.start", "status": status, "headers": lines})
        await send({"type": "http.response.body", "body": body, "more_body": False})


@cache
def _content_type(media_type: str) -> bytes:
    return f"{media_type}; charset=utf-8".encode() if media_type.startswith("text/") else media_type.encode()


def answer_for(annotation: Any) -> Answer:
    if get_origin(annotation) is Annotated:
        returned, note, *headers = get_args(annotation)
        if isinstance(note, str):
            return Answer(note, streamed=returned is Download)
        return Answer(JSON, note, False, *headers)
    return Answer() if annotation is None else Answer(JSON, annotation)


def until_drained(send: Send) -> Send:
    """Makes sending a body last until the client has read most of it. uvicorn waits only before a write."""

    async def sending(message: Any) -> None:
        if message.get("body") and not message.get("more_body"):
            await send(message | {"more_body": True})
            message = message | {"body": b""}
        await send(message)

    return sending


async def _streamed(
    download: Download, media_type: str | None, headers: dict[str, str], head: bool
) -> ASGIResponse:
    """The first chunk is fetched before the headers go out, so that a refusal is still a problem document."""

    async def next_chunk() -> bytes | None:
        return await anext(download.chunks, None)

    first = await paced(next_chunk) or b""
    lift_deadline()

    async def whole() -> AsyncIterator[bytes]:
        yield first
        while not head and (chunk := await paced(next_chunk)) is not None:
            yield chunk

    headers["X-Content-Type-Options"] = "nosniff"
    if download.file_name:
        headers["Content-Disposition"] = f'attachment; filename="{download.file_name}"'
    return ASGIStreamingResponse(iterator=whole(), media_type=media_type, headers=headers)
