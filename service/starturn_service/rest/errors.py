from collections.abc import Mapping
from typing import Any

import msgspec
from litestar import Request, Response
from litestar.exceptions import HTTPException
from litestar.response.base import ASGIResponse

from starturn_domain.kernel import Reason, Refusal

from ..accounts.oauth.errors import oauth_error
from ..core import metrics
from ..core.problems import Code, problem_for

_MEDIA_TYPE = "application/problem+json"
OAUTH_HEADERS = {"Cache-Control": "no-store", "Pragma": "no-cache"}


def respond_with_problem(request: Request[Any, Any, Any], error: Exception) -> Response[bytes]:
    headers = {}
    if isinstance(error, HTTPException):
        headers = dict(error.headers or {})
        error = _refusal_for(error) or error
    status, content = _problem(error, headers)
    return Response(content, status_code=status, media_type=_MEDIA_TYPE, headers=headers)


def problem_response(error: Exception, own_headers: Mapping[str, str] = {}) -> ASGIResponse:
    """For a request that Litestar does not serve."""
    headers = dict(own_headers)
    status, content = _problem(error, headers)
    return ASGIResponse(body=content, status_code=status, media_type=_MEDIA_TYPE, headers=headers)


def oauth_response(error: Exception) -> ASGIResponse:
    """What OAuth has no name for, such as a rate limit, stays a problem document, as from a proxy."""
    if isinstance(error, Refusal) and (named := oauth_error(error)):
        metrics.refusals.labels(named.error).inc()
        return ASGIResponse(body=msgspec.json.encode(named), status_code=400, headers=OAUTH_HEADERS)
    return problem_response(error, OAUTH_HEADERS)


def _problem(error: Exception, headers: dict[str, str]) -> tuple[int, bytes]:
    """The status and the body. It adds the problem's own headers to `headers`."""
    problem = problem_for(error)
    if problem.retry_after:
        headers["Retry-After"] = str(problem.retry_after)
    if problem.code == Code.UNAUTHORIZED:
        headers["WWW-Authenticate"] = "Bearer"
    return problem.status, msgspec.json.encode(problem)


def _refusal_for(error: HTTPException) -> Refusal | None:
    match error.status_code:
        case 404:
            return Refusal(Reason.NOT_FOUND, "There is no such route. GET /v1/games is a place to start.")
        case 405 if "websocket" in (error.headers or {}).values():
            return Refusal(Code.METHOD_NOT_ALLOWED, "That route is a websocket.")
        case 405:
            return Refusal(Code.METHOD_NOT_ALLOWED, "That route does not take this method.")
        case status if status < 500:
            return Refusal(Reason.MALFORMED, error.detail)
    return None
