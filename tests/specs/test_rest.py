"""The `api` fixture checks each exchange against the OpenAPI file. These tests make the exchanges."""

import re
from typing import get_origin

import pytest
from litestar.datastructures import MultiDict
from msgspec.structs import replace

from starturn_service.accounts.tokens import Scope
from starturn_service.core.throttle import RATES, Limit, rate
from starturn_service.rest import inputs
from starturn_service.rest.v1 import ROUTES
from tests.specs.contract import OPENAPI, OPERATIONS, REST, check_exchange, named
from tests.support import oauth
from tests.support.authenticator import Authenticator, by_name
from tests.support.client import Api, id_of
from tests.support.moderation import act, appointed, say
from tests.support.nodes import node
from tests.support.public_log import cosigned, note_of, post_cosignature, public_key
from tests.support.ratings import first_moves
from tests.support.receiver import PushKeys, receiving
from tests.support.tournaments import tournament
from tests.support.waiting import eventually

DUEL = "beyond-nebula"


async def test_every_operation_answers_as_declared(api):
    ada, bo = await api.sign_up("Ada"), await api.sign_up("Bo")
    await _browse(ada, bo)
    await _gather(ada, bo)
    await _look_back(ada, rated := await _play_rated(ada, bo))
    await _witness(ada, rated)
    await _come_back(ada)
    await _pause(ada, bo)
    await _seek(ada)
    await _learn(ada)
    await _tell_a_story(ada)
    await _sign_in_elsewhere(ada)
    await _get_notices(ada)
    await _hold_a_tournament(ada)
    await _let_apps_in(ada)
    await _talk_and_moderate(api, ada, bo, rated)
    await _manage(bo, ada)
    assert api.succeeded == set(OPERATIONS)


async def _browse(ada, bo):
    for game in (await ada.get("/games"))["items"]:
        await ada.get(f"/packs/{game['pack']}")
        await ada.get(f"/games/{game['id']}/rules")
    for path in ("/me", "/signing-keys", f"/players/{bo.player}", f"/players?ids={ada.player},{bo.player}"):
        await ada.get(path)
    await ada.sign_up("Adam")
    assert (await ada.get("/players?name=ad&limit=1"))["next"]


async def _gather(ada, bo):
    path = await ada.match(DUEL, people=[ada], clock={"decision_seconds": 600}, expiry_seconds=600, tag="cup")
    assert (await bo.get(f"/lobby/open?game={DUEL}&tag=cup&limit=1"))["items"]
    await ada.post(f"{path}/invitations", {"player": bo.player}, key="once")
    assert (await bo.get("/me/invitations"))["items"]
    assert (await ada.get("/me/matches"))["items"]
    await bo.delete(f"{path}/invitations/{bo.player}")
    await ada.post(f"{path}/leave")
    await ada.post(f"{path}/abort")
    await ada.entries(path)


async def _play_rated(ada, bo):
    path = await ada.match(DUEL, people=[ada, bo], rated=True, clock={"decision_seconds": 600})
    assert (await ada.get("/lobby/live"))["items"]
    await bo.post(f"{path}/orders", {"decline": ["draw"]})
    mover = (ada, bo)[(await ada.get(path))["awaiting"][0]]
    prompt = (await mover.get(path))["prompt"]
    await mover.post(f"{path}/commands", {"command": prompt["options"][0]["command"], "prompt": prompt["id"]})
    await first_moves([ada, bo], path)
    await bo.post(f"{path}/resign")
    await ada.post(f"{path}/rematch")
    return path


async def _look_back(ada, path):
    async def rated():
        return (await ada.call("GET", f"/v1{path}/rating")).is_success

    await eventually(rated)
    for listing in (f"/games/{DUEL}/leaderboard", f"/games/{DUEL}/ledger", f"/players/{ada.player}/ratings"):
        assert (await ada.get(listing))["items"]
    assert (await ada.get(f"/players/{ada.player}/ratings/{DUEL}"))["items"]
    assert (await ada.get(f"/matches?creator={ada.player}&status=ended&limit=1"))["next"]
    await ada.entries(path, "&as=all")
    for part in ("?at=3&as=1", "/receipt", "/review", "/export", "/transcript?as=all"):
        await ada.download(path + part)
    for bulk in ("/exports", "/results", "/events"):
        assert id_of(path).encode() in await ada.download(f"{bulk}?player={ada.player}")


