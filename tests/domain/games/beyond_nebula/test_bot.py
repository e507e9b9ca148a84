import pytest

from starturn_domain.games.beyond_nebula import commands as c
from starturn_domain.games.beyond_nebula.resources import Extractor, Resource
from starturn_domain.games.beyond_nebula.techs import Building, Tech
from starturn_domain.match.edition import built_in_edition
from tests.domain.games.beyond_nebula.bot_play import STANDARD, answer, matches, play_turn
from tests.domain.games.beyond_nebula.positions import (
    AWAY_GREEN,
    AWAY_YELLOW,
    HOME_GREEN,
    HOME_RED,
    OURS,
    ROOT,
    THEIR_ROOT,
    THEIRS,
    FirstVersion,
    duel,
    move,
    planet,
    player,
    position,
    progress,
    ship,
)
from tests.domain.games.beyond_nebula.skirmish import Skirmish

MINES = dict.fromkeys(Resource, Extractor.SPECIALIZED)


def test_standard_bots_reach_a_rulebook_victory(long):
    played = matches(STANDARD, 300 if long else 10)
    assert {steps[-1].after.state.result.reason for steps in played} <= {"conquest", "elimination"}


@pytest.mark.parametrize("seat", [0, 1])
def test_standard_beats_random(seat, long):
    count = 100 if long else 10
    played = matches(["standard", "random"][:: -1 if seat else 1], count)
    assert sum(steps[-1].after.state.result.winners == (seat,) for steps in played) >= 0.9 * count


def test_standard_bots_finish_on_another_pack():
    played = matches(STANDARD, 5, built_in_edition(Skirmish()))
    assert all(steps[-1].after.state.result.winners for steps in played)


def test_it_leaves_the_lanes_for_a_planet_off_them():
    game = position(
        ship(OURS, "H12", 6),
        planet(HOME_GREEN, "I15"),
        planet(AWAY_YELLOW, None, 1, 5),
        planet(THEIR_ROOT, controller=0),
        us=player(Tech.PATHFINDER),
    )
    play_turn(game)
    assert game.planets[HOME_GREEN].controller == 0


def test_it_buys_down_a_cooldown_to_jump_for_the_win():
    us = player(crystal=8, buildings=(Building.LABORATORY,), cooling={Tech.JUMPGATE: 2})
    game = position(ship(OURS, "north-H5"), us=us)
    play_turn(game)
    assert game.result.winners == (0,)


@pytest.mark.parametrize(("limited", "crystal"), [(False, 0), (True, 12)])
def test_it_pays_for_a_second_jump_only_if_the_match_allows_one(limited, crystal):
    us = player(Tech.JUMPGATE, crystal=12, buildings=(Building.LABORATORY,))
    game = position(ship(OURS, "north-A15"), us=us, one_jumpgate_per_turn=limited)
    play_turn(game)
    assert (game.us.reserves.crystal, game.result is None) == (crystal, limited)


def test_it_shoots_a_raider_before_the_capture():
    pieces = ship(OURS, "H11", durability=1), ship(THEIRS, "C13"), planet(THEIR_ROOT, "H12")
    game = position(*pieces, them=player(Tech.RADIOACTIVE_RAY))
    game.move("H12")
    assert answer(game) == c.UseRadioactiveRay(OURS)


def test_standard_bots_finish_under_rules_version_1():
    played = matches(STANDARD, 3, built_in_edition(FirstVersion()))
    assert [steps[-1].after.context.setup.reactions for steps in played] == [False] * 3
    assert all(steps[-1].after.state.result.winners for steps in played)


@pytest.mark.parametrize(("ours", "attacks"), [(6, True), (2, False)])
def test_it_attacks_only_at_fair_odds(ours, attacks):
    game = position(ship(OURS, "H11", ours), ship(THEIRS, "H13", 4), planet(THEIR_ROOT, "H13"))
    assert (answer(game) == move("H12")) == attacks


def test_it_puts_a_guard_on_a_threatened_root():
    game = progress(ship(THEIRS, "H11", 3), us=player(gas=4, buildings=(Building.HANGAR,), extractors=MINES))
    assert answer(game) == c.ProduceShip(ROOT)


