import socket

import click

from ..core.config import Config
from ..node.server import address_of
from .shell import command_line

# A browser cannot open a wildcard address, and allows passkeys only on a host that has a name.
_LOCALHOST = {"0.0.0.0", "127.0.0.1", "[::]", "[::1]"}


class Banner:
    """What `starturn serve` prints for a person to read."""

    def __init__(self, listener: socket.socket, config: Config, workers: int) -> None:
        self._address = address_of(listener)
        host, _, port = self._address.rpartition(":")
        self._site = config.public_url or f"http://{'localhost' if host in _LOCALHOST else host}:{port}"
        self._parts = [
            "Postgres" if config.database_url else f"SQLite in {config.data}",
            *(["Redis"] if config.redis_url else []),
            *([f"{workers} workers"] if workers > 1 else []),
        ]

    def listening(self) -> None:
        click.echo(
            f"Starturn is listening on http://{self._address} ({', '.join(self._parts)})\n"
            f"Open {self._site}/ in a browser."
        )

    def demo_is_live(self, title: str, match_id: str) -> None:
        watch = command_line("watch", f"{self._site}/v1/matches/{match_id}")
        click.echo(f"\nA {title} bot match is live: {self._site}/matches/{match_id}\n  Watch it:   {watch}")
