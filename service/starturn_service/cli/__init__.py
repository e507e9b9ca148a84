"""The `starturn` command."""

from importlib import import_module

import click

COMMANDS = (
    "abort",
    "arena",
    "audit",
    "keys",
    "mcp",
    "notary",
    "pack",
    "players",
    "replay",
    "serve",
    "simulate",
    "store",
    "watch",
)


class _Commands(click.Group):
    """Loads only the command that runs, so that an audit starts without the server's libraries."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name) if cmd_name in COMMANDS else None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="starturn")
def main() -> None:
    """Starturn referees space board games for any client."""
