from random import Random

import pytest
from msgspec.structs import replace

from starturn_domain import lab
from starturn_domain.games.terra_prime import commands as c
from starturn_domain.games.terra_prime.content import Site
from starturn_domain.games.terra_prime.equipment import Tech
from starturn_domain.games.terra_prime.expert.chart import chart_of
from starturn_domain.games.terra_prime.expert.kits import kit_of
from starturn_domain.games.terra_prime.pack import first_pack
from starturn_domain.games.terra_prime.state import Turn
from tests.domain.games.terra_prime import test_bot
from tests.domain.games.terra_prime.positions import (
    CELL,
    GAME,
    GREEN,
    HIT,
    HOLD,
    SECTOR,
    SHUTTLE,
    STANDARD,
    WEAPON,
    colony,
    cubes,
    player,
    position,
)
from tests.domain.games.terra_prime.test_bot import EARLY, LAST_TURN
from tests.domain.games.terra_prime.test_pack import RING

EXPERT = GAME.bots["expert"]
ANY_DOCUMENT = lab.start(GAME, 2).typed_document()
PACKS = {"standard": STANDARD, "first": first_pack().content, "ring": RING}


def start(seats, seed=0, pack="standard", version=2, **options):
    class Variant(type(GAME)):
        rules_version = version

        def pack(self):
            return replace(GAME.pack(), content=PACKS[pack])

    return lab.start(Variant(), seats, seed=seed, options=options)


def expert(game):
    seen = test_bot.document(game)
    document = replace(ANY_DOCUMENT, seat=seen.seat, view=seen.view, prompt=seen.prompt)
    return EXPERT(document, game.setup.board.content, None)


standard = test_bot.choice


def after_the_turn(game, bot):
    while game.state.active == 0 and not game.result:
        game.do(bot(game))
    return game


def test_it_puts_off_the_marker_that_would_end_a_game_that_it_is_losing():
    def game(rivals_points):
        me, rival = player("B3 north", reserve=2, leadership=30), player(leadership=rivals_points)
        return position(me, rival, up={"B3": "G....."}, down=EARLY, actions=1)

    assert expert(game(10)) == standard(game(60)) == c.Colonize(Site.GREEN)
    assert expert(game(60)) != c.Colonize(Site.GREEN)


def test_after_many_idle_rounds_it_ends_even_a_game_that_it_is_losing():
    me, rival = player("B3 north", reserve=2, leadership=30), player(leadership=60)
    game = position(me, rival, up={"B3": "G....."}, idle_rounds=100)
    game.state = replace(game.state, round=20)
    while not game.state.ending and game.state.round < 30:
        game.do(expert(game) if game.state.active == 0 else c.Pass())
    assert game.state.ending.seat == 0


def test_in_its_last_turn_it_sees_that_there_is_time_to_colonize_and_then_sell():
    def score(bot):
        game = position(player("A3 north-east", cargo="RR"), up={"B3": "G....."}, ending=LAST_TURN)
        return after_the_turn(game, bot).me.score

    assert (score(expert), score(standard)) == (17, 12)


def test_in_its_last_turn_it_empties_its_hold_and_goes_back_for_another_cube():
    def score(bot):
        me, shops = player("A3 north", cargo="RR", markers=0), {"A3 north": colony(0, "red", stocked=True)}
        return after_the_turn(position(me, colonies=shops, ending=LAST_TURN), bot).me.score

    assert (score(expert), score(standard)) == (17, 12)


def test_it_turns_a_planet_to_its_own_sector_and_colonizes_it():
    game = position(player("A3 north-east"), down=EARLY | {"B3": "..G..2"}).explore("B3 north")
    assert expert(game) == c.PlaceTile(4)
    assert expert(game.do(c.PlaceTile(4))) == c.Colonize(Site.GREEN)


def test_it_buys_tech_early_and_sells_the_same_cubes_at_the_end():
    me = player(cargo="BB", modules=[CELL])
    assert Tech.FUEL_1 in after_the_turn(position(me, down=EARLY, actions=1), expert).ship.techs
    assert expert(position(me, ending=LAST_TURN)) == c.Deliver(cubes("BB"))


def test_it_swaps_a_cheap_cube_for_a_dear_one():
    me, shops = player("A3 north", cargo="GY", markers=0), {"A3 north": colony(0, "red", stocked=True)}
    game = position(me, colonies=shops, ending=LAST_TURN, actions=3)
    assert expert(game) == c.Discard(GREEN)
    assert expert(game.do(c.Discard(GREEN))) == c.Collect()


