"""Reactions that are registered here run when a match is aborted."""

import asyncio

import pytest
from structlog.testing import capture_logs

from starturn_adapters.ports import Unavailable
from starturn_domain.kernel import Status
from starturn_service.core import backoff
from starturn_service.matches import outbox
from starturn_service.wiring import Services
from tests.faults.scrape import scraped
from tests.support.client import id_of
from tests.support.nodes import node, operator
from tests.support.sql import drained, sql
from tests.support.waiting import eventually


@pytest.fixture
def react(monkeypatch):
    """Registers a handler on every node that starts afterwards."""
    monkeypatch.setattr(outbox, "POLL_SECONDS", 0.05)

    def register(handle, name="test", **how):
        build = Services.__init__

        def with_reaction(services, *arguments):
            build(services, *arguments)
            services.outbox.register(name, aborted_match, handle, **how)

        monkeypatch.setattr(Services, "__init__", with_reaction)

    return register


def aborted_match(step):
    return step.after.id if step.after.state.status is Status.ABORTED else None


async def abort_one(player):
    await player.post(f"{(path := await player.match())}/abort")
    return id_of(path)


class Handler:
    """Misbehaves for the first subject that it is given, until `misbehave` is None."""

    def __init__(self, misbehave=None):
        self.misbehave, self.tried, self.done = misbehave, [], []

    async def __call__(self, subject):
        self.tried.append(subject)
        if self.misbehave and subject == self.tried[0]:
            await self.misbehave()
        self.done.append(subject)


async def fail():
    raise ValueError("no good")


async def hang():
    await asyncio.Event().wait()


async def test_an_ordinary_move_writes_no_item(config, monkeypatch):
    monkeypatch.setattr(outbox.Outbox, "run", lambda self: asyncio.sleep(0))
    async with node(config) as api:
        ada, bo = await api.sign_up(), await api.sign_up()
        path = await ada.match(people=[ada, bo], rated=True)
        await sql(config, "DELETE FROM outbox")
        await ada.send(path, "roll")
        assert await sql(config, "SELECT * FROM outbox") == []
        await bo.post(f"{path}/resign")
        items = await sql(config, "SELECT reaction, subject FROM outbox ORDER BY reaction")
        assert items == [("public-log", "seal"), ("rating", id_of(path))]


async def test_a_commit_starts_its_reaction_without_waiting_for_a_poll(config, react, monkeypatch):
    react(handler := Handler())
    monkeypatch.setattr(outbox, "POLL_SECONDS", 3600)
    async with node(config) as api:
        match = await abort_one(await api.sign_up())
        await drained(config)
    assert handler.done == [match]


async def test_two_nodes_run_each_item_once_and_take_those_of_an_operators_command(config, react):
    react(handler := Handler())
    async with node(config) as one, node(config) as two:
        players = [await each.sign_up() for each in (one, two)]
        matches = await asyncio.gather(*map(abort_one, players * 10))
        matches.append(id_of(await players[0].match()))
        assert (await operator(config, "abort", matches[-1])).exit_code == 0
        await drained(config)
    assert sorted(handler.tried) == sorted(matches)


@pytest.mark.parametrize("in_order", [False, True])
@pytest.mark.parametrize("misbehave", [fail, hang])
async def test_a_bad_item_holds_up_no_other(config, react, monkeypatch, misbehave, in_order):
    react(handler := Handler(misbehave), in_order=in_order)
    monkeypatch.setattr(outbox, "LEASE_SECONDS", 3600)
    async with node(config) as api:
        ada = await api.sign_up()
        bad = await abort_one(ada)
        await eventually(lambda: handler.tried)
        good = [await abort_one(ada) for _ in range(3)]
        await eventually(lambda: sorted(handler.done) == sorted(good))
        assert (bad,) in await sql(config, "SELECT subject FROM outbox")


async def test_more_hanging_items_than_a_node_starts_at_once_hold_up_no_other(config, react, monkeypatch):
    tried = []

    async def handle(subject):
        tried.append(subject)
        await hang()

    react(handle)
    monkeypatch.setattr(outbox, "LEASE_SECONDS", 3600)
    monkeypatch.setattr(outbox, "STARTED_AT_ONCE", 2)
    monkeypatch.setattr(outbox, "HEAD_START_SECONDS", 0.01)
    async with node(config) as api:
        ada = await api.sign_up()
        matches = [await abort_one(ada) for _ in range(5)]
        await eventually(lambda: sorted(tried) == sorted(matches))


@pytest.mark.parametrize(("misbehave", "error"), [(fail, "ValueError('no good')"), (hang, "TimeoutError()")])
async def test_a_failed_item_is_retried_until_it_works(config, react, monkeypatch, misbehave, error):
    react(handler := Handler(misbehave))
    monkeypatch.setattr(backoff, "FIRST_RETRY_MS", 10)
    monkeypatch.setattr(outbox, "LEASE_SECONDS", 0.2)
    async with node(config) as api:
        match = await abort_one(await api.sign_up())
        await eventually(lambda: sql(config, "SELECT 1 FROM outbox WHERE attempts > 2 AND error IS NOT NULL"))
        assert await sql(config, "SELECT error FROM outbox WHERE reaction = 'test'") == [(error,)]
        assert (await scraped(api))["starturn_reaction_failures_total test"] >= 1
        handler.misbehave = None
        await drained(config)
    assert set(handler.done) == {match}


async def test_an_item_whose_node_died_is_taken_over_when_its_lease_ends(config, react, monkeypatch, clock):
    react(handler := Handler(hang))
    monkeypatch.setattr(outbox, "LEASE_SECONDS", 3600)
    async with node(config) as api:
        match = await abort_one(await api.sign_up())
        await eventually(lambda: handler.tried)
    handler.misbehave = None
    clock.advance(seconds=3601)
    async with node(config):
        await drained(config)
    assert (handler.tried, handler.done) == ([match] * 2, [match])


def test_retries_back_off_from_a_second_to_five_minutes():
    assert [backoff.retry_ms(attempts) for attempts in (0, 1, 2, 8, 9, 10**6)] == [
        *(1000, 2000, 4000, 256_000, 300_000, 300_000)
    ]


@pytest.mark.parametrize(("error", "level"), [(Unavailable("down"), "warning"), (ValueError("bug"), "error")])
async def test_an_outage_in_a_reaction_is_only_a_warning(config, react, error, level):
    async def misbehave():
        raise error

    react(Handler(misbehave))
    async with node(config) as api:
        with capture_logs() as logs:
            await abort_one(await api.sign_up())
            await eventually(lambda: any(line["event"] == "reaction failed" for line in logs))
    assert {line["log_level"] for line in logs if line["event"] == "reaction failed"} == {level}