async def _witness(ada, path):
    await post_cosignature(ada, cosigned(await note_of(ada)))
    for part in ("/log/tile/entries/000.p/1", f"/log/witnesses/{public_key().hex()}", f"{path}/salt"):
        await ada.download(part)


async def _pause(ada, bo):
    path = await ada.match(DUEL, people=[ada, bo], clock={"bank_seconds": 600, "increment_seconds": 5})
    await ada.post(f"{path}/pause")
    await ada.get(path)
    await ada.delete(f"{path}/pause")
    for player in (ada, bo):
        await player.post(f"{path}/pause")
    await bo.post(f"{path}/resume")
    await ada.entries(path)


async def _come_back(ada):
    path = await ada.match(
        DUEL, people=[ada], bots=["random"], clock={"decision_seconds": 1}, bot_pace_ms=100
    )
    await ada.until(path, lambda document: document["seats"][0]["bot"])
    await ada.post(f"{path}/reclaim")
    await ada.post(f"{path}/resign")
    await ada.entries(path)


async def _seek(ada):
    wanted = {"game": DUEL, "seats": 2, "clock": {"bank_seconds": 600}}
    await ada.delete(f"/seeks/{(await ada.post('/seeks', wanted))['id']}")
    seek = await ada.post("/seeks", wanted | {"bots_after_seconds": 0}, key="once")
    path = f"/matches/{(await ada.until('/seeks/' + seek['id'], lambda seek: seek['match']))['match']}"
    await ada.get("/me/seeks")
    await ada.post(f"{path}/resign")
    await ada.entries(path)


async def _learn(ada):
    for game in ("space-base", "terra-proxima"):
        await ada.get(f"/games/{game}/coaching")
    path = await ada.match(DUEL, people=[ada], bots=["beginner"], coached=True, options={"starter": "south"})
    await ada.get(f"{path}/suggestion")
    await ada.get("/me/matches")
    await ada.entries(path)
    await ada.post(f"{path}/resign")


async def _hold_a_tournament(ada):
    wanted = {
        "game": "beyond-nebula",
        "seats": 2,
        "format": "knockout",
        "name": "Cup",
        "settings": {"tag": "cup"},
    }
    path = f"/tournaments/{(await ada.post('/tournaments', wanted))['id']}"
    for _ in range(3):
        await ada.post(f"{path}/entrants", {"bot": "random"})
    await ada.post(f"{path}/withdraw", {"entrant": 3, "reason": "One too many"})
    for answer in ("decline", "accept"):
        await ada.post(f"{path}/substitutes", {"entrant": 1, "player": ada.player})
        await ada.post(f"{path}/substitutes/{answer}")
    await ada.post(f"{path}/deadlines", {"round_seconds": 3600})
    match = f"/matches/{(await ada.post(f'{path}/start'))['rounds'][0]['matches'][0]}"
    await ada.post(f"{path}/pause")
    await ada.post(f"{path}/annulments", {"round": 1, "table": 1})
    await ada.until(match, lambda document: document["status"] == "aborted")
    await ada.entries(match)
    await ada.post(f"{path}/resume")
    await ada.delete(f"{path}/texts/1")
    webhook = await ada.post(f"{path}/webhooks", {"url": "https://bot.example/", "kinds": ["table_result"]})
    await ada.delete(f"/me/webhooks/{webhook['id']}")
    await ada.post(f"{path}/cancel")
    for read in (path, "/tournaments", "/me/tournaments", f"{path}/standings.csv"):
        await ada.download(read)


async def _tell_a_story(ada):
    path = f"/sagas/{(await ada.post('/sagas', {'game': 'space-base', 'seats': 2}))['id']}"
    await ada.post(f"{path}/seats")
    await ada.post(f"{path}/seats", {"bot": "random"})
    chapter = f"/matches/{(await ada.get(path))['match']}"
    await ada.get(f"/packs/{(await ada.get(chapter))['pack']}")
    await ada.entries(chapter)
    await ada.get("/me/sagas")
    await ada.post(f"{path}/leave")


