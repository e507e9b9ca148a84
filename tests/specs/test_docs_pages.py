import json
import re

import httpx
import pytest
from playwright.async_api import async_playwright, expect

from tests.specs.contract import ASYNCAPI, OPENAPI, OPERATIONS
from tests.support.waiting import PATIENCE
from tests.web.browsers import launch


@pytest.fixture
def http(address):
    with httpx.Client(base_url=f"http://{address}", trust_env=False, timeout=PATIENCE) as client:
        yield client


async def test_a_visitor_signs_up_and_uses_the_token_from_the_docs_with_no_other_site(address):
    async with async_playwright() as playwright:
        browser = await launch(playwright, "chromium")
        page = await browser.new_page()
        page.set_default_timeout(PATIENCE * 1000)
        fetched, errors = [], []
        page.on("request", lambda request: fetched.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))

        await page.goto(f"http://{address}/docs")
        await expect(page.locator(".opblock")).to_have_count(
            len(OPERATIONS) + len(OPENAPI["webhooks"]), timeout=PATIENCE * 1000
        )
        await _authorize(page, (await _try_out(page, "Accounts-createPlayer"))["token"])
        assert (await _try_out(page, "Accounts-getAccount"))["name"] == "My bot"
        assert await page.locator(".errors-wrapper").count() == 0

        await page.get_by_role("link", name="Websockets", exact=True).click()
        await page.get_by_role("heading", name="From the server: snapshot").wait_for()
        await browser.close()
    assert errors == []
    assert [url for url in fetched if not url.startswith((f"http://{address}/", "data:"))] == []


async def _try_out(page, name):
    operation = page.locator(f"#operations-{name}")
    await operation.locator(".opblock-summary-control").click()
    await operation.locator(".try-out__btn").click()
    await operation.locator(".execute").click()
    return json.loads(await operation.locator(".live-responses-table .highlight-code pre").inner_text())


async def _authorize(page, token):
    await page.locator(".auth-wrapper .authorize").click()
    await page.locator(".modal-ux input").fill(token)
    await page.locator(".modal-ux .authorize").click()
    await page.locator(".modal-ux .btn-done").click()


def test_the_streams_page_has_every_frame_and_no_dead_link(http):
    page = http.get("/docs/streams").text
    for message in ASYNCAPI["components"]["messages"].values():
        assert f": {message['name']}</h3>" in page
    anchors = re.findall(r' id="(.*?)"', page)
    assert len(anchors) == len(set(anchors))
    assert set(re.findall(r'href="#(.*?)"', page)) <= set(anchors)


@pytest.mark.parametrize("path", ["/openapi.json", "/docs", "/docs/swagger-ui-bundle.js"])
def test_a_file_is_compressed_on_request_and_not_sent_twice(http, path):
    zipped, plain = http.get(path), http.get(path, headers={"Accept-Encoding": "identity"})
    assert (zipped.headers["content-encoding"], plain.headers.get("content-encoding")) == ("gzip", None)
    assert zipped.content == plain.content
    assert http.get(path, headers={"If-None-Match": plain.headers["etag"]}).status_code == 304
    assert (http.head(path).status_code, plain.headers["access-control-allow-origin"]) == (200, "*")


@pytest.mark.parametrize("name", ["swagger-editor.js", "streams.html", "..%2Froutes.py"])
def test_only_the_pages_own_files_are_served(http, name):
    assert http.get(f"/docs/{name}").json()["code"] == "not_found"
