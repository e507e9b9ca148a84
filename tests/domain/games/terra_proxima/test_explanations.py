"""What a prompt says of its options, and of the moves that it lacks."""

import re

import pytest

from starturn_domain.games.terra_proxima import commands as c
from starturn_domain.games.terra_proxima.cards import Cards, Material
from starturn_service.core.manuals import guide_of, rules_of
from tests.domain.games.terra_proxima.places import ORE_1, TERRA_PROXIMA
from tests.domain.games.terra_proxima.positions import (
    CRUISER,
    GAME,
    LOSS,
    ONE_OF_EACH,
    ORE_PAIR,
    SCOUT,
    attacker,
    before_roll,
    defender,
    player,
    position,
)
from tests.support.rules import rule

FUEL, FOOD = Cards(fuel=1), Cards(food=1)


@rule("TX-27")
def test_a_prompt_says_why_an_offer_cannot_be_paid():
    game = position(player(fuel=1), player(food=1))
    game.offer(1, FUEL, Cards(food=2, ore=1))
    assert game.options(by=1) == [c.DeclineTrade(1)]
    assert game.missing(by=1) == {
        "Accept: give 1 ore, 2 food and get 1 fuel": ("TX-27", "You lack 1 ore, 1 food.")
    }


@rule("TX-18", "TX-33", "TX-36", "TX-37", "TX-38")
def test_a_prompt_says_what_a_poor_player_lacks():
    missing = position(player(ORE_1, ore=1), player("6,1")).missing()
    assert {label: cited for label, (cited, _) in missing.items()} == {
        "Buy a Research Token": "TX-36",
        "Pay for your Repair": "TX-37",
        "Build a Scout": "TX-33",
        "Pay for a Move": "TX-18",
        "Fly Cruiser": "TX-18",
        "Attack": "TX-38",
    }
    assert missing["Pay for your Repair"][1] == "You lack 4 metal."


@pytest.mark.parametrize("hand", [{}, {"ore": 1}, {"water": 1, "organics": 1}])
def test_a_missing_move_is_explained_in_the_words_of_its_refusal(hand):
    game = position(player(ORE_1, **hand), player("6,1"))
    commands = {
        "Buy a Research Token": c.BuyResearch(),
        "Pay for your Repair": c.PayRepair(),
        "Build a Scout": c.BuildScout(ORE_1, Cards(metal=1, food=1, drinking_water=1)),
        "Pay for a Move": c.PayMove(Cards()),
        "Fly Cruiser": c.Fly(CRUISER, "7,1"),
        "Attack": c.DeclareAttack(CRUISER, "cruiser-1"),
    }
    refusals = {label: game.refused(command) for label, command in commands.items()}
    assert game.missing() == {label: (each.rule, each.detail) for label, each in refusals.items()}


@rule("TX-33")
def test_a_missing_scout_is_priced_as_near_to_the_hand_as_can_be():
    game = position(player(ORE_1, ore=2, fuel=1, oxygen=1))
    assert game.missing()["Build a Scout"] == ("TX-33", "You lack 1 food.")


@rule("TX-49", "TX-58")
def test_a_grounded_ship_is_not_told_to_pay_for_a_move():
    beaten = position(attacker(scouts=["7,1"]), defender())
    beaten.attack(dice=LOSS)
    landed = position(player(TERRA_PROXIMA, scouts=["7,1"]), seats=4, teams=2)
    for game, cited in ((beaten, "TX-49"), (landed, "TX-58")):
        assert game.missing()["Fly Cruiser"][0] == game.rule_against(c.Fly(CRUISER, ORE_1)) == cited
        assert game.missing()["Fly Scout A"][0] == game.rule_against(c.Fly(SCOUT, ORE_1)) == "TX-18"


