import json
import random
import re
from statistics import mean

import pytest
from mcp import Client, StdioServerParameters, stdio_client

from starturn_domain.lab.installed import installed_games
from tests.clients.guides import blocks
from tests.clients.mcp.agents import Agent, match_of, options_of, prompt_of
from tests.support.nodes import STARTURN

SHORT = {
    "beyond-nebula": {"round_limit": 2},
    "space-base": {"round_limit": 2},
    "terra-prime": {"idle_rounds": 1},
    "terra-proxima": {"round_limit": 2},
}


@pytest.mark.parametrize("game", installed_games())
async def test_an_agent_finishes_a_short_match(connect, api, game):
    chance = random.Random(1)
    async with connect() as agent:
        assert f"\n{game}: " in "\n" + await agent.call("list_games")
        assert "# A first strategy" in await agent.call("read_rules", game=game)
        first = await agent.call("start_match", game=game, bots=["random"], options=SHORT[game])
        last = await agent.finish(first, lambda options: chance.choice([1, chance.choice(list(options))]))
    match = await api.get(f"/matches/{match_of(first)}")
    assert match["status"] == "finished"
    assert not match["result"]["forfeited"]
    assert f"Seat 0: rank {match['result']['ranks'][0]}, score {match['result']['scores'][0]}" in last
    assert ("You won" in last) == (0 in match["result"]["winners"])


@pytest.mark.long
@pytest.mark.parametrize("game", installed_games().values(), ids=lambda game: game.id)
async def test_an_agent_finishes_a_full_match_and_reads_less_than_the_json(connect, ada, game):
    """It plays the `standard` bot's moves. With `-s`, this prints the sizes in docs/mcp.md."""
    seats = game.seats.min
    path = await ada.match(game.id, seats, people=[ada], bots=["standard"] * (seats - 1), coached=True)
    match = path.removeprefix("/matches/")
    documents, answers, wholes = [], [], []
    async with connect(token=ada.token) as agent, connect(token=ada.token) as onlooker:
        text = await agent.call("wait_for_turn", match=match)
        while "\nMATCH OVER" not in text:
            documents.append(len(json.dumps(await ada.get(path), separators=(",", ":"))))
            answers.append(len(text))
            wholes.append(len(await onlooker.call("see_position", match=match)))
            advice = await ada.get(f"{path}/suggestion")
            if advice["index"] is None:
                choice = {"form": advice["option"]["command"]}
            else:
                choice = {"option": advice["index"] + 1}
                shown = options_of(text).get(choice["option"])
                assert shown.startswith(advice["option"]["label"]) if shown else " more: call see_" in text
            text = await agent.call("play", **prompt_of(text), **choice)
    assert (await ada.get(path))["result"]["reason"] not in game.house_endings
    assert mean(answers) < mean(documents)
    figures = len(answers), mean(documents), mean(answers), max(answers), mean(wholes)
    print(f"\n| {game.title} |", " | ".join(f"{each:,.0f}" for each in figures), "|")


async def test_the_documented_configuration_plays_a_match_over_stdio(address, tmp_path):
    (pasted,) = [text for language, text in blocks("mcp.md") if language == "json"]
    arguments = json.loads(pasted.replace("http://127.0.0.1:8000", f"{address}/v1/"))
    command = StdioServerParameters(
        command=STARTURN,
        args=arguments["mcpServers"]["starturn"]["args"],
        env={"HOME": str(tmp_path), "STARTURN_NAME": "Hal", "no_proxy": "127.0.0.1"},
    )
    stray = []

    async def note(message):
        if isinstance(message, Exception):
            stray.append(message)

    with (tmp_path / "stderr").open("w") as log:
        async with Client(stdio_client(command, errlog=log), message_handler=note) as client:
            agent = Agent(client)
            assert "MATCH OVER" in client.instructions
            assert 'You are the player "Hal"' in await agent.call("find_matches")
            await agent.error("see_position", match="a" * 20)
            first = await agent.call("start_match", game="space-base", options={"round_limit": 1})
            assert "Reason: round_limit" in await agent.finish(first, min)
    saved, _ = sorted(tmp_path.rglob("starturn/tokens/*"))
    (token,) = saved.read_text().split()
    assert re.fullmatch(r"st_\S+", token)
    assert token not in "".join(agent.heard)
    assert (
        tmp_path / "stderr"
    ).read_text() == f"Serving MCP on standard input and output, for http://{address}\n"
    assert stray == []
