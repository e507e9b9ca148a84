"""Bots that think in other processes."""

import json
import os

import pytest

from starturn_service.duties import bot_admission, bot_runner, search_process
from tests.support.client import id_of
from tests.support.nodes import node
from tests.support.searching import Searching
from tests.support.waiting import PATIENCE, eventually

GAMES = {"tally": Searching()}


@pytest.fixture
def notes(tmp_path, monkeypatch):
    """Gives what the bots have noted so far."""
    monkeypatch.setenv("NOTES", str(tmp_path))
    monkeypatch.setenv("STARTURN_SIGNING_KEY", "not for bots")
    # The other tests' processes would starve one of low priority.
    monkeypatch.setattr(search_process, "NICENESS", 1)
    monkeypatch.setattr(bot_runner, "SEARCH_TIME_OUT_SECONDS", 10 * PATIENCE)
    file = tmp_path / "bots.jsonl"
    file.touch()
    return lambda: [json.loads(line) for line in file.read_text().splitlines()]


def has_ended(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return True
    return False


async def troubled(api):
    return (await api.call("GET", "/readyz")).json().get("troubled", [])


async def test_a_search_runs_in_one_other_process_which_has_no_settings_and_ends_with_the_node(
    embedded, notes
):
    async with node(embedded, GAMES) as api:
        ada = await api.sign_up()
        assert all((await ada.finished(await ada.match(bots=["printing"] * 2)))["result"]["scores"])
        assert await troubled(api) == []
    first = notes()[0]
    assert notes() == [first] * 6
    assert first["pid"] != os.getpid()
    assert (first["settings"], first["sides"], first["niceness"]) == ([], 1_000_000, min(19, os.nice(0) + 1))
    await eventually(lambda: has_ended(first["pid"]))


async def test_a_search_that_crashes_or_exits_plays_the_default_and_the_next_is_served(embedded, notes):
    async with node(embedded, GAMES) as api:
        ada = await api.sign_up()
        path = await ada.match(seats=3, bots=["crashing", "exiting", "printing"], options={"rounds": 1})
        scores = (await ada.finished(path))["result"]["scores"]
        assert [bool(score) for score in scores] == [False, False, True]
    crashed, exited, printed = (note["pid"] for note in notes())
    assert crashed == exited != printed


async def test_a_search_that_spins_in_native_code_is_killed(embedded, notes, monkeypatch):
    async with node(embedded, GAMES) as api:
        ada = await api.sign_up()
        # The time limit below is too short for a process to start.
        await ada.finished(await ada.match(bots=["printing"] * 2, options={"rounds": 1}))
        monkeypatch.setattr(bot_runner, "SEARCH_TIME_OUT_SECONDS", 0.3)
        path = await ada.match(people=[ada], bots=["spinning"])
        await ada.until(path, lambda document: document["awaiting"] == [0])
        assert await troubled(api) == [{"match": id_of(path), "failing": "bot"}]
        await eventually(lambda: has_ended(notes()[0]["pid"]))


async def test_waiting_searches_hold_up_neither_other_bots_nor_a_persons_opponent(embedded, notes):
    async with node(embedded, GAMES) as api:
        ada = await api.sign_up()
        for _ in range(bot_admission.MOST_BACKGROUND_AT_ONCE + 1):
            await ada.match(bots=["spinning"] * 2)
        (spinning,) = await eventually(notes)
        assert all((await ada.finished(await ada.match(bots=["rolling"] * 2)))["result"]["scores"])
        path = await ada.match(people=[ada], bots=["printing"])
        await ada.until(path, lambda document: document["awaiting"] == [0])
        assert len(notes()) == 2
    await eventually(lambda: has_ended(spinning["pid"]))


async def test_an_idle_process_ends(embedded, notes, monkeypatch):
    monkeypatch.setattr(search_process, "IDLE_SECONDS", 0)
    async with node(embedded, GAMES) as api:
        ada = await api.sign_up()
        path = await ada.match(people=[ada], bots=["printing"])
        await ada.until(path, lambda document: document["awaiting"] == [0])
        await eventually(lambda: has_ended(notes()[0]["pid"]))
