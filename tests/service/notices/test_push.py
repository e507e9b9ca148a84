import json
import re

import pytest
from py_vapid import jwt

from tests.service.notices.helpers import log_of, one_store, settled
from tests.support.client import Api, gist
from tests.support.receiver import PushKeys
from tests.support.sql import sql

pytestmark = pytest.mark.usefixtures("clock")
SUBSCRIPTIONS = "/me/push-subscriptions"


async def test_a_push_is_encrypted_for_the_browser_and_signed_by_every_nodes_key(
    api, other, ada, bo, receiver, clock
):
    browser = PushKeys()
    await ada.post(SUBSCRIPTIONS, browser.subscription(receiver.url("phone")))
    await ada.match(people=[ada, bo])
    (push,) = await receiver.wait("phone")
    assert browser.read(push)["data"]["text"] == "Ada, it is your move in Tally with Bo."
    token, key = re.fullmatch("vapid t=(.+),k=(.+)", push.headers["authorization"]).groups()
    assert [await each.get("/push-key") for each in (api, other)] == [{"public_key": key}] * 2
    claims = jwt.decode(token, key)
    assert (claims["aud"], claims["exp"]) == (receiver.url("")[:-1], clock.now // 1000 + 43_200)
    assert (push.headers["content-encoding"], push.headers["ttl"]) == ("aes128gcm", "604800")
    lines = [json.loads(line) for line in (await ada.download("/me/data")).splitlines()]
    (listed,) = [line["item"] for line in lines if line["type"] == "push_subscription"]
    assert listed["service"] == claims["aud"]


@pytest.mark.parametrize("ending", ["revoked", "expired"])
async def test_a_lost_phone_gets_nothing_more_not_even_a_retry(api, ada, bo, receiver, clock, ending):
    issued = await ada.post("/me/tokens", {"name": "phone", "scopes": ["manage"], "lifetime_seconds": 60})
    phone = Api(api.address, api.http, issued["token"])
    assert (await phone.post(SUBSCRIPTIONS, PushKeys().subscription(receiver.url("p"))))["token"] == issued[
        "id"
    ]
    receiver.answers["p"] = 503
    path = await ada.match(people=[ada, bo])
    await settled(api)
    if ending == "revoked":
        await ada.delete(f"/me/tokens/{issued['id']}")
    clock.advance(seconds=60 if ending == "expired" else 5)
    await bo.post(f"{path}/resign")
    await settled(api)
    assert (len(receiver.requests), (await ada.get(SUBSCRIPTIONS))["items"], await log_of(ada)) == (1, [], [])
    await api.services.delivery_log.tidy()
    assert await sql(api.services.config, "SELECT id FROM channels UNION SELECT id FROM deliveries") == []


async def test_a_device_has_one_subscription_and_a_browser_one_player(ada, bo, receiver):
    old, new = (PushKeys().subscription(receiver.url(path)) for path in ("old", "new"))
    assert await ada.post(SUBSCRIPTIONS, old) == await ada.post(SUBSCRIPTIONS, old)
    assert [await ada.post(SUBSCRIPTIONS, new)] == (await ada.get(SUBSCRIPTIONS))["items"]
    taken = await bo.post(SUBSCRIPTIONS, new)
    assert (await ada.get(SUBSCRIPTIONS))["items"] == []
    await bo.delete(f"{SUBSCRIPTIONS}/{taken['id']}")
    assert (await bo.get(SUBSCRIPTIONS))["items"] == []


@one_store
async def test_404_disables_a_subscription(api, ada, receiver, clock):
    receiver.answers["p"] = 404
    subscription = await ada.post(SUBSCRIPTIONS, PushKeys().subscription(receiver.url("p")))
    await ada.post(f"{SUBSCRIPTIONS}/{subscription['id']}/test")
    await settled(api)
    assert [row["status"] for row in await log_of(ada)] == ["failed"]
    assert (await ada.get(SUBSCRIPTIONS))["items"][0]["disabled_at"] == clock.now


@one_store
async def test_a_bad_key_is_named(ada, receiver):
    good = PushKeys().subscription(receiver.url("p"))
    for name in ("p256dh", "auth"):
        for text in ("", "é", "A" * 87):
            refused = await ada.refusal(SUBSCRIPTIONS, good | {"keys": good["keys"] | {name: text}})
            assert gist(refused) == (400, "malformed", f"keys.{name}")
