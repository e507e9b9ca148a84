"""Counts every request against its address before it is routed, so that no path can be left out."""

from litestar.enums import ScopeType
from litestar.types import ASGIApp, Receive, Scope, Send

from ..core import limits
from ..core.pacing import Pacer
from ..core.problems import RETRY_SECONDS, RateLimited
from ..core.spacing import Spacing
from ..core.throttle import Limit, Throttle, address_in
from .cors import for_any_origin, is_preflight
from .errors import problem_response

PROBES = frozenset({"/healthz", "/readyz"})


class Admission:
    def __init__(self, app: ASGIApp, throttle: Throttle, pacer: Pacer) -> None:
        self._app = app
        self._throttle = throttle
        self._pacer = pacer
        self._in_progress: dict[str, int] = {}
        self._requests, self._probes = (Spacing(throttle.interval(Limit.ADDRESS)) for _ in range(2))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        address, is_request = address_in(scope.get("client")), scope["type"] == ScopeType.HTTP
        self._pacer.work_for(address, limits.READ_WAIT_SECONDS if is_request else None)
        # A socket is counted once it is open, so that it can be told why it is refused.
        if not is_request or not self._throttle.on:
            await self._app(scope, receive, send)
            return
        # A probe is never refused, and waits only behind other probes.
        is_probe = scope["path"] in PROBES
        spacing = self._probes if is_probe else self._requests
        self._in_progress[address] = self._in_progress.get(address, 0) + 1
        try:
            crowded = not is_probe and self._in_progress[address] > limits.REQUESTS_PER_ADDRESS
            started = not crowded and (spacing.start_now(address) or await spacing.start_later(address))
            if is_probe:
                app = self._app
            elif started:
                app = await self._counted(scope, address)
            else:
                app = _refusing(RateLimited("Too many requests from one address are open.", RETRY_SECONDS))
            await spacing.charging(address, app(scope, receive, send))
        finally:
            self._in_progress[address] -= 1
            if not self._in_progress[address]:
                del self._in_progress[address]

    async def _counted(self, scope: Scope, address: str) -> ASGIApp:
        """The application, or one that sends the refusal."""
        # A browser hides a refused preflight from the page, which then could not read `Retry-After`.
        if is_preflight(scope):
            return self._app
        limit = Limit.FILES if scope["path"].startswith("/static/") else Limit.ADDRESS
        try:
            await self._throttle.spend(limit, address)
        except RateLimited as refusal:
            return _refusing(refusal)
        return self._app


def _refusing(refusal: RateLimited) -> ASGIApp:
    return for_any_origin(problem_response(refusal))
