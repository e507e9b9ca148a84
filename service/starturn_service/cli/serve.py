import asyncio
import re
import signal
import socket
import sys
from functools import partial
from pathlib import Path

import click
import uvicorn

from starturn_adapters.records import Rate
from starturn_domain.kernel import AnyGame

from .. import throttle
from ..config import Config
from ..demo import keep_demo_running
from ..logs import configure_logs
from ..server import address_of, listen, uvicorn_config
from ..wiring import open_services
from .options import one_line_errors, redis_option, setting, signing_key_option, store_options


def _read_rate(text: str) -> tuple[str, Rate]:
    found = re.fullmatch("([a-z-]+)=([1-9][0-9]{0,6})/([1-9][0-9]{0,6})", text)
    if found is None or found[1] not in throttle.RATES:
        detail = f"Expected NAME=COUNT/SECONDS, with one of these names: {', '.join(throttle.RATES)}."
        raise click.BadParameter(detail, param_hint="--rate")
    return found[1], throttle.rate(int(found[2]), int(found[3]))


@click.command()
@setting("host", default="127.0.0.1", help="The address to listen on.")
@setting(
    "port", default=8000, type=click.IntRange(0, 65535), help="The port to listen on; 0 picks a free one."
)
@store_options
@redis_option
@signing_key_option
@setting("workers", default=1, type=click.IntRange(1), help="Server processes; only 1 is supported.")
@setting("sign-up", default="open", type=click.Choice(["open", "closed"]), help="Whether anyone may sign up.")
@setting("rate-limits", default="on", type=click.Choice(["on", "off"]), help="Whether rates are limited.")
@setting(
    "rate",
    multiple=True,
    metavar="NAME=COUNT/SECONDS",
    help="Changes one limit, such as token=1000/10. Repeatable.",
)
@setting(
    "trusted-proxies",
    default="127.0.0.1,::1",
    help="The addresses or networks, separated by commas, whose X-Forwarded-For names the client.",
)
@setting("demo", is_flag=True, help="Keep a paced bot match of each game running, and print its addresses.")
def serve(
    host: str,
    port: int,
    data: Path,
    database_url: str | None,
    redis_url: str | None,
    signing_key: Path | None,
    workers: int,
    sign_up: str,
    rate_limits: str,
    rate: tuple[str, ...],
    trusted_proxies: str,
    demo: bool,
) -> None:
    """Run the service."""
    if workers != 1:
        raise click.ClickException(
            "--workers above 1 is not supported: run several nodes on one Postgres and Redis."
        )
    rates = {**throttle.RATES, **dict(map(_read_rate, rate))} if rate_limits == "on" else None
    config = Config(data, database_url, redis_url, signing_key, sign_up == "open", trusted_proxies, rates)
    configure_logs()
    with one_line_errors(), listen(host, port) as listener, asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.run(_run(listener, config, demo))


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


async def _run(listener: socket.socket, config: Config, demo: bool) -> None:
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
