"""Bots that never return, and duties that always fail."""

import sys
import threading
from types import SimpleNamespace

import pytest

from starturn_domain.kernel import require
from starturn_service.core import backoff
from starturn_service.duties import bot_runner, sweeper
from tests.support.client import Api, id_of
from tests.support.nodes import environment, node, printed, served
from tests.support.tally import Roll, Tally
from tests.support.waiting import PATIENCE, eventually


@pytest.fixture
def bots():
    """`calls` has the thread of each call of a bot that hangs."""
    calls, release = [], threading.Event()

    def spinning(*_):
        calls.append(threading.current_thread())
        while not release.is_set():
            try:  # noqa: SIM105
                sum(range(100))
            except Exception:
                pass

    def blocked(*_):
        calls.append(threading.current_thread())
        release.wait()
        return Roll()

    class Hanging(Tally):
        bots = Tally.bots | {
            "spinning": spinning,
            "blocked": blocked,
            "rolling": lambda *_: Roll(),
            "exiting": lambda *_: sys.exit(1),
            "exhausted": lambda *_: next(iter(())),
        }

    yield SimpleNamespace(games={"tally": Hanging()}, calls=calls, release=release)
    release.set()


@pytest.fixture
def short_time_out(monkeypatch):
    monkeypatch.setattr(bot_runner, "SLOW_SECONDS", 0.05)
    monkeypatch.setattr(bot_runner, "TIME_OUT_SECONDS", 0.5)


async def troubled(api):
    return (await api.call("GET", "/readyz")).json().get("troubled", [])


async def test_a_spinning_bot_is_stopped_once_and_its_defaults_are_played(embedded, bots, short_time_out):
    async with node(embedded, bots.games) as api:
        ada = await api.sign_up()
        path = await ada.match(people=[ada], bots=["spinning"])
        for _ in range(3):
            await ada.until(path, lambda document: document["awaiting"] == [0])
            assert await troubled(api) == [{"match": id_of(path), "failing": "bot"}]
            await ada.send(path, "roll")
        assert (await ada.finished(path))["result"]["scores"][1] == 0
        (thread,) = bots.calls
        await eventually(lambda: not thread.is_alive())


async def test_other_bots_do_not_wait_for_a_time_out(embedded, bots, monkeypatch):
    monkeypatch.setattr(bot_runner, "TIME_OUT_SECONDS", 10 * PATIENCE)
    async with node(embedded, bots.games) as api:
        ada = await api.sign_up()
        hung = [await ada.match(people=[ada], bots=["blocked"]) for _ in range(5)]
        await eventually(lambda: len(bots.calls) == bot_runner.MOST_HUNG)
        other = await ada.match(people=[ada], bots=["rolling"])
        await ada.until(other, lambda document: document["awaiting"] == [0])
        assert [(await ada.get(path))["seq"] for path in hung] == [3] * 5


async def test_a_bot_that_cannot_be_stopped_leaks_few_threads_and_is_asked_again_once_they_end(
    embedded, bots, short_time_out, monkeypatch
):
    monkeypatch.setattr(bot_runner, "REST_SECONDS", 0)
    async with node(embedded, bots.games) as api:
        ada = await api.sign_up()
        for path in [await ada.match(bots=["blocked"] * 2) for _ in range(8)]:
            assert (await ada.finished(path))["result"]["scores"] == [0, 0]
        assert len(bots.calls) < 2 * bot_runner.MOST_HUNG
        monkeypatch.setattr(bot_runner, "TIME_OUT_SECONDS", PATIENCE)
        bots.release.set()
        await eventually(lambda: not any(thread.is_alive() for thread in bots.calls))
        assert all((await ada.finished(await ada.match(bots=["blocked"] * 2)))["result"]["scores"])


async def test_a_bot_cannot_stop_the_node(embedded, bots):
    async with node(embedded, bots.games) as api:
        ada = await api.sign_up()
        assert (await ada.finished(await ada.match(bots=["exiting", "exhausted"])))["result"]["scores"] == [
            0,
            0,
        ]


SERVE_WITH_A_HUNG_BOT = """
import threading
from starturn_service.cli import main
from starturn_domain.lab.installed import installed_games

def hung(*_):
    print("thinking", flush=True)
    threading.Event().wait()

type(installed_games()["space-base"]).bots = {"hung": hung}
main(["serve"])
"""


async def test_a_node_exits_while_a_bot_hangs(embedded, tmp_path):
    log, command = tmp_path / "log", [sys.executable, "-c", SERVE_WITH_A_HUNG_BOT]
    with served(command, log, env=environment(embedded)) as process:
        async with Api.at(process.address) as api:
            await (await api.sign_up()).match("space-base", bots=["hung"] * 2)
        printed(process, log, "(thinking)")
        process.terminate()
        assert process.wait(PATIENCE) == 0


async def test_duties_that_always_fail_are_named_and_hide_no_other_from_the_sweeper(
    config, clock, monkeypatch
):
    attempts = []

    class Refusing(Tally):
        def decide(self, table, seat, command):
            attempts.append(seat)
            require(False, "TL-3", "Not even the default.")

    monkeypatch.setattr(sweeper, "MOST_ADOPTED", 1)
    monkeypatch.setattr(sweeper, "SWEEP_SECONDS", 0.02)
    monkeypatch.setattr(backoff, "FIRST_RETRY_MS", backoff.LONGEST_RETRY_MS)
    async with node(config, {"tally": Refusing()}) as api:
        ada = await api.sign_up()
        failing = [await ada.match(bots=["random"] * 2) for _ in range(3)]
        # It is too far ahead for a timer, so only the sweeper finds this expiry, behind the failing duties.
        expiring = await ada.match(expiry_seconds=3600)
        await eventually(lambda: len(attempts) == 6)
        clock.advance(seconds=3602)
        await ada.until(expiring, lambda document: document["status"] == "aborted")
        assert len(attempts) == 6
        assert {each["match"] for each in await troubled(api)} == set(map(id_of, failing))


def test_the_wait_doubles_up_to_a_limit_and_a_success_or_a_long_silence_ends_it(monkeypatch):
    clock, failures, waits = SimpleNamespace(now=0), backoff.Backoff(), []
    monkeypatch.setattr(backoff, "time", SimpleNamespace(monotonic=lambda: clock.now))
    failures.failed("forgotten")
    for attempt in range(12):
        if attempt == 11:
            failures.succeeded("duty")
        failures.failed("duty")
        began = clock.now
        while failures.is_waiting("duty"):
            clock.now += 1
        waits.append(clock.now - began)
    assert (waits, len(failures)) == ([1, 2, 4, 8, 16, 32, 64, 128, 256, 300, 300, 1], 1)