async def _sign_in_elsewhere(ada):
    await ada.post("/links", {"code": (await ada.post("/me/link-codes"))["code"]})
    await ada.post("/recoveries", {"code": (await ada.post("/me/recovery-codes"))["codes"][0]})
    await ada.get("/me/recovery-codes")
    ada = by_name(ada)
    passkey = Authenticator(f"http://{ada.address}")
    added = await passkey.register(ada)
    await ada.post("/passkey-sign-ins", await passkey.proof(ada))
    await ada.get("/me/passkeys")
    await ada.download("/me/data")
    await ada.delete(f"/me/passkeys/{added['id']}")


async def _get_notices(ada):
    async with receiving() as receiver:
        body, push = {"url": receiver.url("hook")}, PushKeys().subscription(receiver.url("push"))
        of_match = await ada.post(f"{await ada.match('beyond-nebula')}/webhooks", body)
        await ada.get("/push-key")
        for path, wanted in (("/me/webhooks", body), ("/me/push-subscriptions", push)):
            channel = f"{path}/{(await ada.post(path, wanted))['id']}"
            await ada.post(f"{channel}/test")
            await receiver.wait("hook" if wanted is body else "push")
            await ada.get(path)
            await ada.get("/me/deliveries")
            await ada.delete(channel)
        await ada.delete(f"/me/webhooks/{of_match['id']}")
    REST.check(named("Notice"), receiver.at("hook")[0].json)


async def _let_apps_in(ada):
    await ada.call("GET", "/.well-known/oauth-authorization-server")
    await ada.post("/oauth/authorization-checks", {"query": oauth.query()})
    app = await oauth.exchanged(ada, await oauth.allowed(ada))
    await oauth.post_form(ada, "revocations", {"token": app.token})
    for path in ("/oauth/device-checks", "/me/device-approvals", "/oauth/device-denials"):
        typed, poll = await oauth.device(ada)
        await ada.call("POST", f"/v1{path}", typed)
        await oauth.post_form(ada, "token", poll)


async def _talk_and_moderate(api, ada, bo, rated):
    mod, message = await appointed(api, await api.sign_up("Mo")), await say(bo, rated, "Hmph")
    await ada.get(f"{rated}/messages")
    await ada.post("/me/blocks", {"player": bo.player})
    await ada.get("/me/blocks")
    await ada.delete(f"/me/blocks/{bo.player}")
    report = await ada.post("/reports", {"kind": "message", "subject": message["id"], "reason": "Rude."})
    await mod.get("/moderation/reports")
    await act(mod, f"/reports/{report['id']}", "close")
    await act(mod, f"/messages/{message['id']}", "delete")
    await act(mod, rated, "annul")
    await act(mod, await ada.match(DUEL), "abort")
    cy = await api.sign_up("Cy")
    await act(mod, cy, "mute", seconds=60)
    for verb in ("rename", "unmute", "ban"):
        await act(mod, cy, verb)
    await cy.get("/me")
    await cy.refusal(f"{rated}/rematch")
    await act(mod, cy, "unban")
    cup = await tournament(ada, game=DUEL)
    await act(mod, cup, "rename", name="Cup")
    await act(mod, cup, "delete-text", seq=1)
    await act(mod, cup, "cancel")
    await api.get("/moderation/acts?limit=2")


async def _manage(bo, onlooker):
    await bo.delete(f"/me/tokens/{(await bo.with_token('read')).token_id}")
    await bo.get("/me/tokens")
    await bo.call("PATCH", "/v1/me", {"name": "Beau"})
    await bo.delete("/me")
    assert (await onlooker.get(f"/players/{bo.player}"))["erased"]


