import asyncio
import re
from pathlib import Path

import click

from ..core.typed_addresses import server_url
from .options import setting


def _read_token(text: str) -> str:
    token = re.sub(r"(?i)^bearer\s+", "", text.strip().strip("\"'"))
    if not re.fullmatch(r"[!-~]+", token):
        raise click.BadParameter("Expected a token alone, with no spaces or accents.", param_hint="--token")
    return token


@click.command()
@click.argument("url")
@setting("token", help="Play as the player who has this token, instead of signing up.")
@setting("name", help="The name to sign up with, instead of Agent. Each name is a player of its own.")
@setting(
    "token-dir",
    default=Path(click.get_app_dir("starturn")) / "tokens",
    type=click.Path(path_type=Path),
    help="Where the tokens of sign-ups are saved.",
)
def mcp(url: str, token: str | None, name: str | None, token_dir: Path) -> None:
    """Let an LLM agent play on the server at URL, through MCP on stdio."""
    # Imported here, because `starturn --help` loads every command and the extra is slow to import.
    try:
        from ..mcp.server import serve_stdio
    except ImportError as error:
        raise click.ClickException(
            f"This command needs the extra starturn[mcp] ({error}). "
            "Run pip install '.[mcp]' in Starturn's checkout, or put its wheel's path in place of the dot."
        ) from None
    server = server_url(url)
    if server is None:
        # The text is not repeated, since it may hold a password or a misplaced token.
        detail = "Expected a server's address with no user name, such as http://127.0.0.1:8000."
        raise click.BadParameter(detail, param_hint="URL")
    token = _read_token(token) if token else None
    click.echo(f"Serving MCP on standard input and output, for {server}", err=True)
    asyncio.run(serve_stdio(server, token_dir.expanduser(), token, name and name.strip()))
