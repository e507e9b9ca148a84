"""Fairness over HTTP: every request is charged, and expensive reads take turns and give way to play."""

import asyncio
import re
from collections import Counter
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from starturn_adapters.embedded import MemoryBuckets, MemoryReadModels
from starturn_adapters.gate import Overloaded
from starturn_adapters.ports import Unavailable
from starturn_service.core import limits, pacing, spacing
from starturn_service.core.list_cache import ListCache
from starturn_service.core.pacing import Pacer, give_way, paced
from starturn_service.core.problems import RateLimited
from starturn_service.core.throttle import RATES, Limit, Throttle, rate
from starturn_service.rest.answers import until_drained
from starturn_service.rest.v1 import ROUTES
from tests.support.client import gist, id_of, problem_in
from tests.support.nodes import node
from tests.support.waiting import PATIENCE, eventually

NEITHER_PACED_NOR_CHARGED = {
    "reads a few rows, or what is in memory": {
        *("listGames", "getPlayer", "getAccount", "listTokens", "getPlayerRatings", "getMatchRating"),
        *("listSigningKeys", "getSaga", "getCoaching", "countRecoveryCodes", "listPasskeys"),
        *("listWebhooks", "listPushSubscriptions", "getPushKey"),
        "getSeek",
        "getSalt",
    },
    "reads a cached match; loading it and `at` are paced": {"getMatch", "getReceipt"},
    "is a command, which a match's log limits": {
        *("sendCommand", "setOrders", "reclaimSeat", "resignMatch", "leaveSeat", "endInvitation"),
        *("requestPause", "withdrawPauseRequest", "resumeMatch"),
    },
    "charges in its handler, by what it makes": {"takeSeat", "joinSaga", "askRematch", "abortMatch"},
    "reads nothing but its request": {"getOauthMetadata", "checkAuthorization"},
    "reads one row by a secret, and writes once for each code or token that was charged": {
        *("createOauthToken", "revokeOauthToken"),
    },
    "succeeds once for each thing that was charged": {
        "eraseAccount",
        "revokeToken",
        "removePasskey",
        "cancelSeek",
        "deleteWebhook",
        "deletePushSubscription",
    },
}


def test_every_route_is_paced_or_charged_or_says_why_not():
    others = {route.id for route in ROUTES if not route.paced and "charge" not in route.options}
    assert others == set().union(*NEITHER_PACED_NOR_CHARGED.values())


async def test_every_path_but_the_probes_is_inside_the_rate_limits(embedded):
    once = rate(1, 86_400)
    async with node(replace(embedded, rates=RATES | {Limit.ADDRESS: once, Limit.FILES: once})) as api:
        for path in ("/v1/games", "/static/starturn.js"):
            assert (await api.call("GET", path)).status_code == 200
        declared = [(route.method, re.sub("{.*?}", "x", route.path)) for route in ROUTES]
        others = (
            "/openapi.json",
            "/asyncapi.json",
            "/docs",
            "/docs/docs.css",
            "/",
            "/metrics",
            "/static/x",
            "/x",
        )
        for method, path in (*declared, *(("GET", path) for path in others), ("PUT", "/v1/games")):
            response = await api.call(method, path)
            assert gist(problem_in(response)) == (429, "rate_limited"), path
            assert response.headers["access-control-allow-origin"] == "*"
        for path in ("/healthz", "/readyz"):
            assert (await api.call("GET", path)).status_code == 200
        preflight = await api.call("OPTIONS", "/v1/me", headers={"Access-Control-Request-Method": "GET"})
        assert preflight.status_code == 204


async def test_history_and_cold_loads_are_charged_as_work_and_play_is_not(embedded, monkeypatch):
    async with node(embedded) as api:
        ada, bo = await api.sign_up(), await api.sign_up()
        duel, ended = await ada.match(people=[ada, bo]), await ada.match(bots=["random"] * 2)
        pack = (await api.finished(ended))["pack"]
    async with node(replace(embedded, rates=RATES)) as api:
        ada, charges = ada.through(api), []

        async def record(limit, address, cost):
            charges.append((limit, address, cost > 0))

        async def is_charged(request, to="127.0.0.1"):
            charges.clear()
            await request
            return set(charges) == {(Limit.WORK, to, True)}

        monkeypatch.setattr(api.services.throttle, "wait_to_spend", record)
        assert await is_charged(ada.get(ended), to="127.0.0.1 loads")
        assert not await is_charged(ada.get(ended))
        assert not charges
        await ada.get(duel)
        assert not await is_charged(ada.send(duel, "roll"))
        assert not charges
        of_match = (f"{ended}{rest}" for rest in ("?at=2", "/entries", "/transcript", "/export"))
        for path in (*of_match, "/exports", "/results", "/matches", "/me/matches", f"/packs/{pack}"):
            assert await is_charged(ada.download(path)), path


