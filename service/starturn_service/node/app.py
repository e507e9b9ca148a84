from collections.abc import Awaitable
from functools import cache

from litestar import Litestar
from litestar.types import ASGIApp, Receive, Scope, Send

from ..rest import health
from ..rest.admission import Admission
from ..rest.call import Call
from ..rest.cors import for_any_origin
from ..rest.dispatch import with_direct_routes
from ..rest.errors import respond_with_problem
from ..rest.options import with_options
from ..rest.request_ids import with_access_log, with_request_ids
from ..rest.route import Route
from ..rest.v1 import ROUTES
from ..sockets.account import stream_account
from ..sockets.notary import stream_notary
from ..sockets.session import stream_match
from ..sockets.tournament import stream_tournament
from ..specs import routes as docs
from ..web import pages
from ..web.problem_pages import with_problem_pages
from ..wiring import Services


def create_app(services: Services) -> ASGIApp:
    use_cases = _use_cases(services) | {docs.DocsLock: docs.DocsLock()}
    for route in ROUTES:
        route.require(use_cases)
    router = with_direct_routes(_router(tuple(ROUTES)))

    def app(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        scope["state"] = {"services": services, "use_cases": use_cases}
        return router(scope, receive, send)

    # A layer with nothing to do afterwards returns the awaitable, which saves a coroutine for each request.
    served = with_problem_pages(Admission(for_any_origin(app), services.throttle, services.pacer))
    return with_request_ids(with_access_log(served) if services.config.access_log else served)


@cache
def _router(routes: tuple[Route, ...]) -> Litestar:
    """It holds nothing of a node. Building it takes 0.1 s, so the nodes of one process share it."""
    api = with_options(route.litestar_handler() for route in routes)
    sockets = stream_match, stream_account, stream_tournament, stream_notary
    return Litestar(
        [*api, *sockets, *health.HANDLERS, *docs.HANDLERS, *pages.HANDLERS],
        request_class=Call,
        exception_handlers={Exception: respond_with_problem},
        openapi_config=None,
        logging_config=None,
    )


def _use_cases(services: Services) -> dict[type, object]:
    """What a handler may ask for by class: the public attributes of `Services`, apart from the adapters."""
    public = (each for name, each in vars(services).items() if not name.startswith("_"))
    return {type(each): each for each in public if type(each).__module__.startswith("starturn_service.")}
