"""No push service is reached: subscribing is stubbed, and the DevTools protocol hands the worker its push."""

import json
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import expect
from standardwebhooks import Webhook

from tests.support.client import id_of
from tests.support.receiver import PushKeys
from tests.support.waiting import eventually
from tests.web.visitors import PHONE, Visitor, between_people

pytestmark = pytest.mark.asyncio(loop_scope="session")

_PUSH_SERVICE = """(made => {
  const current = () => localStorage.subscribed
    ? { ...made, toJSON: () => made, unsubscribe: async () => delete localStorage.subscribed }
    : null;
  PushManager.prototype.getSubscription = async () => current();
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.subscribed = applicationServerKey;
    return current();
  };
})"""
_SHOWN = """async () => {
  const shown = await (await navigator.serviceWorker.ready).getNotifications();
  return shown.map(({ tag, body }) => [tag, body]);
}"""
_EXPECT_A_NOTIFICATION = """() => {
  globalThis.shown = new Promise((resolve) => {
    registration.showNotification = (...given) =>
      ServiceWorkerRegistration.prototype.showNotification.apply(registration, given).then(resolve);
  });
}"""
_AS_AN_IPHONE = "delete window.PushManager; navigator.standalone = false"


@asynccontextmanager
async def phone_of(player, browser, site, script):
    async with Visitor.at(browser, site, player, permissions=["notifications"], **PHONE) as phone:
        await phone.page.add_init_script(script)
        yield phone
        assert phone.errors == []


async def worker_of(visitor):
    """Gives a function that hands the page's service worker a push, and waits until that is shown."""
    devtools, found = await visitor.page.context.new_cdp_session(visitor.page), []
    devtools.on("ServiceWorker.workerRegistrationUpdated", lambda event: found.extend(event["registrations"]))
    await devtools.send("ServiceWorker.enable")
    await eventually(lambda: found)
    where = {"origin": f"http://{visitor.site.address}", "registrationId": found[0]["registrationId"]}
    (worker,) = await eventually(lambda: visitor.page.context.service_workers)

    async def push(notice):
        # Chromium forgets a notification that is listed while it is being shown, so a test must not poll.
        await worker.evaluate(_EXPECT_A_NOTIFICATION)
        await devtools.send("ServiceWorker.deliverPushMessage", where | {"data": json.dumps(notice)})
        await worker.evaluate("globalThis.shown")

    return push


async def waiting_player(site):
    people, path = await between_people(site, "beyond-nebula")
    (seat,) = (await site.get(path))["awaiting"]
    return people[1 - seat], people[seat], path


async def test_a_waiting_player_turns_push_on_and_sees_the_newest_notice(site, pages_browser, receiver):
    (player, opponent, path), keys = await waiting_player(site), PushKeys()
    stub = f"{_PUSH_SERVICE}({json.dumps(keys.subscription(receiver.url('push')))})"
    async with phone_of(player, pages_browser, site, stub) as phone:
        await phone.go(path)
        await phone.press("Notify me")
        await phone.sees(".status-box", "Notices are on.")
        assert (
            await phone.page.evaluate("localStorage.subscribed")
            == (await site.get("/push-key"))["public_key"]
        )
        await phone.go("/account")
        await opponent.post(f"{path}/resign")
        result, push = keys.read((await receiver.wait("push"))[0]), await worker_of(phone)

        async def shows(*expected):
            return sorted(await phone.page.evaluate(_SHOWN)) == sorted(expected)

        newest = [id_of(path), result["data"]["text"]]
        await push(result)
        await eventually(lambda: shows(newest))
        await push({"data": result["data"] | {"seq": 1, "text": "Late"}})
        await push({"data": result["data"] | {"match": "other", "text": "Other"}})
        await eventually(lambda: shows(newest, ["other", "Other"]))
        await phone.press("Turn off")
        await phone.sees(".notice-channels", "Notices are off")
        assert (await player.get("/me/push-subscriptions"))["items"] == []


