import pytest

from starturn_domain.games.space_base import commands as c
from tests.domain.games.space_base.positions import (
    APART,
    DOOM,
    MODULE,
    OTHER_RIGHT_DIE,
    RIGHT_DIE,
    SUM,
    buying,
    holding,
    player,
    position,
    ship,
    upgrade,
)
from tests.support.rules import rule


def forecasting(*numbers, **console):
    """In Shroom Doom with nothing to cure, so that sector 13 pays 3 credits."""
    return position(player(forecasts=numbers, **console), mode=DOOM)


def succeeds(numbers, dice):
    game = forecasting(*numbers)
    game.roll(*dice)
    game.take(SUM)
    return game.prompts.get(0) == "forecast"


@rule("SB-78")
def test_example_7_both_dice_must_show_cubed_numbers():
    rolls = [(one, other) for one in range(1, 7) for other in range(one, 7)]
    assert [dice for dice in rolls if succeeds((1, 3, 4), dice)] == [
        (1, 1),
        (1, 3),
        (1, 4),
        (3, 3),
        (3, 4),
        (4, 4),
    ]
    assert [dice for dice in rolls if succeeds((5,), dice)] == [(5, 5)]


@rule("SB-78")
def test_an_opponents_roll_and_ones_own_bonus_roll_forecast_but_not_anothers_bonus_roll():
    game = position(
        player({4: "bonus roll"}, forecasts=(5,)), player(forecasts=(2,)), player(forecasts=(5,)), mode=DOOM
    )
    game.roll(2, 2)
    game.take(SUM, dice=[5, 5])
    game.everyone_takes()
    assert game.prompts == {0: "forecast", 1: "forecast"}


@rule("SB-79")
def test_example_6_a_modified_die_forecasts_and_forces_separate_dice():
    me, charged = holding("green 1: modify die", forecasts=(5,))
    game = position(me, mode=DOOM)
    game.roll(4, 5)
    game.do(c.ModifyDie(charged, 0, 1))
    assert (game.prompts[0], game.me.roll.take) == ("forecast", APART)


@rule("SB-80", "SB-85")
def test_example_9_accepting_returns_the_chosen_cube_to_the_rightmost_empty_slot():
    game = forecasting(4, 6, station={10: "vp 1"}, cubes_for_sale=(True, False, True))
    game.turn(6, 4)
    assert game.options() == [c.AcceptForecast(4), c.AcceptForecast(6), c.Skip()]
    assert game.rule_against(c.AcceptForecast(5)) == "SB-80"
    game.do(c.AcceptForecast(6))
    assert (game.me.forecasts, game.me.cubes_for_sale) == ((4,), (True, True, True))
    assert (game.me.credits, game.me.vp) == (3, 1)


@rule("SB-80")
def test_declining_keeps_the_cubes_and_of_two_empty_slots_the_right_one_fills():
    for answer, credits, for_sale in (
        (c.Skip(), 0, (False, False, True)),
        (c.AcceptForecast(1), 3, (False, True, True)),
    ):
        game = forecasting(1, 4, 6)
        game.turn(6, 4)
        game.do(answer)
        assert (game.me.credits, game.me.cubes_for_sale) == (credits, for_sale)


@rule("SB-81")
@pytest.mark.parametrize("number", [5, 2])
def test_the_last_cube_stays_or_changes_number(number):
    game = forecasting(5)
    game.turn(5, 5)
    game.do(c.AcceptForecast(number))
    assert (game.me.forecasts, game.me.cubes_for_sale, game.me.credits) == ((number,), (True,) * 3, 3)


