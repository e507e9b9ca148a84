"""One node and one Chromium serve all the pages' tests, on the session's event loop."""

import pytest_asyncio
from playwright.async_api import async_playwright, expect

from starturn_service.config import Config
from tests.support.nodes import node
from tests.support.provision import find
from tests.support.waiting import PATIENCE
from tests.web.visitors import BLANK, PHONE, Visitor

expect.set_options(timeout=1000 * PATIENCE)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def site(tmp_path_factory):
    async with node(Config(tmp_path_factory.mktemp("site"))) as api:
        yield api


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def window(site):
    """Gives the window of that name. Each has its own storage, and is kept because opening one is slow."""
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find("chromium"), args=["--disable-gpu"])
        opened = {}

        async def window(name):
            if name not in opened:
                opened[name] = Visitor(await browser.new_page(**PHONE if name == "phone" else {}), site)
            return opened[name]

        yield window


@pytest_asyncio.fixture(loop_scope="session")
async def visit(window):
    """Opens a page, signed in if given a player. A console error fails the test."""
    visitors = []

    async def visit(path=None, player=None, on="desktop"):
        visitor = await window(on)
        visitors.append(visitor)
        await visitor.become(player)
        if path:
            await visitor.go(path)
        return visitor

    yield visit
    for visitor in visitors:
        await visitor.go(BLANK)
    assert [error for visitor in visitors for error in visitor.errors] == []
