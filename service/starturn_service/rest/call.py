from typing import Any, TypeVar

from litestar import Request

from starturn_adapters.records import Token
from starturn_domain.kernel import Reason, Refusal

from ..core.config import Config
from ..core.origins import origin_of
from ..core.throttle import address_in

T = TypeVar("T")


class Call(Request[Any, Any, Any]):
    """One HTTP request. `token` is set once the route's access check has passed, if the caller sent one."""

    token: Token | None = None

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
        asked = f"{self.scope['scheme']}://{self.headers.get('host', '')}"
        if site := self.use(Config).public_url or origin_of(asked, alone=True):
            return site
        raise Refusal(Reason.MALFORMED, "Expected a host, and perhaps a port.", field="Host")

    def use(self, kind: type[T]) -> T:
        """The node's use case of this class."""
        use_case: T = self.scope["state"]["use_cases"][kind]
        return use_case
