import pytest

from starturn_domain.games.terra_proxima import commands as c
from starturn_domain.games.terra_proxima.cards import Cards, Material
from starturn_domain.kernel import Refusal
from tests.domain.games.terra_proxima.places import (
    INNER_METAL_ODD,
    ORE_1,
    ORGANICS_1,
    PADS,
    TERRA_PROXIMA,
    WATER_1,
)
from tests.domain.games.terra_proxima.positions import (
    CRUISER,
    GAME,
    LOSS,
    ORE_PAIR,
    SCOUT,
    TIE,
    WIN,
    attacker,
    before_roll,
    defender,
    first_turn,
    new_game,
    player,
    position,
)
from tests.support.rules import rule

FUEL, FOOD = Cards(fuel=1), Cards(food=1)
READY = {"research": 7, "repaired": True}


def allied(*players, **terms):
    """Seats 0 and 2 against seats 1 and 3."""
    return position(*players, **{"seats": 4, "teams": 2} | terms)


def allied_roll(*players):
    return before_roll(*players, seats=4, teams=2)


@rule("TX-57")
@pytest.mark.parametrize(
    ("seats", "teams", "pads_by_team"),
    [(4, 2, [{0, 3}, {1, 4}]), (6, 3, [{0, 3}, {1, 4}, {2, 5}]), (6, 2, [{0, 2, 4}, {1, 3, 5}])],
)
def test_pairs_start_opposite_and_trios_on_alternate_pads(seats, teams, pads_by_team):
    game = first_turn(seats, teams=teams)
    assert [GAME.team(game.setup, seat) for seat in range(seats)] == [seat % teams for seat in range(seats)]
    pads = [PADS.index(game.where(f"cruiser-{seat}")) for seat in range(seats)]
    assert [set(pads[team::teams]) for team in range(teams)] == pads_by_team


@rule("TX-57")
@pytest.mark.parametrize(("seats", "teams"), [(3, 2), (3, 3), (4, 3), (5, 2), (5, 3)])
def test_no_other_table_plays_in_teams(seats, teams):
    with pytest.raises(Refusal) as caught:
        new_game(seats, teams=teams)
    assert (caught.value.rule, caught.value.field) == ("TX-57", "options.teams")


@rule("TX-57")
def test_without_the_option_there_are_no_teams():
    assert GAME.team(new_game(4).setup, 2) is None


@rule("TX-58")
def test_one_landing_does_not_win_and_the_cruiser_never_leaves():
    game = allied(player("1,0", ore=4, **READY))
    game.pay_move()
    game.fly(TERRA_PROXIMA)
    assert (game.result, game.view.players[0].landed, game.steps()) == (None, True, 0)
    assert game.rule_against(c.Fly(CRUISER, "1,0")) == "TX-58"
    assert game.rule_against(c.PayMove(ORE_PAIR, CRUISER)) == "TX-58"


@rule("TX-58", "TX-91")
def test_the_last_ally_to_land_wins_for_the_team_however_crowded_the_planet():
    landed = player(TERRA_PROXIMA, **READY)
    game = allied(player("1,0", ore=2, **READY), landed, landed, player(), landed, seats=6)
    game.pay_move()
    game.fly(TERRA_PROXIMA)
    assert (game.result.winners, game.result.ranks) == ((0, 2, 4), (1, 2, 1, 2, 1, 2))


@rule("TX-91")
def test_a_landed_cruiser_neither_attacks_nor_is_attacked():
    attack = c.DeclareAttack(CRUISER, "cruiser-1")
    assert allied(attacker(TERRA_PROXIMA, **READY), defender("1,0")).rule_against(attack) == "TX-91"
    assert allied(attacker("1,0", **READY), defender(TERRA_PROXIMA, **READY)).rule_against(attack) == "TX-91"