@pytest.mark.parametrize(("foe", "guards"), [("H16", True), ("north-A9", False)])
def test_it_puts_a_guard_on_a_colony_that_a_raider_is_near(foe, guards):
    us = player(gas=4, buildings=(Building.HANGAR,), extractors=MINES)
    game = progress(ship(OURS, "A1"), ship(THEIRS, foe, 3), planet(HOME_GREEN, "H11", 0, 5), us=us)
    assert (answer(game) == c.ProduceShip(HOME_GREEN)) == guards


def test_a_guard_stays_on_a_threatened_colony():
    pieces = ship(OURS, "H11", 3), planet(HOME_GREEN, "H11", 0, 5), planet(THEIR_ROOT, "north-A9")
    assert isinstance(answer(position(*pieces, ship(THEIRS, "north-B17", 6))), c.Move)
    assert answer(position(*pieces, ship(THEIRS, "G16", 6))) == c.EndTurn()


def test_a_guard_leaves_its_post_to_win():
    game = position(
        ship(OURS, "H11", 2), ship(THEIRS, "north-A9", 6), planet(ROOT, "H11"), planet(THEIR_ROOT, "H14")
    )
    play_turn(game)
    assert game.result.winners == (0,)


def test_it_launches_no_empty_ship_next_to_a_strong_one():
    us = player(gas=4, buildings=(Building.HANGAR,), extractors=MINES)
    assert answer(progress(ship(THEIRS, "B1", 6), us=us)) == c.EndTurn()


def test_it_answers_a_hangar_with_a_hangar():
    us = player(metal=14, gas=14, crystal=14, extractors=MINES)
    game = progress(us=us, them=player(under_construction=(Building.HANGAR,)))
    assert answer(game) == c.Construct(Building.HANGAR)


def test_it_exchanges_for_the_crew_of_its_roots_guard():
    us = player(gas=12, buildings=tuple(Building), extractors=MINES)
    game = progress(us=us, them=player(buildings=(Building.HANGAR,)))
    assert answer(game) == c.Exchange(Resource.GAS, Resource.METAL, 12)


@pytest.mark.parametrize(("theirs", "attacks"), [(3, True), (6, False)])
def test_it_turns_aside_for_a_favourable_fight(theirs, attacks):
    game = position(ship(OURS, "H11", 6), ship(THEIRS, "G15", theirs))
    assert (answer(game) == move("H12", "H13", "H14")) == attacks


def test_a_half_filled_ship_leaves_port_for_a_free_capture():
    game = position(ship(OURS, "H11", 1), planet(ROOT, "H11"), planet(AWAY_GREEN, "H14", 1, 5))
    play_turn(game)
    assert game.planets[AWAY_GREEN].controller == 0


def test_it_gives_up_one_of_three_home_planets():
    game = position(ship(OURS, "H11"), planet(HOME_RED, None, 0, 5), planet(HOME_GREEN, "H13", 0, 5))
    play_turn(game)
    assert game.planets[HOME_GREEN].standing == "neutral"


@pytest.mark.parametrize(
    ("techs", "theirs", "expected"),
    [
        ([Tech.REVEAL_SPY], 3, c.UseRevealSpy()),
        ([Tech.INVISIBILITY_FIELD], 2, c.UseInvisibilityField()),
        ([Tech.SUICIDE], 1, c.UseSuicide(THEIRS)),
        ([Tech.SUICIDE, Tech.INVISIBILITY_FIELD], 3, c.Pass()),
    ],
)
def test_it_defends_itself_by_the_odds(techs, theirs, expected):
    game = duel(theirs=theirs, them=player(*techs))
    game.attack()
    assert answer(game) == expected


@pytest.mark.parametrize(("holder", "expected"), [(1, c.DeclineDraw()), (0, c.AcceptDraw())])
def test_it_takes_a_draw_only_when_its_root_is_lost(holder, expected):
    game = position(planet(THEIR_ROOT, controller=holder), planet(AWAY_GREEN, None, 1, 5))
    game.do(c.OfferDraw())
    assert answer(game) == expected
