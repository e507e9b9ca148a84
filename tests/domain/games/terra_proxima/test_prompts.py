import pytest

from starturn_domain.games.terra_proxima import commands as c
from starturn_domain.games.terra_proxima import events as e
from starturn_domain.games.terra_proxima.cards import Cards
from starturn_domain.kernel import Reason, Refusal
from tests.domain.games.terra_proxima.matches import Refereed
from tests.domain.games.terra_proxima.places import (
    ORE_1,
    ORE_2,
    WATER_1,
    WATER_2,
)
from tests.domain.games.terra_proxima.positions import (
    CRUISER,
    ORE_PAIR,
    WIN,
    attacker,
    before_roll,
    defender,
    player,
    position,
)
from tests.support.rules import rule

FUEL, ORE = Cards(fuel=1), Cards(ore=1)


def refusal_code(table, *request):
    with pytest.raises(Refusal) as caught:
        table.send(*request)
    return caught.value.code


def declared(defense_card=True):
    table = Refereed(position(attacker(ore=2), defender(defense_card=defense_card), *[player(fuel=1)] * 2))
    table.send(0, c.DeclareAttack(CRUISER, "cruiser-1"))
    return table


def supported(defense_card):
    table = declared(defense_card)
    table.send(2, c.OfferSupport(1, FUEL))
    table.send(0, c.ChooseSupport(2))
    return table


@rule("TX-94")
@pytest.mark.parametrize(("first", "second"), [(1, 2), (2, 1)])
def test_an_overflow_prompt_keeps_its_id_while_another_is_answered(first, second):
    full = player(ORE_1, scouts=[WATER_2], organics=7), player(ORE_2, scouts=[WATER_1], organics=7)
    table = Refereed(before_roll(player(), *full))
    table.send(0, c.Roll(), dice=[1, 2])
    opened = table.match.seq
    assert (table.prompt_ids, table.match.awaiting) == ({1: opened, 2: opened}, (1, 2))
    table.send(first, c.TakeProduction(ORE), opened)
    assert table.prompt_ids == {second: opened}
    assert refusal_code(table, first, c.TakeProduction(ORE), opened) == Reason.STALE_PROMPT
    table.send(second, c.TakeProduction(ORE), opened)
    assert table.prompt_ids == {0: opened + 2}


@rule("TX-94")
def test_support_prompts_keep_their_ids_while_others_answer():
    table = declared()
    opened = table.match.seq
    assert (table.match.awaiting, table.document(0).prompt.optional) == ((2, 3), True)
    table.send(2, c.OfferSupport(1, FUEL), opened)
    assert table.prompt_ids == {0: opened, 2: opened + 1, 3: opened}
    table.send(3, c.DeclineSupport(1), opened)
    assert (table.prompt_ids, table.match.awaiting) == ({0: opened, 2: opened + 1}, (0,))
    table.send(0, c.ChooseSupport(2), opened)
    assert table.match.awaiting == (1,)


@rule("TX-94")
def test_support_that_comes_too_late_is_stale():
    table = declared()
    opened = table.match.seq
    table.send(0, c.ChooseSupport(None), opened)
    assert refusal_code(table, 2, c.OfferSupport(1, FUEL), opened) == Reason.STALE_PROMPT


@rule("TX-42")
@pytest.mark.parametrize(
    ("defense_card", "seat", "answer"), [(True, 1, c.DeclineDefense(1)), (False, 0, c.RollAttack())]
)
def test_retracted_support_outdates_the_decision_that_counted_on_it(defense_card, seat, answer):
    table = supported(defense_card)
    asked = table.prompt_ids[seat]
    table.send(2, c.RetractSupport(1))
    assert refusal_code(table, seat, answer, asked) == Reason.STALE_PROMPT
    assert table.prompt_ids[seat] == table.match.seq


def test_the_attackers_jettison_leaves_the_defenders_prompt_open():
    table = supported(defense_card=True)
    asked = table.prompt_ids[1]
    table.send(0, c.Jettison(ORE))
    assert table.prompt_ids[1] == asked


@rule("TX-53")
def test_an_undo_opens_a_new_prompt_on_the_old_position():
    table = Refereed(position(player(ore=2)))
    before = table.document(0).prompt
    table.send(0, c.PayMove(ORE_PAIR), before.id)
    table.send(0, c.Undo(), before.id + 1)
    after = table.document(0).prompt
    assert (after.id, after.options) == (before.id + 2, before.options)
    assert refusal_code(table, 0, c.PayMove(ORE_PAIR), before.id) == Reason.STALE_PROMPT


def default(game, by=None):
    menu = game.menu(by)
    return menu.options[menu.default].command


def test_the_default_option_risks_nothing():
    game = before_roll(attacker(plus_one=True), defender(base=ORE_1, defense_card=True), player(fuel=1))
    assert default(game) == c.Roll()
    game.roll(4, 4)
    assert default(game) == c.SkipSteal()
    game.do(c.SkipSteal())
    assert default(game) == c.EndTurn()
    game.offer(2, Cards(metal=1), FUEL)
    assert default(game, 2) == c.DeclineTrade(1)
    game.do(c.CloseOffer(1))
    game.declare("base-1")
    assert (default(game), default(game, 2)) == (c.ChooseSupport(None), c.DeclineSupport(1))
    game.do(c.ChooseSupport(None))
    assert default(game, 1) == c.DeclineDefense(1)
    game.do(c.DeclineDefense(1), by=1)
    assert default(game) == c.WithdrawAttack()
    game.do(c.RollAttack(), dice=WIN)
    assert default(game) == c.SkipFollowUp()


def test_a_flight_is_labelled_with_its_steps():
    game = position(player("6,1", ore=2))
    assert game.view.turn.steps == {}
    game.pay_move()
    labels = {option.targets: option.label for option in game.menu().options}
    assert labels[CRUISER, ORE_1] == "Fly Cruiser to Ore Moon 1 (1 step)"
    assert labels[CRUISER, "4,3"] == "Fly Cruiser to Empty Space 4,3 (2 steps)"


def test_doing_nothing_is_recorded_too():
    game = before_roll(attacker(), defender(fuel=1, defense_card=True))
    game.roll(4, 4)
    game.do(c.SkipSteal())
    game.attack(dice=[3, 3])
    game.do(c.EndTurn())
    passes = game.all(e.StealSkipped | e.DefenseDeclined | e.TurnEnded)
    assert passes == [e.StealSkipped(0), e.DefenseDeclined(1), e.TurnEnded(0)]


@rule("TX-94")
def test_the_order_in_which_support_arrives_leaves_no_trace():
    one, other = declared(), declared()
    for table, order in ((one, (2, 3)), (other, (3, 2))):
        for seat in order:
            table.send(seat, c.OfferSupport(1, FUEL))
    assert one.document(0).view == other.document(0).view


@rule("TX-94")
def test_a_retracted_offer_leaves_the_others_asked():
    table = declared()
    opened = table.match.seq
    table.send(2, c.OfferSupport(1, FUEL))
    table.send(2, c.RetractSupport(1))
    assert table.prompt_ids == {0: opened, 3: opened}


@rule("TX-47", "TX-48", "TX-95")
def test_a_choice_of_two_retreats_or_two_rewards_is_asked():
    game = position(attacker(scouts=["7,1"]), defender(), player(fuel=8), yard={"ore": 0})
    game.attack(wager=FUEL, dice=WIN)
    assert len(game.options(by=1)) == 2
    game.do(c.Retreat("8,-1"), by=1)
    assert game.choices(c.TakeReward, by=2) == {Cards(organics=2), Cards(water=2)}
