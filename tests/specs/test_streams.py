import asyncio
import json
import random

import pytest

from starturn_domain.lab.installed import installed_games
from starturn_service.specs.schemas import pascal
from tests.specs.contract import REST, STREAMS, check_frames, messages_of, named
from tests.support.moderation import act, appointed, say
from tests.support.tournaments import tournament

GAMES = installed_games()
MOVES = 40


def frames_of(*streams):
    return [json.loads(each) for stream in streams for each in stream.raw]


@pytest.mark.parametrize("game", GAMES)
async def test_a_matchs_frames_and_documents_fit_the_files(api, game):
    """A player moves at random for a while and resigns. With more than two seats the bots play on."""
    ada, seats = await api.sign_up(), GAMES[game].seats.min
    path = await ada.match(game, seats)
    async with ada.stream(path) as player, api.stream(path) as spectator:
        watching = asyncio.create_task(spectator.finished())
        await ada.post(f"{path}/seats")
        for _ in range(seats - 1):
            await ada.post(f"{path}/seats", {"bot": "standard"})
        assert (await player.command("no_such_move"))["type"] == "refusal"
        await player.send({"type": "ping"})
        await player.next("pong")
        message = await say(ada, path, "Good luck!")
        await player.next("message")
        await _play(player, game)
        await ada.call("POST", f"/v1{path}/resign")
        await asyncio.gather(player.finished(), watching)
    async with api.stream(path, after=0, **{"as": "all"}) as auditor:
        await act(await appointed(api, await api.sign_up()), f"/messages/{message['id']}", "delete")
        await auditor.next("message_removed")
        frames = frames_of(player, spectator, auditor)
    assert check_frames("match", "send", frames) == set(messages_of("match", "send"))
    events = named(f"{pascal(game)}Event"), named("MatchEvent")
    for entry in await api.entries(path, "&as=all"):
        assert all(any(REST.fits(union, event) for union in events) for event in entry["events"])
    await ada.get(f"{path}?as=all")


async def _play(player, game):
    chance = random.Random(game)
    for move in range(MOVES):
        document = await player.until(lambda document: document["prompt"] or document["result"])
        if document["result"]:
            return
        STREAMS.check(named("Match"), document)
        prompt = document["prompt"]
        for option in prompt["options"]:
            STREAMS.check(named(f"{pascal(game)}Command"), option["command"])
        command = chance.choice(prompt["options"])["command"]
        frame = {"type": "command", "key": str(move), "command": command, "prompt": prompt["id"]}
        check_frames("match", "receive", [frame])
        await player.send(frame)
        await player.next("ack", "refusal")


async def test_the_account_streams_frames_fit_the_file(api):
    ada, bo = await api.sign_up("Ada"), await api.sign_up("Bo")
    await ada.match("beyond-nebula", people=[ada])
    await bo.match("beyond-nebula", invite=[ada.player])
    async with ada.account() as stream:
        path = await bo.match("beyond-nebula", invite=[ada.player])
        await stream.next("invitation")
        await bo.post(f"{path}/abort")
        await stream.next("gone")
        await ada.match("beyond-nebula", people=[ada], bots=["random"], clock={"decision_seconds": 600})
        await stream.next("turn")
        await stream.send({"type": "ping"})
        await stream.next("pong")
        await stream.send({"type": "hello"})
        await stream.next("refusal")
    assert check_frames("account", "send", frames_of(stream)) == set(messages_of("account", "send"))


@pytest.mark.parametrize(("channel", "opening"), [("match", "snapshot"), ("account", "account")])
async def test_the_first_example_hello_opens_its_stream(api, channel, opening):
    ada = await api.sign_up()
    hello = messages_of(channel, "receive")["hello"]["examples"][0]["payload"]
    async with api.socket(await ada.match("beyond-nebula") if channel == "match" else "/me") as stream:
        await stream.send(hello | {"token": ada.token})
        assert (await stream.next())["type"] == opening


async def test_a_tournaments_frames_fit_the_file(api):
    ada = await api.sign_up()
    path = await tournament(ada, "knockout", game="beyond-nebula", people=[ada], bots=1)
    async with api.socket(path) as stream:
        await stream.send(messages_of("tournament", "receive")["hello"]["examples"][0]["payload"])
        await stream.next("tournament")
        await ada.post(f"{path}/start")
        await stream.next("tournament")
        for sent, answer in (("ping", "pong"), ("hello", "refusal")):
            await stream.send({"type": sent})
            await stream.next(answer)
    assert check_frames("tournament", "send", frames_of(stream)) == set(messages_of("tournament", "send"))
