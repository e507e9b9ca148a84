import pytest

from starturn_domain.games.terra_proxima import commands as c
from starturn_domain.games.terra_proxima import events as e
from starturn_domain.games.terra_proxima.board import Gate
from starturn_domain.games.terra_proxima.cards import Cards
from tests.domain.games.terra_proxima.places import (
    BELT,
    MIDDLE_WORMHOLES,
    NEBULA,
    ORE_1,
    ORE_2,
    ORGANICS_3,
    OUTER_WORMHOLES,
    PADS,
    WATER_6,
)
from tests.domain.games.terra_proxima.positions import (
    CRUISER,
    LOSS,
    ONE_OF_EACH,
    ORE_PAIR,
    OTHER_SCOUT,
    SCOUT,
    TIE,
    WIN,
    defender,
    player,
    position,
)
from tests.support.rules import rule

PAYMENTS = [
    *(Cards(**{material: 1}) for material in ONE_OF_EACH),
    *(Cards(ore=2), Cards(organics=2), Cards(water=2)),
    Cards(ore=1, organics=1, water=1),
]


def rich():
    return position(player(ore=3, organics=2, water=2, **ONE_OF_EACH))


def after_a_win(round_number=2, **holdings):
    """The Cruiser is on 7,0 and its Scout on 8,-1. Their victim stays out of the way on 8,-2."""
    game = position(player(ORE_1, scouts=["8,-1"], **holdings), player("8,-2"), round_number=round_number)
    game.attack(dice=WIN)
    return game


@rule("TX-18")
@pytest.mark.parametrize("cards", PAYMENTS, ids=str)
def test_a_move_costs_a_planetary_card_a_pair_or_one_of_each_lunar_card(cards):
    game = rich()
    hand, yard = game.hand(), game.view.yard.cards
    game.pay_move(cards=cards)
    assert (game.hand(), game.view.yard.cards, game.steps()) == (hand - cards, yard + cards, 3)


@rule("TX-18")
@pytest.mark.parametrize(
    "cards", [Cards(), Cards(ore=1), Cards(ore=1, water=1), Cards(ore=3), Cards(metal=1, fuel=1)], ids=str
)
def test_nothing_else_pays_for_a_move(cards):
    assert rich().rule_against(c.PayMove(cards)) == "TX-18"


@rule("TX-18")
def test_a_move_is_paid_from_the_hand():
    assert position(player(ore=1)).rule_against(c.PayMove(ORE_PAIR)) == "TX-18"


@rule("TX-19")
def test_the_first_move_gives_every_ship_three_steps():
    game = position(player(ORE_1, scouts=[ORE_2, WATER_6], ore=2))
    game.pay_move()
    assert game.rule_against(c.Fly(CRUISER, "3,4")) == "TX-19"
    game.fly("4,3")
    game.fly("-3,7", SCOUT)
    game.fly("-1,7", OTHER_SCOUT)
    assert game.view.turn.steps == {CRUISER: 0, SCOUT: 0, OTHER_SCOUT: 0}
    assert game.options(of=c.Fly) == []


@rule("TX-19", "TX-24")
def test_a_move_reaches_exactly_the_open_spaces_within_three_steps():
    game = position(player(ORE_1, ore=2))
    game.pay_move()
    assert game.destinations() == {
        *("6,1", "5,2", "4,3", "7,1", "6,2", "5,3"),
        *("7,-1", "7,-2", "7,-3", "8,-1", "8,-2", "8,-3"),
    }


@rule("TX-19")
def test_a_scout_built_after_paying_also_moves():
    game = position(player(ORE_1, ore=2, metal=1, food=1, oxygen=1))
    game.pay_move()
    game.do(c.BuildScout(ORE_1, Cards(metal=1, food=1, oxygen=1)))
    game.fly("4,3", SCOUT)
    assert game.view.turn.steps == {CRUISER: 3, SCOUT: 0}


@rule("TX-19")
@pytest.mark.parametrize(
    "flight",
    [c.Fly("cruiser-1", "-8,2"), c.Fly(SCOUT, "6,1"), c.Fly(CRUISER, "9,0"), c.Fly(CRUISER, ORE_1)],
)
def test_a_flight_takes_an_own_ship_to_another_space_on_the_board(flight):
    game = position(player(ORE_1, ore=2))
    game.pay_move()
    assert game.rule_against(flight) == "TX-19"


@rule("TX-19")
def test_the_first_move_names_no_ship():
    assert rich().rule_against(c.PayMove(ORE_PAIR, CRUISER)) == "TX-19"


