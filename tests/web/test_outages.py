"""A page says when it cannot reach the server, and sends nothing that the user has cancelled."""

import asyncio
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import expect

from tests.support.proxy import proxied
from tests.support.waiting import eventually
from tests.web.visitors import BLANK, advance, between_people

pytestmark = pytest.mark.asyncio(loop_scope="session")

# Counts the changes that the page's client is still trying to make.
COUNT_CHANGES = """async () => {
  const { api } = await import("/static/session.js");
  const request = api.request.bind(api);
  window.changes = 0;
  api.request = (method, ...rest) => {
    if (method === "GET") return request(method, ...rest);
    window.changes++;
    return request(method, ...rest).finally(() => window.changes--);
  };
}"""


@asynccontextmanager
async def failing(visitor, pattern):
    await visitor.page.evaluate(COUNT_CHANGES)
    await visitor.page.route(pattern, lambda route: route.abort())
    try:
        yield
    finally:
        await visitor.page.unroute(pattern)

    async def has_settled():
        return await visitor.page.evaluate("changes") == 0

    await eventually(has_settled)
    visitor.forgive("ERR_FAILED", "NetworkError")


async def own_matches(player):
    return (await player.get(f"/matches?creator={player.player}"))["items"]


async def at_the_form(site, visit):
    ada = await site.sign_up("Ada")
    visitor = await visit(f"/?player={(await site.sign_up()).player}", ada)
    await visitor.open_form("Tally")
    await expect(visitor.button("Start")).to_be_visible()
    return ada, visitor


async def test_a_form_that_is_cancelled_in_an_outage_creates_nothing(site, visit):
    ada, visitor = await at_the_form(site, visit)
    async with failing(visitor, "**/v1/matches"):
        await visitor.press("Start")
        await expect(visitor.page.get_by_text("No connection. Still trying")).to_be_visible()
        await visitor.press("Close")
    await expect(visitor.find(".outage-banner")).to_be_empty()
    assert await own_matches(ada) == []


@pytest.mark.usefixtures("only_long")
async def test_a_match_that_arrives_after_its_form_was_cancelled_is_called_off(site, visit):
    ada, visitor = await at_the_form(site, visit)
    held = asyncio.get_running_loop().create_future()
    await visitor.page.route("**/v1/matches", lambda route: held.set_result(route), times=1)
    await visitor.press("Start")
    route = await held
    await visitor.press("Close")
    await expect(visitor.find("dialog")).to_have_count(0)
    await route.continue_()
    await ada.until(f"/matches?creator={ada.player}&status=aborted", lambda page: page["items"])
    assert visitor.path == "/"


@pytest.mark.usefixtures("only_long")
async def test_a_resignation_that_is_cancelled_in_an_outage_is_not_sent(site, visit):
    (ada, _), path = await between_people(site, "tally")
    visitor = await visit(path, ada)
    await visitor.press("Resign")
    async with failing(visitor, "**/resign"):
        await visitor.press("Resign")
        await expect(visitor.page.get_by_text("No connection. Still trying")).to_be_visible()
        await visitor.press("Close")
    assert (await site.get(path))["status"] == "running"


@pytest.mark.usefixtures("only_long")
async def test_going_offline_shows_at_once(visit):
    visitor = await visit("/sagas/absent")
    await visitor.sees("main", "Back to the lobby")
    await visitor.page.context.set_offline(True)
    try:
        await visitor.sees(".outage-banner", "You are offline.")
    finally:
        await visitor.page.context.set_offline(False)
    await expect(visitor.find(".outage-banner")).to_be_empty()
    visitor.forgive("404")


@pytest.mark.usefixtures("only_long")
async def test_a_move_that_has_not_got_through_says_so_and_is_played_once(site, visit):
    people, path = await between_people(site, "tally")
    mover = await advance(people, path, lambda prompt: True)
    visitor, seq = await visit(), (await site.get(path))["seq"]
    async with proxied(f"http://{site.address}") as proxy:
        await visitor.page.goto(proxy.url + path)
        await visitor.press("Sign in")
        await visitor.type_code(mover.token)
        await visitor.press("Sign in")
        await expect(visitor.find(".choice").first).to_be_visible()
        proxy.cut()
        moving = asyncio.create_task(visitor.move())
        await visitor.sees(".match-outage", "Your move is not confirmed yet")
        proxy.mend()
        await moving
        await expect(visitor.find(".match-outage")).to_be_empty()
        await visitor.go(BLANK)
    assert (await site.get(path))["seq"] == seq + 1
    visitor.forgive("WebSocket", "ERR_", "establish a connection")