@rule("SB-82", "SB-84", "SB-85")
def test_example_8_eight_credits_buy_the_six_and_the_two():
    wares = ship(cost=0)
    game = buying(player(credits=8, forecasts=(1,)), mode=MODULE, shipyard=[wares])
    assert game.rule_against(c.BuyCube(0, 1)) == game.rule_against(c.BuyCube(3, 2)) == "SB-82"
    game.do(c.BuyCube(2, 4))
    assert game.me.credits == 2
    assert game.rule_against(c.BuyCube(1, 3)) == "SB-82"
    game.do(c.BuyCube(0, 3))
    assert (game.me.credits, game.me.forecasts, game.me.cubes_for_sale) == (
        0,
        (1, 3, 4),
        (False, True, False),
    )
    game.buy(wares)


@rule("SB-82", "SB-84")
def test_cubes_are_rearranged_in_ones_own_buy_phase_and_each_slot_sells_once():
    game = buying(player(credits=20, forecasts=(1, 2)), player(forecasts=(1,)), mode=MODULE)
    refused = [c.MoveCube(1, 2), c.MoveCube(3, 4), c.BuyCube(0, 5)]
    assert {*map(game.rule_against, refused), game.rule_against(c.MoveCube(1, 2), 1)} == {"SB-82"}
    game.do(c.MoveCube(1, 6))
    game.do(c.BuyCube(1, 1))
    assert (game.me.forecasts, game.me.credits) == ((1, 2, 6), 16)


@rule("SB-123")
@pytest.mark.parametrize(("options", "moves"), [({}, 30), ({"use_limit": 4}, 4)])
def test_moving_cubes_for_ever_ends_the_turn(options, moves):
    game = buying(player(forecasts=(1,)), mode=MODULE, options=options)
    for move in range(moves):
        game.do(c.MoveCube(1 + move % 2, 2 - move % 2))
    assert game.view.active == 1


@rule("SB-83")
def test_a_card_empties_the_purse_at_once_and_income_comes_only_at_the_turns_end():
    wares = ship(cost=1)
    game = buying(player(credits=9, income=4, forecasts=(1,)), mode=MODULE, shipyard=[wares])
    game.buy(wares)
    assert (game.me.credits, game.rule_against(c.BuyCube(0, 2))) == (0, "SB-82")
    game.do(c.EndTurn())
    assert game.me.credits == 4


@rule("SB-76", "SB-86")
def test_example_10_an_arrow_and_two_dice_pay_sector_13_besides_the_forecast():
    dice = (RIGHT_DIE, OTHER_RIGHT_DIE)
    game = forecasting(4, 6, station={10: "arrow right", 11: "vp 1", 12: "vp 1"}, stored_dice=dice)
    game.turn(6, 4)
    game.do(c.AcceptForecast(4))
    game.do(c.FollowArrow(13, dice))
    assert (game.me.credits, game.me.vp, game.me.forecasts, game.me.stored_dice) == (6, 0, (6,), ())


@rule("SB-86")
def test_a_shift_or_an_arrow_reaches_13_without_costing_a_cube():
    shifted = forecasting(1, 2, stored_dice=(RIGHT_DIE,))
    shifted.roll(6, 6)
    shifted.do(c.ShiftSum(RIGHT_DIE, 1))
    pointed = forecasting(1, 2, station={12: "arrow right"})
    pointed.turn(6, 6)
    assert [(game.me.credits, game.me.forecasts) for game in (shifted, pointed)] == [(3, (1, 2))] * 2


@rule("SB-99", "SB-104")
@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(("branch", "income", "tokens"), [(0, 1, 0), (1, 0, 1)])
def test_the_scanner_and_every_upgrade_pay_on_any_turn(seat, branch, income, tokens):
    charged = upgrade("blue 1: reroll")
    players = [player(), player()]
    players[seat] = player(forecasts=(3,), upgrades=[upgrade("vp 2"), upgrade("vp 5"), charged])
    game = position(*players, mode=MODULE)
    game.turn(3, 3)
    game.do(c.AcceptForecast(3), seat)
    game.do(c.ChooseReward(branch), seat)
    paid = game.view.players[seat]
    assert (paid.vp, paid.income, paid.tokens, paid.charges) == (7, income, tokens, {charged.id: 1})
