import asyncio
import signal
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click
import msgspec

from ..core.terminal import printable
from ..core.typed_addresses import server_url

if TYPE_CHECKING:
    from ..notary.reports import Report
    from ..public_log.witness import Sighting


@click.command()
@click.argument("url")
@click.option(
    "--data",
    default="starturn-notary",
    show_default=True,
    type=click.Path(path_type=Path, file_okay=False),
    help="The notary's own folder, for its key, token and journal.",
)
@click.option("--name", default="Notary", show_default=True, help="The name to sign up with, the first time.")
@click.option(
    "--accept-origin",
    metavar="ORIGIN",
    help="Witness the public log under this new origin, as after a restore.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object on each line.")
def notary(url: str, data: Path, name: str, accept_origin: str | None, as_json: bool) -> None:
    """Guard the dice of the matches at URL that name this notary, and witness the server's log."""
    # Imported here, because `starturn --help` loads every command and aiohttp is slow to import.
    from ..notary.reports import CannotServe
    from ..notary.serving import serve_as_notary

    def show(report: "Report | Sighting") -> None:
        text = ("WARNING: " if report.is_alarm else "") + printable(report.detail)
        click.echo(msgspec.json.encode(report).decode() if as_json else text)

    server = server_url(url)
    if server is None:
        detail = "Expected a server's address with no user name, such as http://127.0.0.1:8000."
        raise click.BadParameter(detail, param_hint="URL")
    # Stopping at any moment is safe, and a service manager expects a clean exit.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    origin = accept_origin and accept_origin.strip()
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(
                serve_as_notary(server, data.expanduser(), show, name=name.strip(), accept_origin=origin)
            )
    except CannotServe as error:
        raise click.ClickException(printable(str(error))) from None
