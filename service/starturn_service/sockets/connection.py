"""What all sockets share: the accept, hello, token, rate limits and clean-up."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, ExitStack, asynccontextmanager, nullcontext
from typing import Any, TypeVar

from litestar import WebSocket
from litestar.exceptions import WebSocketDisconnect

from starturn_adapters.records import Token
from starturn_domain.kernel import Reason, Refusal

from ..accounts.tokens import Scope, id_of, require_scope
from ..core import limits
from ..core.decoding import decode
from ..core.problems import Code, problem_for
from ..core.throttle import Limit, address_in
from ..fanout.frames import Frame, Ping, Pong, Refused
from ..fanout.outlet import dismiss
from ..fanout.quotas import REFUSAL_COST
from ..wiring import Services
from .transport import OUTLET, DirectProtocol, Handler

T = TypeVar("T")

Socket = WebSocket[Any, Any, Any]

# Every command is longer than this, so no command is first decoded as a ping.
_LONGEST_PING = 32


class Connection:
    __slots__ = (
        "_address",
        "_quota",
        "_signed",
        "_socket",
        "_token_id",
        "cleanup",
        "outlet",
        "services",
        "token",
    )

    def __init__(self, socket: Socket, outlet: DirectProtocol) -> None:
        self.services: Services = socket.scope["state"]["services"]
        self.outlet = outlet
        self.token: Token | None = None
        self.cleanup = ExitStack()
        self._socket: Socket | None = socket
        self._address = address_in(socket.scope.get("client"))
        self._quota = self.services.quotas.of(self._address)
        self._signed = False
        self._token_id = ""

    async def hello(self, shape: type[T]) -> T:
        if self._quota is not None:
            self.outlet.count_against(self._quota)
            await self.outlet.turn()
        self.cleanup.enter_context(self.services.throttle.open_socket(self._address))
        await self.spend()
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                first = await self.receive()
        except TimeoutError:
            raise Refusal(Code.TIMED_OUT, f"Send a hello within {limits.HELLO_SECONDS} seconds.") from None
        assert self._socket is not None
        for name in ("token", "after", "as"):
            if name in self._socket.query_params:
                raise Refusal(Reason.MALFORMED, "Send this in the hello frame, not in the URL.", field=name)
        return decode(first, shape)

    async def sign_in(self, secret: str) -> Token:
        self._signed = True
        async with self.loading():
            token = self.token = await self.services.tokens.authenticate(secret)
        self.cleanup.enter_context(self.services.revocations.watching(token, self._cut))
        self._token_id = id_of(token)
        await self.services.throttle.spend(Limit.TOKEN, self._token_id)
        require_scope(token, Scope.READ)
        return token

    @asynccontextmanager
    async def loading(self) -> AsyncIterator[None]:
        """Limits how many new sockets load their data at once."""
        # Players have their own gate, so that they do not reconnect behind a crowd of spectators.
        gate = self.services.signed_hellos if self._signed else self.services.hellos
        async with self.in_line("players' hellos" if self._signed else "hellos"), gate:
            yield

    def in_line(self, what: str) -> AbstractAsyncContextManager[None]:
        """The address's own queue. Only its front joins the node's, which one address so cannot fill."""
        return nullcontext() if self._quota is None else self._quota.gate(what)

    async def spend(self) -> None:
        await self.services.throttle.spend(Limit.ADDRESS, self._address)
        if self.token:
            await self.services.throttle.spend(Limit.TOKEN, self._token_id)

    async def receive(self) -> bytes:
        assert self._socket is not None
        message: Any = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect(detail="closed")
        data: bytes = message["bytes"]
        return data

    def answered_as_ping(self, data: bytes) -> bool:
        """Answers a ping in JSON, as browsers cannot send ping frames. Only the quota counts either kind."""
        if len(data) > _LONGEST_PING:
            return False
        try:
            decode(data, Ping)
        except Refusal:
            return False
        self.outlet.push(Frame(Pong()))
        return True

    async def answer_only_pings(self, data: bytes) -> None:
        """The handler of a stream that takes no commands."""
        if self.answered_as_ping(data):
            return
        try:
            await self.spend()
        except Exception as error:
            self.dismiss(error)
        else:
            self.refuse(None, Refusal(Reason.MALFORMED, "This stream takes only pings after the hello."))

    def refuse(self, key: str | None, error: Exception) -> None:
        self.outlet.charge(REFUSAL_COST - 1)
        self.outlet.push(Frame(Refused(key, problem_for(error))))

    def dismiss(self, error: Exception) -> None:
        self.outlet.charge(REFUSAL_COST - 1)
        dismiss(self.outlet, error)

    def hand_over(self, handler: Handler) -> None:
        """Passes each later message to the handler. The socket stays open after the ASGI call returns."""
        self._socket = None
        self.outlet.hand_over(handler, self.cleanup.pop_all().close)

    def _cut(self, refusal: Refusal) -> None:
        dismiss(self.outlet, refusal)


async def serve(socket: Socket, session: Callable[[Connection], Awaitable[None]]) -> None:
    # Accept before anything can fail: an earlier close becomes a bare HTTP 403, without its code.
    await socket.accept()
    extensions: dict[str, Any] = socket.scope.get("extensions") or {}
    outlet: DirectProtocol = extensions[OUTLET]
    connection = Connection(socket, outlet)
    connection.cleanup.callback(connection.services.monitor.socket_closed)
    connection.services.monitor.sockets += 1
    try:
        with connection.cleanup:
            await session(connection)
    except WebSocketDisconnect:
        pass
    except Exception as error:
        connection.dismiss(error)
    finally:
        # These refer back to the socket, and a large node seldom collects a cycle that has grown old.
        del socket.receive, socket.send
