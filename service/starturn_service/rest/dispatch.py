"""Calls an API route as soon as Litestar's table has found it, since Litestar's own layers cost 5% of a move.

That table is not documented, which is why pyproject.toml bounds Litestar's version.
"""

from collections.abc import Awaitable

from litestar import Litestar
from litestar._asgi.utils import is_valid_host
from litestar.exceptions import HTTPException
from litestar.types import ASGIApp, Receive, Scope, Send
from litestar.utils import normalize_path

from .route import Route


def with_direct_routes(router: Litestar) -> ASGIApp:
    """Litestar still serves the pages and the sockets, and refuses a bad path, method or `Host`."""

    def dispatch(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        try:
            _, handler, _, scope["path_params"], _ = router.asgi_router.handle_routing(
                path=normalize_path(scope["path"]), method=scope.get("method")
            )
        except HTTPException:
            return router(scope, receive, send)
        route: Route | None = handler.opt.get("route")
        if route and is_valid_host(_host_in(scope)):
            return route.serve(scope, receive, send)
        return router(scope, receive, send)

    return dispatch


def _host_in(scope: Scope) -> bytes:
    for name, value in scope["headers"]:
        if name == b"host":
            return value
    return b""
