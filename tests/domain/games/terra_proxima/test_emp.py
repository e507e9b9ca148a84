import msgspec
import pytest

from starturn_domain.games.terra_proxima import commands as c
from starturn_domain.games.terra_proxima.cards import Cards, Material
from tests.domain.games.terra_proxima.places import (
    INNER_METAL_ODD,
    METAL_1,
    ORE_1,
    WATER_1,
)
from tests.domain.games.terra_proxima.positions import (
    GAME,
    ORE_PAIR,
    before_roll,
    player,
)
from tests.support.rules import rule

ORE, WATER = Material.ORE, Material.WATER


def steal_lunar(*thefts):
    return c.StealLunar(tuple(c.Theft(*theft) for theft in thefts))


def after_emp(*players):
    game = before_roll(*players)
    game.roll(4, 4)
    return game


@rule("TX-15")
@pytest.mark.parametrize("emp", [0, 1])
def test_a_double_earns_an_emp_token_and_pays_only_the_roller_for_both_dice(emp):
    game = before_roll(player(ORE_1, base=ORE_1, emp=emp), player(WATER_1), player(METAL_1))
    game.roll(1, 1)
    assert [game.hand(seat) for seat in range(3)] == [Cards(ore=4), Cards(), Cards()]
    assert [each.emp for each in game.view.players] == [emp + 1, 0, 0]


@rule("TX-15", "TX-16")
def test_an_ordinary_roll_leaves_emp_tokens_alone_and_allows_no_steal():
    game = before_roll(player(emp=2, fuel=3), player(fuel=1))
    game.roll(4, 5)
    assert (game.view.players[0].emp, game.hand()) == (2, Cards(fuel=3))
    assert game.rule_against(c.StealPlanetary(1)) == "TX-16"


@rule("TX-78")
def test_a_double_pays_an_inner_planet_twice():
    game = before_roll(player(INNER_METAL_ODD))
    game.roll(3, 3)
    assert game.hand() == Cards(metal=2)


@rule("TX-16")
def test_the_steals_are_one_planetary_card_or_up_to_two_lunar_ones():
    game = after_emp(player(), player(ore=2, fuel=2), player(water=1))
    assert set(game.options()) == {
        c.SkipSteal(),
        c.StealPlanetary(1),
        steal_lunar((1, ORE), (1, ORE)),
        steal_lunar((1, ORE), (2, WATER)),
        steal_lunar((1, ORE)),
        steal_lunar((2, WATER)),
    }


@rule("TX-16", "TX-82")
@pytest.mark.parametrize(
    ("thefts", "hands"),
    [
        ([(1, ORE), (1, WATER)], [Cards(ore=1, water=1), Cards(), Cards(water=1)]),
        ([(1, ORE), (2, WATER)], [Cards(ore=1, water=1), Cards(water=1), Cards()]),
        ([(2, WATER)], [Cards(water=1), Cards(ore=1, water=1), Cards()]),
    ],
)
def test_stolen_lunar_cards_are_chosen(thefts, hands):
    game = after_emp(player(), player(ore=1, water=1), player(water=1))
    game.do(steal_lunar(*thefts))
    assert [game.hand(seat) for seat in range(3)] == hands
    assert game.prompts == {0: "action"}


@rule("TX-16")
def test_three_lunar_cards_cannot_be_asked_for():
    theft = {"victim": 1, "material": "ore"}
    with pytest.raises(msgspec.ValidationError, match="length <= 2"):
        msgspec.convert({"type": "steal_lunar", "cards": [theft] * 3}, GAME.shapes.command)


@rule("TX-16", "TX-82")
def test_a_stolen_planetary_card_is_drawn_evenly_from_the_victims_hand():
    stolen = []
    for draw in (1, 2, 3):
        game = after_emp(player(), player(ore=3, metal=2, oxygen=1))
        game.do(c.StealPlanetary(1), dice=[draw])
        assert game.hand(0) + game.hand(1) == Cards(ore=3, metal=2, oxygen=1)
        stolen.append(game.hand(0))
    assert stolen == [Cards(metal=1), Cards(metal=1), Cards(oxygen=1)]


@rule("TX-82")
def test_a_planetary_card_cannot_be_chosen():
    game = after_emp(player(), player(fuel=1))
    assert game.rule_against(steal_lunar((1, Material.FUEL))) == "TX-82"


@rule("TX-16")
@pytest.mark.parametrize(
    "steal",
    [
        c.StealPlanetary(0),
        c.StealPlanetary(2),
        c.StealPlanetary(3),
        steal_lunar((0, ORE)),
        steal_lunar((2, ORE)),
        steal_lunar((1, ORE), (1, ORE)),
    ],
)
def test_a_steal_takes_only_what_another_player_holds(steal):
    assert after_emp(player(ore=1, fuel=1), player(ore=1, fuel=1)).rule_against(steal) == "TX-16"


