import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from msgspec.structs import replace

from starturn_domain.match.bodies import without_signed
from tests.support.client import gist, id_of
from tests.support.exports import rechained, report_on
from tests.support.nodes import GAMES, node, operator
from tests.support.signers import exported, signed_match
from tests.support.sql import blob, sql, unguard


async def played(api, **settings):
    """A running match with a signed move, at entry 4. Gives its path and that signer."""
    path, signer, _ = await signed_match(await api.sign_up("Ada"), await api.sign_up("Bo"), **settings)
    await signer.play(path)
    return path, signer


async def servers_key(api):
    (key,) = await api.services.store.deployment.signing_keys()
    return Ed25519PrivateKey.from_private_bytes(key.private)


async def test_the_default_export_has_no_signatures_and_format_2_seals_them(api):
    path, signer = await played(api)
    await signer.resign(path)
    plain, full = await exported(api, f"{path}/export"), await exported(api, f"{path}/export?format=2")
    assert (plain[0]["format"], full[0]["format"]) == (1, 2)
    assert ["signed" in line["entry"] for line in full[2:-1]] == [False, True, True, True, True]
    assert not any("signed" in line["entry"] for line in plain[2:-1])
    assert full[-1].keys() - plain[-1].keys() == {"signatures"}
    assert report_on(plain, GAMES).verdict == "sound"
    assert rechained(full, await servers_key(api)) == full
    assert (await exported(api, "/exports"), await exported(api, "/exports?format=2")) == (plain, full)


async def test_a_match_that_requires_signatures_has_only_format_2(embedded):
    async with node(embedded) as api:
        path, signer = await played(api, require_signatures=True)
        await signer.resign(path)
        export = await exported(api, f"{path}/export")
        assert (export[0]["format"], "signatures" in export[-1]) == (2, True)
        assert await exported(api, "/exports?format=1") == export
        for route in (f"{path}/export?format=1", f"{path}/export?format=3", "/exports?format=two"):
            assert gist(await api.refusal(route, method="GET")) == (400, "malformed", "format")


async def test_a_match_that_is_aborted_without_its_game_still_seals_its_signatures(embedded):
    async with node(embedded) as api:
        path, _ = await played(api)
    games = {name: game for name, game in GAMES.items() if name != "tally"}
    assert (await operator(embedded, "abort", id_of(path), games=games)).exit_code == 0
    assert (await operator(embedded, "store", "verify")).exit_code == 0


async def test_the_second_signature_is_copied_to_postgres_and_verified_there(external):
    embedded = replace(external, database_url=None, redis_url=None)
    async with node(embedded) as api:
        path, signer = await played(api)
        await signer.resign(path)
        export = await exported(api, f"{path}/export?format=2")
    assert (await operator(external, "store", "copy")).exit_code == 0
    assert (await operator(external, "store", "verify")).exit_code == 0
    async with node(external) as api:
        assert await exported(api, f"{path}/export?format=2") == export


@pytest.mark.parametrize("stripped", [[5], [2, 3, 4, 5]])
async def test_verify_finds_signatures_that_were_removed_from_the_store(embedded, stripped):
    async with node(embedded) as api:
        path, signer = await played(api)
        await signer.resign(path)
    await unguard(embedded)
    for seq in stripped:
        ((body,),) = await sql(embedded, f"SELECT body FROM entries WHERE seq = {seq}")
        await sql(
            embedded, f"UPDATE entries SET body = {blob(embedded, without_signed(body))} WHERE seq = {seq}"
        )
    result = await operator(embedded, "store", "verify")
    assert (result.exit_code, "Entry 5 fails the seal check" in result.stdout) == (1, True)
