import pytest

from starturn_domain.games.terra_proxima import commands as c
from starturn_domain.games.terra_proxima import events as e
from starturn_domain.games.terra_proxima.cards import Cards, Material
from tests.domain.games.terra_proxima.places import (
    FUEL_2,
    INNER_METAL_ODD,
    METAL_1,
    ORE_1,
    ORE_2,
    ORE_3,
)
from tests.domain.games.terra_proxima.positions import (
    BASE,
    ONE_OF_EACH,
    ORE_PAIR,
    OTHER_SCOUT,
    SCOUT,
    before_roll,
    player,
    position,
)
from tests.support.rules import rule

PRICE = {"metal": 1, "food": 1, "oxygen": 1}


def scout_on(space):
    return c.BuildScout(space, Cards(**PRICE))


either_piece = pytest.mark.parametrize("build", [c.BuildBase, scout_on], ids=["base", "scout"])


@rule("TX-32")
def test_the_base_is_free():
    game = position(player(ORE_1))
    game.do(c.BuildBase(ORE_1))
    assert (game.where(BASE), game.view.pieces[BASE].kind, game.hand()) == (ORE_1, "base", Cards())


@rule("TX-32")
def test_the_base_never_moves():
    game = position(player(base=ORE_1, ore=4))
    game.pay_move()
    assert game.rule_against(c.Fly(BASE, "7,1")) == "TX-32"
    assert game.rule_against(c.PayMove(ORE_PAIR, BASE)) == "TX-32"


@rule("TX-1")
def test_there_is_no_second_base():
    assert position(player(METAL_1, base=ORE_1)).rule_against(c.BuildBase(METAL_1)) == "TX-1"


@rule("TX-1")
def test_there_is_a_second_scout_but_no_third():
    game = position(player(ORE_1, scouts=[ORE_2], **PRICE))
    game.do(scout_on(ORE_1))
    assert (game.where(SCOUT), game.where(OTHER_SCOUT)) == (ORE_2, ORE_1)
    assert position(player(METAL_1, scouts=[ORE_1, ORE_2], **PRICE)).rule_against(scout_on(METAL_1)) == "TX-1"


@rule("TX-33")
def test_a_scout_costs_one_card_from_each_of_three_pairs():
    game = position(player(ORE_1, **ONE_OF_EACH))
    assert game.choices(c.BuildScout) == {
        Cards(**{hull: 1, stores: 1, air: 1})
        for hull in ("metal", "fuel")
        for stores in ("food", "medicine")
        for air in ("drinking_water", "oxygen")
    }
    game.do(scout_on(ORE_1))
    assert (game.view.pieces[SCOUT].kind, game.hand()) == (
        "scout",
        Cards(fuel=1, medicine=1, drinking_water=1),
    )


@rule("TX-33")
@pytest.mark.parametrize(
    "cards",
    [Cards(metal=1, food=1), Cards(metal=1, fuel=1, food=1), Cards(metal=1, medicine=1, oxygen=1)],
    ids=["too few", "two from a pair", "not held"],
)
def test_nothing_else_buys_a_scout(cards):
    assert position(player(ORE_1, fuel=1, **PRICE)).rule_against(c.BuildScout(ORE_1, cards)) == "TX-33"


@rule("TX-77")
def test_lunar_cards_are_refined_before_they_build():
    game = position(player(ORE_1, ore=2, food=1, oxygen=1))
    assert game.rule_against(c.BuildScout(ORE_1, Cards(ore=2, food=1, oxygen=1))) == "TX-77"
    game.do(c.TradeWithYard(ORE_PAIR, Material.METAL))
    assert scout_on(ORE_1) in game.options()


@rule("TX-34")
@either_piece
def test_a_scout_can_hold_the_site(build):
    game = position(player(scouts=[ORE_2], **PRICE))
    game.do(build(ORE_2))
    assert game.last(e.PieceBuilt).at == ORE_2


@rule("TX-10", "TX-34")
@either_piece
@pytest.mark.parametrize(
    ("cruiser", "site"),
    [("6,1", "6,1"), ("6,1", ORE_1), ("6,1", ORE_3), (ORE_2, ORE_2), ("6,1", "9,9")],
    ids=["Empty Space", "no Ship", "an opponent's Ship", "two pieces", "off the board"],
)
def test_a_site_is_a_body_with_your_ship_alone_on_it(build, cruiser, site):
    game = position(player(cruiser, scouts=[ORE_2], **PRICE), player(ORE_3))
    assert game.rule_against(build(site)) == "TX-34"


