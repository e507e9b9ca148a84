import pytest_asyncio

from tests.web.visitors import Visitor


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def board_page(site, pages_browser):
    """A page of the site that runs no script of its own, from which a board's modules can be imported."""
    async with Visitor.at(pages_browser, site, None) as visitor:
        await visitor.go("/static/theme.css")
        yield visitor.page
