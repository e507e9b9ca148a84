import asyncio
import time

import pytest

from starturn_client import StarturnError
from starturn_service.fanout.frames import Presence
from tests.clients.libraries import seen
from tests.support.moderation import say
from tests.support.nodes import node

ROLL = {"type": "roll"}


def at(seq):
    return lambda told: told.documents and told.documents[-1]["seq"] == seq


async def test_each_document_is_new_and_the_old_ones_keep(client, ada, bo, duel):
    stream = await client.follow(duel)
    for seq in (4, 6):
        await stream.send(ROLL)
        await seen(stream, at(seq))
        await bo.send(f"/matches/{duel}", "roll")
        told = await seen(stream, at(seq + 1))
    assert told.documents[-4:] == [await ada.get(f"/matches/{duel}?at={seq}") for seq in range(4, 8)]
    assert told.items[-1]["events"][-1]["text"] == "The round ends."
    assert told.presence["present"] == [0]


async def test_after_and_as_choose_what_is_told(client, duel):
    told = await seen(await client.follow(duel, after=1, as_="public"), at(3))
    assert ([entry["seq"] for entry in told.items], told.document["seat"]) == ([2, 3], None)


async def test_the_stream_knows_the_servers_time(client, duel, monkeypatch):
    hour_ahead = time.time_ns() // 10**6 + 3_600_000
    monkeypatch.setattr(
        "starturn_service.fanout.presence.Presence", lambda *said: Presence(*said[:-1], hour_ahead)
    )
    told = await seen(await client.follow(duel), lambda told: told.presence)
    assert hour_ahead - 1000 < told.now < hour_ahead + 600_000


async def test_entries_missed_during_a_drop_come_once_and_in_order(client, line, ada, bo, duel):
    stream = await client.follow(duel)
    line.down = True
    line.cut()
    for player in (ada, bo, ada):
        await player.send(f"/matches/{duel}", "roll")
    line.down = False
    told = await seen(stream, at(6))
    assert [entry["seq"] for entry in told.items] == [4, 5, 6]
    assert (told.states[0], told.states[1], told.states[-1]) == ("live", "reconnecting", "live")


async def test_a_half_dead_connection_is_noticed_by_one_who_only_watches(library, line, ada, bo, duel):
    async with library(line.url, ada.token, quiet=0.05, timeout=0.3) as client:
        match, account = await client.follow(duel), await client.follow_account()
        line.silence()
        await bo.post(f"/matches/{duel}/resign")
        assert "reconnecting" in (await seen(match, at(4))).states
        assert "reconnecting" in (await seen(account, lambda told: not told.matches)).states


async def test_a_quiet_connection_is_probed_and_kept(library, line, ada, duel):
    async with library(line.url, ada.token, quiet=0.01) as client:
        streams = await client.follow(duel), await client.follow_account()
        before = len(line.heard)
        await seen(streams[0], lambda _: len(line.heard) > before + 10)
        assert (await streams[0].send(ROLL))["seq"] == 4
        assert [(await stream.look()).states for stream in streams] == [["live"], ["live"]]


async def test_a_refused_after_falls_back_to_a_snapshot(client, bo, duel):
    """As when the server's database was restored to an earlier point."""
    stream = await client.follow(duel, after=99)
    await bo.send(f"/matches/{duel}", "roll")
    assert [entry["seq"] for entry in (await seen(stream, at(4))).items] == [4]


@pytest.mark.parametrize("fault", ["ack", "up"])
async def test_a_command_is_played_once_even_if_it_names_no_prompt(client, line, ada, bo, duel, fault):
    await bo.send(f"/matches/{duel}", "roll")
    stream = await client.follow(duel)
    line.fail(fault)
    assert (await stream.send(ROLL, prompt=None))["seq"] == 5
    assert (line.faults[fault], (await ada.get(f"/matches/{duel}"))["seq"]) == (1, 5)


async def test_a_resent_command_names_the_prompt_that_it_was_meant_for(client, line, ada, bo, duel):
    stream = await client.follow(duel)
    line.down = True
    line.fail("up")
    sending = asyncio.ensure_future(stream.send(ROLL))
    await seen(stream, lambda told: "reconnecting" in told.states)
    for player in (ada, bo):
        await player.send(f"/matches/{duel}", "pass")
    line.down = False
    with pytest.raises(StarturnError, match="stale_prompt"):
        await sending


async def test_a_refused_or_unreadable_command_leaves_the_stream_live(client, duel):
    stream = await client.follow(duel)
    for command, code in (({"type": "cheat"}, "against_the_rules"), ({"type": "x" * 70_000}, "too_large")):
        with pytest.raises(StarturnError, match=code):
            await stream.send(command)
    assert (await stream.send(ROLL))["seq"] == 4
    assert (await stream.look()).states == ["live"]


async def test_a_refusal_for_good_closes_the_stream_and_says_why(client, ada, duel):
    with pytest.raises(StarturnError, match="not_found"):
        await client.follow("nothing")
    stream = await client.follow(duel)
    await ada.delete(f"/me/tokens/{(await ada.get('/me'))['token']['id']}")
    told = await seen(stream, lambda told: told.error)
    assert (told.error, told.states) == ("unauthorized", ["live", "closed"])
    with pytest.raises(StarturnError, match="unauthorized"):
        await stream.send(ROLL)


async def test_a_stream_moves_on_when_its_node_stops(client, line, installation, api, duel):
    async with node(installation) as other:
        line.target = other.address
        stream = await client.follow(duel)
        line.target = api.address
    assert (await stream.send(ROLL))["seq"] == 4


async def test_the_account_stream_keeps_both_lists(client, ada, bo):
    stream = await client.follow_account()
    taken, withdrawn = [await bo.match(people=[bo], invite=[ada.player]) for _ in range(2)]
    await seen(stream, lambda told: len(told.invitations) == 2)
    await bo.delete(f"{withdrawn}/invitations/{ada.player}")
    await ada.post(f"{taken}/seats")
    told = await seen(stream, lambda told: told.items and not told.invitations)
    assert told.matches == (await ada.get("/me/matches"))["items"]
    assert [(turn["match"], turn["prompt"]) for turn in told.items] == [(told.matches[0]["id"], 3)]
    await ada.post(f"{taken}/resign")
    await seen(stream, lambda told: not told.matches)


async def test_each_message_is_told_once_across_a_reconnect_and_the_end(client, line, api, bo, duel):
    path, cy = f"/matches/{duel}", await api.sign_up("Cy")
    await say(bo, path, "Before")
    stream = await client.follow_chat(duel)
    await say(bo, path, "Live")
    await seen(stream, lambda told: len(told.items) == 2)
    line.down = True
    line.cut()
    await say(cy, path, "Aside")
    await say(bo, path, "Missed")
    line.down = False
    await seen(stream, lambda told: len(told.items) == 3)
    await bo.post(f"{path}/resign")
    await seen(stream, lambda told: len(told.items) == 4)
    await bo.delete("/me")
    told = await seen(stream, lambda told: len(told.messages) == 1)
    assert [each["text"] for each in told.items] == ["Before", "Live", "Missed", "Aside"]
    assert told.messages == told.items[-1:]
