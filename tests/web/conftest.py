"""One node and one Chromium serve all the pages' tests, on the session's event loop."""

from contextlib import AsyncExitStack

import pytest_asyncio
from playwright.async_api import async_playwright, expect

from starturn_service.config import Config
from tests.support.nodes import node
from tests.support.provision import find
from tests.support.waiting import PATIENCE
from tests.web.visitors import Visitor

expect.set_options(timeout=1000 * PATIENCE)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def site(tmp_path_factory):
    async with node(Config(tmp_path_factory.mktemp("site"))) as api:
        yield api


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def pages_browser():
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(executable_path=find("chromium"))


@pytest_asyncio.fixture(loop_scope="session")
async def visit(site, pages_browser):
    """Opens a page in a browser of its own, signed in if given a player. A console error fails the test."""
    visitors = []
    async with AsyncExitStack() as stack:

        async def visit(path=None, player=None, **device):
            visitor = await stack.enter_async_context(Visitor.at(pages_browser, site, player, **device))
            visitors.append(visitor)
            if path:
                await visitor.go(path)
            return visitor

        yield visit
        assert [error for visitor in visitors for error in visitor.errors] == []
