import asyncio
import gc
import weakref
from collections import Counter

import pytest
from msgspec.structs import replace

from starturn_service.core.throttle import RATES
from starturn_service.fanout.inboxes import Inbox
from starturn_service.fanout.quotas import Quota
from starturn_service.fanout.room import Room
from starturn_service.fanout.watcher import Watcher
from starturn_service.node import garbage
from starturn_service.sockets.pings import PingGroup
from starturn_service.sockets.session import Session
from starturn_service.sockets.transport import DirectProtocol
from tests.support.nodes import node
from tests.support.waiting import eventually

SOCKET_PARTS = {DirectProtocol, Session, Watcher, Room, Inbox, Quota, PingGroup}


class Loop:
    def __init__(self):
        self.itself = self


@pytest.fixture
async def rounds(monkeypatch):
    """The generation of each collection, as the collector runs."""
    monkeypatch.setattr(garbage, "YOUNG_SECONDS", 0.001)
    thresholds, seen = gc.get_threshold(), []
    collector = asyncio.create_task(garbage.collect_garbage(lambda: 0))
    await asyncio.sleep(0)
    gc.callbacks.append(lambda phase, about: seen.append(about["generation"]))
    yield seen
    gc.callbacks.pop()
    collector.cancel()
    gc.unfreeze()
    gc.set_threshold(*thresholds)


async def test_young_garbage_goes_at_once_and_old_garbage_when_the_heap_has_grown(rounds):
    survivor = Loop()
    young, old = weakref.ref(Loop()), weakref.ref(survivor)
    await eventually(lambda: rounds.count(1) >= 4)
    assert young() is None

    del survivor
    rounds.clear()
    await eventually(lambda: rounds.count(1) >= 4)
    assert 2 not in rounds

    ballast = [object() for _ in range(3 * garbage.GROWTH // 2)]
    await eventually(lambda: 2 in rounds)
    assert old() is None
    del ballast


async def test_everything_is_gone_through_in_time_though_the_heap_stands_still(rounds, monkeypatch):
    monkeypatch.setattr(garbage, "FULL_SECONDS", 0.05)
    assert await eventually(lambda: 2 in rounds)


@pytest.mark.parametrize(
    ("blocks", "kept", "load", "due"),
    [
        (3_000_000, 250_000, 20_000, False),
        (8_000_000, 250_000, 20_000, True),
        (3_000_000, 250_000, 100, True),
        (3_000_000, 2_000_000, 100, False),
    ],
    ids=["explained", "unexplained", "left behind", "found to be alive"],
)
def test_a_large_heap_is_gone_through_only_if_its_load_does_not_explain_it(blocks, kept, load, due):
    assert garbage.needs_full_collection(blocks, kept, 10 * garbage.FULL_SECONDS, load) is due


def socket_parts():
    return Counter(kind for kind in map(type, gc.get_objects()) if kind in SOCKET_PARTS)


async def test_closed_sockets_are_freed_with_no_collection_at_all(config):
    """A cycle may grow old at any moment, and a large node almost never runs a full collection."""
    async with node(replace(config, rates=RATES)) as api:
        ada, bo = await api.sign_up(), await api.sign_up()
        path = await ada.match(people=[ada, bo])
        gc.collect()
        gc.disable()
        try:
            earlier = socket_parts()
            async with ada.stream(path, after=0) as hers, api.stream(path), bo.account():
                await hers.command("roll")
                assert set(socket_parts() - earlier) == SOCKET_PARTS
            await eventually(lambda: not socket_parts() - earlier)
        finally:
            gc.enable()