async def test_a_player_adds_a_webhook_tests_it_and_reads_the_log(site, visit, receiver):
    ada = await visit("/account", await site.sign_up("Ada"))
    await ada.press("Add a webhook")
    await ada.page.get_by_label("Webhook URL").fill(f" {receiver.url('hook')} ")
    await ada.press("Add")
    secret = await ada.page.get_by_role("textbox", name="Secret").input_value()
    await ada.press("Close", "Test")
    (request,) = await receiver.wait("hook")
    assert Webhook(secret).verify(request.body, request.headers)["type"] == "test"
    await ada.sees(".notice-channels", "Delivered")
    await ada.press("Delete", "Delete")
    await expect(ada.button("Test")).to_have_count(0)


async def test_the_manifest_and_its_icons_are_served(site):
    manifest = (await site.call("GET", "/static/manifest.json")).json()
    icons = [await site.call("GET", icon["src"]) for icon in manifest["icons"]]
    assert [icon.headers["content-type"] for icon in icons] == ["image/png"] * 2


@pytest.mark.long
async def test_a_creator_posts_a_match_to_a_chat(site, visit, receiver):
    creator = await site.sign_up("Ada")
    ada = await visit(path := await creator.match("beyond-nebula"), creator)
    await ada.press("Post to a chat", "Add a webhook")
    url = ada.page.get_by_label("Webhook URL")
    await url.fill("https://discord.com/api/webhooks/1/never-sent")
    await expect(ada.page.get_by_label("Format")).to_have_value("discord")
    await url.fill(receiver.url("club"))
    await ada.press("Add")
    await ada.sees(".notice-channels", "Discord · Start")
    await creator.post(f"{path}/abort")
    assert "was aborted" in (await receiver.wait("club"))[0].json["content"]


@pytest.mark.long
async def test_an_iphone_is_told_of_the_home_screen(site, pages_browser):
    player, _, path = await waiting_player(site)
    async with phone_of(player, pages_browser, site, _AS_AN_IPHONE) as phone:
        await phone.go(path)
        await phone.press("Notify me")
        await phone.sees("dialog", "Add to Home Screen")
        await phone.go("/account")
        await phone.sees(".notice-channels", "Add to Home Screen")


@pytest.mark.long
async def test_a_subscription_that_the_browser_lost_is_renewed(site, pages_browser, receiver):
    stub = f"{_PUSH_SERVICE}({json.dumps(PushKeys().subscription(receiver.url('push')))})"
    async with phone_of(await site.sign_up(), pages_browser, site, stub) as phone:
        await phone.go("/account")
        await phone.press("Turn on")
        await phone.sees(".notice-channels", "Notices are on")
        await phone.page.evaluate("delete localStorage.subscribed")
        await phone.go("/account")
        await phone.sees(".notice-channels", "Notices are on")
        assert await phone.page.evaluate("localStorage.subscribed")


@pytest.mark.long
async def test_a_tap_focuses_the_matchs_tab_or_opens_one(site, pages_browser, receiver):
    stub = f"{_PUSH_SERVICE}({json.dumps(PushKeys().subscription(receiver.url('push')))})"
    # Only a real tap may focus or open a window, so the worker's two calls are recorded instead.
    tap = """(url) => new Promise((done) => {
      WindowClient.prototype.focus = async function () { done(["focus", new URL(this.url).pathname]) };
      clients.openWindow = async (path) => done(["open", path]);
      const tapped = { notification: { close() {}, data: { url } }, waitUntil() {} };
      dispatchEvent(Object.assign(new Event("notificationclick"), tapped));
    })"""
    async with phone_of(await site.sign_up(), pages_browser, site, stub) as phone:
        await phone.go("/account")
        await phone.press("Turn on")
        await phone.sees(".notice-channels", "Notices are on")
        (worker,) = await eventually(lambda: phone.page.context.service_workers)
        assert await worker.evaluate(tap, "https://play.example/account") == ["focus", "/account"]
        assert await worker.evaluate(tap, "https://play.example/matches/m") == ["open", "/matches/m"]
