"""The account page, and signing in from one browser to another."""

import json

import pytest
from playwright.async_api import expect

from tests.support.authenticator import by_name
from tests.support.client import Api
from tests.support.receiver import PushKeys
from tests.web.axe import serious_findings
from tests.web.visitors import Visitor

pytestmark = pytest.mark.asyncio(loop_scope="session")

DEVICES = '[aria-label="Devices"] li'
AUTHENTICATOR = {
    "protocol": "ctap2",
    "transport": "internal",
    "hasResidentKey": True,
    "hasUserVerification": True,
    "isUserVerified": True,
}


async def holder(visitor):
    """Whatever holds the same token as this browser."""
    account = json.loads(await visitor.page.evaluate("localStorage['starturn.account']"))
    return Api(visitor.site.address, visitor.site.http, account["token"], account["id"])


async def downloaded(visitor, name):
    async with visitor.page.expect_download() as download:
        await visitor.press(name)
    return (await (await download.value).path()).read_text()


async def test_a_player_who_loses_a_phone_gets_back_in_and_revokes_it(site, visit, receiver):
    ada = await site.sign_up("<b>test_Ada</b>")
    await ada.post(
        "/me/push-subscriptions", PushKeys().subscription(receiver.url("push")) | {"kinds": ["result"]}
    )
    await ada.match(people=[ada])
    phone = await visit("/", ada, on="phone")
    await phone.link("Add a passkey or recovery codes").click()
    await phone.press("Make recovery codes")
    codes = await downloaded(phone, "Download")
    await phone.sees("dialog", codes.split()[-1])
    assert await serious_findings(phone.page) == []

    laptop = await visit("/account")
    await laptop.press("Sign in")
    await laptop.type_code(codes)
    await laptop.press("Sign in")
    await laptop.sees("h1", "<b>test_Ada</b>")
    await laptop.sees("main", "You have 9 unused codes.")
    assert await serious_findings(laptop.page) == []
    await expect(laptop.button("Turn off")).to_have_count(1)
    await laptop.press("Revoke")
    await laptop.find("dialog").get_by_role("button", name="Revoke").click()
    await expect(laptop.find(DEVICES)).to_have_count(1)
    await expect(laptop.button("Turn off")).to_have_count(0)
    assert (await ada.call("GET", "/v1/me")).status_code == 401


async def test_a_passkey_signs_back_in_after_signing_out_has_revoked_the_token(site, pages_browser):
    ada = await site.sign_up("Ada")
    async with Visitor.at(pages_browser, by_name(site), ada) as visitor:
        session = await visitor.page.context.new_cdp_session(visitor.page)
        await session.send("WebAuthn.enable")
        await session.send("WebAuthn.addVirtualAuthenticator", {"options": AUTHENTICATOR})
        await visitor.go("/account")
        await visitor.press("Sign out")
        await visitor.sees("dialog", "This browser is your last way in.")
        await visitor.press("Close", "Add a passkey")
        await visitor.sees('[aria-label="Passkeys"] li', "Chrome on Linux")
        await visitor.press("Sign out")
        async with visitor.page.expect_event("load"):
            await visitor.find("dialog").get_by_role("button", name="Sign out", exact=True).click()
        assert (await ada.call("GET", "/v1/me")).status_code == 401
        await visitor.press("Sign in", "Use a passkey")
        await visitor.sees("#account", "Ada")
        assert (await (await holder(visitor)).get("/me"))["id"] == ada.player
        assert visitor.errors == []


@pytest.mark.usefixtures("only_long")
async def test_a_scanned_link_signs_in_only_after_a_press_and_never_replaces_an_account(site, visit):
    ada, bo = await site.sign_up("Ada"), await site.sign_up("Bo")
    laptop = await visit("/account", ada)
    await laptop.press("Link a device")
    link = f"/account#link={await laptop.find('.account-code').text_content()}"
    assert await serious_findings(laptop.page) == []
    phone = await visit(link, bo, on="phone")
    await phone.sees("main", "the link code was not used")
    await visit(link, on="phone")
    await phone.press("Sign in on this device")
    await phone.sees("h1", "Ada")
    assert "#" not in phone.page.url
    await laptop.sees("dialog", "is now signed in")
    await expect(laptop.find(DEVICES)).to_have_count(2)


@pytest.mark.usefixtures("only_long")
@pytest.mark.parametrize("scopes", [("play",), ("play", "manage")])
async def test_signing_out_spares_a_token_that_was_pasted(site, visit, scopes):
    bot = await (await site.sign_up("Ada")).with_token(*scopes)
    visitor = await visit("/account")
    await visitor.press("Sign in")
    await visitor.type_code(f'"Bearer {bot.token}"')
    await visitor.press("Sign in")
    await visitor.sees("main", "Devices" if "manage" in scopes else "cannot manage the account")
    await visitor.press("Sign out")
    async with visitor.page.expect_event("load"):
        await visitor.find("dialog").get_by_role("button", name="Sign out").click()
    await visitor.sees("#account", "Sign in")
    assert (await bot.get("/me"))["name"] == "Ada"


@pytest.mark.usefixtures("only_long")
async def test_the_page_makes_a_bots_token_downloads_the_data_and_erases_the_account(site, visit):
    ada = await site.sign_up("Ada")
    visitor = await visit("/account", ada)
    await visitor.press("Make a token")
    await visitor.page.get_by_label("Name").fill("Night bot")
    await visitor.page.get_by_label("It works").select_option("30")
    await visitor.press("Make it")
    bot = Api(site.address, site.http, await visitor.page.get_by_label("Token", exact=True).input_value())
    token = (await bot.get("/me"))["token"]
    assert (token["scopes"], token["expires_at"] - token["created_at"]) == (["read", "play"], 30 * 86_400_000)
    await visitor.press("Close")
    assert "Night bot" in await downloaded(visitor, "Download your data")
    await visitor.press("Erase your account")
    await visitor.page.get_by_label("for good").check()
    await visitor.press("Erase")
    await visitor.sees("#account", "Sign in")
    assert (await site.get(f"/players/{ada.player}"))["erased"]
