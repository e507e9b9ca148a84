"""One socket's life: hello, missed entries, snapshot, and then commands until it closes."""

import asyncio
from contextlib import suppress
from typing import Any

from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect
from litestar.params import FromPath

from starturn_domain.kernel import Reason, Refusal
from starturn_domain.match.aggregate import Match

from .. import limits
from ..decoding import checked_key, decode, for_game
from ..matches.reader import Viewer, require_reached
from ..problems import Code, problem_for
from ..wiring import Services
from .frames import Ack, CommandFrame, Entry, Frame, Hello, Keyed, Refused
from .hub import Watcher
from .outlet import Outlet, QueuedOutlet
from .transport import OUTLET

Socket = WebSocket[Any, Any, Any]


@websocket("/v1/matches/{match_id:str}/stream")
async def stream_match(socket: Socket, match_id: FromPath[str]) -> None:
    # Accept before anything can fail: an earlier close becomes a bare HTTP 403, without its code.
    await socket.accept()
    services: Services = socket.app.state.services
    extensions: dict[str, Any] = socket.scope.get("extensions") or {}
    if direct := extensions.get(OUTLET):
        await Session(services, socket, direct, match_id).run()
        return
    queued = QueuedOutlet(socket)
    try:
        await Session(services, socket, queued, match_id).run()
    finally:
        await queued.finish()


class Session:
    def __init__(self, services: Services, socket: Socket, outlet: Outlet, match_id: str) -> None:
        self._services = services
        self._socket = socket
        self._outlet = outlet
        self._match_id = match_id
        self._watcher: Watcher | None = None

    async def run(self) -> None:
        try:
            await self._serve()
        except WebSocketDisconnect:
            pass
        except Exception as error:
            problem = problem_for(error)
            self._outlet.push(Frame(Refused(None, problem)))
            self._outlet.end(4000 + problem.status)
        finally:
            if self._watcher:
                self._services.hub.leave(self._match_id, self._watcher)
                self._services.cache.release(self._match_id)

    async def _serve(self) -> None:
        hello = await self._hello()
        player = None if hello.token is None else await self._services.players.authenticate(hello.token)
        match = await self._join(Viewer(player, hello.audience), hello.after)
        shape = for_game(CommandFrame, match.rules.game)
        while not self._outlet.ended:
            self._outlet.push(Frame(await self._answer(player, await self._receive(), shape)))

    async def _hello(self) -> Hello:
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                first = await self._receive()
        except TimeoutError:
            raise Refusal(Code.TIMED_OUT, f"Send a hello within {limits.HELLO_SECONDS} seconds.") from None
        for name in ("token", "after", "as"):
            if name in self._socket.query_params:
                raise Refusal(Reason.MALFORMED, "Send this in the hello frame, not in the URL.", field=name)
        return decode(first, Hello)

    async def _receive(self) -> bytes:
        message: Any = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect(detail="closed")
        text: str | None = message.get("text")
        return text.encode() if text is not None else message.get("bytes") or b""

    async def _join(self, viewer: Viewer, after: int | None) -> Match:
        cache = self._services.cache
        match = await cache.current(self._match_id)
        if after is not None:
            require_reached(match, after, "after")
            # Most of a long gap is sent before joining, so that few live frames have to be held back.
            await self._replay(match, viewer, after)
            after = match.seq
        match = await cache.get(self._match_id)
        self._watcher = self._services.hub.join(match, self._outlet, viewer)
        if after is not None:
            await self._replay(match, viewer, after)
        self._watcher.go_live()
        return match

    async def _replay(self, match: Match, viewer: Viewer, after: int) -> None:
        async for item in self._services.reader.entries(match, viewer.audience(match), after, match.seq):
            if self._outlet.ended:
                raise WebSocketDisconnect(detail="closed")
            self._outlet.push(Frame(Entry(item.seq, item.at, item.actor, item.events, item.link)))
            await self._outlet.drained()

    async def _answer(self, player: str | None, data: bytes, shape: type[CommandFrame[Any]]) -> Ack | Refused:
        try:
            frame = decode(data, shape)
            key = checked_key(frame.key, "key")
            if player is None:
                raise Refusal(Code.UNAUTHORIZED, "Commands need a token in the hello frame.")
            accepted = await self._services.referee.play(
                self._match_id, player, frame.command, frame.prompt, key
            )
        except Exception as error:
            return Refused(_key_in(data), problem_for(error))
        return Ack(key, accepted.entry.seq, accepted.link.hex())


def _key_in(data: bytes) -> str | None:
    with suppress(Refusal):
        return checked_key(decode(data, Keyed).key, "key")
    return None
