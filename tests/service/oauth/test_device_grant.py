import asyncio

from msgspec.structs import replace

from starturn_service.accounts.oauth.device_grant import INTERVAL_SECONDS
from starturn_service.core.throttle import RATES, Limit, rate
from tests.support.client import gist
from tests.support.nodes import node
from tests.support.oauth import CLIENT, answer_device, device, error_in, exchanged, post_form, refused

NOT_WAITING = (403, "invalid_code", "user_code")
CHECK, ALLOW, DENY = "/oauth/device-checks", "/me/device-approvals", "/oauth/device-denials"


async def test_a_device_waits_and_then_gets_one_token(api, ada, other):
    typed, poll = await device(api, scope="read")
    assert await refused(other, poll) == "authorization_pending"
    sloppy = {"user_code": f" {typed['user_code'].lower().replace('-', ' ').replace('0', 'o')}\n"}
    assert await other.post(CHECK, sloppy) == {"client_id": CLIENT, "scopes": ["read"]} | typed
    await answer_device(ada, ALLOW, sloppy)
    for path in (CHECK, ALLOW, DENY):
        assert gist(await ada.refusal(path, typed)) == NOT_WAITING
    guessed = poll["device_code"].rpartition(".")[0] + ".guess"
    for change in ({"client_id": "Other"}, {"device_code": guessed}, {"device_code": typed["user_code"]}):
        assert await refused(api, poll | change) == "invalid_grant"
    app = await exchanged(other, poll)
    me = await app.get("/me")
    assert (me["id"], me["token"]["scopes"], me["token"]["app"]) == (ada.player, ["read"], None)
    assert await refused(api, poll) == "invalid_grant"
    assert (await app.call("GET", "/v1/me")).status_code == 401


async def test_of_two_players_who_allow_a_code_at_once_one_gets_the_device(api, ada, bo, other):
    typed, poll = await device(api)
    players = [ada, bo.through(other)] * 3
    answers = await asyncio.gather(*(each.call("POST", f"/v1{ALLOW}", typed) for each in players))
    (winner,) = [player for player, answer in zip(players, answers, strict=True) if answer.is_success]
    assert (await (await exchanged(api, poll)).get("/me"))["id"] == winner.player


async def test_a_code_can_be_denied_and_expires_after_ten_minutes(api, ada, clock):
    (denied, denied_poll), (late, late_poll), (approved, approved_poll) = [
        await device(api) for _ in range(3)
    ]
    await answer_device(api, DENY, denied)
    assert gist(await ada.refusal(ALLOW, denied)) == NOT_WAITING
    assert await refused(api, denied_poll) == "access_denied"
    clock.advance(seconds=599)
    await answer_device(ada, ALLOW, approved)
    assert await refused(api, late_poll) == "authorization_pending"
    clock.advance(seconds=1)
    assert gist(await ada.refusal(ALLOW, late)) == NOT_WAITING
    await device(api)
    assert [await refused(api, each) for each in (late_poll, approved_poll)] == ["expired_token"] * 2
    extended = approved_poll["device_code"].replace(".", ".9", 1)
    assert await refused(api, approved_poll | {"device_code": extended}) == "invalid_grant"


async def test_guesses_are_limited_and_polls_are_only_slowed(config):
    assert RATES[Limit.POLLS].every_ms < 1000 * INTERVAL_SECONDS
    rates = {**RATES, Limit.SIGN_INS: rate(7, 86_400), Limit.POLLS: rate(2, 86_400)}
    async with node(replace(config, rates=rates)) as api:
        ada = await api.sign_up()
        devices = [await device(api) for _ in range(3)]
        for _, poll in devices:
            errors = [await refused(api, poll) for _ in range(3)]
            assert errors == ["authorization_pending", "authorization_pending", "slow_down"]
        typed, poll = devices[0]
        await answer_device(ada, ALLOW, typed)
        for expected in ("invalid_code", "rate_limited"):
            for path in (CHECK, ALLOW, DENY):
                assert (await ada.refusal(path, {"user_code": "0000-0000"}))["code"] == expected
        await exchanged(api, poll)


async def test_a_device_cannot_ask_for_manage_or_go_unnamed(embedded):
    async with node(embedded) as api:
        for values, error in (
            ({"client_id": CLIENT, "scope": "play manage"}, "invalid_scope"),
            ({"client_id": "a\nb"}, "invalid_request"),
            ({}, "invalid_request"),
        ):
            assert error_in(await post_form(api, "device-authorizations", values)) == error
