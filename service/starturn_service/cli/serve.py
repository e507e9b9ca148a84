import asyncio
import signal
import socket
import sys
from functools import partial
from pathlib import Path

import click

from starturn_domain.kernel import AnyGame

from ..config import Config
from .options import one_line_errors, redis_option, setting, store_options


@click.command()
@setting("host", default="127.0.0.1", help="The address to listen on.")
@setting(
    "port", default=8000, type=click.IntRange(0, 65535), help="The port to listen on; 0 picks a free one."
)
@store_options
@redis_option
@setting("workers", default=1, type=click.IntRange(1), help="Server processes; only 1 is supported.")
@setting("rate-limits", default="off", type=click.Choice(["on", "off"]), help="Only off is supported.")
@setting("demo", is_flag=True, help="Keep a paced bot match of each game running, and print its addresses.")
def serve(
    host: str,
    port: int,
    data: Path,
    database_url: str | None,
    redis_url: str | None,
    workers: int,
    rate_limits: str,
    demo: bool,
) -> None:
    """Run the service."""
    # Imported here so that the other commands start without loading the server.
    from ..logs import configure_logs
    from ..server import listen

    if workers != 1:
        raise click.ClickException(
            "--workers above 1 is not supported: run several nodes on one Postgres and Redis."
        )
    if rate_limits == "on":
        raise click.ClickException("--rate-limits on is not supported: this version has no rate limits.")
    configure_logs()
    with one_line_errors(), listen(host, port) as listener, asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.run(_run(listener, Config(data, database_url, redis_url), demo))


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


async def _run(listener: socket.socket, config: Config, demo: bool) -> None:
    import uvicorn

    from ..demo import keep_demo_running
    from ..server import address_of, uvicorn_config
    from ..wiring import open_services

    address = address_of(listener)
    async with open_services(config) as services:
        server = uvicorn.Server(uvicorn_config(services))
        # uvicorn raises the signal again once it has stopped, which would skip closing the services.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, server.handle_exit)
        store = "Postgres" if config.database_url else f"SQLite in {config.data}"
        click.echo(
            f"Starturn is listening on http://{address} ({store}{', Redis' if config.redis_url else ''})"
        )
        for game in services.catalog.games.values() if demo else ():
            services.tasks.spawn(keep_demo_running(services, game, partial(_announce, address)))
        await server.serve([listener])


def _announce(address: str, game: AnyGame, match_id: str) -> None:
    url = f"{address}/v1/matches/{match_id}"
    program = Path(sys.argv[0])
    program = program.relative_to(Path.cwd()) if program.is_relative_to(Path.cwd()) else program
    click.echo(
        f"\nA {game.title} bot match is live.\n"
        f"  Watch it:   {program} watch http://{url}\n"
        f"  Document:   http://{url}\n"
        f"  Websocket:  ws://{url}/stream"
    )
