import pytest

from starturn_service.core import limits
from starturn_service.duties import pending, scheduler, sweeper
from starturn_service.fanout import notary_feeds
from starturn_service.matches import outbox
from starturn_service.notary import stream
from starturn_service.sockets import notary
from tests.support.notaries import by_hand
from tests.support.waiting import PATIENCE


@pytest.fixture(autouse=True)
def quick_polls(monkeypatch):
    for module, name in (
        (outbox, "POLL_SECONDS"),
        (sweeper, "SWEEP_SECONDS"),
        (notary_feeds, "SWEEP_SECONDS"),
        (notary, "REPEAT_SECONDS"),
        (stream, "RECONNECT_SECONDS"),
    ):
        monkeypatch.setattr(module, name, 0.05)
    # The sweeper then finds every deadline, so that a test can move the clock past it.
    for module in (pending, scheduler):
        monkeypatch.setattr(module, "LONGEST_WAIT_MS", 10)


@pytest.fixture(autouse=True)
def wait_seconds(monkeypatch):
    """Sets how long a command waits for a draw. It starts at long enough for a busy machine."""
    monkeypatch.setattr(limits, "DRAW_WAIT_SECONDS", PATIENCE)
    return lambda seconds=PATIENCE: monkeypatch.setattr(limits, "DRAW_WAIT_SECONDS", seconds)


@pytest.fixture
async def club(api):
    async with by_hand(await api.sign_up("Club")) as club:
        yield club


@pytest.fixture
async def guarded(ada, bo, club):
    """A running match of Tally, whose set-up was the club's first draw."""
    return await club.guard(ada, [ada, bo])
