"""Orchard with every move signed, beside Orchard with none. The target is 60% of the moves per second."""

from tests.bench.pairs import compare


async def run(rig):
    return await compare(rig, {"Unsigned": {}, "Signed": {"client": "signing"}})
