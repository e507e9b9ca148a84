"""The notary socket. It sends calls for joins and values, and takes the notary's responses."""

import asyncio

from litestar import websocket

from starturn_domain.match.aggregate import Request
from starturn_domain.match.entry import Actor, ActorKind

from ..accounts.restrictions import banned
from ..accounts.tokens import Scope, require_scope
from ..core.checked_clock import WrongClock
from ..core.decoding import checked_key, decode
from ..core.notary_frames import NotaryAck, NotaryCall, NotaryCommand, NotaryWelcome
from ..core.problems import is_passing
from ..fanout.frames import Close, Frame, NotaryHello
from ..fanout.notary_feeds import NotaryFeed
from .connection import Connection, Socket, serve
from .session import key_in

RESPONSES_AT_ONCE = 32
REPEAT_SECONDS = 1


@websocket("/v1/notary/stream")
async def stream_notary(socket: Socket) -> None:
    await serve(socket, _run)


async def _run(connection: Connection) -> None:
    token = await connection.sign_in((await connection.hello(NotaryHello)).token)
    require_scope(token, Scope.PLAY)
    if token.ban_reason:
        raise banned(token.ban_reason)
    services, outlet = connection.services, connection.outlet
    feed = connection.cleanup.enter_context(services.notary_feeds.joined(token.player, outlet))
    outlet.push(Frame(NotaryWelcome(token.player)))
    session = _Session(connection, feed)
    connection.cleanup.callback(services.tasks.spawn(session.greet()).cancel)
    connection.hand_over(session.receive)


class _Session:
    def __init__(self, connection: Connection, feed: NotaryFeed) -> None:
        self._connection = connection
        self._services = connection.services
        self._feed = feed
        self._places = asyncio.Semaphore(RESPONSES_AT_ONCE)

    async def greet(self) -> None:
        try:
            await self._services.notary_feeds.greet(self._feed, self._services.pacer)
        except Exception as error:
            self._connection.dismiss(error)

    async def receive(self, data: bytes) -> None:
        """A response to a call is free of rate limits, or others could get a notary dropped by naming it.

        Responses are committed side by side, so that one slow match holds up no other.
        """
        if self._connection.answered_as_ping(data):
            return
        try:
            frame = decode(data, NotaryCommand)
            checked_key(frame.key, "key")
            call = self._feed.calls.get(frame.match)
            if call is None or not self._feed.take_free_response():
                await self._connection.spend()
        except Exception as error:
            self._connection.refuse(key_in(data), error)
            return
        if call is None:
            await self._commit(frame, None)
        else:
            await self._places.acquire()
            committing = self._services.tasks.spawn(self._commit(frame, call))
            committing.add_done_callback(lambda _: self._places.release())

    async def _commit(self, frame: NotaryCommand, call: NotaryCall | None) -> None:
        request = Request(Actor(ActorKind.NOTARY, player=self._feed.notary), frame.command)
        try:
            await self._services.referee.submit(frame.match, request)
        except Exception as error:
            self._connection.refuse(frame.key, error)
            if isinstance(error, WrongClock):
                self._feed.outlet.end(Close.RESUME)
            elif call and is_passing(error):
                asyncio.get_running_loop().call_later(REPEAT_SECONDS, self._feed.repeat, call)
        else:
            self._feed.outlet.push(Frame(NotaryAck(frame.key)))
            if call and call.number == frame.command.number:
                self._feed.close_call(call)
