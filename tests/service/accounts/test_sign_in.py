"""Link codes and recovery codes."""

import asyncio

import pytest
from msgspec.structs import replace

from starturn_domain.kernel import Refusal
from starturn_service.accounts.codes import read_typed_code
from starturn_service.core import limits
from starturn_service.core.throttle import RATES
from tests.support.client import Api, gist
from tests.support.nodes import node

INVALID = (403, "invalid_code", "code")
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


def holding(api, signed_in):
    return Api(api.address, api.http, signed_in["token"], signed_in["id"])


async def test_a_link_code_gives_one_other_device_its_own_token(ada, other):
    made = await ada.post("/me/link-codes")
    assert made["url"] == f"http://{ada.address}/account#link={made['code']}"
    linked = await other.post("/links", {"code": made["code"], "device": "Phone"})
    me = await holding(other, linked).get("/me")
    assert (me["id"], linked["name"]) == (ada.player, "Ada")
    assert [me["token"][each] for each in ("name", "kind", "scopes")] == [
        *("Phone", "device"),
        ["read", "play", "manage"],
    ]
    assert gist(await other.refusal("/links", {"code": made["code"]})) == INVALID
    await holding(other, linked).delete(f"/me/tokens/{me['token']['id']}")
    assert [token["name"] for token in (await ada.get("/me/tokens"))["items"]] == ["first"]


async def test_a_link_code_ends_after_ten_minutes_or_with_the_token_that_made_it(api, ada, clock):
    lost = await ada.with_token("manage")
    stolen, early, late = [(await each.post("/me/link-codes"))["code"] for each in (lost, ada, ada)]
    await ada.delete(f"/me/tokens/{lost.token_id}")
    assert gist(await api.refusal("/links", {"code": stolen})) == INVALID
    clock.advance(seconds=599)
    await api.post("/links", {"code": early})
    clock.advance(seconds=1)
    assert gist(await api.refusal("/links", {"code": late})) == INVALID
    await ada.post("/me/link-codes")
    assert await api.services.store.sql.values("SELECT count(*) FROM one_time_codes") == [1]


async def test_a_recovery_code_works_once_even_when_nodes_race(api, ada, other, clock):
    codes = (await ada.post("/me/recovery-codes"))["codes"]
    assert len(set(codes)) == 10
    await ada.delete(f"/me/tokens/{(await ada.get('/me'))['token']['id']}")
    clock.advance(seconds=3650 * 86_400)
    tries = [each.call("POST", "/v1/recoveries", {"code": codes[0]}) for each in [api, other] * 5]
    won, *lost = sorted(await asyncio.gather(*tries), key=lambda answer: answer.status_code)
    assert (won.status_code, {answer.status_code for answer in lost}) == (201, {403})
    assert "has been used" in lost[0].json()["detail"]
    back = holding(api, won.json())
    assert (await back.get("/me"))["id"] == ada.player
    assert await back.get("/me/recovery-codes") == {"left": 9}
    assert len((await back.get("/me/tokens"))["items"]) == 1


async def test_a_pasted_link_or_list_of_codes_signs_in(api, ada):
    url = (await ada.post("/me/link-codes"))["url"].replace(ada.address, "play-star.example")
    codes = (await ada.post("/me/recovery-codes"))["codes"]
    assert (await api.post("/links", {"code": url}))["id"] == ada.player
    for pasted in (f"1. {codes[0]}", "\r\n".join(["Codes for Ada", *codes])):
        assert (await api.post("/recoveries", {"code": pasted}))["id"] == ada.player
    assert await ada.get("/me/recovery-codes") == {"left": 8}
    assert gist(await api.refusal("/recoveries", {"code": " ".join(codes[:2])})) == INVALID


async def test_new_recovery_codes_replace_the_old_and_erasure_ends_them_all(api, ada):
    old, new = [(await ada.post("/me/recovery-codes"))["codes"] for _ in range(2)]
    link = (await ada.post("/me/link-codes"))["code"]
    assert gist(await api.refusal("/recoveries", {"code": old[0]})) == INVALID
    assert gist(await api.refusal("/recoveries", {"code": new[0], "device": " "}))[1:] == (
        "malformed",
        "device",
    )
    await api.post("/recoveries", {"code": new[0]})
    await ada.delete("/me")
    assert gist(await api.refusal("/recoveries", {"code": new[1]})) == INVALID
    assert gist(await api.refusal("/links", {"code": link})) == INVALID


async def test_a_full_account_still_signs_in_and_loses_its_least_used_device(api, ada, clock, monkeypatch):
    monkeypatch.setattr(limits, "TOKENS_PER_PLAYER", 2)
    await ada.with_token("play", name="bot")
    for code, device in zip(
        (await ada.post("/me/recovery-codes"))["codes"], ("second", "third"), strict=False
    ):
        clock.advance(seconds=1)
        back = holding(api, await api.post("/recoveries", {"code": code, "device": device}))
    assert [token["name"] for token in (await back.get("/me/tokens"))["items"]] == ["bot", "second", "third"]


async def test_guesses_are_limited_across_nodes_and_routes(external):
    config = replace(external, rates=RATES)
    async with node(config) as one, node(config) as two:
        guesses = [(one, "/v1/links", "0" * 8), (two, "/v1/recoveries", "0" * 20)] * 45
        answers = [await api.call("POST", path, {"code": code}) for api, path, code in guesses]
    statuses = [answer.status_code for answer in answers]
    assert (set(statuses[:60]), set(statuses[60:]) - {403}) == ({403}, {429})


async def test_no_secret_is_stored(embedded):
    async with node(embedded) as api:
        ada = await api.sign_up()
        codes = [*(await ada.post("/me/recovery-codes"))["codes"], (await ada.post("/me/link-codes"))["code"]]
    stored = b"".join(each.read_bytes() for each in embedded.data.iterdir())
    assert ada.player.encode() in stored
    secrets = [ada.token, *codes, *(code.replace("-", "") for code in codes)]
    assert [secret for secret in secrets if secret.encode() in stored] == []


@pytest.mark.parametrize(
    "typed",
    [
        *("10KQ-M9XD", "10kqm9xd", " 10KQ M9XD\r\n", "10KQ\u2013M9XD", "\ufeff10KQ\u00a0M9XD\u200b"),
        *("lOKQ-M9XD", "IoKQ-M9XD.", "“10KQ-M9XD”", "10KQ-M9XD".translate(FULL_WIDTH)),
    ],
)
def test_a_code_is_read_as_people_type_it(typed):
    assert read_typed_code(typed, 8, "A code") == "10KQ-M9XD"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("", "this has 0"), ("10KQ-M9X", "this has 7"), ("10KQ-M9XU", "“U”"), ("10\u041aQ-M9XD", r"U\+041A")],
)
def test_a_code_that_cannot_be_one_is_refused_with_the_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_typed_code(typed, 8, "A code")