def test_it_sends_a_shuttle_from_afar():
    me = player("B3 south", modules=[HOLD, SHUTTLE], techs=["cargo_1", "cargo_2a"], cargo="RRR")
    assert expert(position(me, ending=LAST_TURN)) == c.SendShuttle(cubes("RRR"))


def test_it_fights_if_it_is_armed_and_otherwise_offers_cubes():
    def answer(me):
        return expert(position(me, up={"C3": "......a1"}).do(c.Pass()))

    assert answer(player("B3 south", modules=[WEAPON] * 2, cargo="RR")) == c.Fight("C3")
    assert isinstance(answer(player("B3 south", cargo="GG", leadership=20)), c.Negotiate)


def test_with_nothing_left_to_do_it_flies_clear_of_aliens():
    me = player("B3 south", markers=0, reserve=0, leadership=20)
    up = {"B3": "......a1", "C3": "......a1", "C4": "......a1"}
    assert isinstance(expert(position(me, up=up, ending=LAST_TURN)), c.Move)


def test_it_gives_up_a_weapon_before_a_fuel_cell():
    game = position(player("A4 south", modules=[WEAPON, CELL]), up={"B3": "1....."}, down=EARLY)
    assert expert(game.move("B3 north", dice=[HIT])) == c.LoseModule(WEAPON)


def test_it_discards_its_cheapest_cube_when_it_loses_a_hold():
    game = position(player("A4 south", modules=[HOLD], cargo="GRR"), up={"B3": "1....."})
    assert expert(game.move("B3 north", dice=[HIT])) == c.Discard(GREEN)


def test_the_last_cube_of_the_supply_goes_to_its_nearest_colony():
    game = position(player("B3 south"), colonies=dict.fromkeys(["A3 north", "C3 north"], colony(0, "green")))
    waiting = SECTOR["A3 north"], SECTOR["C3 north"]
    game.state = replace(game.state, supply=game.state.supply | {GREEN: 1}, turn=Turn(2, unsupplied=waiting))
    assert expert(game) == c.Produce(SECTOR["C3 north"])


def test_its_move_depends_on_neither_its_caches_nor_the_order_of_the_views_maps():
    sim = start(4).playout(Random(0), "standard", limit=250)
    for _ in range(15):
        document, move = sim.typed_document(sim.to_move), sim.bot_move("expert", Random(0))
        public = document.view.public
        maps = {
            name: dict(reversed(getattr(public, name).items())) for name in ("tiles", "sectors", "colonies")
        }
        reordered = replace(document, view=replace(document.view, public=replace(public, **maps)))
        kit_of.cache_clear()
        chart_of.cache_clear()
        assert EXPERT(reordered, STANDARD, Random(1)) == move
        sim = sim.play(move)


@pytest.mark.parametrize(
    ("seats", "pack", "version"), [(2, "standard", 2), (5, "standard", 1), (3, "first", 1), (4, "ring", 2)]
)
def test_it_picks_a_listed_move_in_positions_that_other_bots_made(seats, pack, version, long):
    sim, rng, asked = start(seats, 1, pack, version, idle_rounds=5), Random(1), 0
    while not sim.result:
        if long or rng.random() < (0.03 if sim.asks[sim.to_move].kind == "action" else 0.3):
            assert sim.bot_move("expert", rng) in sim.moves()
            asked += 1
        sim = sim.play(sim.bot_move("random" if rng.random() < 0.1 else "standard", rng))
    assert asked


def test_experts_soon_found_colonies_and_buy_fuel_cells():
    players = start(2).playout(Random(0), "expert", limit=70).state.players
    assert all(each.leadership and CELL in each.ship.modules for each in players)


@pytest.mark.long
@pytest.mark.parametrize(("pack", "version"), [("standard", 2), ("standard", 1), ("first", 1)])
@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_a_table_of_experts_ends_by_the_rulebook(seats, pack, version):
    end = start(seats, 0, pack, version).playout(Random(0), "expert", limit=3000)
    assert end.result.reason in ("markers", "yellow_tiles")


@pytest.mark.long
def test_one_expert_beats_three_standard_bots():
    wins = 0
    for seed in range(12):
        sim, rng, seat = start(4, seed), Random(seed), seed % 4
        while not sim.result:
            sim = sim.play(sim.bot_move("expert" if sim.to_move == seat else "standard", rng))
        wins += sim.result.winners == (seat,)
    assert wins >= 8
