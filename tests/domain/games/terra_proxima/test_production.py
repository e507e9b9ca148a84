import pytest

from starturn_domain.games.terra_proxima import commands as c
from starturn_domain.games.terra_proxima import events as e
from starturn_domain.games.terra_proxima.cards import Cards
from tests.domain.games.terra_proxima.places import (
    FOOD_6,
    FUEL_2,
    FUEL_4,
    INNER_FOOD_EVEN,
    INNER_METAL_ODD,
    METAL_1,
    METAL_5,
    ORE_1,
    ORE_2,
    ORE_3,
    ORGANICS_1,
    OXYGEN_4,
    OXYGEN_6,
    WATER_1,
    WATER_2,
)
from tests.domain.games.terra_proxima.positions import (
    before_roll,
    player,
)
from tests.support.rules import rule


@rule("TX-11")
def test_each_die_pays_every_player_on_its_number():
    game = before_roll(player(ORE_1), player(WATER_2), player(ORE_3))
    game.roll(1, 2)
    assert [game.hand(seat) for seat in range(3)] == [Cards(ore=1), Cards(water=1), Cards()]
    assert (game.view.yard.cards.ore, game.view.yard.cards.water) == (19, 19)


@rule("TX-11")
def test_cruisers_scouts_and_bases_each_earn_a_card():
    game = before_roll(player(ORE_1, base=ORE_1, scouts=[WATER_2, ORGANICS_1]))
    game.roll(2, 1)
    assert game.hand() == Cards(ore=2, organics=1, water=1)


@rule("TX-12")
def test_moons_yield_lunar_cards_and_planets_planetary_ones():
    game = before_roll(player(WATER_1), player(METAL_1), player(INNER_FOOD_EVEN))
    game.roll(1, 4)
    assert [game.hand(seat) for seat in range(3)] == [Cards(water=1), Cards(metal=1), Cards(food=1)]


@rule("TX-13")
@pytest.mark.parametrize(("dice", "metal"), [((1, 2), 1), ((4, 3), 1), ((5, 6), 1), ((5, 3), 1), ((2, 4), 0)])
def test_an_inner_planet_pays_once_on_any_of_its_three_numbers(dice, metal):
    game = before_roll(player(INNER_METAL_ODD))
    game.roll(*dice)
    assert game.hand() == Cards(metal=metal)


@rule("TX-9", "TX-14")
def test_a_full_hand_loses_its_production_without_being_asked():
    game = before_roll(player(ORE_1, scouts=[WATER_2], organics=8), player(METAL_1, food=8))
    game.roll(1, 2)
    assert (game.hand(0), game.hand(1)) == (Cards(organics=8), Cards(food=8))
    assert [event.lost for event in game.all(e.CardsProduced)] == [Cards(ore=1, water=1), Cards(metal=1)]
    assert game.prompts == {0: "action"}


@rule("TX-9")
def test_the_two_weight_limits_are_separate():
    game = before_roll(player(ORE_1, ore=7, food=8), player(METAL_1, water=8, food=7))
    game.roll(1, 2)
    assert (game.hand(0), game.hand(1)) == (Cards(ore=8, food=8), Cards(water=8, food=7, metal=1))


@rule("TX-14")
def test_a_player_with_partial_room_chooses_what_to_take():
    game = before_roll(player(), player(ORE_1, base=ORE_1, scouts=[WATER_2], organics=6))
    game.roll(1, 2)
    assert game.prompts == {1: "overflow"}
    assert game.choices(c.TakeProduction, by=1) == {Cards(ore=2), Cards(ore=1, water=1)}
    game.do(c.TakeProduction(Cards(ore=2)), by=1)
    assert game.hand(1) == Cards(ore=2, organics=6)
    assert game.last(e.CardsProduced).lost == Cards(water=1)
    assert game.prompts == {0: "action"}


@rule("TX-14")
def test_one_choice_covers_both_kinds_of_card():
    game = before_roll(player(METAL_1, base=FUEL_2, scouts=[ORE_1, WATER_2], organics=7, food=7))
    game.roll(1, 2)
    assert game.choices(c.TakeProduction) == {
        Cards(**{lunar: 1, planetary: 1}) for lunar in ("ore", "water") for planetary in ("metal", "fuel")
    }


