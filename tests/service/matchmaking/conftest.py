import pytest

from starturn_service.matches import outbox


@pytest.fixture(autouse=True)
def quick_polls(monkeypatch):
    monkeypatch.setattr(outbox, "POLL_SECONDS", 0.05)
