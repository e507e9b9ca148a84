import pytest

from tests.support.nodes import node


@pytest.fixture
async def api(config):
    async with node(config) as api:
        yield api


@pytest.fixture
async def cy(api):
    return await api.sign_up("Cy")


@pytest.fixture
async def other(config, api):
    """A second node of the same installation."""
    async with node(config) as other:
        yield other
