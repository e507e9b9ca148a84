"""Every queue has an end. What does not fit is refused while the queue is stuck, and can be sent again."""

import asyncio
from contextlib import AsyncExitStack

import asyncpg
import pytest

from starturn_adapters.gate import Gate, Overloaded
from starturn_adapters.postgres import pool, sessions
from starturn_service.core import batched_lookup
from starturn_service.duties import sweeper
from starturn_service.fanout import hellos
from starturn_service.matches import committer, relay, slots
from tests.faults.scrape import scraped
from tests.support.client import gist, id_of, problem_in
from tests.support.nodes import node
from tests.support.waiting import PATIENCE, eventually

ROLL = {"command": {"type": "roll"}}


def assert_put_off(response):
    assert (*gist(problem_in(response)), response.headers["retry-after"]) == (503, "unavailable", "1")


def started(calls):
    return [asyncio.create_task(call) for call in calls]


async def first_answers(tasks, count):
    await eventually(lambda: sum(task.done() for task in tasks) >= count)
    return [task.result() for task in tasks if task.done()]


async def test_commands_past_the_commit_queue_are_refused_and_leave_no_trace(
    api, ada, bo, stall, monkeypatch
):
    monkeypatch.setattr(committer, "MOST_WAITING", 3)
    first, *paths = [await ada.match(people=[ada, bo]) for _ in range(9)]
    held = stall(api)
    (ahead,) = started([ada.send(first, "roll")])
    await held.reached.wait()
    tasks = started(ada.call("POST", f"/v1{path}/commands", ROLL, "k") for path in paths)
    for response in await first_answers(tasks, 5):
        assert_put_off(response)
    assert (await scraped(api))["starturn_commit_queue"] == 3
    held.end()
    await asyncio.gather(ahead, *tasks)
    assert sorted([(await ada.get(path))["seq"] for path in paths]) == [3] * 5 + [4] * 3
    assert [(await ada.send(path, "roll", key="k"))["seq"] for path in paths] == [4] * 8


async def test_reads_that_fill_the_pool_are_refused_while_moves_and_probes_get_by(external, monkeypatch):
    monkeypatch.setattr(pool, "MOST_WAITING", 4)
    # So that each request has a query of its own.
    monkeypatch.setattr(batched_lookup, "LARGEST_BATCH", 1)
    monkeypatch.setattr(sessions, "TIMEOUT_SECONDS", PATIENCE)
    async with node(external) as api:
        ada, bo = await api.sign_up(), await api.sign_up()
        path = await ada.match(people=[ada, bo])
        database = await asyncpg.connect(external.database_url)
        async with ada.stream(path) as stream, database.transaction():
            await database.execute("LOCK TABLE tokens")
            tasks = started(bo.call("GET", f"/v1{path}") for _ in range(30))
            for response in await first_answers(tasks, 30 - pool.POOL_SIZE + pool.RESERVED - 4):
                assert_put_off(response)
            assert (await stream.command("roll"))["seq"] == 4
            assert (await api.call("GET", "/readyz")).status_code == 200
        await database.close()
        assert {response.status_code for response in await asyncio.gather(*tasks)} == {200, 503}
        assert (await bo.get(path))["seq"] == 4


async def test_hellos_past_their_queue_are_told_to_come_back(embedded, monkeypatch):
    for name, value in {"AT_ONCE": 1, "MOST_WAITING": 2, "WAIT_SECONDS": PATIENCE}.items():
        monkeypatch.setattr(hellos, name, value)
    async with node(embedded) as api, AsyncExitStack() as stack:
        ada, bo = await api.sign_up(), await api.sign_up()
        path = await ada.match(people=[ada, bo])
        *queued, late = [await stack.enter_async_context(api.socket(path)) for _ in range(3)]
        async with api.services.hellos:
            for stream in queued:
                await stream.send({"type": "hello"})
            await eventually(lambda: api.services.hellos.waiting == 2)
            await late.send({"type": "hello"})
            problem = (await late.next())["problem"]
            assert (problem["code"], problem["retry_after"], await late.closed()) == ("unavailable", 1, 4503)
            assert (await ada.send(path, "roll"))["seq"] == 4
        assert [(await stream.next())["match"]["seq"] for stream in queued] == [4, 4]


async def test_a_node_that_cannot_keep_up_with_another_drops_its_messages_and_reads_the_log(
    external, monkeypatch
):
    monkeypatch.setattr(relay, "MOST_MESSAGES", 4)
    monkeypatch.setattr(slots, "LOCK_SECONDS", PATIENCE)
    monkeypatch.setattr(sweeper, "SWEEP_SECONDS", 3600)
    async with node(external) as near, node(external) as far:
        ada = await near.sign_up()
        path = await ada.match(options={"rounds": 20}, bots=["random"])
        backlogs = far.services.after_commit.relay._backlogs
        async with far.stream(path, after=0) as stream:
            async with far.services.cache.locked(id_of(path)):
                await ada.post(f"{path}/seats", {"bot": "random"})
                await ada.finished(path)
                await eventually(lambda: None in backlogs.get(id_of(path), ()))
                assert len(backlogs[id_of(path)]) <= 4
            await stream.finished()
        assert [each["link"] for each in stream.entries] == [
            each["link"] for each in await near.entries(path)
        ]


async def test_nobody_waits_at_a_gate_for_ever_and_giving_up_frees_the_place():
    gate = Gate("guests", at_once=1, most_waiting=1, seconds=0.01)
    async with gate:
        for _ in range(2):
            with pytest.raises(Overloaded, match="too long"):
                await gate.__aenter__()
    async with gate:
        assert gate.waiting == 0
