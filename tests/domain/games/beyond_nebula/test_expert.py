from random import Random

import pytest

from starturn_domain import lab
from starturn_domain.games.beyond_nebula import commands as c
from starturn_domain.games.beyond_nebula.resources import Extractor, Resource
from starturn_domain.games.beyond_nebula.techs import Building, Tech
from starturn_domain.match.edition import built_in_edition
from tests.domain.games.beyond_nebula.bot_play import answer, matches, play_turn
from tests.domain.games.beyond_nebula.positions import (
    AWAY_GREEN,
    GAME,
    HOME_RED,
    OURS,
    ROOT,
    SECOND,
    THEIR_SECOND,
    THEIRS,
    FirstVersion,
    duel,
    planet,
    player,
    position,
    progress,
    ship,
)
from tests.domain.games.beyond_nebula.skirmish import Skirmish

LABORATORY = (Building.LABORATORY,)
MINES = dict.fromkeys(Resource, Extractor.SPECIALIZED)
EDITIONS = [GAME, FirstVersion(), Skirmish()]


def after_turn(game, bot="expert"):
    play_turn(game, bot)
    return game


def test_it_destroys_the_guard_by_suicide_and_captures_with_a_second_ship():
    def guarded_root():
        us = player(Tech.JUMPGATE, Tech.SUICIDE, crystal=12, buildings=LABORATORY)
        return position(ship(OURS, "north-H5"), ship(SECOND, "north-H5"), ship(THEIRS, "north-A1", 6), us=us)

    assert after_turn(guarded_root()).result.winners == (0,)
    assert not after_turn(guarded_root(), "standard").result


@pytest.mark.parametrize(("techs", "penalty"), [({}, Resource.GAS), ({Tech.BALANCE: 1}, None)])
def test_it_pays_for_a_winning_jump_by_exchange_or_better_by_balance(techs, penalty):
    us = player(gas=12, crystal=4, buildings=LABORATORY, cooling={Tech.JUMPGATE: 3} | techs)
    game = after_turn(position(ship(OURS, "north-H5"), us=us))
    assert game.result.winners == (0,)
    assert game.us.penalty is penalty


def test_it_also_stops_an_empty_ship_that_could_take_the_crew_over():
    def raiders():
        us = player(Tech.ELECTROMAGNETIC_PULSE, crystal=8, buildings=LABORATORY)
        ships = ship(THEIRS, "H5", 6), ship(THEIR_SECOND, "H5", 0)
        return position(*ships, us=us, them=player(Tech.JUMPGATE))

    assert [each.pulsed for each in after_turn(raiders()).ships.values()] == [True, True]
    assert [each.pulsed for each in after_turn(raiders(), "standard").ships.values()] == [True, False]


def test_it_launches_a_guard_and_gives_it_a_crew():
    us = player(gas=4, buildings=(Building.HANGAR,), extractors=MINES)
    game = progress(ship(THEIRS, "H5", 3), planet(ROOT, regiments=6), us=us, them=player(Tech.JUMPGATE))
    guard = after_turn(game).ships[OURS]
    assert (guard.at, guard.regiments) == ("south-A1", 6)


def test_it_colonizes_twice_in_a_turn_to_win():
    colonies = planet(HOME_RED, "H14"), planet(AWAY_GREEN, "north-H14")
    game = position(ship(OURS, "H11", 5), ship(SECOND, "north-H11", 5), *colonies)
    assert after_turn(game).result.winners == (0,)


@pytest.mark.parametrize(("ours", "theirs", "chosen"), [(1, 6, c.UseSuicide(OURS)), (6, 1, c.Pass())])
def test_it_uses_suicide_only_in_a_fight_that_it_would_lose(ours, theirs, chosen):
    game = duel(ours=ours, theirs=theirs, us=player(Tech.SUICIDE))
    game.attack()
    assert answer(game, "expert") == chosen


def test_it_charges_the_pulse_that_stops_its_ships():
    them = player(Tech.ELECTROMAGNETIC_PULSE, Tech.PATHFINDER)
    game = position(ship(OURS, "H11", pulsed=True), us=player(Tech.ELECTRIC_CHARGE), them=them)
    assert answer(game, "expert") == c.UseElectricCharge(Tech.ELECTROMAGNETIC_PULSE)


def test_it_exchanges_to_keep_to_its_opening():
    us = player(metal=30, gas=11, crystal=9, extractors=MINES)
    game = after_turn(progress(us=us, round_number=3))
    assert (game.us.under_construction, game.us.penalty) == ((Building.ACADEMY,), Resource.METAL)


def test_it_beats_the_standard_bot_that_starts():
    (steps,) = matches(["standard", "expert"], 1, starter="south")
    assert steps[-1].after.state.result.winners == (1,)


def play_on(game, seed, random_rounds, **options):
    """Random moves lead to positions that the expert would not choose. `play` refuses an illegal move."""
    options |= {"draw_offers": False, "round_limit": random_rounds + 4}
    sim, rng = lab.start(game, seed=seed, options=options), Random(seed)
    while not sim.result:
        sim = sim.play(sim.bot_move("expert" if sim.state.round > random_rounds else "random", rng))
    return sim


@pytest.mark.parametrize("game", EDITIONS, ids=lambda game: type(game).__name__)
def test_it_takes_over_from_random_play(game):
    rounds = 3 if isinstance(game, Skirmish) else 14
    assert play_on(game, 0, rounds, transfers_per_turn=10).state.round > rounds


@pytest.mark.long
@pytest.mark.parametrize("game", EDITIONS, ids=lambda game: type(game).__name__)
def test_experts_finish_by_the_rulebook(game):
    played = matches(["expert"] * 2, 3, built_in_edition(game), round_limit=60)
    assert all(steps[-1].after.state.result.winners for steps in played)


@pytest.mark.long
def test_it_beats_the_standard_bot_with_one_jumpgate_a_turn():
    played = matches(["expert", "standard"], 6, quick_start=True, one_jumpgate_per_turn=True)
    assert sum(steps[-1].after.state.result.winners == (0,) for steps in played) >= 4
