import pytest

from starturn_service.matches import outbox
from tests.support.receiver import allowing_loopback, receiving


@pytest.fixture
def embedded(embedded):
    return allowing_loopback(embedded)


@pytest.fixture
def external(external):
    return allowing_loopback(external)


@pytest.fixture(autouse=True)
def quick_polls(monkeypatch):
    monkeypatch.setattr(outbox, "POLL_SECONDS", 0.03)


@pytest.fixture
async def receiver():
    async with receiving() as receiver:
        yield receiver
