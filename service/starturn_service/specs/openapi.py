"""The OpenAPI 3.1 document, from the routes' declarations."""

from collections.abc import Iterator, Mapping
from http import HTTPStatus
from typing import get_origin

from starturn_domain.kernel import Reason

from ..accounts.oauth import code_grant
from ..accounts.oauth.apps import APP_SCOPES
from ..accounts.oauth.errors import OauthCode, OauthError
from ..core.problems import STATUS, Code, Problem
from ..notices.notice import Notice
from ..rest.access import Access
from ..rest.answers import JSON
from ..rest.inputs import Input, Path, Query
from ..rest.route import PREFIX, Route
from ..rest.v1 import SECTIONS
from ..rest.v1.oauth import TOKEN_PATH
from . import prose
from .examples import Examples, problem
from .schemas import Json, Schemas, Way, name_in, pascal, ref
from .vocabulary import GAME_UNIONS, KEY

_BINARY = "application/octet-stream"
_RETRY_AFTER = {"description": "Seconds to wait.", "required": True, "schema": {"type": "integer"}}
_HEADERS = {
    401: {"WWW-Authenticate": {"required": True, "schema": {"type": "string"}}},
    429: {"Retry-After": _RETRY_AFTER},
    503: {"Retry-After": _RETRY_AFTER},
}
_LOCATION = {"description": "The path of what was made.", "required": True, "schema": {"type": "string"}}
_IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Makes a retry safe: the same key and body get the first answer again.",
    "schema": KEY,
}
_OAUTH2 = {
    "type": "oauth2",
    "description": (
        "For a third-party app. Any `client_id` works, with no secret, and PKCE with `S256` is required. "
        "`/.well-known/oauth-authorization-server` also has the device grant."
    ),
    "flows": {
        "authorizationCode": {
            "authorizationUrl": code_grant.PAGE,
            "tokenUrl": PREFIX + TOKEN_PATH,
            "scopes": {"read": "See what the player sees", "play": "Create, join and play matches"},
        }
    },
}
# Listed last and in this order, since generated clients take query parameters by position.
_LISTED_LAST = {"status": 1, "after": 2, "limit": 3, "as": 4, "format": 5}


def openapi(schemas: Schemas, examples: Examples, info: Json) -> Json:
    writer = _Writer(schemas, examples)
    paths: Json = {}
    for section in SECTIONS:
        for route in section.routes:
            paths.setdefault(route.path, {})[route.method.lower()] = writer.operation(route, section.heading)
    webhooks = {"notice": {"post": _notice(schemas)}}
    bearer = {"type": "http", "scheme": "bearer", "description": "A token, as from `POST /v1/players`."}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Starturn", "description": prose.page("rest")} | info,
        "servers": [
            {"url": "/", "description": "The server that gave you this document"},
            {"url": "http://127.0.0.1:8000", "description": "`starturn serve` on your own machine"},
        ],
        "tags": [{"name": section.heading, "description": section.about} for section in SECTIONS],
        "paths": paths,
        "webhooks": webhooks,
        "components": {
            "securitySchemes": {"bearer": bearer, "oauth2": _OAUTH2},
            "parameters": {"IdempotencyKey": _IDEMPOTENCY_KEY},
            "responses": dict(sorted(writer.problems.items())),
            "schemas": schemas.used_by([paths, webhooks, writer.problems]),
        },
    }


def _notice(schemas: Schemas) -> Json:
    headers = {
        "webhook-id": "The delivery's id. It is the same on a retry.",
        "webhook-timestamp": "The time of this attempt, in seconds since the Unix epoch.",
        "webhook-signature": "The signature, as Standard Webhooks specifies.",
    }
    return {
        "operationId": "receiveNotice",
        "tags": ["Notices"],
        "summary": "Receive a notice",
        "description": "What the server posts to a `standard` webhook. A Web Push message has the same body.",
        "parameters": [
            {
                "name": name,
                "in": "header",
                "description": text,
                "required": True,
                "schema": {"type": "string"},
            }
            for name, text in headers.items()
        ],
        "requestBody": {
            "required": True,
            "content": {"application/json": {"schema": schemas.of(Notice, Way.SERVED)}},
        },
        "responses": {
            "2XX": {"description": "The notice is delivered."},
            "410": {"description": "The webhook is disabled."},
            "default": {"description": "The notice is sent again later."},
        },
    }


