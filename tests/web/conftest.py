"""One node, with the default rate limits, and one browser of each kind serve all the pages' tests."""

import itertools
import random
from contextlib import AsyncExitStack

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from starturn_domain.match.seed import SEED_BYTES, Seed
from starturn_service.core.config import Config
from starturn_service.core.throttle import RATES
from starturn_service.rest.files import File
from tests.support.nodes import GAMES, node
from tests.support.receiver import allowing_loopback, receiving
from tests.support.waiting import PATIENCE
from tests.web.browsers import launch
from tests.web.tutor import Tutor
from tests.web.visitors import BLANK, PHONE, Visitor

expect.set_options(timeout=1000 * PATIENCE)
_TESTS = itertools.count()


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def site(tmp_path_factory):
    config = Config(tmp_path_factory.mktemp("site"), rates=RATES)
    async with node(allowing_loopback(config), GAMES | {"tutor": Tutor()}) as api:
        yield api


@pytest.fixture(autouse=True)
def _own_address(site):
    """Counts each test's API calls as another client's, or the suite would run out of sign-ups."""
    site.http.headers["X-Forwarded-For"] = f"2001:db8:{next(_TESTS):x}::1"


@pytest.fixture(autouse=True)
def _cached_files(monkeypatch, long):
    """Lets Chromium keep the static files, since asking after each one is nearly half the cost of a page.

    Firefox and the API's client get the real headers, and so does Chromium with `--long`.
    """
    respond = File.response

    def response(file, call, headers):
        if call.scope["path"].startswith("/static/") and "Chrome/" in call.headers.get("user-agent", ""):
            headers = {**headers, "Cache-Control": "max-age=3600"}
        return respond(file, call, headers)

    if not long:
        monkeypatch.setattr(File, "response", response)


@pytest.fixture(autouse=True)
def _seeded_matches(request, monkeypatch, long):
    """Deals a test the same matches on every run, so that a failure repeats. `--long` deals new ones."""
    if not long:
        chance = random.Random(request.node.name)
        monkeypatch.setattr(
            "starturn_service.matches.referee.Seed", lambda _: Seed(chance.randbytes(SEED_BYTES))
        )


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser_named():
    """Gives that browser, and starts it on first use."""
    started = {}
    async with async_playwright() as playwright, AsyncExitStack() as stack:

        async def browser_named(name):
            if name not in started:
                started[name] = await stack.enter_async_context(await launch(playwright, name))
            return started[name]

        yield browser_named


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def pages_browser(browser_named):
    return await browser_named("chromium")


@pytest.fixture
def browser():
    """The browser that `visit` uses. To run a test in both, parametrize this with `BROWSERS`."""
    return "chromium"


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def window(site, browser_named):
    """Gives the window of that name. Each has its own storage, and is kept because opening one is slow."""
    opened = {}
    async with AsyncExitStack() as stack:

        async def window(name, browser="chromium"):
            if (name, browser) not in opened:
                device = PHONE if name == "phone" else {}
                opened[name, browser] = await stack.enter_async_context(
                    Visitor.at(await browser_named(browser), site, None, **device)
                )
            return opened[name, browser]

        yield window


@pytest_asyncio.fixture(loop_scope="session")
async def visit(window, browser):
    """Opens a page, signed in if given a player. A console error fails the test."""
    visitors = []

    async def visit(path=None, player=None, on="desktop"):
        visitor = await window(on, browser)
        visitors.append(visitor)
        await visitor.become(player)
        if path:
            await visitor.go(path)
        return visitor

    yield visit
    for visitor in visitors:
        await visitor.go(BLANK)
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture
def only_long(long):
    """Each page that is loaded costs a second or two of CPU, so the rarer paths run only with `--long`."""
    if not long:
        pytest.skip("needs --long")


@pytest_asyncio.fixture(loop_scope="session")
async def receiver():
    async with receiving() as receiver:
        yield receiver
