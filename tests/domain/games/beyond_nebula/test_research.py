import pytest

from starturn_domain.games.beyond_nebula import commands as c
from starturn_domain.games.beyond_nebula.resources import Resources
from starturn_domain.games.beyond_nebula.techs import Building, Tech
from tests.domain.games.beyond_nebula.positions import (
    HOME_RED,
    OURS,
    planet,
    player,
    position,
    progress,
    ship,
)
from tests.support.rules import rule

ALL = tuple(Building)
IN_RULEBOOK_ORDER = [
    (Building.ACADEMY, "yellow", (6, 4, 5), 2, "electric_charge electromagnetic_pulse suicide"),
    (Building.ACADEMY, "yellow", (9, 7, 8), 3, "hack radioactive_ray repair"),
    (Building.HANGAR, "red", (4, 6, 5), 2, "battle_speed improved_cargo reveal_spy"),
    (Building.HANGAR, "red", (7, 9, 8), 3, "energy_shield invisibility_field supernova_cannon"),
    (Building.LABORATORY, "green", (4, 5, 6), 2, "balance mothership pathfinder"),
    (Building.LABORATORY, "green", (7, 8, 9), 3, "clone free_exchange jumpgate"),
]


def rich(*ready, buildings=ALL, **traits):
    return player(*ready, metal=35, gas=35, crystal=35, buildings=buildings, **traits)


@rule("BN-21", "BN-22")
@pytest.mark.parametrize(("building", "colour", "price", "turns", "techs"), IN_RULEBOOK_ORDER)
def test_each_tech_has_its_building_price_and_time(building, colour, price, turns, techs):
    for tech in map(Tech, techs.split()):
        others = tuple(each for each in Building if each is not building)
        assert progress(us=rich(buildings=others)).refuses(c.Research(tech)) == "BN-21"
        assert progress(us=player(buildings=ALL)).refuses(c.Research(tech)) == "BN-21"
        game = progress(us=rich(buildings=(building,)))
        game.do(c.Research(tech))
        assert game.us.reserves + Resources(*price) == Resources(35, 35, 35)
        for _ in range(turns):
            assert tech not in game.us.techs
            assert game.refuses(c.Research(tech)) == "BN-22"
            game.next_turn()
        assert (game.us.techs[tech].colour, game.us.techs[tech].cooldown, game.us.research) == (colour, 0, ())
        assert game.refuses(c.Research(tech)) == "BN-22"


@rule("BN-8")
def test_maintenance_lowers_only_the_active_players_counters():
    busy = player(
        Tech.HACK, cooling={Tech.REPAIR: 1, Tech.CLONE: 3}, researching={Tech.SUICIDE: 1, Tech.JUMPGATE: 3}
    )
    game = position(us=busy, them=busy)
    untouched = game.us
    game.end_turn()
    assert {tech: each.cooldown for tech, each in game.them.techs.items()} == {
        "hack": 0,
        "repair": 0,
        "clone": 2,
        "suicide": 0,
    }
    assert [each.turns for each in game.them.research] == [2]
    assert game.us == untouched


@rule("BN-22")
def test_each_use_starts_the_cooldown():
    assert (
        position(ship(OURS, "H11"), us=player(researching={Tech.BATTLE_SPEED: 1})).refuses(c.UseBattleSpeed())
        == "BN-22"
    )
    game = position(ship(OURS, "H11", durability=1), us=player(Tech.BATTLE_SPEED, Tech.REPAIR))
    game.do(c.UseRepair(OURS))
    assert game.us.techs[Tech.REPAIR].cooldown == 3
    for _ in range(2):
        game.do(c.UseBattleSpeed())
        for _ in range(2):
            assert game.refuses(c.UseBattleSpeed()) == "BN-22"
            game.next_conflict()


@rule("BN-20", "BN-63", "BN-64")
def test_the_laboratory_buys_any_cooldown_down_to_an_immediate_use():
    cooling = {Tech.BATTLE_SPEED: 2}
    hurry = c.LowerCooldown(Tech.BATTLE_SPEED)
    assert position(us=rich(buildings=ALL[:2], cooling=cooling)).refuses(hurry) == "BN-20"
    game = progress(ship(OURS, "H11"), us=player(Tech.HACK, crystal=11, buildings=ALL[2:], cooling=cooling))
    assert game.refuses(c.LowerCooldown(Tech.HACK)) == game.refuses(c.LowerCooldown(Tech.CLONE)) == "BN-20"
    game.do(hurry)
    game.do(c.BeginConflict())
    game.do(hurry)
    game.do(c.UseBattleSpeed())
    assert (game.us.reserves.crystal, game.refuses(hurry)) == (3, "BN-20")


@rule("BN-64")
def test_neither_the_laboratory_nor_specialty_shortens_research():
    game = progress(us=rich())
    game.do(c.Research(Tech.SUICIDE))
    assert (game.us.specialties, game.us.research[0].turns) == (("yellow",), 2)
    assert game.refuses(c.LowerCooldown(Tech.SUICIDE)) == "BN-64"


@rule("BN-23")
@pytest.mark.parametrize(
    ("buildings", "controller", "cooldown"), [(ALL, 0, 1), (ALL, 1, 2), (ALL, None, 2), (ALL[::2], 0, 2)]
)
def test_specialty_needs_the_building_and_a_planet_of_its_colour(buildings, controller, cooldown):
    red = planet(HOME_RED, controller=controller, regiments=4 if controller is None else 5)
    game = position(ship(OURS, "H11"), red, us=player(Tech.BATTLE_SPEED, buildings=buildings))
    game.do(c.UseBattleSpeed())
    assert game.us.techs[Tech.BATTLE_SPEED].cooldown == cooldown


@rule("BN-64")
def test_a_specialty_gained_later_leaves_a_running_cooldown_alone():
    game = position(ship(OURS, "H11", 5), planet(HOME_RED, "H11"), us=rich(Tech.BATTLE_SPEED))
    game.do(c.UseBattleSpeed())
    game.do(c.Land(OURS, 5))
    assert (game.us.specialties, game.us.techs[Tech.BATTLE_SPEED].cooldown) == (("yellow", "red"), 2)


@rule("BN-65")
def test_any_number_of_techs_may_be_under_way():
    others = list(Tech)[1:]
    game = progress(us=rich(cooling=dict.fromkeys(others[:8], 2), researching=dict.fromkeys(others[8:], 2)))
    game.do(c.Research(Tech.ELECTRIC_CHARGE))
    assert len(game.us.research) + len(game.us.techs) == 18
