import itertools

import pytest
from msgspec.structs import replace

from starturn_domain.games.terra_proxima import commands as c
from starturn_domain.games.terra_proxima.cards import Cards, Material
from tests.domain.games.terra_proxima.places import (
    ORE_1,
    TERRA_PROXIMA,
    WATER_6,
)
from tests.domain.games.terra_proxima.positions import (
    CRUISER,
    LOSS,
    ONE_OF_EACH,
    ORE_PAIR,
    SCOUT,
    TIE,
    WIN,
    attacker,
    before_roll,
    defender,
    player,
    position,
)
from tests.support.rules import rule

PAY = c.PayMove(ORE_PAIR)
REFINE = c.TradeWithYard(ORE_PAIR, Material.FUEL)
JETTISON = c.Jettison(Cards(ore=1))
PLUS_ONE = c.PlayPlusOne(Material.FUEL)
BUILD = c.BuildBase(ORE_1)
SCOUT_BUILD = c.BuildScout(ORE_1, Cards(metal=1, food=1, oxygen=1))


def busy(*commands, **terms):
    game = position(player(ORE_1, plus_one=True, ore=8, **ONE_OF_EACH), player("4,3", water=1), **terms)
    for command in commands:
        game.do(command)
    return game


def seen(game):
    """All that the players see, but for the count of undos."""
    view = game.view
    return replace(view, turn=replace(view.turn, undos=0)), game.hand(), game.options(of=c.Fly)


@rule("TX-53")
@pytest.mark.parametrize(
    ("earlier", "action"),
    [
        *[([], action) for action in (PAY, REFINE, JETTISON, PLUS_ONE, BUILD, SCOUT_BUILD, c.BuyResearch())],
        ([PAY], c.Fly(CRUISER, "5,2")),
        ([PAY], c.PayMove(ORE_PAIR, CRUISER)),
    ],
)
def test_undo_restores_the_earlier_position_exactly(earlier, action):
    game = busy(*earlier)
    before = seen(game)
    game.do(action)
    assert seen(game) != before
    game.do(c.Undo())
    assert seen(game) == before


@rule("TX-53")
def test_only_the_active_player_undoes():
    assert busy(PAY).rule_against(c.Undo(), by=1) == "TX-53"


@rule("TX-53")
def test_nothing_is_undone_while_an_offer_or_an_attack_is_open():
    trading, attacking = busy(REFINE), busy(PAY)
    trading.offer(1, Cards(fuel=2), Cards(water=1))
    attacking.declare()
    assert trading.rule_against(c.Undo()) == attacking.rule_against(c.Undo()) == "TX-53"


@rule("TX-9", "TX-53", "TX-55")
def test_a_move_payment_cannot_be_taken_back_to_evade_the_weight_limit():
    game = position(player(ore=2, metal=8))
    game.pay_move(cards=Cards(metal=1))
    game.do(REFINE)
    game.do(c.Undo())
    assert game.rule_against(c.Undo()) == "TX-55"
    assert game.hand() == Cards(ore=2, metal=7)


@rule("TX-53")
def test_a_jettison_can_be_undone_before_the_roll_but_not_after():
    game = before_roll(player(ore=8))
    game.do(JETTISON)
    game.do(JETTISON)
    game.do(c.Undo())
    game.roll(4, 5)
    assert (game.hand(), game.rule_against(c.Undo())) == (Cards(ore=7), "TX-55")


@rule("TX-53")
def test_a_jettison_before_an_emp_cannot_be_undone_at_the_steal():
    game = before_roll(player(ORE_1, ore=8), player(fuel=1))
    game.do(JETTISON)
    game.roll(1, 1)
    assert game.rule_against(c.Undo()) == "TX-55"


@rule("TX-53")
def test_the_next_player_cannot_undo_the_last_turn():
    assert busy(PAY, c.EndTurn()).rule_against(c.Undo()) == "TX-55"


@rule("TX-54")
def test_a_rolled_attack_is_final():
    game = busy(PAY)
    game.attack(dice=LOSS)
    assert game.rule_against(c.Undo()) == "TX-54"
    game.do(c.Forfeit(ORE_PAIR))
    assert game.rule_against(c.Undo()) == "TX-55"


@rule("TX-54")
def test_withdrawing_the_second_attack_does_not_unlock_the_first():
    game = position(attacker(ore=2), defender(base=ORE_1))
    game.pay_move()
    game.attack("base-1", dice=WIN)
    game.declare()
    game.do(c.WithdrawAttack())
    assert game.rule_against(c.Undo()) == "TX-55"


@rule("TX-53", "TX-54")
def test_a_jettison_after_the_loot_can_be_undone_once_the_second_attack_is_skipped():
    game = position(attacker(), defender(base=ORE_1))
    game.attack("base-1", dice=WIN)
    game.do(JETTISON)
    game.do(c.SkipFollowUp())
    game.do(c.Undo())
    assert (game.hand(), game.rule_against(c.Undo())) == (Cards(ore=4, metal=1), "TX-55")


