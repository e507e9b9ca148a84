import pytest

from starturn_service.wiring import open_store


@pytest.fixture
async def store(config):
    async with open_store(config) as store:
        yield store
