"""The tournament socket. It sends the tournament's document, and again after each change."""

from litestar import websocket

from ..fanout.frames import TournamentHello
from .connection import Connection, Socket, serve


@websocket("/v1/tournaments/{tournament_id:str}/stream")
async def stream_tournament(socket: Socket) -> None:
    tournament_id = socket.path_params["tournament_id"]
    await serve(socket, lambda connection: _run(connection, tournament_id))


async def _run(connection: Connection, tournament_id: str) -> None:
    services = connection.services
    await connection.hello(TournamentHello)
    async with connection.loading():
        shown = await services.tournament_reader.shown(tournament_id)
    connection.cleanup.enter_context(services.tournament_feeds.joined(shown, connection.outlet))
    connection.hand_over(connection.answer_only_pings)
