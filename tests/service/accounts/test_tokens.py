import asyncio
import re

import pytest
from msgspec.structs import replace

from starturn_service.accounts import revocations, tokens
from starturn_service.core import limits
from starturn_service.rest.access import Access
from starturn_service.rest.v1 import ROUTES
from tests.support.client import Api, gist
from tests.support.nodes import node, operator

NO_SCOPE = (403, "insufficient_scope")


async def test_a_player_has_several_named_tokens_whose_secrets_are_shown_once(ada):
    issued = await ada.post("/me/tokens", {"name": "Bot ♥"})
    listed = (await ada.get("/me/tokens"))["items"]
    assert sorted((each["name"], each["scopes"]) for each in listed) == [
        ("Bot ♥", ["read", "play"]),
        ("first", ["read", "play", "manage"]),
    ]
    bot = Api(ada.address, ada.http, issued.pop("token"))
    assert issued in listed
    assert await bot.get("/me") == {"id": ada.player, "name": "Ada", "token": issued}


async def test_each_scope_opens_only_its_own_routes(ada, duel):
    reader, player, manager = [await ada.with_token(scope) for scope in ("read", "play", "manage")]
    assert (await reader.get(duel))["seat"] == (await player.get(duel))["seat"] == 0
    assert gist(await manager.refusal(duel, method="GET")) == NO_SCOPE
    for route in (
        "/matches",
        "/sagas",
        *(f"{duel}/{verb}" for verb in ("seats", "commands", "resign", "orders")),
    ):
        assert gist(await reader.refusal(route)) == gist(await manager.refusal(route)) == NO_SCOPE, route
    for method, route in [("GET", "/me/tokens"), ("POST", "/me/tokens"), ("PATCH", "/me"), ("DELETE", "/me")]:
        assert gist(await player.refusal(route, method=method)) == NO_SCOPE
    assert gist(await player.refusal(f"/me/tokens/{reader.token_id}", method="DELETE")) == NO_SCOPE
    async with reader.stream(duel) as stream:
        assert gist((await stream.command("roll"))["problem"]) == NO_SCOPE
    assert (await player.send(duel, "roll"))["seq"] == 4


async def test_a_token_may_revoke_itself_but_nobody_elses(ada, bo):
    reader = await ada.with_token("read")
    assert gist(await bo.refusal(f"/me/tokens/{reader.token_id}", method="DELETE")) == (404, "not_found")
    await reader.delete(f"/me/tokens/{reader.token_id}")
    assert gist(await reader.refusal("/me", method="GET")) == (401, "unauthorized")
    assert len((await ada.get("/me/tokens"))["items"]) == 1


async def test_bad_and_surplus_tokens_are_refused(ada, monkeypatch):
    monkeypatch.setattr(limits, "TOKENS_PER_PLAYER", 2)
    assert gist(await ada.refusal("/me/tokens", {"name": "\n"})) == (400, "malformed", "name")
    assert gist(await ada.refusal("/me/tokens", {"name": "x", "scopes": []})) == (400, "malformed", "scopes")
    assert gist(await ada.refusal("/me/tokens", {"name": "x", "scopes": ["root"]}))[0] == 400
    await ada.with_token("read")
    assert gist(await ada.refusal("/me/tokens", {"name": "third"})) == (409, "too_many_tokens")


async def test_revoking_a_token_cuts_its_sockets_on_every_node_and_no_others(ada, bo, duel, other):
    leaked = await ada.with_token("play")
    async with (
        leaked.stream(duel) as near,
        leaked.through(other).stream(duel) as far,
        leaked.through(other).account() as account,
        ada.through(other).stream(duel) as spared,
    ):
        await ada.delete(f"/me/tokens/{leaked.token_id}")
        for stream in (near, far, account):
            assert gist((await stream.next("refusal"))["problem"]) == (401, "unauthorized")
            assert await stream.closed() == 4401
        await bo.send(duel, "roll")
        assert (await spared.next("entry"))["seq"] == 4


async def test_the_bus_cuts_a_far_socket_without_waiting_for_the_check(external, monkeypatch):
    monkeypatch.setattr(revocations, "CHECK_SECONDS", 3600)
    async with node(external) as one, node(external) as two:
        ada = await one.sign_up()
        leaked = await ada.with_token("read")
        async with leaked.through(two).account() as far:
            await ada.delete(f"/me/tokens/{leaked.token_id}")
            assert await far.closed() == 4401


