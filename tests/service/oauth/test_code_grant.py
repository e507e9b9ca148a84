import asyncio
import base64

import pytest

from starturn_service.core import limits
from tests.support.client import Api, gist
from tests.support.oauth import (
    REDIRECT,
    VERIFIER,
    allowed,
    answer_in,
    device,
    error_in,
    exchanged,
    post_form,
    query,
    refused,
)

embedded_only = pytest.mark.parametrize("config", ["embedded"], indirect=True)


async def works(app):
    return (await app.call("GET", "/v1/me")).status_code == 200


async def test_an_app_plays_for_a_year_and_never_manages(api, ada, other, clock):
    app = await exchanged(other, await allowed(ada))
    me = await app.get("/me")
    assert me["id"] == ada.player
    shown = [me["token"][each] for each in ("name", "kind", "app", "scopes")]
    assert shown == ["Star Chart", "app", "https://chart.example", ["read", "play"]]
    await app.match(people=[app])
    typed, _ = await device(api)
    for path, body in (("/me/authorizations", {"query": query()}), ("/me/device-approvals", typed)):
        assert gist(await app.refusal(path, body)) == (403, "insufficient_scope")
        assert gist(await api.refusal(path, body)) == (401, "unauthorized")
    reader = await exchanged(api, await allowed(ada, scope="read") | {"scope": "manage"})
    assert (await reader.get("/me"))["token"]["scopes"] == ["read"]
    clock.advance(seconds=365 * 86_400 - 1)
    assert await works(app)
    clock.advance(seconds=1)
    assert not await works(app)


async def test_reusing_a_code_revokes_its_token_and_closes_its_sockets(api, ada, other):
    grant = await allowed(ada)
    app = await exchanged(api, grant)
    async with app.account() as stream:
        assert await refused(other, grant | {"code_verifier": "x" * 43}) == "invalid_grant"
        assert await works(app)
        assert await refused(other, grant) == "invalid_grant"
        assert await stream.closed() == 4401
    assert not await works(app)


async def test_of_nodes_that_race_for_a_code_one_wins_and_its_token_is_revoked(api, ada, other):
    grant = await allowed(ada)
    tries = await asyncio.gather(*(post_form(each, "token", grant) for each in [api, other] * 5))
    won, *lost = sorted(tries, key=lambda answer: answer.status_code)
    assert {error_in(each) for each in lost} == {"invalid_grant"}
    assert not await works(Api(api.address, api.http, won.json()["access_token"]))
    assert [token["kind"] for token in (await ada.get("/me/tokens"))["items"]] == ["device"]


@embedded_only
async def test_a_request_that_does_not_match_is_refused_and_spends_nothing(api, ada):
    grant = await allowed(ada)
    redirects = [f"{REDIRECT}/", f"{REDIRECT}?", REDIRECT.upper(), "https://chart.example:443/done"]
    faults = {
        "invalid_grant": [
            *({"code_verifier": each} for each in (VERIFIER[::-1], "short", "é" * 43)),
            *({"redirect_uri": each} for each in redirects),
            {"client_id": "star chart"},
            {"code": grant["code"][:-1] + "\0"},
        ],
        "invalid_request": [
            *({name: each} for name in grant for each in (None, "", [grant[name]] * 2)),
            {"code": b"\xff"},
            {f"extra{number}": 1 for number in range(limits.QUERY_PARAMETERS)},
        ],
        "unsupported_grant_type": [{"grant_type": each} for each in ("password", "refresh_token")],
    }
    for error, changes in faults.items():
        for change in changes:
            assert await refused(api, grant | change) == error, change
    assert error_in(await api.call("POST", "/v1/oauth/token", grant)) == "invalid_request"
    basic = "Basic " + base64.b64encode(b"Star+Chart:").decode()
    usual = grant | {"client_id": None, "client_secret": "", "resource": ["a", "b"]}
    answer = await post_form(api, "token", usual, Authorization=basic)
    assert (answer.status_code, answer.headers["cache-control"]) == (200, "no-store")


