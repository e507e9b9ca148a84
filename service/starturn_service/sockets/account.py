"""The account socket. It sends the player's matches and invitations, then each change and each turn."""

from litestar import websocket

from ..fanout.frames import AccountHello
from .connection import Connection, Socket, serve


@websocket("/v1/me/stream")
async def stream_account(socket: Socket) -> None:
    await serve(socket, _run)


async def _run(connection: Connection) -> None:
    services, outlet = connection.services, connection.outlet
    player = (await connection.sign_in((await connection.hello(AccountHello)).token)).player
    feed = connection.cleanup.enter_context(services.account_feeds.joined(player, outlet))
    async with connection.loading():
        await feed.greet(outlet, await services.players.find(player))
    connection.hand_over(connection.answer_only_pings)
