"""Answers OPTIONS. Litestar's own answer names only the first method that was registered for a path."""

from collections.abc import Iterable

from litestar import route
from litestar.handlers import HTTPRouteHandler

from .exchange import Json, no_content


def with_options(handlers: Iterable[HTTPRouteHandler]) -> list[HTTPRouteHandler]:
    """The OPTIONS handlers come first, which keeps Litestar from adding its own."""
    handlers = list(handlers)
    methods: dict[str, set[str]] = {}
    for handler in handlers:
        for path in handler.paths:
            methods.setdefault(path, {"OPTIONS"}).update(handler.http_methods)
    return [*(_allowing(path, ", ".join(sorted(each))) for path, each in methods.items()), *handlers]


def _allowing(path: str, allowed: str) -> HTTPRouteHandler:
    @route(path, http_method="OPTIONS")
    async def list_methods() -> Json:
        response = no_content()
        response.set_header("Allow", allowed)
        return response

    return list_methods
