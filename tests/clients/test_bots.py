import asyncio
from types import MappingProxyType

import pytest

from starturn_client import StarturnError
from starturn_domain.kernel import Ask, ConditionalOrder
from tests.clients.libraries import javascript, python, seen
from tests.support.nodes import node
from tests.support.tally import Roll, Tally
from tests.support.waiting import eventually


class Lingering(Tally):
    """A seat that has rolled keeps an optional prompt."""

    def asks(self, state):
        return dict.fromkeys(state.done, Ask("linger", optional=True)) | super().asks(state)


class Eager(Tally):
    conditional_orders = MappingProxyType(
        {"first": ConditionalOrder("Roll in round 1", lambda at, _: Roll() if at.state.round == 1 else None)}
    )


def roll(prompt, document):
    return prompt["options"][1]


def id_of(path):
    return path.removeprefix("/matches/")


async def passive(player, path):
    await player.post(f"{path}/orders", {"decline": ["roll"]})


async def test_a_choice_is_an_option_a_command_or_none_for_the_default(client, ada, bo, duel):
    await passive(bo, f"/matches/{duel}")
    choices = [roll, lambda *_: {"type": "roll"}, lambda *_: None]
    last = await client.play(duel, lambda *given: choices.pop(0)(*given))
    moves = [
        entry for entry in (await ada.entries(f"/matches/{duel}"))[3:] if entry["actor"].get("seat") == 0
    ]
    assert [move["events"][0]["pips"] > 0 for move in moves] == [True, True, False]
    assert last["result"]["winners"] == [0]


@pytest.mark.parametrize("optional", [False, True])
async def test_optional_prompts_are_offered_only_if_asked_for(library, embedded, optional):
    async with node(embedded, {"tally": Lingering()}) as api:
        ada, bo, kinds = await api.sign_up(), await api.sign_up(), []
        path = await ada.match(people=[ada, bo], options={"rounds": 1})

        def choose(prompt, document):
            kinds.append(prompt["kind"])

        async with library(f"http://{api.address}", ada.token) as client:
            playing = asyncio.ensure_future(client.play(id_of(path), choose, optional=optional))
            await ada.until(path, lambda document: document["seq"] == 4 and len(kinds) == 1 + optional)
            await bo.send(path, "roll")
            assert (await playing)["seq"] == 5
    assert kinds == ["roll", "linger"][: 1 + optional]


async def test_a_prompt_that_an_order_declines_is_left_to_the_order(client, ada, bo, duel):
    asked = []
    await passive(ada, f"/matches/{duel}")
    playing = asyncio.ensure_future(client.play(duel, lambda *given: asked.append(given)))
    for round_ in (1, 2, 3):
        await bo.until(
            f"/matches/{duel}", lambda document, r=round_: document["view"]["public"]["round"] == r
        )
        await bo.send(f"/matches/{duel}", "roll")
    assert ((await playing)["status"], asked) == ("finished", [])


@pytest.mark.parametrize("lifted", [False, True])
async def test_a_prompt_is_left_to_a_conditional_order_unless_that_is_lifted(
    library, embedded, monkeypatch, lifted
):
    if lifted:
        # The server never gets round to the order, so that it can be lifted while the prompt is open.
        monkeypatch.setattr(
            "starturn_domain.match.duties.answer_by_order",
            lambda _, state, seat: "roll" in state.orders[seat],
        )
    async with node(embedded, {"tally": Eager()}) as api:
        ada, bo, rounds = await api.sign_up(), await api.sign_up(), []
        path = await ada.match(people=[ada], options={"rounds": 2})
        await ada.post(f"{path}/orders", {"decline": ["first"]})

        def choose(prompt, document):
            rounds.append(document["view"]["public"]["round"])

        url = f"http://{api.address}"
        async with library(url, ada.token) as client, python(url) as spectator:
            watching = await spectator.follow(id_of(path))
            playing = asyncio.ensure_future(client.play(id_of(path), choose))
            await seen(watching, lambda told: told.presence and 0 in told.presence["present"])
            await bo.post(f"{path}/seats")
            await passive(bo, path)
            if lifted:
                await ada.until(path, lambda document: document["awaiting"] == [0])
                assert ((await ada.get(path))["prompt"]["order"], rounds) == ("first", [])
                await ada.post(f"{path}/orders", {"decline": []})
            assert (await playing)["status"] == "finished"
    assert rounds == ([1, 2] if lifted else [2])