@rule("TX-91")
def test_a_landed_players_other_pieces_play_on():
    game = allied(player(TERRA_PROXIMA, scouts=[ORE_1], ore=1, **READY))
    game.pass_round()
    game.roll(1, 2)
    assert game.hand() == ORE_PAIR
    game.pay_move()
    game.fly("6,1", SCOUT)
    assert game.where(SCOUT) == "6,1"


@rule("TX-59")
def test_an_emp_pays_allies_for_one_die():
    game = allied_roll(player(ORE_1), player(WATER_1), player(INNER_METAL_ODD, scouts=[ORGANICS_1]))
    game.roll(1, 1)
    assert [game.hand(seat) for seat in range(3)] == [Cards(ore=2), Cards(), Cards(organics=1, metal=1)]


@rule("TX-59")
def test_a_backfire_pays_allies_nothing():
    game = allied_roll(player(ORE_1, emp=2), player(WATER_1), player(ORGANICS_1, fuel=2))
    game.roll(1, 1)
    assert [game.hand(seat) for seat in range(3)] == [Cards(), Cards(water=2), Cards(fuel=2)]


@rule("TX-60")
def test_allies_share_a_space_up_to_two_pieces():
    game = allied(player("6,1", scouts=["7,1"], ore=2), player("5,2"), player(ORE_1))
    game.pay_move()
    assert game.rule_against(c.Fly(CRUISER, "5,2")) == "TX-23"
    game.fly(ORE_1)
    assert game.rule_against(c.Fly(SCOUT, ORE_1)) == "TX-23"
    assert game.rule_against(c.BuildBase(ORE_1)) == "TX-34"


@rule("TX-86")
def test_a_ship_does_not_retreat_onto_an_ally():
    game = allied(attacker(), defender(), player(), player("7,1"))
    game.attack(dice=WIN)
    assert game.rule_against(c.Retreat("7,1"), by=1) == "TX-47"


def well_stocked(**terms):
    others = player(water=4, food=4)
    return allied(player(ore=4, fuel=4), others, others, others, **terms)


@rule("TX-61", "TX-90")
@pytest.mark.parametrize(
    ("give", "take"),
    [(FUEL, FOOD), (FUEL, Cards(food=2)), (Cards(ore=1), FOOD), (Cards(ore=4), FOOD), (FUEL, Cards(water=4))],
)
def test_allies_trade_evenly_or_at_up_to_two_to_one(give, take):
    game = well_stocked()
    game.trade(2, give, take)
    assert game.hand() == Cards(ore=4, fuel=4) - give + take


@rule("TX-61")
@pytest.mark.parametrize(
    ("give", "take"),
    [(Cards(ore=1), Cards(water=3)), (Cards(ore=3), Cards(water=1)), (FUEL, Cards(water=1, food=2))],
)
def test_a_steeper_trade_is_only_for_opponents(give, take):
    game = well_stocked()
    assert game.rule_against(c.OfferTrade(2, give, take)) == "TX-61"
    game.trade(1, give, take)
    assert game.hand() == Cards(ore=4, fuel=4) - give + take


@rule("TX-62")
def test_a_player_receives_at_most_eight_in_value_from_all_allies_in_a_turn():
    game = allied(player(fuel=4), player(food=1), player(food=2), player(), player(water=5), seats=6)
    game.trade(2, FUEL, Cards(food=2))
    game.trade(1, FUEL, FOOD)
    game.trade(4, FUEL, Cards(water=4))
    assert game.rule_against(c.OfferTrade(4, FUEL, Cards(water=1))) == "TX-62"
    game.pass_round()
    game.roll(4, 5)
    game.trade(4, FUEL, Cards(water=1))
    assert game.hand() == Cards(water=5, food=3)


@rule("TX-62")
def test_the_limit_binds_the_active_players_ally_too():
    game = well_stocked()
    game.trade(2, Cards(fuel=4), Cards(food=2))
    assert game.rule_against(c.OfferTrade(2, Cards(ore=1), Cards(water=1))) == "TX-62"