@rule("TX-16")
def test_the_steal_comes_before_any_action_or_not_at_all():
    game = after_emp(player(ore=2, plus_one=True), player(fuel=1))
    assert game.rule_against(c.PayMove(ORE_PAIR)) == "TX-16"
    assert game.rule_against(c.PlayPlusOne(Material.FUEL)) == "TX-30"
    game.do(c.SkipSteal())
    assert game.rule_against(c.StealPlanetary(1)) == "TX-16"
    assert game.hand(1) == Cards(fuel=1)


@rule("TX-16")
def test_there_is_one_steal_for_each_emp():
    game = after_emp(player(), player(fuel=2))
    game.do(c.StealPlanetary(1), dice=[1])
    assert game.rule_against(c.StealPlanetary(1)) == "TX-16"


@rule("TX-16")
def test_the_steal_waits_for_the_rollers_overflow():
    game = before_roll(player(ORE_1, scouts=[WATER_1], organics=7), player(fuel=1))
    game.roll(1, 1)
    game.do(c.TakeProduction(Cards(ore=1)))
    assert game.prompts == {0: "steal"}


@rule("TX-95")
def test_nobody_is_asked_to_steal_from_empty_hands():
    assert after_emp(player(ore=1)).prompts == {0: "action"}


@rule("TX-9", "TX-80", "TX-81")
def test_a_steal_must_fit_but_room_can_be_made_first():
    game = after_emp(player(water=7, food=8), player(ore=2, fuel=1))
    assert game.rule_against(c.StealPlanetary(1)) == "TX-80"
    assert game.rule_against(steal_lunar((1, ORE), (1, ORE))) == "TX-80"
    assert steal_lunar((1, ORE)) in game.options()
    game.do(c.Jettison(Cards(food=1)))
    game.do(c.StealPlanetary(1), dice=[1])
    assert game.hand() == Cards(water=7, food=7, fuel=1)


@rule("TX-17", "TX-78")
def test_a_backfire_returns_both_tokens_and_pays_only_the_others_for_both_dice():
    game = before_roll(player(ORE_1, emp=2), player(WATER_1), player(INNER_METAL_ODD))
    game.roll(1, 1)
    assert [game.hand(seat) for seat in range(3)] == [Cards(), Cards(water=2), Cards(metal=2)]
    assert (game.view.players[0].emp, game.view.yard.emp, game.prompts) == (0, 12, {0: "action"})


@rule("TX-17")
def test_a_backfire_costs_two_chosen_planetary_cards():
    game = after_emp(player(emp=2, ore=2, metal=2, fuel=1))
    assert game.choices(c.Discard) == {Cards(metal=2), Cards(metal=1, fuel=1)}
    game.do(c.Discard(Cards(metal=1, fuel=1)))
    assert (game.hand(), game.view.yard.cards.fuel) == (Cards(ore=2, metal=1), 18)
    assert game.prompts == {0: "action"}


@rule("TX-17")
@pytest.mark.parametrize("cards", [Cards(metal=1), Cards(metal=2, fuel=1), Cards(fuel=2), Cards(ore=2)])
def test_a_backfire_takes_no_other_discard(cards):
    assert after_emp(player(emp=2, ore=2, metal=2, fuel=1)).rule_against(c.Discard(cards)) == "TX-17"


@rule("TX-17", "TX-95")
@pytest.mark.parametrize("held", [{}, {"fuel": 1}, {"fuel": 1, "food": 1}])
def test_a_short_hand_loses_its_planetary_cards_unasked_and_never_a_lunar_one(held):
    game = after_emp(player(emp=2, ore=3, **held))
    assert (game.hand(), game.prompts) == (Cards(ore=3), {0: "action"})


@rule("TX-95")
def test_three_matching_cards_are_still_asked_about():
    assert after_emp(player(emp=2, fuel=3)).prompts == {0: "backfire"}


@rule("TX-81")
def test_there_is_no_jettison_before_the_backfire_is_paid():
    assert after_emp(player(emp=2, fuel=3)).rule_against(c.Jettison(Cards(fuel=1))) == "TX-31"


@rule("TX-17", "TX-79")
def test_the_discards_restock_the_yard_before_the_others_produce():
    game = before_roll(player(emp=2, metal=3), player(METAL_1), yard={"metal": 0})
    game.roll(1, 1)
    game.do(c.Discard(Cards(metal=2)))
    assert game.hand(1) == Cards(metal=2)
