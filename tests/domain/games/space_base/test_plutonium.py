import pytest
from msgspec.structs import replace

from starturn_domain.games.space_base import commands as c
from starturn_domain.games.space_base import events as e
from starturn_domain.games.space_base.state import Berth
from tests.domain.games.space_base.positions import (
    APART,
    BLANK,
    BONUS_DIE,
    EITHER_DIE,
    OTHER_RIGHT_DIE,
    PATROL,
    RIGHT_DIE,
    STORY,
    SUM,
    SYMBOL,
    THREE_CREDIT_DIE,
    buying,
    holding,
    player,
    position,
    ship,
)
from tests.support.rules import rule


def full_shipyard():
    return [ship(level=level, cost=0) for level in (1, 2, 3) for _ in range(6)]


def tokens(game):
    """The spots with a token, numbered up each column from the left."""
    rows = game.view.supply.shipyard
    return [
        3 * column + 4 - level for column in range(6) for level in (3, 2, 1) if rows[level - 1][column].token
    ]


def with_tokens(game, spots):
    rows = tuple(
        tuple(Berth(berth.card, 3 * column + 4 - level in spots) for column, berth in enumerate(row))
        for level, row in enumerate(game.state.supply.shipyard, 1)
    )
    game.state = replace(game.state, supply=replace(game.state.supply, shipyard=rows))
    return game


@rule("SB-49")
def test_the_patrol_die_is_rolled_once_whatever_happens_to_the_other_dice():
    setter, reroller = ship("blue 2: set die"), ship("blue 1: reroll")
    game = position(player({1: setter, 2: reroller}, charges={setter: 2, reroller: 1}), mode=STORY)
    game.do(c.SetDie(1, setter.id))
    game.do(c.SetDie(1, setter.id))
    game.roll(PATROL)
    game.do(c.Reroll(reroller.id, (0, 1)), dice=[3, 3])
    assert [event.ship for event in game.all(e.PatrolRolled)] == [True]


@rule("SB-50")
def test_two_faces_of_the_patrol_die_show_a_ship():
    games = [position(mode=STORY, shipyard=full_shipyard()) for _ in range(6)]
    for face, game in enumerate(games, 1):
        game.roll(1, 2, face)
    assert sorted(tokens(game) for game in games) == [[]] * 4 + [[1]] * 2


@rule("SB-51", "SB-52")
@pytest.mark.parametrize(("before", "spot"), [([], 1), ([1, 2, 4], 3), ([1, 2, 3], 4), (range(1, 19), 18)])
def test_example_2_a_token_lands_on_the_lowest_free_spot_before_anyone_allocates(before, spot):
    game = with_tokens(position(mode=STORY, shipyard=full_shipyard()), before)
    game.roll(1, 2, PATROL)
    assert (tokens(game), game.view.phase, game.me.tokens) == (sorted({*before, spot}), "allocate", 0)


@rule("SB-52")
def test_a_token_skips_gaps_and_slides_with_its_card():
    row = [ship(cost=0) for _ in range(3)]
    game = with_tokens(position(mode=STORY, shipyard=row), [6])
    game.roll(1, 2, PATROL)
    assert tokens(game) == [3, 6]
    game.everyone_takes()
    game.buy(row[0])
    assert game.view.supply.shipyard[0][:2] == (Berth(row[1].id, token=True), Berth(row[2].id))


@rule("SB-53")
def test_buying_or_claiming_takes_the_cards_token():
    me, charged = holding("blue 1: claim 2 level 1")
    row = [ship(cost=0) for _ in range(3)]
    game = with_tokens(buying(me, mode=STORY, shipyard=row), [3, 9])
    game.use(charged)
    for claimed in row[:2]:
        game.do(c.Claim(claimed.id, 1))
        assert game.me.tokens == 1
    game.buy(row[2])
    assert (game.me.tokens, tokens(game)) == (2, [])


@rule("SB-55", "SB-56")
def test_a_token_can_be_spent_in_the_turn_that_gains_it_but_only_after_the_rewards():
    game = position(
        player({7: "tokens 1"}, tokens=2), player(tokens=9), mode=STORY, station=[None, None, BONUS_DIE]
    )
    assert game.rule_against(c.BuyDie(BONUS_DIE)) == "SB-56"
    game.turn(3, 4)
    assert game.rule_against(c.BuyDie(BONUS_DIE), 1) == game.rule_against(c.BuyDie(RIGHT_DIE)) == "SB-56"
    game.do(c.BuyDie(BONUS_DIE))
    assert (game.me.tokens, game.me.dice) == (0, (BONUS_DIE,))


STATION = [f"orange-{number}" for number in range(1, 7)]


@rule("SB-56", "SB-57")
def test_any_number_of_dice_sell_at_their_slots_prices():
    game = buying(player(tokens=17), mode=STORY, station=STATION)
    for die in STATION[:5]:
        game.do(c.BuyDie(die))
    assert [event.paid for event in game.all(e.DieBought)] == [2, 2, 3, 3, 4]
    assert (game.me.tokens, game.view.active) == (3, 1)