@rule("TX-34")
def test_a_base_alone_does_not_hold_a_site():
    assert position(player(base=ORE_1, **PRICE)).rule_against(scout_on(ORE_1)) == "TX-34"


@rule("TX-35")
def test_one_piece_is_built_in_a_turn():
    game = position(player(METAL_1, scouts=[ORE_1], **PRICE))
    game.do(c.BuildBase(ORE_1))
    assert game.rule_against(scout_on(METAL_1)) == "TX-35"
    game.pass_round()
    game.roll(4, 5)
    assert scout_on(METAL_1) in game.options()


@rule("TX-35")
@pytest.mark.parametrize(
    ("someone", "build"),
    [
        (player(ORE_1, scouts=[ORE_2, "6,1"]), c.BuildBase(ORE_1)),
        (player(ORE_1, scouts=[ORE_2], base=ORE_3, **PRICE), scout_on(ORE_1)),
        (player(METAL_1, scouts=["5,0"]), c.BuildBase(METAL_1)),
        (player(METAL_1, base=FUEL_2, **PRICE), scout_on(METAL_1)),
        (player(INNER_METAL_ODD), c.BuildBase(INNER_METAL_ODD)),
        (player(INNER_METAL_ODD, **PRICE), scout_on(INNER_METAL_ODD)),
    ],
)
def test_a_game_allows_two_outer_pieces_one_middle_and_none_inner(someone, build):
    assert position(someone).rule_against(build) == "TX-35"


@rule("TX-35")
def test_each_player_and_each_zone_is_counted_apart():
    game = position(player(METAL_1, scouts=[ORE_1, ORE_2]), player(base=FUEL_2))
    assert game.options(of=c.BuildBase) == [c.BuildBase(METAL_1)]


@rule("TX-36")
def test_a_token_costs_one_of_each_planetary_card():
    game = position(player(research=1, **ONE_OF_EACH | {"fuel": 2}))
    game.do(c.BuyResearch())
    assert (game.view.players[0].research, game.hand(), game.view.yard.cards.metal) == (2, Cards(fuel=1), 18)


@rule("TX-36", "TX-77")
@pytest.mark.parametrize("missing", ONE_OF_EACH)
def test_five_types_and_lunar_cards_do_not_buy_a_token(missing):
    game = position(player(ore=2, organics=2, water=2, **ONE_OF_EACH | {missing: 0}))
    assert game.rule_against(c.BuyResearch()) == "TX-36"


@rule("TX-35", "TX-36")
def test_a_token_is_not_the_turns_piece():
    game = position(player(ORE_1, **ONE_OF_EACH))
    game.do(c.BuyResearch())
    assert c.BuildBase(ORE_1) in game.options()


@rule("TX-75")
def test_tokens_stop_at_seven():
    assert c.BuyResearch() in position(player(research=6, **ONE_OF_EACH)).options()
    assert position(player(research=7, **ONE_OF_EACH)).rule_against(c.BuyResearch()) == "TX-75"


@rule("TX-37", "TX-76")
@pytest.mark.parametrize("at", ["6,1", METAL_1, "1,0"])
def test_the_repair_is_one_payment_of_four_cards_made_anywhere(at):
    game = position(player(at, repair=Material.FOOD, food=8))
    game.do(c.PayRepair())
    assert (game.view.players[0].repaired, game.hand(), game.view.yard.cards.food) == (
        True,
        Cards(food=4),
        14,
    )
    assert game.rule_against(c.PayRepair()) == "TX-37"


@rule("TX-37")
def test_three_cards_or_four_of_another_type_do_not_repair():
    assert position(player(repair=Material.FOOD, food=3, metal=4)).rule_against(c.PayRepair()) == "TX-37"


@rule("TX-76")
def test_the_repair_is_an_action_but_not_the_turns_piece():
    game = before_roll(player(ORE_1, metal=4))
    assert game.rule_against(c.PayRepair()) == "TX-7"
    game.roll(4, 5)
    game.do(c.PayRepair())
    assert c.BuildBase(ORE_1) in game.options()