async def test_a_bot_takes_its_seat_back_from_a_stand_in(api, ada, bo, monkeypatch):
    monkeypatch.setattr("starturn_domain.match.clocks.TIME_OUTS_TO_STAND_IN", 1)
    path = await ada.match(people=[ada, bo], clock={"decision_seconds": 1}, bot_pace_ms=60_000)
    await ada.until(path, lambda document: all(seat["bot"] for seat in document["seats"]))
    url = f"http://{api.address}"
    async with python(url, ada.token) as one, javascript(url, bo.token) as other:
        await asyncio.gather(one.play(id_of(path), roll), other.play(id_of(path), roll))
    alone = [entry["events"] for entry in await ada.entries(path) if len(entry["events"]) == 1]
    assert {event["seat"] for (event,) in alone if event["type"] == "seat_reclaimed"} == {0, 1}


async def test_a_bot_that_is_overtaken_while_it_thinks_chooses_again(client, ada, bo, duel):
    path, prompts = f"/matches/{duel}", []
    await passive(bo, path)

    async def choose(prompt, document):
        prompts.append(prompt["id"])
        if len(prompts) == 1:
            await ada.send(path, "pass")
        return roll(prompt, document)

    assert (await client.play(duel, choose))["status"] == "finished"
    assert len(set(prompts)) == len(prompts) == 3


async def test_play_waits_out_a_pause(client, ada, bo, duel):
    path = f"/matches/{duel}"
    await passive(bo, path)
    for player in (ada, bo):
        await player.post(f"{path}/pause")
    playing = asyncio.create_task(client.play(duel, roll))
    async with bo.stream(path) as stream:
        await stream.until_present([0, 1], 0)
    await bo.post(f"{path}/resume")
    assert (await playing)["status"] == "finished"
    events = [event for entry in await bo.entries(path) for event in entry["events"]]
    assert [event["seat"] for event in events if event["type"] == "match_resumed"] == [1]


async def test_play_raises_the_authors_mistakes_and_stops_at_a_resignation(client, ada, bo):
    with pytest.raises(StarturnError, match="not_seated"):
        await client.play(id_of(await bo.match()), roll)
    path = await ada.match(seats=3, people=[ada, bo], bots=["random"], bot_pace_ms=60_000)
    with pytest.raises(StarturnError, match="TL-1"):
        await client.play(id_of(path), lambda *_: {"type": "cheat"})

    async def resign(*_):
        await ada.post(f"{path}/resign")

    last = await client.play(id_of(path), resign)
    assert (last["status"], last["resigned"]) == ("running", [0])


async def test_play_all_plays_every_match_and_answers_every_invitation(client, line, ada, bo):
    ended, errors = [], []

    def choose(prompt, document):
        return {"type": "cheat"} if document["tag"] == "faulty" else roll(prompt, document)

    async def invited(**settings):
        return await bo.match(bots=["random"], invite=[ada.player], **settings)

    wanted = [await ada.match(people=[ada], bots=["random"]), await invited()]
    faulty = await ada.match(people=[ada, bo], tag="faulty")
    playing = asyncio.ensure_future(
        client.play_all(
            choose,
            accept=lambda invitation: invitation["tag"] != "unwanted",
            on_end=lambda document: ended.append(document["id"]),
            on_error=lambda error, match: errors.append((error.code, match)),
        )
    )
    await eventually(lambda: len(ended) == 2)
    line.cut()
    wanted.append(await invited(visibility="private"))
    await bo.until(await invited(tag="unwanted"), lambda document: not document["invited"])
    await eventually(lambda: len(ended) == 3 and errors)
    assert sorted(ended) == sorted(map(id_of, wanted))
    assert set(errors) == {("against_the_rules", id_of(faulty))}
    await ada.delete(f"/me/tokens/{(await ada.get('/me'))['token']['id']}")
    with pytest.raises(StarturnError, match="unauthorized"):
        await playing


async def test_stopping_play_all_closes_its_sockets(client, bo, duel):
    async with python(f"http://{bo.address}", bo.token) as other:
        watching = await other.follow(duel)
        playing = asyncio.ensure_future(client.play_all(roll))
        await seen(watching, lambda told: told.presence and 0 in told.presence["present"])
        await client.stop()
        await playing
        await seen(watching, lambda told: 0 not in told.presence["present"])
