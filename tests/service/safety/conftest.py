import pytest

from tests.support.moderation import appointed


@pytest.fixture
async def mod(api):
    return await appointed(api, await api.sign_up("Mo"))
