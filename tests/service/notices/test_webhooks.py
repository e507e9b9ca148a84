import asyncio
import json
import re

import pytest
from msgspec.structs import replace
from standardwebhooks import Webhook, WebhookVerificationError

from starturn_service.core import limits
from starturn_service.notices import deliveries, sender
from tests.faults.scrape import scraped
from tests.service.notices.helpers import hook, log_of, one_store, settled
from tests.support.client import gist
from tests.support.nodes import node
from tests.support.sql import sql
from tests.support.waiting import eventually

pytestmark = pytest.mark.usefixtures("clock")
DAY = 24 * 3600


async def tried(api, player, webhook):
    """Sends a test, and gives its row of the log after the first attempt."""
    queued = await player.post(f"/me/webhooks/{webhook['id']}/test")
    await settled(api)
    (row,) = [each for each in await log_of(player) if each["id"] == queued["id"]]
    return row


async def test_a_notice_is_signed_with_a_secret_that_no_row_holds(api, ada, receiver):
    webhook, other = await hook(ada, receiver, "a"), await hook(ada, receiver, "b")
    row = await tried(api, ada, webhook)
    (request,) = receiver.requests
    assert Webhook(webhook["secret"]).verify(request.body, request.headers)["type"] == "test"
    with pytest.raises(WebhookVerificationError):
        Webhook(other["secret"]).verify(request.body, request.headers)
    assert (row["id"], row["status"], row["attempts"]) == (request.headers["webhook-id"], "delivered", 1)
    seen = await sql(api.services.config, "SELECT * FROM channels"), await ada.get("/me/webhooks")
    assert webhook["secret"].removeprefix("whsec_") not in str(seen)
    assert (await scraped(api))["starturn_delivery_attempts_total standard delivered"] >= 1