@rule("TX-53")
@pytest.mark.parametrize(
    ("command", "label", "cost", "gain"),
    [
        (c.PayMove(ORE_PAIR), "paying for the Move", None, {"ore": 2}),
        (c.BuildBase(ORE_1), "building the piece", None, None),
        (c.BuyResearch(), "buying the Research Token", {"research": 1}, ONE_OF_EACH),
        (c.PlayPlusOne(Material.FUEL), "playing Plus One", {"fuel": 1}, {"plus_one": 1}),
        (c.Jettison(FUEL), "your last jettison", None, {"fuel": 1}),
        (c.TradeWithYard(ORE_PAIR, Material.FUEL), "your last trade with the Yard", {"fuel": 1}, {"ore": 2}),
    ],
)
def test_an_undo_says_what_it_takes_back(command, label, cost, gain):
    game = position(player(ORE_1, ore=2, plus_one=True, **ONE_OF_EACH))
    game.do(command)
    option = game.option(c.Undo())
    assert (option.label, option.cost, option.gain) == (f"Undo {label}", cost, gain)


@rule("TX-36")
def test_a_move_that_is_possible_is_not_missing():
    game = position(player(ORE_1, repaired=True, ore=2, **ONE_OF_EACH))
    game.pay_move()
    assert game.missing() == {}


@rule("TX-80")
def test_a_full_hand_is_told_to_jettison_before_stealing():
    game = before_roll(player(fuel=8), player(food=1))
    game.roll(4, 4)
    assert game.missing()["Steal a random Planetary card from seat 1"][0] == "TX-80"


@rule("TX-16")
def test_the_targets_of_a_steal_say_whose_cards_and_how_many():
    game = before_roll(player(), player(ore=2, water=1, fuel=1), player(ore=1, water=1))
    game.roll(4, 4)
    options = game.menu().options
    assert len({tuple(sorted(option.targets)) for option in options}) == len(options)
    option = game.option(c.StealLunar((c.Theft(1, Material.ORE), c.Theft(2, Material.WATER))))
    assert (option.targets, option.any_order) == (("ore-1", "water-2"), True)
    assert game.option(c.StealPlanetary(1)).targets == ("planetary-1",)


@rule("TX-28")
def test_a_trade_with_the_yard_tells_the_hand_from_the_yard():
    option = position(player(ore=2)).option(c.TradeWithYard(ORE_PAIR, Material.FUEL))
    assert (option.targets, option.cost, option.gain) == (
        ("ore", "ore", "fuel-yard"),
        {"ore": 2},
        {"fuel": 1},
    )


@rule("TX-55")
def test_a_flight_is_final_once_its_move_is_locked():
    game = position(player(ORE_1, ore=2))
    game.pay_move()
    assert game.option(c.Fly(CRUISER, "6,1")).final is False
    game.do(c.BuildBase(ORE_1))
    assert game.option(c.Fly(CRUISER, "6,1")).final is True


@rule("TX-89")
@pytest.mark.parametrize(("version", "final"), [(1, True), (2, False)])
def test_the_repair_is_final_where_it_cannot_be_undone(version, final):
    assert position(player(metal=4), version=version).option(c.PayRepair()).final is final


@rule("TX-96")
def test_every_action_is_final_once_the_undos_are_used():
    game = position(player(ORE_1, ore=2, plus_one=True, **ONE_OF_EACH | {"metal": 2}), undos_per_turn=1)
    game.pay_move()
    game.do(c.Undo())
    assert {option.final for option in game.menu().options} == {True}


@rule("TX-43", "TX-54")
def test_an_attack_is_final_only_with_its_dice():
    game = position(attacker(), defender(research=1), player(fuel=1))
    declaration = game.option(c.DeclareAttack(CRUISER, "cruiser-1"))
    assert "wins 10 and loses 21 of 36 rolls" in declaration.detail
    game.declare()
    assert (declaration.final, game.option(c.ChooseSupport(None)).final) == (False, False)
    game.do(c.ChooseSupport(None))
    assert game.option(c.RollAttack()).final is True


def test_the_manual_names_no_seat():
    texts = [guide_of(GAME), *(each.text for version in (1, 2) for each in rules_of(GAME, version))]
    assert [text for text in texts if re.search(r"(?i)\bseats? \d", text)] == []