@rule("TX-54")
def test_a_steal_is_final_and_so_is_the_jettison_that_made_room():
    game = before_roll(player(ore=8), player(water=1))
    game.roll(4, 4)
    game.do(JETTISON)
    assert c.Undo() in game.options()
    game.do(c.StealLunar((c.Theft(1, Material.WATER),)))
    assert game.rule_against(c.Undo()) == "TX-55"


@rule("TX-55", "TX-89")
@pytest.mark.parametrize(
    ("first", "second"),
    [
        *itertools.permutations([PAY, REFINE, BUILD], 2),
        (PAY, JETTISON),
        (PAY, PLUS_ONE),
        (BUILD, JETTISON),
        (BUILD, PLUS_ONE),
        (c.BuyResearch(), PAY),
        (c.BuyResearch(), REFINE),
    ],
)
def test_another_type_of_action_locks_the_earlier_one_for_good(first, second):
    game = busy(first, second, c.Undo())
    assert game.rule_against(c.Undo()) == "TX-55"
    view, *rest = seen(busy(first))
    assert seen(game) == (replace(view, turn=replace(view.turn, locked_moves=len(view.turn.moves))), *rest)


@rule("TX-89")
@pytest.mark.parametrize(
    "actions",
    [
        [PAY, c.Fly(CRUISER, "6,1"), c.PayMove(ORE_PAIR, CRUISER), c.Fly(CRUISER, WATER_6)],
        [JETTISON, REFINE, PLUS_ONE],
        [BUILD, c.BuyResearch()],
    ],
    ids=["Move", "Trade", "Build"],
)
def test_actions_of_one_type_are_undone_newest_first(actions):
    game = busy(*actions)
    for kept in reversed(range(len(actions))):
        game.do(c.Undo())
        assert seen(game) == seen(busy(*actions[:kept]))


@rule("TX-55")
def test_a_locked_move_may_be_finished_but_not_undone():
    game = busy(PAY, BUILD, c.Fly(CRUISER, "6,1"))
    assert game.rule_against(c.Undo()) == "TX-55"


@rule("TX-55")
def test_a_move_stays_locked_after_an_attack():
    game = busy(PAY)
    game.attack(dice=TIE)
    game.fly("6,1")
    assert game.rule_against(c.Undo()) == "TX-55"


@rule("TX-55")
def test_a_move_paid_after_the_lock_can_be_undone():
    game = busy(PAY, BUILD, c.PayMove(ORE_PAIR, CRUISER), c.Fly(CRUISER, WATER_6), c.Undo(), c.Undo())
    assert seen(game) == seen(busy(PAY, BUILD))


@rule("TX-55")
def test_a_new_move_for_one_ship_does_not_unlock_anothers_flight():
    game = busy(PAY, SCOUT_BUILD, c.PayMove(ORE_PAIR, SCOUT), c.Fly(CRUISER, "6,1"))
    assert game.rule_against(c.Undo()) == "TX-55"


@rule("TX-89")
def test_a_trade_with_a_player_is_final():
    game = busy(REFINE)
    game.trade(1, Cards(fuel=1), Cards(water=1))
    assert game.rule_against(c.Undo()) == "TX-55"


@rule("TX-89")
def test_the_repair_is_undone_like_any_build():
    game = position(player(ORE_1, metal=4))
    game.do(BUILD)
    game.do(c.PayRepair())
    game.do(c.Undo())
    assert (game.hand(), game.view.players[0].repaired) == (Cards(metal=4), False)
    assert game.view.players[0].repair is None
    game.do(c.Undo())
    assert "base-0" not in game.view.pieces


@rule("TX-89")
def test_the_repair_is_final_in_version_1():
    game = position(player(ORE_1, metal=4), version=1)
    game.do(BUILD)
    game.do(c.PayRepair())
    assert game.rule_against(c.Undo()) == "TX-55"


@rule("TX-89")
def test_a_landing_is_final():
    game = position(player("1,0", research=7, repaired=True, ore=2), seats=4, teams=2)
    game.pay_move()
    game.fly(TERRA_PROXIMA)
    assert game.rule_against(c.Undo()) == "TX-55"


@rule("TX-89")
def test_a_declined_offer_and_a_withdrawn_attack_lock_nothing():
    game = busy(PAY)
    game.offer(1, Cards(fuel=1), Cards(water=1))
    game.do(c.DeclineTrade(1), by=1)
    game.declare()
    game.do(c.WithdrawAttack())
    game.do(c.Undo())
    assert (game.hand().ore, game.view.turn.moves) == (8, ())
    assert (game.view.turn.offers, game.view.turn.spared) == (1, ("cruiser-1",))


@rule("TX-92")
def test_a_free_move_cannot_be_undone_but_its_flight_can():
    game = before_roll(player("6,1"))
    game.roll(4, 5)
    game.fly(ORE_1)
    game.do(c.Undo())
    assert (game.where(), game.steps(), game.rule_against(c.Undo())) == ("6,1", 3, "TX-55")


@rule("TX-96")
def test_a_turn_has_twenty_undos():
    game = busy(*[JETTISON, c.Undo()] * 20, JETTISON)
    assert game.rule_against(c.Undo()) == "TX-96"


@rule("TX-96")
def test_the_undo_limit_is_an_option():
    assert busy(PAY, undos_per_turn=0).rule_against(c.Undo()) == "TX-96"
