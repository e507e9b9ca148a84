"""The checkpoint, the tiles and the cosignatures, as another program reads them."""

import asyncio
import time

import pytest
from tlog_scales.backend import HttpBackend
from tlog_scales.reader import TilesReader
from tlog_scales.signing import Vkey

from starturn_service.public_log import checkpoints
from starturn_service.public_log.leaves import KeyLeaf
from starturn_service.public_log.merkle import leaf_hash
from starturn_service.public_log.sequencer import Sequencer
from tests.support.client import gist
from tests.support.nodes import node, operator
from tests.support.public_log import cosigned, leaves, look, note_of, post_cosignature, public_key
from tests.support.sql import blob, drained, sql, unguard


async def pad(api, numbers):
    await Sequencer(api.services.store, b"")._append({f"pad:{n}": KeyLeaf(f"{n:064x}", 0) for n in numbers})


def verified_by_tlog_scales(address, server_key, earlier):
    backend = HttpBackend(f"http://{address}/v1/log")
    backend.session.trust_env = False
    with backend.session:
        reader = TilesReader(backend)
        head = reader.get_checkpoint()
        head.verify(Vkey.from_string(checkpoints.log_verifier_key(head.origin, server_key)))
        head.verify(Vkey.from_string(checkpoints.witness_verifier_key(public_key())))
        assert reader.calculate_root_hash() == head.root_hash
        reader.get_consistency_proof(earlier.size, head.size).check(earlier.root, head.root_hash)
        for index in {0, 255, 256, 511, 512, head.size - 1}:
            proof = reader.get_inclusion_proof(index, head.size)
            proof.check(leaf_hash(reader.get_entry(index)), head.root_hash)
    return head.size


async def test_another_implementation_verifies_the_log(config, api, ada, tmp_path):
    await note_of(api)
    await pad(api, range(100))
    assert (await look(ada, tmp_path)).size == 102
    earlier = (await note_of(api)).checkpoint
    await pad(api, range(100, 600))
    assert (await look(ada, tmp_path)).event == "cosigned"
    key = bytes.fromhex((await api.get("/signing-keys"))["items"][0]["public_key"])
    assert await asyncio.to_thread(verified_by_tlog_scales, api.address, key, earlier) == 602


@pytest.fixture
async def lone(embedded):
    """A player at a node whose log has its two first leaves."""
    async with node(embedded) as api:
        await leaves(api, embedded)
        player = await api.sign_up()
        player.services = api.services
        yield player


async def test_only_tiles_that_exist_are_served_and_cached(lone):
    answers = {
        path: await lone.call("GET", f"/v1/log/{path}")
        for path in ("checkpoint", "tile/0/000.p/1", "tile/entries/000.p/2")
    }
    assert [(each.headers["content-type"], each.headers["cache-control"]) for each in answers.values()] == [
        ("text/plain; charset=utf-8", "no-store"),
        *[("application/octet-stream", "public, max-age=86400, immutable")] * 2,
    ]
    for path in (
        "0/000",
        "0/000.p/3",
        "1/000.p/1",
        "63/000",
        "entries/001.p/1",
        "0/x999/x999/x999/999",
        "0/0",
    ):
        answer = await lone.call("GET", f"/v1/log/tile/{path}")
        assert (answer.status_code, "max-age" in answer.headers.get("cache-control", "")) == (404, False), (
            path
        )


async def test_a_bad_cosignature_is_refused_and_changes_nothing(lone):
    note = await note_of(lone)
    await post_cosignature(lone, good := cosigned(note))
    head, before = note.checkpoint, await note_of(lone)
    unknown = 422, "unknown_checkpoint", "checkpoint"
    for body, refusal in [
        (good | {"checkpoint": "nonsense"}, (400, "malformed", "checkpoint")),
        (good | {"public_key": "00" * 32}, (400, "malformed", "public_key")),
        (good | {"public_key": public_key(bytes(32)).hex()}, (403, "bad_signature", "checkpoint")),
        (good | {"checkpoint": note.text}, (403, "bad_signature", "checkpoint")),
        (cosigned(note, at=time.time_ns()), (400, "malformed", "checkpoint")),
        (cosigned(note._replace(checkpoint=head._replace(size=3))), unknown),
        (cosigned(note._replace(checkpoint=head._replace(root=bytes(32)))), unknown),
        (cosigned(note._replace(checkpoint=head._replace(origin="elsewhere"))), unknown),
    ]:
        assert gist(await lone.refusal("/log/cosignatures", body)) == refusal
    assert await note_of(lone) == before != note


async def test_strangers_cannot_displace_a_witness(config, api, ada, clock):
    old, own = await note_of(api), f"/log/witnesses/{public_key().hex()}"
    await pad(api, [0])
    note = await note_of(api)
    await post_cosignature(ada, cosigned(note))
    clock.advance(seconds=1)
    for n in range(17):
        stranger = await api.sign_up()
        await post_cosignature(stranger, cosigned(old))
        await post_cosignature(stranger, cosigned(note, bytes([n]) * 32) if n else cosigned(old))
    await post_cosignature(ada, cosigned(old))
    crowded = await note_of(api)
    assert len(crowded.signatures) == 16
    assert crowded.cosignature_by(public_key())
    assert (await note_of(api, own)).checkpoint == note.checkpoint
    for n in range(1, 17):
        key = public_key(bytes([n]) * 32)
        assert (await note_of(api, f"/log/witnesses/{key.hex()}")).cosignature_by(key)
    assert len(await sql(config, "SELECT * FROM log_cosignatures")) == 18
    assert b'"cosignature"' in await ada.download("/me/data")
    await ada.delete("/me")
    assert not (await note_of(api)).cosignature_by(public_key())


async def test_verify_names_what_is_wrong_with_the_log_and_rebuild_mends_what_it_can(config, api, ada):
    async def run(command):
        result = await operator(config, "store", command)
        return result.exit_code, result.stdout

    await note_of(api)
    await asyncio.gather(*(ada.match() for _ in range(3)))
    await drained(config)
    await unguard(config)
    await sql(config, "DELETE FROM log_leaves WHERE position = 4")
    assert "It lacks the leaf start:" in (await run("verify"))[1]
    assert (await run("rebuild"))[0] == (await run("verify"))[0] == 0
    await pad(api, range(251))
    note = await note_of(api)
    await sql(config, f"UPDATE log_hashes SET hash = {blob(config, bytes(32))}")
    await sql(config, f"UPDATE log_leaves SET body = {blob(config, b'{}')} WHERE position = 3")
    status, said = await run("verify")
    assert status == 1
    for problem in ("Leaf 3 does not match", "Hash 0 of level 1 is wrong", "the store no longer has"):
        assert problem in said
    assert "Leaf 3 does not match" in (await run("rebuild"))[1]
    assert await note_of(api) == note
