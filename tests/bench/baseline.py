"""Orchard with no signatures or notaries, beside the same on an earlier commit."""

from tests.bench.pairs import compare
from tests.bench.rig import commit_of


async def run(rig):
    return await compare(rig, {f"At {commit_of(rig.baseline)}": {"ref": rig.baseline}, "Now": {}})
