"""Whole matches, guarded by the real notary."""

import asyncio

import pytest

from starturn_domain.lab.installed import installed_games
from tests.support.client import id_of
from tests.support.nodes import operator
from tests.support.notaries import notary


@pytest.fixture
async def notaries(api, other, tmp_path):
    """One at each node. Nodes on SQLite share no bus, so there both use the first."""
    far = other if api.services.config.redis_url else api
    async with notary(api, tmp_path / "near") as near, notary(far, tmp_path / "far") as distant:
        yield [near.player, distant.player]


async def test_bots_play_every_game_on_a_clock(config, api, ada, notaries, long):
    creator = ada.retrying()

    def has_played_enough(match):
        return match["status"] == "finished" or (not long and match["guard"]["draws"] > 6)

    async def play(game):
        seats, settings = max(2, game.seats.min), {"notaries": notaries, "clock": {"decision_seconds": 600}}
        path = await creator.match(game.id, seats, bots=["standard"] * seats, **settings)
        if (await creator.until(path, has_played_enough))["status"] == "running":
            await api.services.aborts.abort(id_of(path))
        return (await creator.get(path))["guard"]

    for guard in await asyncio.gather(*map(play, installed_games().values())):
        assert guard["draws"] > 1
        assert guard["unguarded"] == 0
    verified = await operator(config, "store", "verify")
    assert verified.exit_code == 0, verified.output


async def test_people_answer_space_bases_simultaneous_prompts_at_two_nodes(api, other, ada, bo, cy, notaries):
    """Each seat answers at once, so commands meet open draws. None is refused, and each patch applies."""
    clock, most_awaited = {"bank_seconds": 600, "increment_seconds": 5}, 0
    path = await ada.retrying().match(
        "space-base", 3, people=[each.retrying() for each in (ada, bo, cy)], notaries=notaries, clock=clock
    )

    def is_enough(match):
        return match["guard"]["draws"] > 8

    async def play(player):
        nonlocal most_awaited
        async with player.stream(path) as stream:
            while not is_enough(
                match := await stream.until(
                    lambda match: match["seat"] in match["awaiting"] or is_enough(match)
                )
            ):
                prompt, most_awaited = match["prompt"], max(most_awaited, len(match["awaiting"]))
                command = prompt["options"][prompt["default"]]["command"]
                while (answer := await stream.command(command, str(prompt["id"]), prompt=prompt["id"]))[
                    "type"
                ] != "ack":
                    assert answer["problem"]["status"] == 503, answer
                assert answer["seq"] <= stream.document["seq"]

    await asyncio.gather(play(ada), play(bo.through(other)), play(cy.through(other)))
    assert most_awaited == 3
    assert (await ada.get(path))["guard"]["unguarded"] == 0