@rule("TX-20")
@pytest.mark.parametrize(("ship", "steps"), [(CRUISER, (6, 3)), (SCOUT, (3, 6))])
def test_the_second_move_gives_one_ship_three_more_steps(ship, steps):
    game = position(player(scouts=[ORE_2], ore=4))
    game.pay_move()
    game.pay_move(ship)
    assert (game.steps(CRUISER), game.steps(SCOUT), game.hand()) == (*steps, Cards())


@rule("TX-20")
@pytest.mark.parametrize("ship", [None, "cruiser-1", SCOUT])
def test_the_second_move_names_one_of_your_ships(ship):
    game = position(player(ore=4))
    game.pay_move()
    assert game.rule_against(c.PayMove(ORE_PAIR, ship)) == "TX-20"


@rule("TX-21")
@pytest.mark.parametrize("dice", [None, TIE, LOSS])
def test_there_is_no_third_move_without_a_win(dice):
    game = position(player("6,1", scouts=[ORE_2], ore=8), defender())
    if dice:
        game.attack(dice=dice)
    game.pay_move()
    game.pay_move(SCOUT)
    assert game.rule_against(c.PayMove(ORE_PAIR, SCOUT)) == "TX-21"


@rule("TX-21")
def test_a_win_permits_a_paid_third_move_for_nine_steps_in_all():
    game = after_a_win(round_number=1, ore=6)
    game.pay_move()
    game.pay_move(CRUISER)
    assert game.steps() == 6
    game.pay_move(CRUISER)
    assert "-3,7" not in game.destinations()
    game.fly("-2,7")
    assert (game.last(e.ShipMoved).steps, game.hand()) == (9, Cards())


@rule("TX-21", "TX-22")
def test_the_third_move_may_go_to_another_ship_and_opens_wormholes_to_it():
    game = after_a_win(ore=6)
    game.pay_move()
    game.pay_move(CRUISER)
    game.pay_move(SCOUT)
    assert game.view.turn.steps == {CRUISER: 6, SCOUT: 6}
    assert OUTER_WORMHOLES[2] in game.destinations(SCOUT)


@rule("TX-72")
def test_moves_are_bought_in_order_even_after_a_win():
    game = after_a_win(ore=2)
    assert game.options(of=c.PayMove) == [c.PayMove(ORE_PAIR)]


@rule("TX-72")
def test_two_wins_still_allow_only_three_moves():
    game = position(player("6,1", ore=8), player("5,2", scouts=["5,2"]))
    game.attack(dice=WIN)
    game.attack("scout-1a", dice=WIN)
    for ship in (None, CRUISER, CRUISER):
        game.pay_move(ship)
    assert game.rule_against(c.PayMove(ORE_PAIR, CRUISER)) == "TX-72"


@rule("TX-71")
def test_steps_pool_across_moves_and_flights():
    game = position(player(ORE_1, ore=4))
    game.pay_move()
    game.fly("6,1")
    game.fly("5,2")
    game.pay_move(CRUISER)
    game.fly("1,6")
    assert (game.last(e.ShipMoved).steps, game.steps()) == (4, 0)


@rule("TX-71")
def test_steps_expire_with_the_turn():
    game = position(player(ORE_1, ore=2))
    game.pay_move()
    game.pass_round()
    game.roll(4, 5)
    assert game.rule_against(c.Fly(CRUISER, "6,1")) == "TX-18"


@rule("TX-10", "TX-23")
def test_ships_pass_through_opponents_but_do_not_stop_on_them():
    game = position(player(ORE_1, ore=2), player("6,1"), player("7,1"))
    game.pay_move()
    assert game.rule_against(c.Fly(CRUISER, "6,1")) == "TX-23"
    game.fly("5,2")
    assert game.last(e.ShipMoved).path == ("6,1", "5,2")


@rule("TX-70")
def test_a_lone_opposing_base_blocks_stopping():
    game = position(player("6,1", ore=2), player(base=ORE_1))
    game.pay_move()
    assert game.rule_against(c.Fly(CRUISER, ORE_1)) == "TX-23"


@rule("TX-10", "TX-23")
def test_a_space_holds_two_of_your_pieces_and_no_more():
    game = position(player("6,1", scouts=["7,1"], base=ORE_1, ore=2))
    game.pay_move()
    game.fly(ORE_1)
    assert game.rule_against(c.Fly(SCOUT, ORE_1)) == "TX-23"
    game.fly("6,1")
    game.fly(ORE_1, SCOUT)
    assert game.where(SCOUT) == ORE_1


@rule("TX-24")
@pytest.mark.parametrize(("origin", "to"), [(ORE_1, PADS[0]), (ORE_1, BELT), ("4,0", NEBULA)])
def test_no_ship_stops_on_a_pad_in_the_belt_or_in_the_nebula(origin, to):
    game = position(player(origin, research=3, ore=2))
    game.pay_move()
    assert game.rule_against(c.Fly(CRUISER, to)) == "TX-24"


