"""Any node takes any command."""

import asyncio
from contextlib import AsyncExitStack

from starturn_service.core.topics import TopicKind
from starturn_service.duties import sweeper
from starturn_service.matches import change_check
from tests.support.client import gist, id_of
from tests.support.nodes import node
from tests.support.waiting import eventually

KINDS = TopicKind.ENTRIES, TopicKind.PRESENCE


async def test_a_stale_node_neither_forks_nor_wrongly_refuses(ada, bo, duel, other):
    far_ada, far_bo = ada.through(other), bo.through(other)
    await far_ada.send(duel, "roll")
    assert gist(await ada.refusal(f"{duel}/commands", {"command": {"type": "roll"}})) == (
        422,
        "not_your_turn",
    )
    await far_bo.send(duel, "roll")
    assert (await ada.send(duel, "roll", prompt=5))["seq"] == 6
    assert (await far_bo.get(duel))["seq"] == 6
    assert await far_ada.entries(duel) == await ada.entries(duel)


async def test_a_retry_at_another_node_gets_the_first_answer(ada, duel, other):
    await ada.through(other).get(duel)
    answers = await asyncio.gather(
        *(each.retrying().send(duel, "roll", key="k") for each in (ada, ada.through(other)) * 2)
    )
    assert answers == [answers[0]] * 4
    assert (await ada.get(duel))["seq"] == 4


async def test_one_of_many_gets_the_last_seat_and_the_match_starts_once(api, ada, other):
    path = await ada.match(people=[ada])
    rivals = [await each.retrying().sign_up() for each in (api, other) * 4]
    responses = await asyncio.gather(*(rival.call("POST", f"/v1{path}/seats") for rival in rivals))
    assert sorted(response.status_code for response in responses) == [201] + [409] * 7
    types = [event["type"] for entry in await api.entries(path) for event in entry["events"]]
    assert types == ["match_created", "seat_taken", "seat_taken", "match_started"]


async def test_a_spectator_at_one_node_follows_a_match_played_at_another(ada, other):
    path = await ada.match(options={"rounds": 150}, bots=["random"])
    async with other.stream(path, after=0) as stream:
        await ada.post(f"{path}/seats", {"bot": "random"})
        assert await stream.finished() == await ada.get(f"{path}?as=public")
    assert len(stream.entries) == 303


async def test_redis_alone_carries_moves_between_nodes(external, monkeypatch):
    monkeypatch.setattr(sweeper, "SWEEP_SECONDS", 3600)
    async with node(external) as near, node(external) as far:
        ada, bo = await near.sign_up(), await far.sign_up()
        path = await ada.match(people=[ada, bo])
        async with ada.stream(path) as hers, bo.stream(path) as his:
            for number, (mover, watcher) in enumerate([(hers, his), (his, hers)] * 3):
                seq = (await mover.command("roll", f"k{number}"))["seq"]
                await watcher.until(lambda document, seq=seq: document["seq"] == seq)
            assert (hers.document, his.document) == (await ada.get(path), await bo.get(path))


async def test_a_node_that_had_a_match_to_itself_publishes_again_for_a_newcomer(external, monkeypatch):
    monkeypatch.setattr(sweeper, "SWEEP_SECONDS", 3600)
    async with node(external) as near, node(external) as far:
        ada, bo = await near.sign_up(), await near.sign_up()
        path = await ada.match(people=[ada, bo])
        async with ada.stream(path) as hers:
            await eventually(lambda: all(near.services.topics.is_alone(kind, id_of(path)) for kind in KINDS))
            async with far.stream(path) as stream:
                await hers.command("roll")
                assert (await stream.next())["seq"] == 4
                await stream.until_present([0], 1)


async def test_a_match_is_projected_only_from_its_first_anonymous_read(api, ada, bo, duel):
    unread, read_models = await ada.match(people=[ada, bo]), api.services.read_models

    async def is_at(seq):
        return (stored := await read_models.document(id_of(duel))) and stored.seq == seq

    await api.get(duel)
    await eventually(lambda: is_at(3))
    for path in (unread, duel):
        await ada.send(path, "roll")
    await eventually(lambda: is_at(4))
    assert await read_models.document(id_of(unread)) is None


async def test_spectators_get_an_ending_whose_publish_and_projection_were_lost(api, ada, bo, other):
    path = await ada.match(people=[ada, bo], options={"rounds": 1})
    async with other.stream(path) as stream:
        await ada.send(path, "roll")
        await other.until(path, lambda document: document["seq"] == 4)
        api.services.referee._after_commit = lambda *committed: None
        await bo.send(path, "roll")
        assert await other.finished(path) == await stream.finished()


async def test_the_sweep_reaches_every_watched_match_a_page_at_a_time(api, ada, bo, other, monkeypatch):
    monkeypatch.setattr(change_check, "CHECKED_AT_ONCE", 2)
    paths = [await ada.match(people=[ada, bo]) for _ in range(5)]
    api.services.referee._after_commit = lambda *committed: None
    async with AsyncExitStack() as stack:
        streams = [await stack.enter_async_context(other.stream(path)) for path in paths]
        for path in paths:
            await ada.send(path, "roll")
        for stream in streams:
            assert (await stream.until(lambda document: document["seq"] == 4))["awaiting"] == [1]
