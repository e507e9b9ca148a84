"""Reading a node's public log, and witnessing it."""

import asyncio
import json
import time

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from starturn_service.public_log.checkpoints import cosign, parse_note
from starturn_service.public_log.remote import open_remote
from starturn_service.public_log.tiles import leaves_in, tile_in
from starturn_service.public_log.witness import Witness
from tests.support.sql import drained

SEED = bytes(range(64, 96))


def public_key(seed=SEED):
    return Ed25519PrivateKey.from_private_bytes(seed).public_key().public_bytes_raw()


async def note_of(api, path="/log/checkpoint"):
    return parse_note((await api.download(path)).decode())


async def leaves(api, config):
    """All of them, once the outbox is empty."""
    await drained(config)
    size, found = (await note_of(api)).checkpoint.size, []
    while len(found) < size:
        tile = tile_in(size, None, len(found) // 256)
        found += map(json.loads, leaves_in(tile, await api.download(f"/log/tile/{tile.path}")))
    return found


def cosigned(note, seed=SEED, at=None):
    """The body that posts a cosignature."""
    sign = Ed25519PrivateKey.from_private_bytes(seed).sign
    signed = cosign(note.checkpoint, at or int(time.time()), public_key(seed), sign)
    return {"public_key": public_key(seed).hex(), "checkpoint": note.with_cosignatures([signed]).text}


async def post_cosignature(player, body):
    response = await player.call("POST", "/v1/log/cosignatures", body)
    assert response.status_code == 204, response.text


async def look(player, folder, accept_origin=None):
    """What a witness that starts now, with that folder, makes of the log."""
    async with open_remote(f"http://{player.address}") as remote:
        witness = await asyncio.to_thread(Witness, remote, player.token, SEED, folder, accept_origin)
        return await witness.look()