@rule("TX-62")
def test_each_ally_has_a_limit_of_their_own():
    game = allied(player(ore=2, fuel=4), player(), player(food=2), player(), player(water=2), seats=6)
    game.trade(2, Cards(fuel=4), Cards(food=2))
    game.trade(4, ORE_PAIR, Cards(water=2))
    assert game.hand() == Cards(water=2, food=2)


@rule("TX-63")
def test_nothing_given_to_an_ally_comes_back_from_them_that_turn():
    game = well_stocked()
    game.trade(2, FUEL, FOOD)
    assert game.rule_against(c.OfferTrade(2, ORE_PAIR, FUEL)) == "TX-63"
    assert game.rule_against(c.OfferTrade(2, FOOD, Cards(water=2))) == "TX-63"
    game.trade(2, FUEL, FOOD)
    assert game.hand() == Cards(ore=4, fuel=2, food=2)


@rule("TX-63")
def test_the_same_material_may_come_from_another_ally_or_back_from_an_opponent():
    game = allied(player(ore=4, fuel=2), player(food=1), player(food=1), player(), player(fuel=1), seats=6)
    game.trade(2, FUEL, FOOD)
    game.trade(4, ORE_PAIR, FUEL)
    game.trade(1, FUEL, FOOD)
    game.trade(1, ORE_PAIR, FUEL)
    assert game.hand() == Cards(fuel=2, food=2)


@rule("TX-64")
def test_only_the_attackers_allies_are_asked_for_support():
    game = allied(attacker(), defender(), *[player(fuel=1)] * 4, teams=3)
    game.declare()
    assert game.awaited == [3]
    assert game.rule_against(c.OfferSupport(1, FUEL), by=2) == "TX-64"


@rule("TX-65", "TX-90")
def test_the_defender_alone_plays_the_teams_card_and_collects_its_reward():
    game = allied(attacker(defense_card=True), player(defense_card=True), player(), defender())
    game.declare("cruiser-3")
    assert game.rule_against(c.PlayDefense(1), by=1) == "TX-42"
    game.do(c.PlayDefense(1), by=3)
    game.do(c.RollAttack(), dice=LOSS)
    assert game.prompts == {3: "reward"}
    assert [each.defense_card for each in game.view.players] == [True, False, True, False]


@rule("TX-65")
def test_a_team_starts_with_one_defense_card():
    assert new_game(6, teams=2).state.defense_cards == (True, True)


@rule("TX-66")
def test_two_allies_on_a_space_are_attacked_in_succession_the_second_unsupported():
    game = allied(attacker(), defender("5,2", food=1), player(fuel=1), player("5,2", food=1))
    game.attack(dice=WIN)
    game.declare("cruiser-3")
    assert game.prompts == {0: "attack_dice"}
    game.do(c.RollAttack(), dice=WIN)
    assert (game.hand(1), game.hand(3)) == (Cards(), Cards())


@rule("TX-66")
def test_the_second_ally_is_safe_unless_the_first_attack_wins():
    game = allied(attacker(), defender(), player(), player(ORE_1))
    game.attack(dice=TIE)
    assert game.rule_against(c.DeclareAttack(CRUISER, "cruiser-3")) == "TX-38"


@rule("TX-90")
def test_allies_do_not_attack_each_other():
    game = allied(attacker(), player(), player(ORE_1))
    assert game.rule_against(c.DeclareAttack(CRUISER, "cruiser-2")) == "TX-90"


@rule("TX-90")
def test_allies_do_not_rob_each_other():
    game = allied_roll(player(), player(ore=1), player(ore=1, fuel=1))
    game.roll(4, 4)
    assert game.rule_against(c.StealPlanetary(2)) == "TX-90"
    assert game.rule_against(c.StealLunar((c.Theft(2, Material.ORE),))) == "TX-90"


@rule("TX-90", "TX-95")
def test_there_is_no_steal_when_only_allies_hold_cards():
    game = allied_roll(player(), player(), player(fuel=1))
    game.roll(4, 4)
    assert game.prompts == {0: "action"}