async def test_reads_beyond_an_addresses_queue_are_refused_and_others_are_served(embedded, monkeypatch):
    monkeypatch.setattr(limits, "ANSWERS_PER_ADDRESS", 1)
    monkeypatch.setattr(limits, "READS_WAITING", 0)
    async with node(replace(embedded, rates=RATES)) as api:
        ada, bo = await api.sign_up(), await api.sign_up()
        duel, logs, began, release = (
            await ada.match(people=[ada, bo]),
            api.services.store.logs,
            [],
            asyncio.Event(),
        )

        async def slow(*arguments, entries=logs.entries):
            began.append(arguments)
            await release.wait()
            return await entries(*arguments)

        monkeypatch.setattr(logs, "entries", slow)
        first = asyncio.create_task(api.entries(duel))
        await eventually(lambda: began)
        assert gist(await api.refusal("/matches", method="GET")) == (429, "rate_limited")
        other = await api.call("GET", "/v1/matches", headers={"X-Forwarded-For": "198.51.100.7"})
        assert other.json()["items"][0]["id"] == id_of(duel)
        assert (await ada.send(duel, "roll"))["seq"] == 4
        release.set()
        assert len(await first) == 3


class Reads:
    """A pacer with no server, whose reads end when the test says."""

    def __init__(self, rates=RATES):
        self.quiet, self.release, self.began = asyncio.Event(), asyncio.Semaphore(0), []
        self.quiet.set()
        self.pacer = Pacer(Throttle(MemoryBuckets(), rates), self.quiet)

    def start(self, address, read=None, wait_seconds=None):
        async def held():
            self.began.append(address)
            await self.release.acquire()

        async def as_client():
            self.pacer.work_for(address, wait_seconds)
            return await paced(read or held)

        return asyncio.create_task(as_client())

    async def finish(self, tasks):
        for _ in tasks:
            self.release.release()
        await asyncio.gather(*tasks)


async def test_addresses_take_turns_however_many_reads_one_of_them_has_waiting():
    reads = Reads()
    tasks = [reads.start(address) for address in "a" * 50 + "b" * 50 + "c"]
    await eventually(lambda: len(reads.began) >= pacing.TURNS_AT_ONCE)
    assert Counter(reads.began) == {"a": 2, "b": 2}
    await reads.finish(tasks)
    assert reads.began.index("c") == pacing.TURNS_AT_ONCE


async def test_a_read_that_waits_too_long_is_told_whose_reads_held_it_up():
    reads = Reads()
    tasks = [reads.start(address) for address in "aabb"]
    with pytest.raises(RateLimited):
        await reads.start("a", wait_seconds=0.01)
    with pytest.raises(Overloaded):
        await reads.start("c", wait_seconds=0.01)
    await reads.finish([*tasks, reads.start("a"), reads.start("c")])


async def test_a_read_pauses_for_a_command_but_not_for_ever(monkeypatch):
    monkeypatch.setattr(pacing, "SLICE_SECONDS", 0)
    monkeypatch.setattr(pacing, "GIVE_WAY_SECONDS", PATIENCE)
    reads, steps = Reads(), []

    async def read():
        for step in range(2):
            steps.append(step)
            reads.quiet.clear()
            await give_way()

    task = reads.start("a", read)
    for _ in range(100):
        await asyncio.sleep(0)
    assert steps == [0]
    monkeypatch.setattr(pacing, "GIVE_WAY_SECONDS", 0.001)
    reads.quiet.set()
    await task
    assert (steps, reads.quiet.is_set()) == ([0, 1], False)


