"""A route is one decorated handler. The same declaration parses, authorises and documents it.

    @route.post("/sagas", "Create a saga", Access.PLAY, status=201)
    async def create_saga(player: Player, settings: Body[Settings], sagas: Sagas) -> SagaDocument:

The function's name gives the operation id, and its docstring the description. Each parameter is an input
from `inputs.py`, or a use case named by its class. The return annotation is an answer from `answers.py`.
"""

import inspect
import re
from collections.abc import Awaitable, Callable, Container, Mapping
from dataclasses import dataclass
from functools import partial
from types import CoroutineType
from typing import Any, TypeAlias, TypedDict, Unpack

from litestar import HttpMethod
from litestar.handlers import HTTPRouteHandler
from litestar.types import ASGIApp, Receive, Scope, Send

from ..accounts.oauth.errors import OauthCode
from ..accounts.restrictions import banned
from ..core.pacing import answering, paced
from .access import Access
from .answers import answer_for, until_drained
from .call import Call
from .errors import OAUTH_HEADERS, oauth_response, problem_response
from .inputs import Input, input_for

PREFIX = "/v1"
NO_STORE = "no-store"

Handler: TypeAlias = Callable[..., Awaitable[Any]]


class Options(TypedDict, total=False):
    status: int
    """The status of a success. The default is 200, or 204 for a handler that returns None."""
    refusals: tuple[str, ...]
    """The problem codes that the handler itself can raise. Those of its access and inputs are implied."""
    charge: Input
    """`per_player(...)` or `per_address(...)`: a rate limit to spend from, once the inputs are valid."""
    paced: bool
    """Whether the handler is an expensive read, which `core/pacing.py` runs. A `Download` always is."""
    location: str
    """The `Location` header, as in "/sagas/{id}". The `id` is the answer's."""
    cache: str | None
    """The `Cache-Control` header. The default is `no-store` for a GET, and otherwise none."""
    examples: Mapping[str, object]
    """Bodies for the spec, by label."""
    prefix: str
    """What comes before the path, if a standard rules out `/v1`."""
    oauth_errors: tuple[OauthCode, ...]
    """It refuses in OAuth's JSON, with these errors or `invalid_request`, and no answer may be cached."""


class Route:
    """The signature is read here, once, when the handler's module is imported."""

    def __init__(
        self, method: str, path: str, summary: str, access: Access, options: Options, handler: Handler
    ) -> None:
        signature = inspect.signature(handler)
        self.id = re.sub("_(.)", lambda found: found[1].upper(), handler.__name__)
        self.method, self.summary, self.access = method, summary, access
        self.path = options.get("prefix", PREFIX) + path
        self.description = re.sub(r"(?<!\n)\n(?!\n)", " ", inspect.getdoc(handler) or "")
        self.answer = answer_for(signature.return_annotation)
        self.status = options.get("status", 200 if self.answer.media_type else 204)
        self.options = options
        self.is_oauth = "oauth_errors" in options
        self.paced = options.get("paced", False) or self.answer.streamed
        # A banned player may still read, and delete parts of their account.
        self.refuses_banned = access is Access.PLAY or (
            access.token_is == "required" and method not in ("GET", "DELETE")
        )
        self.inputs: dict[str, Input] = {}
        self._use_cases: dict[str, type] = {}
        self._handler = handler
        for name, parameter in signature.parameters.items():
            if found := input_for(parameter):
                self.inputs[name] = found
            else:
                self._use_cases[name] = parameter.annotation
        self._early = {name: each for name, each in self.inputs.items() if each.before_token}
        self._late = {name: each for name, each in self.inputs.items() if not each.before_token}
        self._check_declaration()

    def _check_declaration(self) -> None:
        inputs = [each for each in (*self.inputs.values(), self.options.get("charge")) if each]
        if [name for each in inputs for name in each.path] != re.findall("{(.*?)}", self.path):
            raise TypeError(f"{self.id} must take each parameter of {self.path}, in that order.")
        if self.access.token_is != "required" and any(each.needs_token for each in inputs):
            raise TypeError(f"{self.id} uses the caller's player or token, so its access must require one.")

    def require(self, use_cases: Container[type]) -> None:
        if unknown := [name for name, kind in self._use_cases.items() if kind not in use_cases]:
            raise TypeError(f"{self.id} takes `{unknown[0]}`, which is neither an input nor a use case.")

    def litestar_handler(self) -> HTTPRouteHandler:
        """Its entry in Litestar's table, where `dispatch.py` finds it."""
        path = self.path.replace("}", ":str}")
        if any(part.has_slashes for each in self.inputs.values() for part in each.path.values()):
            path = path.removesuffix(":str}") + ":path}"
        methods = [HttpMethod.GET, HttpMethod.HEAD] if self.method == "GET" else [HttpMethod(self.method)]

        # The response overrides this status. Litestar's default for a DELETE, 204, would forbid a body.
        @HTTPRouteHandler(path, http_method=methods, status_code=200, opt={"route": self})
        async def handler() -> ASGIApp:
            return self.serve

        return handler

    async def serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        call = Call(scope, receive, send)
        try:
            await self._answer(call, send)
        except Exception as error:
            if call.response_started:
                raise
            await (oauth_response if self.is_oauth else problem_response)(error)(scope, receive, send)

    async def _answer(self, call: Call, send: Send) -> None:
        arguments = await _read(call, self._early) if self._early else {}
        call.token = await self.access.check(call)
        if self.refuses_banned and call.token and call.token.ban_reason:
            raise banned(call.token.ban_reason)
        arguments |= await _read(call, self._late)
        if charge := self.options.get("charge"):
            await charge.read(call)
        for name, kind in self._use_cases.items():
            arguments[name] = call.use(kind)
        if self.paced:
            async with answering():
                value = await paced(partial(self._handler, **arguments))
                await self.answer.send(value, self.status, self._headers(value), call, until_drained(send))
        else:
            value = await self._handler(**arguments)
            await self.answer.send(value, self.status, self._headers(value), call, send)

    def _headers(self, value: Any) -> dict[str, str]:
        headers = dict(OAUTH_HEADERS) if self.is_oauth else {}
        if cache := self.options.get("cache", NO_STORE if self.method == "GET" else None):
            headers["Cache-Control"] = cache
        if location := self.options.get("location"):
            headers["Location"] = PREFIX + location.format(id=value.id)
        return headers


async def _read(call: Call, inputs: Mapping[str, Input]) -> dict[str, Any]:
    """In the order of the signature, so the first bad input is the one that is refused."""
    arguments = {}
    for name, each in inputs.items():
        value = each.read(call)
        arguments[name] = await value if isinstance(value, CoroutineType) else value
    return arguments


class Section:
    """The routes under one heading of the docs, in the order that they are declared."""

    def __init__(self, heading: str, about: str) -> None:
        self.heading, self.about = heading, about
        self.routes: list[Route] = []
        self.get = _Decorator("GET", self.routes)
        self.post = _Decorator("POST", self.routes)
        self.patch = _Decorator("PATCH", self.routes)
        self.delete = _Decorator("DELETE", self.routes)


@dataclass
class _Decorator:
    method: str
    routes: list[Route]

    def __call__(
        self, path: str, summary: str, access: Access, **options: Unpack[Options]
    ) -> Callable[[Handler], Handler]:
        def declare(handler: Handler) -> Handler:
            self.routes.append(Route(self.method, path, summary, access, options, handler))
            return handler

        return declare
