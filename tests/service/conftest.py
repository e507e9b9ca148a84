import pytest

from tests.support.nodes import node


@pytest.fixture
async def api(config):
    async with node(config) as api:
        yield api


@pytest.fixture
async def ada(api):
    return await api.sign_up("Ada")


@pytest.fixture
async def bo(api):
    return await api.sign_up("Bo")


@pytest.fixture
async def duel(ada, bo):
    """A running match of Tally at seq 3, awaiting both Ada and Bo."""
    return await ada.match(people=[ada, bo])
