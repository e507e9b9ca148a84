"""Serves the pages' and the docs' files. Litestar's static file server never answers 304."""

import gzip
import hashlib
from collections.abc import Mapping
from pathlib import PurePath

from litestar import Response
from litestar.datastructures.headers import MediaTypeHeader

from .call import Call

_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_MOST_CODINGS = 16
_HEADERS = {
    # A browser keeps each file but asks whether it has changed, so an upgrade never mixes two releases.
    "Cache-Control": "no-cache",
    "X-Content-Type-Options": "nosniff",
}


class File:
    def __init__(self, name: str, content: bytes, *, compress: bool = False) -> None:
        self._media_type = _MEDIA_TYPES[PurePath(name).suffix]
        self._plain = content
        self._gzipped = gzip.compress(content, 6) if compress else None
        # A tag that stands for both encodings must be weak.
        self._etag = f'{"W/" if compress else ""}"{hashlib.sha256(content).hexdigest()[:32]}"'

    def response(self, call: Call, own_headers: Mapping[str, str]) -> Response[bytes]:
        content, headers = self._plain, {**_HEADERS, **own_headers, "ETag": self._etag}
        if self._gzipped:
            headers["Vary"] = "Accept-Encoding"
        # Not an exact comparison, since a proxy that compresses puts W/ before the tag.
        if self._etag in call.headers.get("if-none-match", ""):
            return Response(b"", status_code=304, headers=headers)
        if self._gzipped and _accepts_gzip(call.headers.get("accept-encoding", "")):
            content, headers["Content-Encoding"] = self._gzipped, "gzip"
        return Response(content, media_type=self._media_type, headers=headers)


def _accepts_gzip(header: str) -> bool:
    """Codings are weighted as media types are, and a weight of 0 refuses one."""
    codings = (MediaTypeHeader(each.strip()) for each in header.lower().split(",")[:_MOST_CODINGS])
    weights = {coding.maintype: coding.priority[0] for coding in codings}
    return weights.get("gzip", weights.get("*", 0)) > 0
