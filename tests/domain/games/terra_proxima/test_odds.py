import collections
import itertools

import pytest

from starturn_domain.games.terra_proxima import commands as c
from starturn_domain.games.terra_proxima import events as e
from starturn_domain.games.terra_proxima.cards import Cards
from starturn_domain.games.terra_proxima.edits import yard_exchange
from tests.domain.games.terra_proxima.places import (
    FUEL_2,
    INNER_FOOD_EVEN,
    INNER_METAL_ODD,
    ORE_1,
    TERRA_PROXIMA,
)
from tests.domain.games.terra_proxima.positions import (
    ONE_OF_EACH,
    attacker,
    before_roll,
    defender,
    player,
    position,
)
from tests.support.rules import rule

ROLLS = list(itertools.product(range(1, 7), repeat=2))
DOUBLES = [dice for dice in ROLLS if dice[0] == dice[1]]
NON_DOUBLES = [dice for dice in ROLLS if dice[0] != dice[1]]


def rolled(someone, dice):
    game = before_roll(someone)
    game.roll(*dice)
    return game


@rule("TX-40", "TX-41", "TX-42", "TX-44")
@pytest.mark.parametrize(
    ("supported", "lead", "defense_card", "wins_ties_losses"),
    [
        (True, 0, False, (21, 5, 10)),
        (False, 0, False, (15, 6, 15)),
        (True, 1, False, (15, 6, 15)),
        (False, 1, False, (10, 5, 21)),
        (False, 2, False, (6, 4, 26)),
        (True, 2, True, (6, 4, 26)),
        (False, 0, True, (3, 3, 30)),
    ],
)
def test_attack_odds_out_of_thirty_six(supported, lead, defense_card, wins_ties_losses):
    outcomes = collections.Counter()
    for dice in ROLLS:
        game = position(attacker(), defender(research=lead, defense_card=True), player(fuel=1))
        game.attack(wager=Cards(fuel=1) if supported else None, defense_card=defense_card, dice=dice)
        outcomes[game.last(e.AttackResolved).outcome] += 1
    assert (outcomes["win"], outcomes["tie"], outcomes["loss"]) == wins_ties_losses


@rule("TX-15")
def test_one_roll_in_six_sets_off_an_emp():
    assert sum(rolled(player(), dice).view.players[0].emp for dice in ROLLS) == 6


@rule("TX-15", "TX-17")
def test_exactly_every_third_double_of_each_player_backfires():
    game = before_roll()
    for face in (1, 2, 3, 4, 5, 6, 1, 2, 3):
        for _ in range(3):
            game.roll(face, face)
            game.do(c.EndTurn())
    for seat in range(3):
        emps = [type(event) for event in game.all(e.EmpSucceeded | e.EmpBackfired) if event.seat == seat]
        assert emps == [e.EmpSucceeded, e.EmpSucceeded, e.EmpBackfired] * 3


@rule("TX-11", "TX-13", "TX-78")
@pytest.mark.parametrize(
    ("body", "non_doubles", "doubles"),
    [(ORE_1, 10, 1), (FUEL_2, 10, 1), (INNER_METAL_ODD, 24, 3), (INNER_FOOD_EVEN, 24, 3)],
)
def test_how_often_a_body_is_hit(body, non_doubles, doubles):
    def payouts(rolls):
        return [cards for dice in rolls if (cards := len(list(rolled(player(body), dice).hand().each())))]

    assert payouts(NON_DOUBLES) == [1] * non_doubles
    assert payouts(DOUBLES) == [2] * doubles


@rule("TX-36", "TX-37", "TX-56")
def test_a_win_takes_forty_six_planetary_cards_besides_moves():
    game = position(player("1,0", ore=2))
    spent = 0
    for purchase in [c.PayRepair(), *[c.BuyResearch()] * 7]:
        hand = Cards(metal=8) if purchase == c.PayRepair() else Cards(**ONE_OF_EACH)
        game.state = yard_exchange(game.state, 0, pay=game.hand().planetary, take=hand)
        game.do(purchase)
        spent += hand.planetary_count - game.hand().planetary_count
    game.pay_move()
    game.fly(TERRA_PROXIMA)
    assert (spent, game.result.winners) == (46, (0,))
