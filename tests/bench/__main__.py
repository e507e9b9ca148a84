"""`make bench`. Run it on a machine that is doing nothing else."""

import resource
import shutil
import subprocess
import sys

import click
import uvloop

from tests.bench import (
    abuse,
    audits,
    baseline,
    crowd,
    downloads,
    fairness,
    games,
    history,
    idle,
    length,
    notaries,
    others,
    pauses,
    peers,
    playouts,
    ratings,
    rest,
    signing,
    tournaments,
)
from tests.bench.rig import FIRST_RELEASE, LOAD, Rig
from tests.support.provision import TOOLS, find, node_version

SECTIONS = {
    module.__name__.rpartition(".")[2]: module
    for module in (
        peers,
        games,
        playouts,
        crowd,
        idle,
        pauses,
        length,
        history,
        audits,
        downloads,
        fairness,
        abuse,
        others,
        ratings,
        rest,
        tournaments,
        baseline,
        signing,
        notaries,
    )
}
OWN_NODE = TOOLS / "node-22"


def _node_22():
    """Colyseus needs it."""
    for node in (OWN_NODE / "bin/node", find("node")):
        if node_version(node) >= 22:
            return node
    conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if conda is None:
        sys.exit("The peers need Node 22 or later. Install it, or micromamba to have it fetched.")
    channel = "--override-channels", "-c", "conda-forge"
    subprocess.run([conda, "create", "-q", "-y", "-p", OWN_NODE, *channel, "nodejs=22"], check=True)
    return OWN_NODE / "bin/node"


@click.command()
@click.argument("sections", nargs=-1, type=click.Choice(list(SECTIONS)))
@click.option("--rounds", default=3, type=click.IntRange(1), show_default=True)
@click.option(
    "--baseline", "ref", default=FIRST_RELEASE, show_default=True, help="The git ref for `baseline`."
)
def main(sections, rounds, ref):
    """Prints the tables of docs/performance.md: all of them, or those named."""
    sections, node = sections or tuple(SECTIONS), None
    if "peers" in sections:
        node = _node_22()
        subprocess.run([find("npm"), "ci", "--silent"], cwd=LOAD, check=True)
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with Rig.private(rounds=rounds, node=node, baseline=ref) as rig:
        for name in sections:
            click.echo(f"{SECTIONS[name].__doc__}\n\n{uvloop.run(SECTIONS[name].run(rig))}\n")


main()