@rule("SB-58")
@pytest.mark.parametrize("bag", [(), (RIGHT_DIE,)])
def test_the_station_slides_and_refills_at_the_turns_end_while_the_bag_lasts(bag):
    game = buying(player(tokens=9), mode=STORY, station=STATION, bag=bag)
    game.do(c.BuyDie(STATION[0]))
    game.do(c.BuyDie(STATION[2]))
    assert game.view.supply.mining_station[0] is None
    game.do(c.EndTurn())
    assert game.view.supply.mining_station == (STATION[1], *STATION[3:], *(bag or [None]), None)
    assert game.view.piles.bag == 0


@rule("SB-59")
@pytest.mark.parametrize(("seats", "symbols", "credits"), [(3, 2, [3, 3, 0]), (4, 1, [0, 3, 0, 0])])
def test_with_four_players_dice_rest_on_their_owners_turn(seats, symbols, credits):
    game = position(player(dice=(THREE_CREDIT_DIE,)), player(dice=("orange-6",)), seats=seats, mode=STORY)
    game.roll(1, 2, BLANK, *[SYMBOL] * symbols)
    assert game.each("credits") == credits


@rule("SB-60")
def test_one_face_in_six_pays():
    games = [position(player(dice=(THREE_CREDIT_DIE,)), mode=STORY) for _ in range(6)]
    for face, game in enumerate(games, 1):
        game.roll(1, 2, BLANK, face)
    assert sorted(game.me.credits for game in games) == [0] * 5 + [3]


@rule("SB-61")
def test_a_bonus_roll_is_one_seats_own_and_is_taken_as_the_active_player():
    reroller, modifier, red = ship("blue 2: reroll"), ship("green 2: modify die"), ship("red 1: modify die")
    cards = {4: "vp 3", 10: reroller, 11: modifier, 12: red}
    rival = player(cards, {4: "vp 20", 7: "bonus roll"}, charges={reroller: 2, modifier: 2, red: 1})
    game = position(player({4: "vp 1"}, {4: "vp 1"}), rival, mode=STORY)
    game.roll(3, 4)
    game.take(SUM, 1, dice=[1, 2])
    assert (game.rival.roll.dice, game.me.roll.dice) == ((1, 2), (3, 4))
    assert game.rule_against(c.ModifyDie(red.id, 0, 1), 1) == "SB-21"
    game.do(c.Reroll(reroller.id, (0,)), 1, dice=[5])
    game.do(c.ModifyDie(modifier.id, 0, -1), 1)
    assert game.rule_against(c.Reroll(reroller.id, (0,)), 1) == "SB-24"
    game.take(APART, 1)
    assert (game.each("vp"), game.view.turn.dice) == ([0, 3], (3, 4))


@rule("SB-62")
def test_a_bonus_roll_reaches_nothing_shared_and_rolls_no_other_dice():
    reward = "vp 1 + lose vp 2 + claim 1 level 1 + buy 1 + each player (vp 1) + (lose vp 1 or income 1)"
    me = player({7: "bonus roll", 8: reward}, dice=(THREE_CREDIT_DIE,))
    game = position(me, player(vp=5), mode=STORY, shipyard=[ship()])
    game.roll(3, 4)
    game.take(SUM, dice=[4, 4])
    game.everyone_takes()
    assert (game.each("vp"), game.me.income, game.all(e.EffectQueued)) == ([1, 5], 1, [])
    assert len(game.all(e.PatrolRolled)) == len(game.all(e.PlutoniumRolled)) == 1


@rule("SB-63")
def test_bonus_rolls_come_singly_after_the_rewards_and_can_earn_more():
    game = position(player({2: "bonus roll", 5: "vp 1", 9: "bonus roll"}, dice=(BONUS_DIE,)), mode=STORY)
    game.roll(2, 5, BLANK, SYMBOL)
    assert (game.me.roll.dice, game.me.bonus_rolls) == ((2, 5), 1)
    game.take(APART, dice=[4, 5])
    assert (game.me.vp, game.me.roll.dice, game.me.bonus_rolls) == (1, (4, 5), 1)
    game.take(SUM, dice=[6, 6])
    game.take(SUM, dice=[6, 6])
    game.take(SUM)
    assert (len(game.all(e.BonusRolled)), game.prompts) == (3, {1: "allocate"})


@rule("SB-123")
@pytest.mark.parametrize(("options", "rolls"), [({}, 20), ({"bonus_roll_limit": 3}, 3)])
def test_bonus_rolls_that_breed_stop_at_the_house_limit(options, rolls):
    game = position(player({1: "bonus roll + bonus roll"}), mode=STORY, options=options)
    game.idle()
    assert len(game.all(e.BonusRolled)) == rolls