@rule("TX-69")
def test_no_route_passes_through_a_pad():
    game = position(player("7,1", ore=2))
    game.pay_move()
    game.fly("8,-1")
    assert game.last(e.ShipMoved).path == (ORE_1, "8,-1")
    routes = game.setup.board.routes("7,1", Gate.LANDING, True)
    assert set(PADS).isdisjoint(space for route in routes.values() for space in route.path)


@rule("TX-69")
def test_ships_fly_around_terra_proxima():
    game = position(player("1,0", research=7, repaired=True, ore=2))
    game.pay_move()
    assert "-2,0" not in game.destinations()
    game.fly("-1,0")
    assert (game.last(e.ShipMoved).steps, game.result) == (3, None)


def with_second_move(origin, *others, ship=CRUISER, **holdings):
    game = position(player(origin, ore=4, **holdings), *others)
    game.pay_move()
    game.pay_move(ship)
    return game


@rule("TX-22", "TX-71")
def test_a_jump_costs_no_step_as_in_the_rulebooks_example():
    game = with_second_move(ORGANICS_3)
    game.fly(OUTER_WORMHOLES[3])
    assert (game.last(e.ShipMoved).path, game.steps()) == (("4,4", "3,5", OUTER_WORMHOLES[3]), 4)


@rule("TX-22")
@pytest.mark.parametrize("far_end", OUTER_WORMHOLES[1:])
def test_a_jump_goes_straight_to_its_far_end(far_end):
    game = with_second_move(OUTER_WORMHOLES[0])
    game.fly(far_end)
    assert game.last(e.ShipMoved).path == (far_end,)


@rule("TX-22", "TX-74")
def test_on_the_first_move_a_wormhole_is_only_empty_space():
    game = position(player(ORGANICS_3, ore=2))
    game.pay_move()
    game.fly(OUTER_WORMHOLES[0])
    assert game.rule_against(c.Fly(CRUISER, OUTER_WORMHOLES[3])) == "TX-22"


@rule("TX-22")
def test_only_the_ship_given_the_second_move_jumps():
    game = with_second_move(ORGANICS_3, scouts=["4,4"], ship=SCOUT)
    assert game.rule_against(c.Fly(CRUISER, OUTER_WORMHOLES[3])) == "TX-22"
    assert OUTER_WORMHOLES[3] in game.destinations(SCOUT)


@rule("TX-22")
@pytest.mark.parametrize("wormholes", [OUTER_WORMHOLES, MIDDLE_WORMHOLES])
def test_a_wormhole_leads_to_every_other_of_its_colour_and_to_no_other(wormholes):
    game = with_second_move(wormholes[0])
    assert game.destinations() & {*OUTER_WORMHOLES, *MIDDLE_WORMHOLES} == set(wormholes[1:])


@rule("TX-22", "TX-23")
def test_occupied_wormholes_can_be_used_but_not_stopped_on():
    game = with_second_move("4,4", player(OUTER_WORMHOLES[0]), player(OUTER_WORMHOLES[3]))
    assert game.rule_against(c.Fly(CRUISER, OUTER_WORMHOLES[3])) == "TX-23"
    game.fly("-4,-4")
    assert game.last(e.ShipMoved).steps == 2


@rule("TX-22")
def test_a_ship_may_jump_after_its_last_step():
    game = with_second_move(ORGANICS_3)
    for space in (OUTER_WORMHOLES[0], ORGANICS_3, OUTER_WORMHOLES[0]):
        game.fly(space)
    assert game.steps() == 0
    assert game.destinations() == set(OUTER_WORMHOLES[1:])


@rule("TX-96")
def test_two_stepless_jumps_need_a_step_between_them():
    game = with_second_move(OUTER_WORMHOLES[0])
    game.fly(OUTER_WORMHOLES[3])
    assert game.rule_against(c.Fly(CRUISER, OUTER_WORMHOLES[1])) == "TX-96"
    game.fly("-4,-4")
    game.fly(OUTER_WORMHOLES[3])
    assert OUTER_WORMHOLES[1] in game.destinations()


@rule("TX-96")
def test_another_ships_step_does_not_renew_the_jump_but_an_attack_does():
    game = with_second_move(OUTER_WORMHOLES[0], player("-4,-4"), scouts=[ORE_1], metal=1)
    game.fly(OUTER_WORMHOLES[3])
    game.fly("6,1", SCOUT)
    assert game.rule_against(c.Fly(CRUISER, OUTER_WORMHOLES[0])) == "TX-96"
    game.attack(dice=TIE)
    assert OUTER_WORMHOLES[0] in game.destinations()
