"""Serves the specs and the interactive docs. Each file is made on first use, and then cached."""

import asyncio
from functools import cache, lru_cache
from importlib.metadata import distribution
from pathlib import Path
from string import Template

from litestar import Response, route
from litestar.params import FromPath

from starturn_domain.kernel import AnyGame

from ..core.catalog import Catalog
from ..core.problems import not_found
from ..rest.call import Call
from ..rest.files import File

_STATIC = Path(__file__).with_name("static")
_GENERATED = ("openapi.json", "asyncapi.json", "streams.html")
_DOCUMENTS = {
    "/openapi.json": "openapi.json",
    "/asyncapi.json": "asyncapi.json",
    "/docs": "rest.html",
    "/docs/streams": "streams.html",
}
_ASSETS = frozenset({"docs.css", "rest.js", "swagger-ui-bundle.js", "swagger-ui.css"})
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"
    )
}


class DocsLock(asyncio.Lock):
    """While a node generates the specs, its other requests wait on this and do not fill the thread pool."""


@route(list(_DOCUMENTS), http_method=["GET", "HEAD"])
async def get_document(request: Call) -> Response[bytes]:
    return await _serve(request, _DOCUMENTS[request.scope["path_template"]])


@route("/docs/{name:str}", http_method=["GET", "HEAD"])
async def get_docs_asset(request: Call, name: FromPath[str]) -> Response[bytes]:
    if name not in _ASSETS:
        raise not_found("page")
    return await _serve(request, name)


HANDLERS = get_document, get_docs_asset


async def _serve(request: Call, name: str) -> Response[bytes]:
    async with request.use(DocsLock):
        file = await asyncio.to_thread(_load, name, tuple(request.use(Catalog).games.values()))
    return file.response(request, _HEADERS)


def _load(name: str, games: tuple[AnyGame, ...]) -> File:
    return _generated(games)[name] if name in _GENERATED else _static(name)


@lru_cache(4)
def _generated(games: tuple[AnyGame, ...]) -> dict[str, File]:
    # Imported here, since most processes never serve the docs and should not start slower for them.
    from .documents import documents, file_text
    from .stream_page import stream_page

    specs = documents({game.id: game for game in games})
    template = Template((_STATIC / "streams.html").read_text(encoding="utf-8"))
    page = template.substitute(content=stream_page(specs["asyncapi.json"]))
    texts = {name: file_text(document) for name, document in specs.items()} | {"streams.html": page}
    return {name: File(name, text.encode(), compress=True) for name, text in texts.items()}


@cache
def _static(name: str) -> File:
    path = _STATIC / name
    if name.startswith("swagger-ui"):
        # Importing the package would load its bindings to a dozen frameworks.
        path = Path(str(distribution("swagger-ui-py").locate_file(f"swagger_ui/static/{name}")))
    return File(name, path.read_bytes(), compress=True)