async def test_loading_a_match_does_not_wait_for_its_addresss_other_reads():
    reads = Reads()
    history = [reads.start("a") for _ in range(10)]
    await eventually(lambda: len(reads.began) == pacing.TURNS_PER_ADDRESS)
    reads.pacer.work_for("a", PATIENCE)
    assert await pacing.paced_load(asyncio.sleep, 0, "loaded") == "loaded"
    await reads.finish(history)


async def test_a_read_is_answered_even_if_its_address_cannot_pay_for_it(monkeypatch):
    monkeypatch.setattr(pacing, "LONGEST_PAYMENT_SECONDS", 0.01)
    reads = Reads(RATES | {Limit.WORK: rate(1, 86_400)})
    await reads.finish([reads.start("a") for _ in range(4)])
    assert reads.began == ["a"] * 4


async def test_an_address_that_has_spent_its_work_waits_and_holds_up_no_other(monkeypatch):
    monkeypatch.setattr(pacing, "LONGEST_PAYMENT_SECONDS", 3600)
    reads = Reads(RATES | {Limit.WORK: rate(1, 86_400)})
    await reads.finish([reads.start("a")])
    waiting = [reads.start("a") for _ in range(10)]
    for _ in waiting:
        reads.release.release()
    await reads.finish([reads.start(address) for address in "bcdef"])
    assert reads.began.count("a") == 1 + pacing.TURNS_PER_ADDRESS
    assert not any(task.done() for task in waiting)
    while not all(task.done() for task in waiting):
        for task in waiting:
            task.cancel()
        await asyncio.sleep(0)


async def test_an_answer_ends_with_a_write_that_waits_for_the_client():
    sent = []

    async def send(message):
        sent.append((message["body"], message.get("more_body", False)))

    await until_drained(send)({"body": b"large"})
    assert sent == [(b"large", True), (b"", False)]


@pytest.fixture
def stopwatch(monkeypatch):
    stopwatch = SimpleNamespace(now=0)
    monkeypatch.setattr(spacing, "perf_counter", lambda: stopwatch.now)
    monkeypatch.setattr(spacing, "LONGEST_WAIT_SECONDS", PATIENCE)
    return stopwatch


@pytest.mark.parametrize(("interval", "burst"), [(1, 50), (0.005, 50), (0.0025, 100)])
def test_an_address_may_start_a_burst_that_grows_with_its_rate_limit(stopwatch, interval, burst):
    requests = spacing.Spacing(interval)
    assert sum(requests.start_now("a") for _ in range(200)) == pytest.approx(burst, abs=1)
    assert requests.start_now("b")


def test_a_busy_address_is_remembered_among_thousands_of_others(stopwatch):
    requests = spacing.Spacing(0.005)
    requests.charge("a", 1)
    for other in range(3000):
        stopwatch.now += 0.0001
        assert requests.start_now(str(other))
    assert not requests.start_now("a")


async def test_a_costly_request_delays_its_own_address_even_if_it_fails(stopwatch, monkeypatch):
    requests = spacing.Spacing(0.005)

    async def costly():
        stopwatch.now += 0.02
        await asyncio.Event().wait()

    with pytest.raises(TimeoutError):
        async with asyncio.timeout(0):
            await requests.charging("a", costly())
    assert (requests.start_now("a"), requests.start_now("b")) == (False, True)
    waiting = asyncio.create_task(requests.start_later("a"))
    await asyncio.sleep(0)
    monkeypatch.setattr(spacing, "LONGEST_WAIT_SECONDS", 0.01)
    assert not await requests.start_later("a")
    stopwatch.now += 0.02 * spacing.WEIGHT
    assert not requests.start_now("a"), "it passed one that was waiting"
    assert await waiting


async def test_concurrent_misses_of_a_list_share_one_read_and_its_failure():
    lists, outcomes = ListCache(MemoryReadModels()), [[1], Unavailable("gone")]

    async def read():
        await asyncio.sleep(0)
        if isinstance(outcome := outcomes.pop(), Exception):
            raise outcome
        return outcome

    failures = await asyncio.gather(*(lists.get("name", read) for _ in range(200)), return_exceptions=True)
    assert {type(each) for each in failures} == {Unavailable}
    first, *others = [asyncio.create_task(lists.get("name", read)) for _ in range(200)]
    await asyncio.sleep(0)
    first.cancel()
    assert set(await asyncio.gather(*others)) == {b"[1]"}
