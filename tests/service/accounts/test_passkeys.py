import pytest
from msgspec.structs import replace

from starturn_service.core import limits
from tests.support.authenticator import Authenticator, by_name, encoded
from tests.support.client import Api, gist
from tests.support.nodes import node

SITE = "https://play.example.org"
INVALID = (403, "invalid_passkey", "credential")


@pytest.fixture
async def api(embedded):
    async with node(replace(embedded, public_url=SITE)) as api:
        yield api


@pytest.fixture
async def passkey(ada):
    passkey = Authenticator(SITE)
    await passkey.register(ada)
    return passkey


async def test_a_passkey_signs_in_at_any_node_until_it_is_removed(config):
    config = replace(config, public_url=SITE)
    async with node(config) as one, node(config) as two:
        ada, bo, passkey = await one.sign_up("Ada"), await one.sign_up(), Authenticator(SITE)
        added = await passkey.register(ada)
        assert (added["host"], added["used_at"]) == ("play.example.org", None)
        proof = await passkey.proof(one)
        token = (await two.post("/passkey-sign-ins", proof | {"device": "Phone"}))["token"]
        me = await Api(two.address, two.http, token).get("/me")
        assert (me["id"], me["token"]["name"], me["token"]["kind"]) == (ada.player, "Phone", "device")
        assert (await ada.get("/me/passkeys"))["items"][0]["used_at"]
        assert gist(await one.refusal("/passkey-sign-ins", proof)) == INVALID
        assert (await bo.refusal(f"/me/passkeys/{added['id']}", method="DELETE"))["status"] == 404
        await ada.delete(f"/me/passkeys/{added['id']}")
        assert gist(await two.refusal("/passkey-sign-ins", await passkey.proof(two))) == INVALID


async def test_a_proof_needs_the_key_the_origin_and_a_fresh_challenge_of_this_server(api, passkey, clock):
    impostor = Authenticator(SITE)
    impostor.id = passkey.id
    proofs = [await impostor.proof(api), await passkey.proof(api)]
    clock.advance(seconds=300)
    proofs.append({"credential": passkey.get({"rpId": "play.example.org", "challenge": encoded(bytes(32))})})
    passkey.origin = "https://play.example.org.test"
    proofs.append(await passkey.proof(api))
    assert [gist(await api.refusal("/passkey-sign-ins", proof)) for proof in proofs] == [INVALID] * 4


async def test_a_copy_of_a_passkey_that_counts_its_uses_is_refused(api, passkey):
    passkey.count = 5
    await api.post("/passkey-sign-ins", await passkey.proof(api))
    assert gist(await api.refusal("/passkey-sign-ins", await passkey.proof(api))) == INVALID


async def test_a_passkey_is_added_once_and_only_with_its_players_challenge(api, ada, bo, passkey):
    for asker, sender, key in ((ada, bo, Authenticator(SITE)), (bo, bo, passkey)):
        credential = key.create((await asker.post("/me/passkey-challenges"))["options"])
        assert gist(await sender.refusal("/me/passkeys", {"credential": credential})) == INVALID
    assert (await api.post("/passkey-sign-ins", await passkey.proof(api)))["id"] == ada.player
    options = (await ada.post("/me/passkey-challenges"))["options"]
    assert [each["id"] for each in options["excludeCredentials"]] == [encoded(passkey.id)]


async def test_passkeys_are_limited_and_erased_with_their_player(api, ada, passkey, monkeypatch):
    credential = Authenticator(SITE).create((await ada.post("/me/passkey-challenges"))["options"])
    monkeypatch.setattr(limits, "PASSKEYS_PER_PLAYER", 1)
    for path, body in (("/me/passkey-challenges", None), ("/me/passkeys", {"credential": credential})):
        assert gist(await ada.refusal(path, body)) == (409, "too_many_passkeys")
    await ada.delete("/me")
    assert gist(await api.refusal("/passkey-sign-ins", await passkey.proof(api))) == INVALID
    assert await api.services.store.passkeys.of(ada.player) == []


async def test_a_damaged_credential_is_refused_and_never_a_fault(api, ada, passkey):
    new = Authenticator(SITE).create((await ada.post("/me/passkey-challenges"))["options"])
    for path, whole in (
        ("/me/passkeys", new),
        ("/passkey-sign-ins", (await passkey.proof(api))["credential"]),
    ):
        junk = (None, 7, "", "é", encoded(b"[]"), encoded(b"\x9f" * 5000), encoded(b'{"type": "\\ud800"}'))
        damaged = [
            whole | {"response": whole["response"] | {part: each}}
            for part in whole["response"]
            for each in junk
        ]
        for credential in ({}, *(whole | {part: 7} for part in whole), *damaged):
            assert (await ada.refusal(path, {"credential": credential}))["status"] in (400, 403)


async def test_with_no_setting_passkeys_work_at_localhost_and_say_why_not_at_an_address(embedded, tmp_path):
    async with node(replace(embedded, data=tmp_path / "plain")) as api:
        ada = await api.sign_up()
        assert "such as localhost" in (await ada.refusal("/me/passkey-challenges"))["detail"]
        added = await Authenticator(f"http://{by_name(ada).address}").register(by_name(ada))
        assert added["host"] == "localhost"
        odd = await ada.refusal("/passkey-challenges", headers={"Host": "localhost:99999"})
        assert odd["status"] == 400
