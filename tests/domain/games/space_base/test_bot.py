from random import Random
from types import SimpleNamespace

import pytest

from starturn_domain.games.space_base import commands as c
from starturn_domain.games.space_base.bot import standard_bot
from tests.domain.games.space_base.matches import played, wild_content
from tests.domain.games.space_base.positions import APART, CARDS, SUM, buying, holding, player, position, ship

MODES = pytest.mark.parametrize("mode", ["base", "shroom_doom", "terra_proxima"])


def answer(game, seat=0):
    prompt = SimpleNamespace(kind=game.prompts[seat], options=game.menu(seat).options)
    document = SimpleNamespace(prompt=prompt, seat=seat, view=SimpleNamespace(public=game.view))
    return standard_bot(document, game.setup.content, Random(0))


@MODES
@pytest.mark.parametrize("light_speed", [False, True])
def test_standard_bots_reach_the_normal_ending(mode, light_speed, long):
    for seed in range(24 if long else 2):
        steps = played(["standard"] * (2 + seed % 6), seed, mode=mode, light_speed=light_speed)
        assert steps[-1].after.state.result.reason in ("victory_points", "win_ability")


@MODES
def test_one_standard_bot_beats_random_ones(mode, long):
    seeds = range(50 if long else 5)
    results = [
        played(["standard", "random", "random"], seed, mode=mode)[-1].after.state.result for seed in seeds
    ]
    assert sum(result.winners == (0,) for result in results) >= 0.8 * len(seeds)


def test_it_plays_a_pack_that_it_has_never_seen(long):
    for seed in range(20 if long else 2):
        steps = played(
            ["standard"] * 3, seed, wild_content(seed), mode=("terra_proxima", "shroom_doom")[seed % 2]
        )
        assert steps[-1].after.state.result.reason == "victory_points"


@pytest.mark.parametrize(("total", "take"), [("credits 3", SUM), ("credits 1", APART), ("arrow right", SUM)])
def test_it_takes_the_better_sectors_and_counts_arrows(total, take):
    game = position(player({3: "credits 1", 4: "credits 1", 7: total, 8: "vp 3"}))
    game.roll(3, 4)
    assert answer(game) == c.Allocate(take)


@pytest.mark.parametrize(("next_door", "spends"), [("vp 5", True), ("vp 1", False)])
def test_it_spends_a_shift_only_for_a_gain(next_door, spends):
    me, charged = holding("green 1: shift 1", station={7: "vp 1", 8: next_door})
    game = position(me)
    game.roll(3, 4)
    assert answer(game) == (c.ShiftSum(charged, 1) if spends else c.Allocate(SUM))


def test_it_builds_early_and_buys_a_colony_at_the_end():
    engine, settlement = ship("vp 3", "vp 2", cost=9), CARDS["Colony 1"]
    for vp, wanted in ((0, engine), (38, settlement)):
        game = buying(player(credits=9, vp=vp), shipyard=[engine], colonies=[settlement])
        assert answer(game) == c.BuyCard(wanted.id, 1)


def test_it_wins_when_it_can():
    me, charged = holding("green 1: win")
    assert answer(position(me)) == c.UseAbility(charged)
