import pytest

from starturn_domain.games.terra_proxima import commands as c
from starturn_domain.games.terra_proxima.cards import Cards, Material
from tests.domain.games.terra_proxima.positions import (
    ONE_OF_EACH,
    ORE_PAIR,
    before_roll,
    player,
    position,
)
from tests.support.rules import rule

METAL, FUEL = Material.METAL, Material.FUEL


def on_sale(game):
    return {(command.give, command.take) for command in game.options(of=c.TradeWithYard)}


@rule("TX-28")
@pytest.mark.parametrize(
    ("raw", "refined"),
    [("ore", ["metal", "fuel"]), ("organics", ["food", "medicine"]), ("water", ["drinking_water", "oxygen"])],
)
def test_a_lunar_pair_refines_into_one_of_two_planetary_cards(raw, refined):
    assert on_sale(position(player(**{raw: 2}))) == {(Cards(**{raw: 2}), each) for each in refined}


@rule("TX-28")
def test_refining_swaps_cards_with_the_yard():
    game = position(player(ore=3))
    game.do(c.TradeWithYard(ORE_PAIR, FUEL))
    assert (game.hand(), game.view.yard.cards.ore, game.view.yard.cards.fuel) == (
        Cards(ore=1, fuel=1),
        19,
        17,
    )


@rule("TX-28")
@pytest.mark.parametrize(
    ("give", "take"),
    [
        (Cards(ore=2), Material.FOOD),
        (Cards(ore=2), Material.WATER),
        (Cards(ore=1), METAL),
        (Cards(ore=3), METAL),
        (Cards(ore=1, water=1), METAL),
        (Cards(water=2), Material.OXYGEN),
    ],
)
def test_lunar_cards_buy_nothing_else(give, take):
    assert position(player(ore=3, water=1)).rule_against(c.TradeWithYard(give, take)) == "TX-28"


@rule("TX-29")
@pytest.mark.parametrize("spare", ONE_OF_EACH)
def test_three_matching_planetary_cards_buy_any_other(spare):
    three = Cards(**{spare: 3})
    assert on_sale(position(player(**{spare: 3}))) == {(three, each) for each in ONE_OF_EACH if each != spare}


@rule("TX-29")
@pytest.mark.parametrize(
    ("give", "take"),
    [
        (Cards(metal=3), METAL),
        (Cards(metal=3), Material.ORE),
        (Cards(metal=2), FUEL),
        (Cards(metal=2, food=1), FUEL),
        (Cards(food=3), FUEL),
    ],
)
def test_planetary_cards_buy_nothing_else(give, take):
    assert position(player(metal=3, food=2)).rule_against(c.TradeWithYard(give, take)) == "TX-29"


@rule("TX-9", "TX-29")
def test_a_full_hand_can_trade_down_but_not_refine():
    game = position(player(ore=2, metal=8))
    assert game.rule_against(c.TradeWithYard(ORE_PAIR, FUEL)) == "TX-9"
    game.do(c.TradeWithYard(Cards(metal=3), FUEL))
    assert game.hand() == Cards(ore=2, metal=5, fuel=1)


@rule("TX-79")
def test_the_last_card_can_be_bought_and_then_no_more():
    game = position(player(ore=4, plus_one=True), yard={"fuel": 1})
    game.do(c.TradeWithYard(ORE_PAIR, FUEL))
    assert game.rule_against(c.TradeWithYard(ORE_PAIR, FUEL)) == "TX-79"
    assert game.rule_against(c.PlayPlusOne(FUEL)) == "TX-79"


@rule("TX-30")
def test_plus_one_takes_any_planetary_card_once():
    game = position(player(plus_one=True))
    assert {command.take for command in game.options(of=c.PlayPlusOne)} == set(ONE_OF_EACH)
    assert game.rule_against(c.PlayPlusOne(Material.ORE)) == "TX-30"
    game.do(c.PlayPlusOne(FUEL))
    assert (game.hand(), game.view.yard.cards.fuel) == (Cards(fuel=1), 17)
    assert game.rule_against(c.PlayPlusOne(FUEL)) == "TX-30"


@rule("TX-30")
def test_plus_one_is_played_on_your_own_turn_even_before_rolling():
    game = before_roll(player(plus_one=True), player(plus_one=True))
    assert game.rule_against(c.PlayPlusOne(FUEL), by=1) == "TX-30"
    game.do(c.PlayPlusOne(FUEL))
    assert (game.hand(), game.prompts) == (Cards(fuel=1), {0: "roll"})


@rule("TX-9")
def test_plus_one_needs_room():
    assert position(player(plus_one=True, metal=8)).rule_against(c.PlayPlusOne(FUEL)) == "TX-9"


@rule("TX-31")
def test_jettisoned_cards_go_back_to_the_yard():
    game = position(player(ore=3, fuel=1))
    game.do(c.Jettison(Cards(ore=2, fuel=1)))
    assert (game.hand(), game.view.yard.cards.ore, game.view.yard.cards.fuel) == (Cards(ore=1), 19, 18)


@rule("TX-31")
@pytest.mark.parametrize(("cards", "by"), [(Cards(), 0), (Cards(ore=2), 0), (Cards(ore=1), 1)])
def test_only_held_cards_are_jettisoned_and_only_on_your_own_turn(cards, by):
    assert position(player(ore=1), player(ore=1)).rule_against(c.Jettison(cards), by) == "TX-31"


@rule("TX-31")
def test_nothing_is_jettisoned_while_an_offer_is_open():
    game = position(player(ore=1), player(fuel=1))
    game.offer(1, Cards(ore=1), Cards(fuel=1))
    assert game.rule_against(c.Jettison(Cards(ore=1))) == "TX-31"
