"""The match socket. After the hello it sends missed entries and a snapshot, then takes commands."""

from contextlib import suppress
from typing import Any

from litestar import websocket
from litestar.exceptions import WebSocketDisconnect
from litestar.params import FromPath

from starturn_domain.kernel import Refusal
from starturn_domain.match.aggregate import Match
from starturn_domain.match.audience import Audience, is_delayed

from ..accounts.restrictions import banned
from ..accounts.tokens import Scope, require_scope
from ..core.checked_clock import WrongClock
from ..core.decoding import as_utf8, checked_key, decode, for_game
from ..core.pacing import paced
from ..core.problems import Code
from ..fanout.frames import Ack, Close, CommandFrame, Entry, Frame, Hello, Keyed
from ..fanout.watcher import Watcher
from ..matches.archive import PAGE
from ..matches.reader import Viewer, require_reached
from .connection import Connection, Socket, serve

_REPLAY_BACKLOG_BYTES = 128 * 1024


@websocket("/v1/matches/{match_id:str}/stream")
async def stream_match(socket: Socket, match_id: FromPath[str]) -> None:
    await serve(socket, lambda connection: Session(connection, match_id).run())


class Session:
    __slots__ = ("_connection", "_match_id", "_outlet", "_services", "_shape")

    def __init__(self, connection: Connection, match_id: str) -> None:
        self._connection = connection
        self._services = connection.services
        self._outlet = connection.outlet
        self._match_id = match_id
        self._shape: type[CommandFrame[Any]] = CommandFrame

    async def run(self) -> None:
        hello = await self._connection.hello(Hello)
        player = None if hello.token is None else (await self._connection.sign_in(hello.token)).player
        match = await self._join(Viewer(player, hello.audience), hello.after)
        self._shape = for_game(CommandFrame, match.context.game)
        self._connection.hand_over(self._answer)

    async def _join(self, viewer: Viewer, after: int | None) -> Match:
        if self._services.cache.peek(self._match_id) is None:
            # A load may wait for its address's turn, so it must not hold one of the node's places for hellos.
            async with self._connection.in_line("loads"):
                self._require_open()
                await self._services.cache.get(self._match_id)
        async with self._connection.loading():
            self._require_open()
            shown, audience = await self._services.reader.open(self._match_id, viewer)
            self._connection.cleanup.callback(await self._services.chat_rooms.enter(shown))
        if after is not None:
            require_reached(shown, after, "after")
            # Most of a long gap is sent before joining, so that few live frames have to be held back.
            await self._replay(shown, audience, after)
            after = shown.seq
        live = await self._services.cache.get(self._match_id)
        if shown.state.started is None and is_delayed(live, viewer.player):
            # The match started meanwhile. Open it again, since a delayed view is never older than the start.
            return await self._join(viewer, after)
        watcher, shown = self._services.hub.join(live, shown, self._outlet, viewer)
        self._connection.cleanup.callback(self._leave, watcher)
        if after is not None:
            await self._replay(shown, watcher.audience, after)
        watcher.go_live()
        return shown

    def _leave(self, watcher: Watcher) -> None:
        self._services.hub.leave(self._match_id, watcher)
        self._services.cache.slots.allow_eviction(self._match_id)

    async def _replay(self, match: Match, audience: Audience, after: int) -> None:
        """Waits for the client to read outside its turn, so a stalled client blocks no other."""
        while after < match.seq and not self._outlet.ended:
            async with self._connection.in_line("replays"):
                after = await paced(self._send_page, match, audience, after)
            await self._outlet.drained()

    async def _send_page(self, match: Match, audience: Audience, after: int) -> int:
        """Stops early if the client falls behind. Returns the last `seq` that was sent."""
        if self._outlet.ended:
            return after
        async for entry in self._services.reader.entries(
            match, audience, after, min(after + PAGE, match.seq)
        ):
            missed = Entry(entry.seq, entry.at, entry.actor, entry.events, entry.link, signed=entry.signed)
            self._outlet.push(Frame(missed))
            if self._outlet.backlog > _REPLAY_BACKLOG_BYTES:
                return entry.seq
        return min(after + PAGE, match.seq)

    def _require_open(self) -> None:
        """A client may send its hello and commands, and close at once. The commands are still played."""
        if self._outlet.ended and not self._outlet.unread:
            raise WebSocketDisconnect(detail="closed")

    async def _answer(self, data: bytes) -> None:
        if self._connection.answered_as_ping(data):
            return
        token = self._connection.token
        try:
            if self._services.throttle.on:
                await self._connection.spend()
            frame = decode(data, self._shape)
            key = checked_key(frame.key, "key")
            if token is None:
                raise Refusal(Code.UNAUTHORIZED, "Commands need a token in the hello frame.")
            require_scope(token, Scope.PLAY)
            # A ban closes the sockets that were open. One that was opened since may outlast the ban.
            if token.ban_reason and (
                reason := (await self._services.players.record(token.player)).ban_reason
            ):
                raise banned(reason)
            accepted = await self._services.referee.submit_as(
                token.player,
                self._match_id,
                frame.command,
                prompt=frame.prompt,
                key=key,
                signed=frame.signed(data),
            )
        except Exception as error:
            self._connection.refuse(key_in(data), error)
            if isinstance(error, WrongClock):
                # Otherwise the player would keep trying here, while another node runs their clock down.
                self._outlet.end(Close.RESUME)
        else:
            self._outlet.push(Frame(Ack(key, accepted.entry.seq, accepted.link.hex())))


def key_in(data: bytes) -> str | None:
    """The key of a refused frame, even one that has bytes which are not text."""
    with suppress(Refusal):
        return checked_key(decode(as_utf8(data, "replace"), Keyed).key, "key")
    return None