@rule("SB-123")
def test_no_charge_is_spent_on_a_bonus_roll_beyond_the_limit():
    me, charged = holding("blue 2: bonus roll", cubes=2)
    game = position(me, mode=STORY, options={"bonus_roll_limit": 1})
    game.use(charged)
    game.take(SUM)
    assert game.rule_against(c.UseAbility(charged)) == "SB-121"


@rule("SB-74")
def test_a_green_die_is_stored_until_spent_and_then_rolls_again():
    game = position(player(dice=(RIGHT_DIE,)), mode=STORY)
    game.roll(1, 2, BLANK, SYMBOL)
    assert c.ShiftSum(RIGHT_DIE, 1) in game.options()
    game.everyone_takes()
    game.roll(1, 2)
    assert (game.me.stored_dice, game.me.dice, len(game.all(e.PlutoniumRolled))) == ((RIGHT_DIE,), (), 1)
    assert game.rule_against(c.ShiftSum(OTHER_RIGHT_DIE, 1), 0) == "SB-74"
    game.do(c.ShiftSum(RIGHT_DIE, 1), 0)
    game.everyone_takes()
    game.roll(1, 2, BLANK, SYMBOL)
    assert len(game.all(e.DieStored)) == 2


@rule("SB-75")
def test_example_4_stored_dice_shift_a_sum_of_nine():
    me = player({9: "vp 1", 10: "vp 10", 11: "vp 20"}, stored_dice=(RIGHT_DIE, EITHER_DIE))
    game = position(me, mode=STORY)
    game.roll(4, 5)
    shifts = [c.ShiftSum(RIGHT_DIE, 1), c.ShiftSum(EITHER_DIE, -1), c.ShiftSum(EITHER_DIE, 1)]
    assert game.options(of=c.ShiftSum) == shifts
    assert game.rule_against(c.ShiftSum(RIGHT_DIE, -1)) == "SB-75"
    game.do(shifts[0])
    game.take(SUM)
    both = position(me, mode=STORY)
    both.roll(4, 5)
    both.do(shifts[0])
    both.do(shifts[2])
    assert (game.me.vp, both.me.vp) == (10, 20)


@rule("SB-76")
def test_stored_dice_move_an_arrows_target_only_in_a_summed_chain():
    cards = {4: "arrow right", 5: "vp 1", 6: "vp 10", 7: "vp 20"}
    me = player(cards, stored_dice=(RIGHT_DIE, EITHER_DIE))
    apart, summed = position(me, mode=STORY), position(me, mode=STORY)
    apart.turn(4, 1, APART)
    summed.turn(3, 1)
    dice = [(5, ()), (6, (RIGHT_DIE,)), (6, (EITHER_DIE,)), (7, (RIGHT_DIE, EITHER_DIE))]
    assert summed.options() == [c.FollowArrow(*each) for each in dice]
    assert summed.rule_against(c.FollowArrow(7, (RIGHT_DIE, RIGHT_DIE))) == "SB-74"
    assert summed.rule_against(c.FollowArrow(6, (OTHER_RIGHT_DIE,))) == "SB-74"
    assert summed.rule_against(c.FollowArrow(4, (EITHER_DIE,))) == "SB-16"
    assert summed.rule_against(c.FollowArrow(4, (RIGHT_DIE,))) == "SB-15"
    summed.do(c.FollowArrow(6, (EITHER_DIE,)))
    assert (apart.me.vp, summed.me.vp, summed.me.stored_dice) == (1, 10, (RIGHT_DIE,))


@rule("SB-76")
def test_nobody_must_spend_a_die_on_an_arrow_and_separate_dice_allow_none():
    game = position(player({4: "arrow right", 6: "vp 1"}, stored_dice=(RIGHT_DIE,)), mode=STORY)
    game.turn(3, 1)
    assert game.options() == [c.Skip(), c.FollowArrow(6, (RIGHT_DIE,))]
    game = position(
        player({3: "vp 1", 4: "arrow either", 5: "vp 1", 6: "vp 1"}, stored_dice=(RIGHT_DIE,)), mode=STORY
    )
    game.turn(4, 1, APART)
    assert game.rule_against(c.FollowArrow(6, (RIGHT_DIE,))) == "SB-76"


@rule("SB-62")
def test_a_bonus_roll_can_win():
    game = position(player({7: "bonus roll", 8: "win"}), mode=STORY)
    game.roll(3, 4)
    game.take(SUM, dice=[4, 4])
    game.everyone_takes()
    assert game.result.winners == (0,)


@rule("SB-48", "SB-58")
def test_gaps_that_are_already_on_the_right_make_no_news():
    game = buying(mode=STORY, shipyard=[ship()], station=[BONUS_DIE])
    game.do(c.EndTurn())
    assert game.all(e.ShipyardRefilled | e.MiningStationRefilled) == []