@rule("TX-14", "TX-80")
@pytest.mark.parametrize("cards", [Cards(), Cards(ore=1, water=1), Cards(organics=1)])
def test_the_choice_is_exactly_as_much_of_the_production_as_fits(cards):
    game = before_roll(player(ORE_1, scouts=[WATER_2], organics=7))
    game.roll(1, 2)
    assert game.rule_against(c.TakeProduction(cards)) == "TX-14"


@rule("TX-14", "TX-95")
def test_overflow_of_one_material_leaves_nothing_to_ask():
    game = before_roll(player(ORE_1, base=ORE_1, water=7))
    game.roll(1, 2)
    assert (game.hand(), game.prompts) == (Cards(ore=1, water=7), {0: "action"})


def two_overflows(**terms):
    return before_roll(
        player(ORE_1, scouts=[WATER_2], organics=7),
        player(ORE_2, scouts=[WATER_1], organics=7),
        player(ORGANICS_1),
        **terms,
    )


@rule("TX-94")
@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_overflows_are_chosen_at_the_same_time(order):
    game = two_overflows()
    game.roll(1, 2)
    assert (game.awaited, game.hand(2)) == ([0, 1], Cards(organics=1))
    game.do(c.TakeProduction(Cards(ore=1)), by=order[0])
    assert game.prompts == {order[1]: "overflow"}
    game.do(c.TakeProduction(Cards(water=1)), by=order[1])
    assert (game.prompts, game.view.payout, len(game.all(e.ProductionHeld))) == ({0: "action"}, None, 1)


@rule("TX-94")
def test_a_yard_with_just_enough_for_what_fits_is_not_short():
    game = before_roll(
        player(ORE_1, base=ORE_1, scouts=[WATER_2], organics=7),
        player(METAL_1, base=METAL_1, scouts=[FUEL_2], food=7),
        yard={"ore": 1, "metal": 1},
    )
    game.roll(1, 2)
    assert game.awaited == [0, 1]


@rule("TX-79", "TX-94")
def test_a_short_yard_takes_the_choices_in_turn():
    game = two_overflows(yard={"ore": 1})
    game.roll(1, 2)
    assert (game.awaited, game.hand(2)) == ([0], Cards())
    assert game.rule_against(c.TakeProduction(Cards(ore=1)), by=1) == "TX-14"
    game.do(c.TakeProduction(Cards(water=1)))
    assert game.awaited == [1]
    game.do(c.TakeProduction(Cards(ore=1)), by=1)
    assert (game.prompts, game.hand(2)) == ({0: "action"}, Cards(organics=1))


@rule("TX-79", "TX-94")
def test_a_shortage_of_planetary_cards_takes_the_choices_in_turn_too():
    game = before_roll(
        player(OXYGEN_4, base=FUEL_4, metal=7), player(OXYGEN_6, base=FOOD_6, metal=7), yard={"oxygen": 1}
    )
    game.roll(4, 6)
    assert game.awaited == [0]


@rule("TX-79", "TX-95")
def test_an_earlier_choice_can_leave_a_later_player_none():
    game = two_overflows(yard={"ore": 1})
    game.roll(1, 2)
    game.do(c.TakeProduction(Cards(ore=1)))
    assert (game.prompts, game.hand(1)) == ({0: "action"}, Cards(organics=7, water=1))


@rule("TX-79")
def test_a_short_yard_serves_the_roller_first_and_then_clockwise():
    game = before_roll(player(METAL_1), player(INNER_METAL_ODD), player(METAL_5), active=1, yard={"metal": 2})
    game.roll(1, 5)
    assert [game.hand(seat).metal for seat in range(3)] == [0, 1, 1]
    assert game.last(e.CardsProduced) == e.CardsProduced(0, Cards(), lost=Cards(metal=1))


@rule("TX-81")
def test_jettison_before_the_roll_makes_room():
    game = before_roll(player(ORE_1, water=8))
    game.do(c.Jettison(Cards(water=1)))
    game.roll(1, 2)
    assert game.hand() == Cards(ore=1, water=7)


@rule("TX-81")
def test_there_is_no_jettison_between_a_roll_and_its_payout():
    game = two_overflows()
    game.roll(1, 2)
    assert game.rule_against(c.Jettison(Cards(organics=1))) == "TX-31"
    game.do(c.TakeProduction(Cards(ore=1)))
    assert game.rule_against(c.Jettison(Cards(organics=1))) == "TX-31"
