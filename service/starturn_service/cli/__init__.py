"""The `starturn` command."""

import click

from .pack import pack
from .serve import serve
from .simulate import simulate
from .watch import watch


@click.group(
    commands=[pack, serve, simulate, watch], context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="starturn")
def main() -> None:
    """Starturn referees space board games for any client."""
