import asyncio
from typing import Any, TypeVar

from litestar import Request

from starturn_adapters.records import Token
from starturn_domain.kernel import Reason, Refusal

from ..core import limits
from ..core.config import Config
from ..core.decoding import too_large
from ..core.origins import origin_of
from ..core.problems import Code
from ..core.throttle import address_in

T = TypeVar("T")

BODY_HAS_ARRIVED = "starturn.body_has_arrived"
"""A key that the server adds to a request's scope once it holds the whole body."""


class Call(Request[Any, Any, Any]):
    """One HTTP request. `token` is set once the route's access check has passed, if the caller sent one."""

    token: Token | None = None
    response_started = False
    _whole_body: bytes | None = None

    @property
    def player(self) -> str:
        assert self.token is not None
        return self.token.player

    @property
    def address(self) -> str:
        return address_in(self.scope.get("client"))

    @property
    def site(self) -> str:
        """This server's origin: `--public-url`, or else the one that the caller used.

        The caller chooses the `Host` header, so never show the result to anybody else.
        """
        asked = f"{self.scope['scheme']}://{self.header('host') or ''}"
        if site := self.use(Config).public_url or origin_of(asked, alone=True):
            return site
        raise Refusal(Reason.MALFORMED, "Expected a host, and perhaps a port.", field="Host")

    def header(self, name: str) -> str | None:
        """The first header of this lower-case name. Unlike `headers`, it decodes no other."""
        wanted = name.encode()
        for each, value in self.scope["headers"]:
            if each == wanted:
                return value.decode("latin-1")
        return None

    async def body(self) -> bytes:
        if self._whole_body is None:
            if int(self.header("content-length") or 0) > limits.BODY_BYTES:
                raise too_large()
            # A timer costs more than reading a body that is already here.
            self._whole_body = await (
                self._read() if BODY_HAS_ARRIVED in self.scope else self._read_in_time()
            )
        return self._whole_body

    async def _read_in_time(self) -> bytes:
        try:
            async with asyncio.timeout(limits.BODY_SECONDS):
                return await self._read()
        except TimeoutError:
            detail = f"Send the whole body within {limits.BODY_SECONDS} seconds."
            raise Refusal(Code.TIMED_OUT, detail) from None

    async def _read(self) -> bytes:
        body = b""
        while (message := await self.receive())["type"] == "http.request":
            body += message["body"]
            if len(body) > limits.BODY_BYTES:
                raise too_large()
            if not message["more_body"]:
                return body
        raise Refusal(Reason.MALFORMED, "The body ended early.")

    def use(self, kind: type[T]) -> T:
        """The node's use case of this class."""
        use_case: T = self.scope["state"]["use_cases"][kind]
        return use_case