@one_store
async def test_a_failure_is_retried_with_the_same_id_and_then_given_up_visibly(api, ada, receiver, clock):
    receiver.answers["a"] = 500
    row, waits = await tried(api, ada, await hook(ada, receiver, "a")), []
    while row["status"] == "pending":
        waits.append((row["next_try_at"] - clock.now) // 1000)
        clock.advance(seconds=waits[-1])
        await settled(api)
        (row,) = await log_of(ada)
    assert waits == [2, 10, 60, 300, 1800, 3600, 10_800, 21_600, 43_200]
    assert (row["status"], row["attempts"], row["error"]) == ("failed", 10, "The receiver answered 500.")
    assert [each.headers["webhook-id"] for each in receiver.requests] == [row["id"]] * 10
    assert await sql(api.services.config, "SELECT * FROM outbox") == []


@one_store
async def test_each_kind_of_failure_is_named_and_no_redirect_is_followed(
    api, ada, receiver, clock, monkeypatch
):
    receiver.answers |= {"moved": 307, "busy": 429, "missing": 404, "slow": receiver.HANG}
    receiver.headers = {"Location": receiver.url("elsewhere"), "Retry-After": "90"}
    rows = {
        path: await tried(api, ada, await hook(ada, receiver, path)) for path in ("moved", "busy", "missing")
    }
    assert "Redirects are not followed" in rows["moved"]["error"]
    assert rows["busy"]["next_try_at"] == clock.now + 90_000
    assert rows["missing"]["status"] == "pending"
    assert receiver.at("elsewhere") == []
    for url, error in {
        "https://nowhere.example/": "The host's name was not found.",
        receiver.url("").replace("http", "https"): "The TLS handshake failed.",
    }.items():
        assert (await tried(api, ada, await ada.post("/me/webhooks", {"url": url})))["error"] == error
    monkeypatch.setattr(sender, "ANSWER_SECONDS", 0.05)
    assert "did not answer" in (await tried(api, ada, await hook(ada, receiver, "slow")))["error"]


async def test_410_disables_a_webhook_until_it_is_tested_again(api, ada, bo, receiver, clock):
    receiver.answers["a"] = 410
    webhook = await hook(ada, receiver, "a")
    assert (await tried(api, ada, webhook))["status"] == "failed"
    assert (await ada.get("/me/webhooks"))["items"][0]["disabled_at"] == clock.now
    await ada.match(people=[ada, bo])
    receiver.answers.clear()
    assert (await tried(api, ada, webhook))["status"] == "delivered"
    assert receiver.kinds("a") == ["test", "test"]


@one_store
async def test_a_hanging_receiver_holds_up_no_move_and_nobody_elses_notice(
    api, ada, bo, receiver, monkeypatch
):
    monkeypatch.setattr(sender, "ANSWER_SECONDS", 3600)
    receiver.answers["ada"] = receiver.HANG
    stuck = await hook(ada, receiver, "ada")
    for _ in range(40):
        await ada.post(f"/me/webhooks/{stuck['id']}/test")
    await hook(bo, receiver, "bo")
    await ada.send(await ada.match(people=[ada, bo]), "roll")
    await receiver.wait("bo")
    assert len(await receiver.wait("ada", 4)) == deliveries.AT_ONCE_PER_CHANNEL


@one_store
async def test_names_stay_text_in_discord_and_slack(api, receiver):
    name = "@everyone <!channel> <@1> **b** [a](http://x.example) `c` ||s||"
    eve = await api.sign_up(name)
    for chat in ("discord", "slack"):
        await tried(api, eve, await hook(eve, receiver, chat, format=chat))
    discord, slack = (each.json for each in receiver.requests)
    text, link = discord["content"].split("\n")
    assert (discord["allowed_mentions"], link) == ({"parse": []}, f"http://{api.address}/account")
    assert not set(re.sub(r"\\.", "", text)) & set("@<>*[]()`|:/\\")
    assert re.sub(r"\\(.)", r"\1", text).replace("\u200b", "").startswith(name)
    words = slack["blocks"][0]["text"]
    assert (words["type"], words["text"], slack["mrkdwn"]) == ("plain_text", slack["text"], False)
    assert slack["text"].startswith("@\u200beveryone &lt;!channel&gt; &lt;@\u200b1&gt; **b**")


async def test_links_use_the_public_address_if_there_is_one(embedded, receiver):
    async with node(replace(embedded, public_url="https://play.example")) as api:
        ada = await api.sign_up()
        await tried(api, ada, await hook(ada, receiver, "a"))
    assert receiver.requests[0].json["data"]["url"] == "https://play.example/account"


async def test_the_limits_hold_in_a_race_and_a_deletion_makes_room(ada, receiver):
    body = {"url": receiver.url("a")}
    for path, most in (("/me", limits.WEBHOOKS_PER_PLAYER), (await ada.match(), limits.WEBHOOKS_PER_MATCH)):
        answers = await asyncio.gather(
            *(ada.call("POST", f"/v1{path}/webhooks", body) for _ in range(most + 2))
        )
        assert sorted(each.status_code for each in answers) == [201] * most + [409] * 2
        await ada.delete(f"/me/webhooks/{next(each for each in answers if each.is_success).json()['id']}")
        await ada.post(f"{path}/webhooks", body)


@one_store
async def test_only_its_owner_with_manage_reaches_a_webhook(api, ada, bo, receiver):
    webhook = await hook(ada, receiver, "a")
    await tried(api, ada, webhook)
    path, app = f"/me/webhooks/{webhook['id']}", await ada.with_token("read", "play")
    for method, route in (("DELETE", path), ("POST", f"{path}/test")):
        assert gist(await bo.refusal(route, method=method)) == (404, "not_found")
    for method, route in (
        ("DELETE", path),
        ("POST", "/me/webhooks"),
        ("GET", "/me/webhooks"),
        ("GET", "/me/deliveries"),
    ):
        assert gist(await app.refusal(route, method=method)) == (403, "insufficient_scope")
    assert await log_of(bo, f"?channel={webhook['id']}") == []
    for kinds in ([], ["turn"], ["test"]):
        body = {"url": receiver.url("a"), "kinds": kinds}
        assert gist(await ada.refusal("/me/webhooks", body)) == (400, "malformed", "kinds")


async def test_the_log_is_paged_and_keeps_only_what_is_new(api, ada, receiver, clock, monkeypatch):
    monkeypatch.setattr(limits, "DELIVERIES_PER_CHANNEL", 3)
    path = await ada.match()
    own, of_match, ids = await hook(ada, receiver, "a"), await hook(ada, receiver, "m", of=path), []
    for _ in range(4):
        clock.advance(ms=1)
        ids.insert(0, (await tried(api, ada, own))["id"])
    first = await ada.get(f"/me/deliveries?limit=2&channel={own['id']}")
    rest = await ada.get(f"/me/deliveries?limit=2&after={first['next']}")
    assert ([each["id"] for each in first["items"] + rest["items"]], rest["next"]) == (ids[:3], None)
    await ada.post(f"{path}/abort")
    await settled(api)
    for days, webhooks, rows in ((6, [own, of_match], 4), (2, [own], 3), (23, [own], 0)):
        clock.advance(seconds=days * DAY)
        await api.services.delivery_log.tidy()
        assert {each["id"] for each in (await ada.get("/me/webhooks"))["items"]} == {
            each["id"] for each in webhooks
        }
        assert len(await log_of(ada)) == rows


async def test_the_data_download_has_no_secret_and_erasure_leaves_nothing(api, ada, bo, receiver):
    webhook = await hook(ada, receiver, "secret-path")
    await hook(bo, receiver, "bo")
    await hook(ada, receiver, "match", of=await ada.match(people=[ada, bo]))
    await settled(api)
    await tried(api, ada, webhook)
    data = (await ada.download("/me/data")).decode()
    assert {"webhook", "delivery"} < {json.loads(line)["type"] for line in data.splitlines()}
    assert not re.search("secret-path|whsec_", data)
    await ada.delete("/me")
    await eventually(lambda: "result" in receiver.kinds("bo"))
    assert await sql(api.services.config, "SELECT player_id FROM channels") == [(bo.player,)]
    notices = await sql(api.services.config, "SELECT notice FROM deliveries")
    assert [json.loads(notice)["player"] for (notice,) in notices] == [bo.player] * 2
    assert "Ada" not in str(notices)
