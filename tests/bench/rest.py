"""Orchard at full load, with each move sent over a websocket or as a REST request."""

from tests.bench.pairs import compare


async def run(rig):
    return await compare(rig, {"Websockets": {}, "REST": {"client": "rest"}})
