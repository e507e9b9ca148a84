"""The consent and device pages, with the example of docs/oauth.md on a loopback origin of its own."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.async_api import expect

from tests.clients.guides import ROOT, files
from tests.support.oauth import device, exchanged, query, refused
from tests.web.axe import serious_findings

pytestmark = pytest.mark.asyncio(loop_scope="session")

FITS = "document.documentElement.scrollWidth <= innerWidth"


@pytest.fixture
def app(site, tmp_path):
    """The example's origin."""
    page = files("oauth.md")["sign-in.html"].replace("localhost:8000", site.address)
    (tmp_path / "sign-in.html").write_text(page)
    shutil.copy(ROOT / "openapi/clients/js/starturn.js", tmp_path)
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


async def test_a_newcomer_signs_in_to_another_site_and_out_again(site, visit, app):
    ada, address = await visit(on="phone"), f"{app}/sign-in.html?tab=2#top"
    await ada.page.goto(address)
    await ada.press("Sign in with Starturn")
    await ada.sees("h1", f"{app} asks to use your account")
    await ada.press("Deny")
    await ada.sees("p", "The player did not allow it.")
    await ada.press("Sign in with Starturn", "Start or sign in")
    await ada.give_name("Ada")
    await ada.sees(".consent", "You are signed in as Ada.")
    assert await serious_findings(ada.page) == []
    await ada.press("Allow")
    await ada.sees("p", "Hello, Ada.")
    assert (ada.page.url, await ada.page.evaluate("sessionStorage.length")) == (address, 0)
    held = {"Authorization": f"Bearer {await ada.page.evaluate('localStorage.token')}"}
    assert (await site.call("GET", "/v1/me", headers=held)).json()["token"]["app"] == app
    await ada.press("Sign out")
    await expect(ada.button("Sign in with Starturn")).to_be_visible()
    assert (await site.call("GET", "/v1/me", headers=held)).status_code == 401

    await ada.page.goto(f"{app}/sign-in.html?code=a&state=forged&iss=http://{site.address}")
    await ada.sees("p", "This tab did not ask for that sign-in.")
    assert ada.page.url == f"{app}/sign-in.html"


async def test_a_click_that_was_meant_for_another_page_does_not_allow(site, visit):
    typed, poll = await device(site, client_id="<b>Star</b> " + "W" * 200)
    ada = await visit("/device", await site.sign_up("Ada"), on="phone")
    await ada.page.get_by_label("The code that the app shows").fill(typed["user_code"].lower())
    await ada.press("Continue")
    await ada.sees(".consent-warning", "If somebody sent you the code")
    await ada.sees(".consent-claim", "<b>Star</b>")
    assert await ada.page.evaluate(FITS)
    await expect(ada.button("Allow")).to_be_enabled()
    # One task, so that a busy machine cannot put the waiting time between the two.
    hurried = """(allow) => {
      dispatchEvent(new Event("focus"));
      allow.click();
      allow.dispatchEvent(new PointerEvent("pointerdown"));
      return allow.hasAttribute("aria-disabled");
    }"""
    assert await ada.button("Allow").evaluate(hurried)
    await expect(ada.button("Allow")).to_be_enabled()
    await ada.button("Allow").evaluate("(allow) => allow.click()")
    assert await refused(site, poll) == "authorization_pending"
    await ada.press("Allow")
    await ada.sees("h1", "The app is allowed")
    assert (await (await exchanged(site, poll)).get("/me"))["name"] == "Ada"
    await ada.go("/account")
    await ada.sees("li:has-text('An app connected with a code')", "Calls itself “<b>Star</b>")


async def test_neither_page_can_be_framed(site):
    for path in ("/device", f"/oauth/authorize?{query()}"):
        assert "frame-ancestors 'none'" in (await site.call("GET", path)).headers["content-security-policy"]


@pytest.mark.long
async def test_a_faulty_request_goes_back_only_on_a_click(visit, app):
    nobody = await visit(f"/oauth/authorize?{query(redirect_uri=f'{app}/sign-in.html', scope='manage')}")
    await nobody.sees("h1", "sent a request that cannot be allowed")
    await expect(nobody.button("Allow")).to_have_count(0)
    async with nobody.page.expect_request(f"{app}/sign-in.html?error=invalid_scope&*"):
        await nobody.press("Tell the app")
    await nobody.sees("p", "This tab did not ask")


@pytest.mark.long
async def test_a_link_fills_the_code_in_and_anybody_can_deny_it(site, visit):
    typed, poll = await device(site)
    nobody = await visit("/device#code=0000-0000")
    await nobody.sees(".ui-failure", "That code is wrong")
    nobody.forgive("403")
    await nobody.go(f"/device#code={typed['user_code']}")
    await nobody.sees("h1", typed["user_code"])
    await nobody.press("Deny")
    await nobody.sees("h1", "The app is denied")
    assert await refused(site, poll) == "access_denied"
