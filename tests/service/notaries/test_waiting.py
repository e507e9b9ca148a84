"""Commands that meet an open draw, and the acknowledgement of a move that draws."""

import asyncio

import pytest

from starturn_service.core import limits
from starturn_service.duties.watch_check import WatchCheck
from starturn_service.fanout import notary_feeds
from tests.support.client import gist, id_of
from tests.support.notaries import ROLL, hold_roll, one_store, two_nodes, types_in
from tests.support.waiting import eventually


async def waiting(api, path, commands=1):
    waits = api.services.draw_waits._waits
    await eventually(lambda: id_of(path) in waits and waits[id_of(path)].commands == commands)


async def test_the_mover_and_a_retry_get_the_settling_entry_and_a_503_until_then(
    api, ada, bo, club, guarded, wait_seconds
):
    await hold_roll(ada, guarded, wait_seconds)
    await hold_roll(ada, guarded, wait_seconds)
    retry = asyncio.create_task(ada.send(guarded, "roll", "roll"))
    await waiting(api, guarded)
    await club.answer(await club.asked(2))
    ack = await retry
    requested, settled = (await ada.entries(guarded))[-2:]
    assert (types_in(requested), types_in(settled)) == (
        ["draw_requested"],
        ["notary_answered", "draw_settled", "rolled"],
    )
    assert ack == {"seq": settled["seq"], "link": settled["link"]}
    await hold_roll(bo, guarded, wait_seconds)
    assert await ada.send(guarded, "roll", "roll") == ack


@one_store
async def test_another_command_waits_with_its_prompt_and_holds_nothing(
    api, ada, bo, club, guarded, wait_seconds
):
    prompt = (await bo.get(guarded))["prompt"]["id"]
    await hold_roll(ada, guarded, wait_seconds)
    wait_seconds(0)
    assert gist(await bo.refusal(f"{guarded}/resign")) == (503, "unavailable", "notaries")
    wait_seconds()
    passing = asyncio.create_task(bo.send(guarded, "pass", prompt=prompt))
    await waiting(api, guarded)
    assert not api.services.cache.slots.get(id_of(guarded)).lock.locked()
    assert api.services.referee.no_player_commands.is_set()
    await club.answer(await club.asked(2))
    assert (await passing)["seq"] == (await ada.send(guarded, "roll", "roll"))["seq"] + 1
    assert not api.services.draw_waits._waits


@one_store
async def test_outsiders_do_not_wait_and_only_so_many_commands_do(
    api, ada, bo, cy, guarded, wait_seconds, monkeypatch
):
    await hold_roll(ada, guarded, wait_seconds)
    assert (await cy.refusal(f"{guarded}/resign"))["code"] == "not_seated"
    assert (await cy.refusal(f"{guarded}/seats"))["code"] == "match_not_open"
    monkeypatch.setattr(limits, "COMMANDS_WAITING_PER_MATCH", 1)
    retry = asyncio.create_task(ada.refusal(f"{guarded}/commands", ROLL, "roll"))
    await waiting(api, guarded)
    assert gist(await bo.refusal(f"{guarded}/resign")) == (503, "unavailable", "notaries")
    await api.services.aborts.abort(id_of(guarded))
    assert (await retry)["code"] == "match_not_running"
    assert (await ada.refusal(f"{guarded}/commands", ROLL, "roll"))["code"] == "match_not_running"


@one_store
async def test_the_last_seat_is_given_even_if_the_notaries_are_silent(ada, bo, cy, club, wait_seconds):
    wait_seconds(0)
    path = await ada.match(people=[ada], notaries=[club.player])
    assert await bo.post(f"{path}/seats") == {"seat": 1}
    assert (await ada.get(path))["status"] == "open"
    wait_seconds()
    assert (await cy.refusal(f"{path}/seats"))["code"] == "seat_taken"
    await club.join()
    await club.answer(await club.asked(1))
    await ada.until(path, lambda match: match["status"] == "running")


@one_store
async def test_the_last_seat_waits_for_the_start(api, ada, bo, club):
    path = await ada.match(people=[ada], notaries=[club.player])
    seating = asyncio.create_task(bo.post(f"{path}/seats"))
    await waiting(api, path)
    await club.join()
    await club.answer(await club.asked(1))
    await seating
    assert api.services.cache.peek(id_of(path)).state.started


@two_nodes
@pytest.mark.parametrize("by", ["messages", "sweeps"])
async def test_a_move_and_its_answer_may_land_at_different_nodes(
    api, other, ada, bo, club, guarded, by, monkeypatch
):
    """Either way is enough alone. Over a socket, the `ack` follows its entry."""

    async def nothing(*arguments):
        pass

    if by == "messages":
        monkeypatch.setattr(WatchCheck, "run_once", nothing)
        monkeypatch.setattr(notary_feeds.NotaryFeeds, "_sweep", nothing)
    else:
        for node in (api, other):
            monkeypatch.setattr(node.services.topics, "publish", lambda *message, key=None: None)
    rolling = asyncio.create_task(ada.through(other).send(guarded, "roll"))
    await club.answer(await club.asked(2))
    assert (await rolling)["seq"] == (await ada.get(guarded))["seq"]
    async with bo.through(other).stream(guarded) as stream:
        rolling = asyncio.create_task(stream.command("roll"))
        await club.answer(await club.asked(3))
        ack = await rolling
    assert (ack["type"], ack["seq"]) == ("ack", stream.entries[-1]["seq"])
    assert "rolled" in types_in(stream.entries[-1])
