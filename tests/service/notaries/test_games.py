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
