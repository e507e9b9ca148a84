import asyncio

import pytest

from starturn_adapters.gate import Overloaded
from starturn_adapters.ports import Unavailable
from starturn_service.core import batched_lookup
from starturn_service.core.batched_lookup import BatchedLookup
from tests.support.waiting import PATIENCE


@pytest.fixture
def queries():
    """Each query that has started, with the future that answers it."""
    return asyncio.Queue()


@pytest.fixture
def lookup(queries):
    def query(keys):
        queries.put_nowait((keys, rows := asyncio.Future()))
        return rows

    return BatchedLookup(query)


async def test_look_ups_share_only_a_query_that_starts_after_them(lookup, queries, monkeypatch):
    monkeypatch.setattr(batched_lookup, "LONGEST_WAIT_SECONDS", PATIENCE)
    cancelled, *early = map(lookup.get, "aab")
    keys, rows = await queries.get()
    late = lookup.get("a")
    cancelled.cancel()
    rows.set_result({"a": "valid"})
    assert (keys, await asyncio.gather(*early)) == ({"a", "b"}, ["valid", None])
    (await queries.get())[1].set_result({})
    assert await late is None


async def test_a_query_that_hangs_and_fails_affects_only_its_own_look_ups(lookup, queries):
    stuck = lookup.get("a")
    _, hanging = await queries.get()
    later = lookup.get("b")
    (await queries.get())[1].set_result({"b": "valid"})
    assert await later == "valid"
    hanging.set_exception(Unavailable("gone"))
    with pytest.raises(Unavailable):
        await stuck


async def test_a_batch_and_the_queue_each_have_an_end(lookup, queries, monkeypatch):
    monkeypatch.setattr(batched_lookup, "LARGEST_BATCH", 2)
    monkeypatch.setattr(batched_lookup, "MOST_WAITING", 3)
    answers = list(map(lookup.get, "abc"))
    with pytest.raises(Overloaded):
        lookup.get("d")
    for expected in ({"a", "b"}, {"c"}):
        keys, rows = await queries.get()
        assert keys == expected
        rows.set_result({key: key.upper() for key in keys})
    assert await asyncio.gather(*answers) == ["A", "B", "C"]
    again = lookup.get("d")
    (await queries.get())[1].set_result({"d": "D"})
    assert await again == "D"
