from random import Random

import pytest
from msgspec.structs import replace

from starturn_domain import lab
from starturn_domain.games.space_base import commands as c
from starturn_domain.kernel import Simulation
from starturn_domain.kernel.simulation import Origin
from starturn_domain.kernel.values import as_json
from tests.domain.games.space_base.matches import played, wild_content
from tests.domain.games.space_base.positions import (
    APART,
    CARDS,
    CONTENT,
    DOOM,
    GAME,
    MODULE,
    SUM,
    buying,
    holding,
    new_game,
    player,
    position,
    ship,
    upgrade,
)

CHAPTERS = pytest.mark.parametrize("chapter", GAME.chapters(CONTENT), ids=lambda chapter: chapter.title)
NORMAL_ENDINGS = ("victory_points", "win_ability")


def simulation(game):
    setup = game.setup
    document = lab.start(GAME, setup.seats).typed_document()
    document = replace(document, options=as_json(setup.options), rules_version=setup.rules_version)
    return Simulation(Origin(GAME, setup.content, document, b""), setup, game.state, {}, 0)


def answer(game, bot="expert", seat=0):
    return simulation(game).bot_move(bot, Random(0), seat)


def test_it_takes_the_credits_that_reach_a_colony_in_the_last_round():
    me = player({3: "vp 1", 7: "credits 3"}, credits=39)
    game = position(me, player(vp=40), colonies=[CARDS["Colony 12"]], last_round=True)
    game.roll(3, 4)
    assert (answer(game), answer(game, "standard")) == (c.Allocate(SUM), c.Allocate(APART))


def test_it_spends_two_charges_when_the_first_alone_gains_nothing():
    me, charged = holding("green 3: modify die", cubes=2, station={1: "vp 1", 3: "vp 9"})
    game = position(me, player(vp=40), last_round=True)
    game.roll(1, 1)
    assert answer(game, "standard") == c.Allocate(APART)
    while 0 in game.prompts:
        game.do(answer(game))
    assert (game.me.vp, game.me.charges.get(charged, 0)) == (10, 0)


def test_it_buys_the_ship_whose_arrow_leads_to_a_rich_sector():
    arrow, plain = ship("arrow right", sector=7, cost=4), ship("credits 4", sector=7, cost=4)
    game = buying(player({8: "vp 9"}, credits=4), shipyard=[plain, arrow])
    assert (answer(game), answer(game, "standard")) == (c.BuyCard(arrow.id, 7), c.BuyCard(plain.id, 7))


def test_it_buys_cubes_with_the_credits_that_the_card_would_take_anyway():
    wanted = ship("vp 3", "vp 2", cost=9)
    game = buying(player(credits=15, forecasts=(5,)), mode=MODULE, shipyard=[wanted])
    while game.state.active == 0:
        game.do(answer(game))
    assert (game.me.sector(1).station, game.me.forecasts) == (wanted.id, (2, 4, 5))


def test_it_sets_a_die_to_its_forecast():
    me, charged = holding("blue 1: set die", forecasts=(4,), upgrades=[upgrade("vp 9")])
    game = position(me, mode=MODULE)
    assert answer(game) == c.SetDie(4, charged)


def test_it_rerolls_dice_that_pay_an_opponent_more():
    me, charged = holding("blue 1: reroll", station={2: "vp 1"})
    game = position(me, player(deployed={2: "vp 9"}))
    game.roll(1, 1)
    assert (answer(game), answer(game, "standard")) == (c.Reroll(charged, (0,)), c.KeepDice())


def test_it_wins_when_it_can():
    me, charged = holding("green 1: win")
    assert answer(position(me)) == c.UseAbility(charged)


def test_it_cures_while_another_seat_is_still_allocating():
    hidden = ship("vp 3", "vp 3", sector=4, level=3)
    game = position(player(forecasts=(2,), overrun={9: hidden}), mode=DOOM)
    game.roll(2, 2)
    while 0 in game.prompts:
        game.do(answer(game))
    assert (game.prompts, game.state.work[0].curing) == ({1: "allocate"}, 9)


@CHAPTERS
def test_it_plays_the_opening_of_each_chapter(chapter):
    steps = played(["expert", "expert"], 1, chapter.content, **chapter.options, round_limit=3)
    assert steps[-1].after.state.result.reason == "round_limit"


@pytest.mark.parametrize(("version", "mode"), [(1, MODULE), (2, DOOM)])
def test_it_plays_listed_moves_on_a_pack_that_it_has_never_seen(version, mode, long):
    for seed in range(6 if long else 1):
        game = new_game(2, seed, wild_content(seed), version=version, mode=mode, light_speed=seed % 2 == 1)
        sim, chance = simulation(game), Random(seed)
        while sim.result is None and sim.seq < (200 if long else 20):
            move = sim.bot_move("expert", chance)
            assert move in sim.moves()
            sim = sim.play(move)


def test_the_same_chance_gives_the_same_play():
    start = lab.start(GAME, options={"mode": "shroom_doom", "light_speed": True})
    one, other = (start.playout(Random(1), "expert", limit=30) for _ in range(2))
    assert one.state == other.state
    assert one.state.round > 1


@pytest.mark.long
@CHAPTERS
def test_experts_finish_each_chapter(chapter):
    steps = played(["expert"] * 3, 2, chapter.content, **chapter.options)
    assert steps[-1].after.state.result.reason in NORMAL_ENDINGS


@pytest.mark.long
@pytest.mark.parametrize("mode", ["base", "shroom_doom", "terra_proxima"])
def test_one_expert_wins_well_over_its_share_against_standard_bots(mode):
    seeds = range(20)
    matches = [played(["expert", *["standard"] * 3], seed, mode=mode) for seed in seeds]
    assert sum(steps[-1].after.state.result.winners == (0,) for steps in matches) >= 0.375 * len(seeds)