async def test_a_code_ends_after_five_minutes_or_with_the_token_that_allowed_it(api, ada, bo, clock):
    lost = await ada.with_token("manage")
    stolen, erased, early, late = [await allowed(each) for each in (lost, bo, ada, ada)]
    await ada.delete(f"/me/tokens/{lost.token_id}")
    await bo.delete("/me")
    assert [await refused(api, each) for each in (stolen, erased)] == ["invalid_grant"] * 2
    clock.advance(seconds=299)
    await exchanged(api, early)
    clock.advance(seconds=1)
    assert await refused(api, late) == "invalid_grant"


async def test_signing_in_again_replaces_only_that_apps_least_used_token(api, ada, clock, monkeypatch):
    monkeypatch.setattr(limits, "TOKENS_PER_APP", 2)
    apps = []
    for name in ("Other", "first", "first", "first"):
        apps.append(await exchanged(api, await allowed(ada, client_id=name)))
        clock.advance(seconds=1)
    assert [await works(each) for each in (ada, *apps)] == [True, True, False, True, True]


async def test_revoking_closes_sockets_on_every_node_and_tells_nothing(api, ada, other):
    app, kept = [await exchanged(api, await allowed(ada)) for _ in range(2)]
    async with app.account() as stream:
        for token in (app.token, app.token, "unknown"):
            answer = await post_form(other, "revocations", {"token": token, "token_type_hint": "any"})
            assert (answer.status_code, answer.content) == (200, b"")
        assert await stream.closed() == 4401
    assert [await works(app), await works(kept)] == [False, True]
    assert error_in(await post_form(api, "revocations", {})) == "invalid_request"


@embedded_only
async def test_a_faulty_request_cannot_be_allowed_and_is_never_redirected(api, ada):
    faults = {
        "invalid_scope": [
            {"scope": each} for each in ("manage", "read manage", "MANAGE", "play,manage", "*")
        ],
        "unsupported_response_type": [{"response_type": each} for each in ("token", "code token")],
        "invalid_request": [
            *({"code_challenge_method": each} for each in (None, "plain", "s256")),
            *({"code_challenge": each} for each in (None, "short", "A" * 43 + "\n")),
            {"scope": ["read", "manage"]},
            {"response_type": None},
        ],
    }
    for error, changes in faults.items():
        for change in changes:
            body = {"query": query(**change)}
            consent = await api.post("/oauth/authorization-checks", body)
            told = answer_in(consent["refusal_url"])
            assert (told["error"], told["state"], told["iss"]) == (error, "a1", f"http://{api.address}")
            assert (bool(consent["fault"]), consent["scopes"]) == (True, [])
            assert gist(await ada.refusal("/me/authorizations", body)) == (400, "malformed", "query")
            assert (await api.call("GET", f"/oauth/authorize?{body['query']}")).status_code == 200


@embedded_only
async def test_a_request_with_no_app_to_return_to_gets_an_error_page(api, ada):
    faults = {
        "redirect_uri": [None, "javascript:alert(1)", [REDIRECT, "https://other.example/"]],
        "client_id": [None, " ", "a\0", "a\u202eb", "a" * 256, "é" * 65],
        "state": ["s" * 2001, ["a", "b"]],
    }
    for name, values in faults.items():
        for asked in (query(**{name: value}) for value in values):
            for path in ("/oauth/authorization-checks", "/me/authorizations"):
                assert gist(await ada.refusal(path, {"query": asked})) == (400, "malformed", name)
            page = await api.call("GET", f"/oauth/authorize?{asked}", headers={"Accept": "text/html"})
            assert (page.status_code, "location" in page.headers) == (400, False)
            assert "This page cannot be shown." in page.text


@embedded_only
async def test_an_apps_own_text_comes_back_unchanged(api, ada):
    state, client_id = "a b+c&d=é#%41\n", "https://chart.example/" + "long/" * 20
    asked = query(state=state, redirect_uri=f"{REDIRECT}?tab=1", prompt=["a", "b"])
    told = answer_in((await ada.post("/me/authorizations", {"query": asked}))["url"])
    assert told == {"tab": "1", "code": told["code"], "state": state, "iss": f"http://{api.address}"}
    app = await exchanged(api, await allowed(ada, client_id=client_id, state=None))
    assert (await app.get("/me"))["token"]["name"] == client_id[:63] + "…"