class _Writer:
    def __init__(self, schemas: Schemas, examples: Examples) -> None:
        self.problems: Json = {}
        self._schemas = schemas
        self._examples = examples

    def operation(self, route: Route, tag: str) -> Json:
        needs, security = _access(route.access)
        written: Json = {
            "operationId": route.id,
            "tags": [tag],
            "summary": route.summary,
            "description": f"{route.description}\n\n{needs}",
            "security": security,
        }
        if parameters := self._parameters(route):
            written["parameters"] = parameters
        for each in route.inputs.values():
            if each.body:
                written["requestBody"] = self._body(each, route.options.get("examples"))
        return written | {"responses": {str(route.status): self._answer(route)} | self._refusals(route)}

    def _parameters(self, route: Route) -> list[Json]:
        inputs = route.inputs.values()
        in_path = [_in_path(name, path) for each in inputs for name, path in each.path.items()]
        queries = [query for each in inputs for query in each.query]
        queries.sort(key=lambda query: _LISTED_LAST.get(query.name, 0))
        keyed = [{"$ref": "#/components/parameters/IdempotencyKey"} for each in inputs if each.keyed]
        return [*in_path, *map(self._query, queries), *keyed]

    def _query(self, query: Query) -> Json:
        default = {} if query.default is None else {"default": query.default}
        schema = default | self._schemas.of(query.shape, Way.SENT)
        written = {"name": query.name, "in": "query", "description": query.description}
        commas = {"style": "form", "explode": False} if schema.get("type") == "array" else {}
        return written | {"required": query.required, "schema": schema} | commas

    def _body(self, body: Input, examples: Mapping[str, object] | None) -> Json:
        content = self._json(body.body, Way.SENT, examples)
        named = self._schemas.named[name_in(content["schema"])]
        required = "required" in named or "oneOf" in named
        return {"required": required, "content": {body.media_type: content}}

    def _answer(self, route: Route) -> Json:
        answer = route.answer
        written: Json = {"description": HTTPStatus(route.status).phrase}
        if "location" in route.options:
            written["headers"] = {"Location": _LOCATION}
        if answer.headers:
            written["headers"] = {
                name: {"description": text, "schema": {"type": "string"}}
                for name, text in answer.headers.items()
            }
        if answer.media_type:
            raw = {"type": "string"} | ({"format": "binary"} if answer.media_type == _BINARY else {})
            content = self._json(answer.shape, Way.SERVED) if answer.shape else {"schema": raw}
            written["content"] = {answer.media_type: content}
        return written

    def _json(self, shape: object, way: Way, own_examples: Mapping[str, object] | None = None) -> Json:
        union = GAME_UNIONS.get(get_origin(shape) or shape)
        schema = ref(union) if union else self._schemas.of(shape, way)
        labelled = own_examples or self._examples.get(name_in(schema), {})
        examples = {pascal(label): {"summary": label, "value": value} for label, value in labelled.items()}
        return {"schema": schema} | ({"examples": examples} if examples else {})

    def _refusals(self, route: Route) -> Json:
        possible = set(_codes(route))
        by_status: dict[int, list[str]] = {}
        for code, status in STATUS.items():
            if code in possible:
                by_status.setdefault(status, []).append(str(code))
        if route.is_oauth:
            del by_status[400]
        problems = {str(status): self._refusal(status, codes) for status, codes in by_status.items()}
        return ({"400": self._oauth_refusal(route)} if route.is_oauth else {}) | problems

    def _oauth_refusal(self, route: Route) -> Json:
        codes = [OauthCode.INVALID_REQUEST, *route.options["oauth_errors"]]
        return {
            "description": "\n".join(f"- `{code}`: {prose.words('oauth-errors')[code]}" for code in codes),
            "x-codes": codes,
            "content": {JSON: {"schema": self._schemas.of(OauthError, Way.SERVED)}},
        }

    def _refusal(self, status: int, codes: list[str]) -> Json:
        name = "Or".join(map(pascal, codes))
        content = {"schema": self._schemas.of(Problem, Way.SERVED), "example": problem(codes[0])}
        self.problems[name] = {
            "description": "\n".join(f"- `{code}`: {prose.words('problems')[code]}" for code in codes),
            "x-codes": codes,
            "content": {"application/problem+json": content},
        } | ({"headers": _HEADERS[status]} if status in _HEADERS else {})
        return {"$ref": f"#/components/responses/{name}"}


def _in_path(name: str, path: Path) -> Json:
    written = {"name": name, "in": "path", "required": True, "description": path.description}
    return written | {"schema": {"type": "string"}}


def _codes(route: Route) -> Iterator[str]:
    """The refusals that the route declares, and those that its access and inputs imply."""
    yield from (Code.RATE_LIMITED, Code.INTERNAL_ERROR, Code.UNAVAILABLE, *route.options.get("refusals", ()))
    if route.access is not Access.ANYONE:
        yield Code.UNAUTHORIZED
    if route.access.scope:
        yield Code.INSUFFICIENT_SCOPE
    if route.refuses_banned:
        yield Code.BANNED
    for each in route.inputs.values():
        yield from each.refusals
        for path in each.path.values():
            yield from (Reason.NOT_FOUND, *path.refusals)
        if each.query:
            yield Reason.MALFORMED
        if each.body:
            yield from (Reason.MALFORMED, Code.TIMED_OUT, Code.TOO_LARGE)
        if each.keyed:
            yield from (Reason.MALFORMED, Code.KEY_REUSED)


def _access(access: Access) -> tuple[str, list[Json]]:
    """A sentence for the operation's description, and its `security`."""
    if access.token_is == "ignored":
        return "Needs no token.", []
    if access.scope is None:
        return "Needs a token of any scope.", [{"bearer": []}, {"oauth2": []}]
    schemes = ("bearer", "oauth2") if access.scope in APP_SCOPES else ("bearer",)
    ways = [{scheme: [access.scope.value]} for scheme in schemes]
    if access.token_is == "optional":
        return f"A token is optional. If sent, it needs the `{access.scope}` scope.", [*ways, {}]
    return f"Needs a token with the `{access.scope}` scope.", ways
