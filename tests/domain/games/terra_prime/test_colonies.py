import pytest

from starturn_domain.games.terra_prime import commands as c
from starturn_domain.games.terra_prime.content import Site
from tests.domain.games.terra_prime.positions import (
    BLANK,
    BROWN,
    CELL,
    GREEN,
    HOLD,
    colony,
    player,
    position,
)
from tests.support.rules import rule


def colonized(site, at="B3 north", **tiles):
    return position(player(at), **tiles).do(c.Colonize(Site(site)))


@rule("TP-18", "TP-19")
def test_the_chosen_planet_fixes_the_colonys_cube_and_module():
    game = position(player("B3 north"), up={"B3": "G.....", "A3": "..B...", "A4": "....2."})
    assert game.options(c.Colonize) == [c.Colonize(Site(site)) for site in ("blue", "green", "field")]
    assert game.rule_against(c.Colonize(Site.RED)) == "TP-18"
    game.do(c.Colonize(Site.GREEN))
    (made,) = game.view.colonies.values()
    assert (made.owner, made.produces, made.sells, made.stocked) == (0, GREEN, HOLD, False)
    assert (game.ship.markers, game.me.reserve, game.view.turn.actions_left) == (0, 11, 5)


@rule("TP-18")
def test_colonizing_needs_a_marker_aboard_a_site_and_an_unoccupied_sector():
    planets, green = {"B3": "G.....", "A3": "..B..."}, c.Colonize(Site.GREEN)
    assert position(player("B3 north", markers=0), up=planets).rule_against(green) == "TP-18"
    assert position(player("A4 south"), up=planets).rule_against(green) == "TP-18"
    assert position(player("B3 north"), up=planets).rule_against(c.Colonize(Site.FIELD)) == "TP-18"
    taken = position(player("B3 north"), up=planets, colonies={"B3 north": colony(1, "blue")})
    assert taken.rule_against(green) == "TP-18"


@rule("TP-16", "TP-20")
@pytest.mark.parametrize(
    ("at", "up", "points"),
    [
        ("B3 north", {"B3": "G....."}, 2 + 3),
        ("B3 south", {"B3": "...G.."}, 2 + 6),
        ("B3 north", {"B3": "G.....", "A3": "..G...", "A4": "....Y."}, 6 + 3),
        ("B3 north", {"B3": "G.....", "A3": "..3..."}, 2 + 3),
    ],
)
def test_a_colony_scores_two_for_each_planet_and_one_for_each_step_home(at, up, points):
    assert colonized("green", at, up=up).me.leadership == points


@rule("TP-78")
def test_the_distance_ignores_face_down_tiles_and_hazards():
    game = colonized(
        "green", "B3 south", up={"B3": "3..G.."}, down=dict.fromkeys(["A3", "A4", "B2", "B4"], BLANK)
    )
    assert game.me.leadership == 2 + 6


@rule("TP-21")
def test_a_mine_scores_only_if_its_sector_has_a_planet():
    assert colonized("field", up={"B3": "2....."}).me.leadership == 0
    assert colonized("field", up={"B3": "2.....", "A3": "..B..."}).me.leadership == 2 + 3


@rule("TP-77")
def test_a_mine_makes_brown_cubes_and_rewards_its_owner_but_sells_nothing():
    game = position(player("B3 north"), player("B3 north"), up={"B3": "1.....", "A3": "..B..."})
    game.do(c.Colonize(Site.FIELD)).pass_turns(3)
    assert game.rule_against(c.Install(CELL)) == "TP-77"
    game.do(c.Collect())
    assert (game.view.players[1].ship.cargo, game.me.leadership) == ((BROWN,), 5 + 1)


@rule("TP-22", "TP-35", "TP-76")
@pytest.mark.parametrize(
    ("techs", "aboard", "reserve", "after"),
    [
        ([], 0, 11, (1, 10)),
        (["cargo_1", "cargo_2a"], 0, 11, (1, 10)),
        (["cargo_1", "cargo_2b"], 1, 11, (3, 9)),
        (["cargo_1", "cargo_2b"], 0, 2, (2, 0)),
    ],
)
def test_a_refill_tops_the_ship_up_from_the_players_supply(techs, aboard, reserve, after):
    game = position(player(markers=aboard, techs=techs, reserve=reserve)).do(c.Refill())
    assert (game.ship.markers, game.me.reserve, game.view.turn.actions_left) == (*after, 5)


@rule("TP-22", "TP-76")
def test_a_refill_needs_the_outpost_room_and_a_marker():
    assert position(player("A3 north", markers=0)).rule_against(c.Refill()) == "TP-76"
    assert position(player(markers=0, reserve=0)).rule_against(c.Refill()) == "TP-76"
    assert position(player(markers=1)).rule_against(c.Refill()) == "TP-22"