async def test_the_examples_of_new_things_are_accepted(api):
    ada = await api.sign_up()
    for name in (
        "createPlayer",
        "createToken",
        "createMatch",
        "createSeek",
        "createSaga",
        "createTournament",
    ):
        for example in OPERATIONS[name]["requestBody"]["content"]["application/json"]["examples"].values():
            await ada.post(OPERATIONS[name]["path"].removeprefix("/v1"), example["value"])


@pytest.mark.parametrize("scope", [None, *Scope])
async def test_each_operation_needs_the_scope_that_it_declares(api, scope):
    caller = await (await appointed(api, await api.sign_up())).with_token(scope) if scope else api
    held = set((await caller.get("/me"))["token"]["scopes"]) if scope else None
    # Erasing the account goes last.
    for name, operation in sorted(OPERATIONS.items(), key=lambda item: item[0] == "eraseAccount"):
        ways = operation["security"] or [{}]
        if held is None:
            admitted = {} in ways
        else:
            admitted = set(ways[0].get("bearer", ())) <= held and (name != "revokeToken" or "manage" in held)
        response = await caller.call(operation["method"], re.sub("{.*?}", "none", operation["path"]))
        assert (response.status_code not in (401, 403)) == admitted, name


def test_oauth_is_a_way_into_just_the_operations_that_its_scopes_allow():
    granted = set(OPENAPI["components"]["securitySchemes"]["oauth2"]["flows"]["authorizationCode"]["scopes"])
    assert granted == {"read", "play"}
    for name, operation in OPERATIONS.items():
        ways = {scheme: set(scopes) for way in operation["security"] for scheme, scopes in way.items()}
        assert ways.get("oauth2") == (None if "manage" in ways.get("bearer", ()) else ways.get("bearer")), (
            name
        )


async def test_each_operation_reads_the_body_and_parameters_that_it_declares(embedded, monkeypatch):
    """A hand-written `Input` could read something that it does not declare."""
    read = _spy(monkeypatch)
    async with node(embedded) as api:
        ada = await appointed(api, await api.sign_up())
        ids = {"match_id": id_of(await ada.match()), "game": "tally"}
        for route in sorted(ROUTES, key=lambda each: each.id == "eraseAccount"):
            read.clear()
            await ada.call(
                route.method, re.sub("{(.*?)}", lambda found: ids.get(found[1], "none"), route.path)
            )
            if route.id != "endInvitation":
                bodies = [each.body for each in route.inputs.values() if each.body]
                assert _classes(read.get("body", ())) == _classes(bodies), route.id
            documented = {each.get("name") for each in OPERATIONS[route.id].get("parameters", ())}
            assert set(read.get("query", ())) <= documented, route.id


def _classes(shapes):
    """`for_game` gives a subclass of the generic struct."""
    return [get_origin(each) or (each.__base__ if each.__module__ == "types" else each) for each in shapes]


def _spy(monkeypatch):
    read = {}

    def noting(kind, function):
        def spy(first, noted, *rest):
            read.setdefault(kind, []).append(noted)
            return function(first, noted, *rest)

        return spy

    for decoder in ("decode", "decode_form"):
        monkeypatch.setattr(inputs, decoder, noting("body", getattr(inputs, decoder)))
    for method in ("get", "getall"):
        monkeypatch.setattr(MultiDict, method, noting("query", getattr(MultiDict, method)))
    return read


async def test_refusals_by_the_operators_settings_are_declared(embedded):
    config = replace(embedded, sign_up=False, rates={**RATES, Limit.ADDRESS: rate(1, 3600)})
    async with node(config) as api:
        answers = [await api.call("POST", "/v1/players", {"name": "Ada"}) for _ in range(2)]
    assert [each.json()["code"] for each in answers] == ["sign_up_closed", "rate_limited"]
    assert [check_exchange(each) for each in answers] == ["createPlayer"] * 2


async def test_options_names_the_methods_that_a_path_has(address):
    async with Api.at(address) as api:
        for path, methods in OPENAPI["paths"].items():
            response = await api.call("OPTIONS", re.sub("{.*?}", "any", path))
            assert response.status_code == 204
            implied = {"options", "head"} if "get" in methods else {"options"}
            assert set(response.headers["allow"].lower().split(", ")) == {*implied, *methods}, path
