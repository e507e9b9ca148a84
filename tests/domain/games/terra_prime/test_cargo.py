from collections import Counter

import pytest

from starturn_domain.games.terra_prime import commands as c
from starturn_domain.games.terra_prime import events as e
from tests.domain.games.terra_prime.positions import (
    BLUE,
    GREEN,
    HOLD,
    RED,
    SHUTTLE,
    colony,
    cubes,
    player,
    position,
)
from tests.support.rules import rule


def at_a_colony(owner=1, stocked=True, **holdings):
    return position(player("B3 north", **holdings), colonies={"B3 north": colony(owner, "blue", stocked)})


def shuttler(cargo, holds=1):
    return player("B3 south", cargo=cargo, modules=[SHUTTLE, *[HOLD] * holds], techs=["cargo_1", "cargo_2a"])


@rule("TP-23", "TP-25")
@pytest.mark.parametrize(("owner", "points"), [(0, [0, 0]), (1, [0, 1])])
def test_anyone_collects_and_an_owner_gains_from_opponents(owner, points):
    game = at_a_colony(owner).do(c.Collect())
    assert (game.ship.cargo, game.view.turn.actions_left) == ((BLUE,), 5)
    assert [each.leadership for each in game.view.players] == points
    assert game.rule_against(c.Collect()) == "TP-23"


@rule("TP-23")
def test_a_cube_is_collected_only_in_its_own_sector():
    assert at_a_colony().move("A4 south").rule_against(c.Collect()) == "TP-23"


@rule("TP-24")
def test_a_hold_carries_two_cubes_and_discarding_is_free():
    assert at_a_colony(cargo="GGR", modules=[HOLD]).do(c.Collect()).ship.cargo == cubes("GGBR")
    assert at_a_colony(cargo="GGRR", modules=[HOLD]).rule_against(c.Collect()) == "TP-24"
    game = at_a_colony(cargo="GR")
    assert game.rule_against(c.Collect()) == game.rule_against(c.Discard(BLUE)) == "TP-24"
    game.do(c.Discard(GREEN))
    assert (game.view.turn.actions_left, game.view.supply[GREEN]) == (6, 13)
    assert game.do(c.Collect()).ship.cargo == cubes("BR")


@rule("TP-26", "TP-91")
def test_each_delivered_cube_earns_its_tracks_price_which_stays_put():
    game = position(player(cargo="GRRR", modules=[HOLD]), earth={GREEN: 4, RED: 1})
    assert len(game.options(c.Deliver)) == 7
    game.do(c.Deliver(cubes("GRR")))
    assert (game.me.credits, game.ship.cargo, game.view.turn.actions_left) == (2 + 1 + 6 + 6, (RED,), 5)
    assert (game.view.cargo_ship.cubes, game.view.prices[RED]) == (cubes("GRR"), 6)


def test_cubes_may_be_named_in_any_order():
    game = position(player(cargo="GR")).do(c.Deliver((RED, GREEN)), listed=False)
    assert game.last(e.CubesDelivered).cubes == (GREEN, RED)


@rule("TP-26")
def test_a_delivery_needs_the_outpost_the_cubes_and_room():
    assert position(player("A3 north", cargo="G")).rule_against(c.Deliver(cubes("G"))) == "TP-26"
    game = position(player(cargo="GR"), aboard="YYYYY")
    assert [game.rule_against(c.Deliver(cubes(each))) for each in ("", "B", "GR")] == ["TP-26"] * 3
    assert position(player(cargo="G")).rule_against(c.Deliver(cubes("GG"))) == "TP-26"
    assert not position(player(cargo="G"), aboard="YYYY").do(c.Deliver(cubes("G"))).view.cargo_ship.away


@rule("TP-27", "TP-91", "TP-92")
def test_a_full_cargo_ship_stocks_earth_and_is_back_for_the_next_player():
    game = position(player(cargo="GR"), player(cargo="Y"), aboard="GBBYY").do(c.Deliver(cubes("G")))
    assert (list(game.view.earth.values()), game.view.cargo_ship.cubes) == ([5, 5, 5, 3, 3], ())
    assert (game.me.credits, game.view.prices[GREEN]) == (2 + 2, 1)
    assert game.rule_against(c.Deliver(cubes("R"))) == "TP-27"
    assert game.pass_turns().do(c.Deliver(cubes("Y"))).view.players[1].credits == 2 + 2


@rule("TP-93")
def test_cubes_that_overflow_a_track_return_to_the_supply():
    game = position(player(cargo="G"), aboard="GGGGB").do(c.Deliver(cubes("G")))
    assert game.last(e.CargoShipDeparted) == e.CargoShipDeparted(cubes("GGGB"), cubes("GG"))
    assert (game.view.earth[GREEN], game.view.supply[GREEN]) == (6, 12 + 2)


@rule("TP-45")
def test_the_shuttle_delivers_from_anywhere_once():
    game = position(shuttler("GYR")).do(c.SendShuttle(cubes("YR")))
    assert (game.me.credits, game.view.cargo_ship.cubes) == (2 + 3 + 5, cubes("YR"))
    assert (game.ship.modules, game.view.stock[SHUTTLE], game.view.turn.actions_left) == ((HOLD,), 5, 5)
    assert game.rule_against(c.SendShuttle(cubes("G"))) == "TP-45"


@rule("TP-34", "TP-74")
def test_a_shuttle_costs_one_space_and_takes_any_one_to_three_cubes():
    game = position(shuttler("GBYUR", holds=2))
    assert game.me.abilities.capacity == 5
    assert Counter(len(each.cubes) for each in game.options(c.SendShuttle)) == {1: 5, 2: 10, 3: 10}
    assert game.rule_against(c.SendShuttle(cubes("GBYU"))) == "TP-34"
    assert game.rule_against(c.SendShuttle(())) == game.rule_against(c.SendShuttle(cubes("GG"))) == "TP-74"


@rule("TP-46")
def test_the_shuttles_overflow_reaches_earth_and_is_paid_in_full():
    game = position(shuttler("RRR"), aboard="GGBBY").do(c.SendShuttle(cubes("RRR")))
    assert (game.me.credits, list(game.view.earth.values())) == (2 + 15, [5, 5, 4, 3, 6])
    assert (game.view.cargo_ship.cubes, game.view.cargo_ship.away) == ((), True)


@rule("TP-92")
def test_an_absent_cargo_ship_refuses_the_shuttle():
    game = position(player(cargo="GR", modules=[HOLD, SHUTTLE]), aboard="GGBBY").do(c.Deliver(cubes("G")))
    assert game.rule_against(c.SendShuttle(cubes("R"))) == "TP-92"