async def test_where_sign_up_is_closed_the_operator_adds_players_and_manages_tokens(config):
    async with node(replace(config, sign_up=False)) as api:
        assert gist(await api.refusal("/players", {"name": "Ada"})) == (403, "sign_up_closed")
        player, _ = (await operator(config, "players", "add", "Ada")).stdout.split()
        issued = await operator(config, "players", "issue", player, "--name", "screen", "--scope", "read")
        screen = Api(api.address, api.http, issued.stdout.strip())
        token = (await screen.get("/me"))["token"]
        assert (token["name"], token["scopes"]) == ("screen", ["read"])
        assert token["id"] in (await operator(config, "players", "tokens", player)).stdout
        found = Api(
            api.address, api.http, (await operator(config, "players", "issue", player)).stdout.strip()
        )
        assert (await found.get("/me"))["token"]["scopes"] == ["read", "play", "manage"]
        async with screen.account() as stream:
            assert (await operator(config, "players", "revoke", player, token["id"])).exit_code == 0
            assert await stream.closed() == 4401


@pytest.mark.parametrize("command", ["issue nobody", "tokens nobody", "revoke nobody x", "erase nobody"])
async def test_an_operator_is_told_of_an_unknown_player(embedded, command):
    async with node(embedded):
        result = await operator(embedded, "players", *command.split())
    assert (result.exit_code, result.stderr) == (1, "Error: There is no such player.\n")


async def test_the_limit_on_tokens_holds_when_nodes_race(ada, other, monkeypatch):
    monkeypatch.setattr(limits, "TOKENS_PER_PLAYER", 4)
    callers = [ada, ada.through(other)] * 12
    answers = await asyncio.gather(*(each.call("POST", "/v1/me/tokens", {"name": "x"}) for each in callers))
    assert sorted(each.status_code for each in answers) == [201] * 3 + [409] * 21
    held = (await ada.get("/me/tokens"))["items"]
    assert len(held) == 4
    # The release could store more than the limit. Those tokens stay.
    monkeypatch.setattr(limits, "TOKENS_PER_PLAYER", 2)
    assert gist(await ada.refusal("/me/tokens", {"name": "x"})) == (409, "too_many_tokens")
    assert (await ada.get("/me/tokens"))["items"] == held


def test_only_reading_your_own_matches_and_signing_out_can_do_without_manage():
    open_to_apps = {
        each.id for each in ROUTES if re.match("/v1/me(/|$)", each.path) and each.access is not Access.MANAGE
    }
    assert open_to_apps == {
        "getAccount",
        "revokeToken",
        "listOwnMatches",
        "listInvitations",
        "listOwnSagas",
        "listOwnSeeks",
        "listOwnTournaments",
    }


async def test_a_token_that_expires_loses_its_sockets_and_its_place(ada, other, clock, monkeypatch):
    monkeypatch.setattr(limits, "TOKENS_PER_PLAYER", 2)
    issued = await ada.post("/me/tokens", {"name": "guest", "lifetime_seconds": 60})
    assert (issued["kind"], issued["expires_at"]) == ("personal", clock.now + 60_000)
    guest = Api(other.address, other.http, issued["token"])
    clock.advance(ms=59_999)
    async with guest.account() as stream:
        assert stream.opening["player"]["id"] == ada.player
        clock.advance(ms=1)
        assert await stream.closed() == 4401
    assert (await guest.refusal("/me", method="GET"))["detail"] == "That token has expired."
    assert len((await ada.get("/me/tokens"))["items"]) == 1
    await ada.with_token("read")


async def test_a_tokens_last_use_is_listed_to_within_an_hour(config, clock, monkeypatch):
    monkeypatch.setattr(tokens, "SAVE_USES_SECONDS", 0.01)
    async with node(config) as api:
        ada = await api.sign_up()
        clock.advance(seconds=1)
        await ada.with_token("read")
        clock.advance(seconds=3600)
        listed = await ada.until("/me/tokens", lambda page: page["items"][0]["used_at"])
    assert [token["used_at"] for token in listed["items"]] == [clock.now, None]
