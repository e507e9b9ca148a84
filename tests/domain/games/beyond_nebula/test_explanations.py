"""What options say of themselves, and why a move is missing."""

import pytest

from starturn_domain.games.beyond_nebula import commands as c
from starturn_domain.games.beyond_nebula.edits import with_dial
from starturn_domain.games.beyond_nebula.pieces import FLEETS
from starturn_domain.games.beyond_nebula.resources import Extractor, Resource
from starturn_domain.games.beyond_nebula.techs import Building, Tech
from starturn_service.core.manuals import rules_of
from tests.domain.games.beyond_nebula.positions import (
    AWAY_GREEN,
    GAME,
    HOME_RED,
    OURS,
    ROOT,
    SECOND,
    THEIR_ROOT,
    THEIRS,
    block,
    duel,
    move,
    planet,
    player,
    position,
    progress,
    ship,
)
from tests.support.rules import rule

METAL, GAS, _ = Resource


def test_progress_says_what_cannot_be_paid_for_or_needs_a_building():
    us = player(metal=3, gas=5, buildings=(Building.ACADEMY,), under_construction=(Building.HANGAR,))
    have = "and you have 3 metal, 5 gas."
    assert progress(us=us).missing == {
        "Build a base metal extractor": ("BN-12", f"That costs 5 metal, {have}"),
        "Build a base crystal extractor": ("BN-12", f"That costs 5 crystal, {have}"),
        "Construct the Laboratory": ("BN-15", f"That costs 12 metal, 11 gas, 13 crystal, {have}"),
        "Produce a Ship": ("BN-16", "Your Hangar arrives on your next turn."),
        "Produce Regiments": ("BN-17", f"That costs 4 metal, {have}"),
        "Research Electric Charge": ("BN-21", f"That costs 6 metal, 4 gas, 5 crystal, {have}"),
    }


@pytest.mark.parametrize("held", [0, 35])
@pytest.mark.parametrize("built", ["buildings", "under_construction", None])
@pytest.mark.parametrize("full", [False, True])
def test_a_purchase_is_listed_or_explained_in_the_words_of_its_refusal(held, built, full):
    buildings = {built: (Building.ACADEMY, Building.HANGAR)} if built else {}
    pieces = [planet(ROOT, regiments=20), *(ship(name, "H11") for name in FLEETS[0])] if full else []
    game = progress(*pieces, us=player(metal=held, gas=held, crystal=held, **buildings))
    purchases = {
        "Build a base gas extractor": c.BuildExtractor(GAS, Extractor.BASE),
        "Construct the Laboratory": c.Construct(Building.LABORATORY),
        "Produce a Ship": c.ProduceShip(ROOT),
        "Produce Regiments": c.ProduceRegiments(ROOT, 1),
    }
    if built == "buildings":
        purchases["Research Battle Speed"] = c.Research(Tech.BATTLE_SPEED)
    for label, command in purchases.items():
        if command in game.listed():
            assert label not in game.missing
        else:
            refusal = game.refusal(command)
            assert game.missing[label] == (refusal.rule, refusal.detail)


def test_a_ship_that_cannot_move_or_land_is_explained():
    pieces = ship(OURS, "H11", 4, moved=4), ship(SECOND, "G2", 0), planet(HOME_RED, "H11")
    assert position(*pieces).missing == {
        "Colonize South Red Planet from Ship 0A": (
            "BN-68",
            "A landing must bring the planet to 5 Regiments.",
        ),
        "Move Ship 0A": ("BN-30", "That Ship has used all of this turn's steps."),
        "Move Ship 0B": ("BN-31", "A Ship needs a Regiment aboard to move."),
    }
    assert progress(ship(OURS, "H11")).missing["Move Ship 0A"][0] == "BN-7"


def test_a_turn_that_cannot_end_is_explained():
    assert position(ship(OURS, "H11"), ship(THEIRS, "H12")).missing["End your turn"][0] == "BN-78"


def test_every_face_up_tech_with_no_use_is_explained_by_its_own_rule():
    game = position(us=player(*Tech), version=1)
    texts = {each.id: each.text for each in rules_of(GAME, 1)}
    assert len(game.missing) == 13
    for label, (number, reason) in game.missing.items():
        assert texts[number].startswith(label.removeprefix("Use "))
        assert reason.endswith(".")


def test_a_barred_tech_is_explained_and_a_cooling_one_is_not():
    game = position(ship(OURS, "H11"), us=player(Tech.JUMPGATE, cooling={Tech.REPAIR: 1}))
    assert game.missing == {}
    game.state = with_dial(game.state, 0, Tech.JUMPGATE, barred=True)
    assert game.missing == {"Use Jumpgate": ("BN-40", "An Electric Charge bars your Jumpgate for this turn.")}


def test_a_move_or_a_jump_says_what_would_come_of_it():
    pieces = ship(OURS, "H11", 4), ship(THEIRS, "H14", 3), planet(AWAY_GREEN, "A11", 1, 10)
    game = position(*pieces, us=player(Tech.JUMPGATE))
    assert game.option(move("H12")).detail is None
    assert game.option(move("H12", "H13")).detail == "Without more techs, your chance against Ship 1A is 75%."
    assert game.option(move("I11", "I12")).detail == "Radiation kills a Regiment half the time."
    assert [game.option(c.UseJumpgate(OURS, block(at))).detail for at in ("A11", "A12", "A13")] == [
        "Captures North Green Planet, unless an opposing Ship or tech prevents that. "
        "Jumpgate then cools for 3 turns.",
        "The ring stops the Ship there. Jumpgate then cools for 3 turns.",
        "Jumpgate then cools for 3 turns.",
    ]


@rule("BN-75")
def test_the_odds_after_radiation_say_that_they_assume_no_loss():
    game = position(ship(OURS, "H11", 4), ship(THEIRS, "J12", 4))
    assert game.option(move("I11")).detail == "Without more techs, your chance against Ship 1A is 50%."
    game = position(ship(OURS, "H11", 4), ship(THEIRS, "I13", 4))
    assert game.option(move("I11", "I12")).detail == (
        "Radiation kills a Regiment half the time. "
        "Without earlier losses or more techs, your chance against Ship 1A is 50%."
    )


@rule("BN-78")
def test_the_odds_of_a_second_combat_say_that_they_assume_no_loss():
    game = position(ship(OURS, "H11", 4), ship(THEIRS, "H14", 3), ship("ship-1b", "H14", 4))
    assert game.option(move("H12", "H13")).detail == (
        "Without more techs, your chance against Ship 1A is 75%. "
        "Without earlier losses or more techs, your chance against Ship 1B is 50%."
    )


def test_only_a_transfer_that_costs_a_planet_is_final():
    game = position(ship(OURS, "H11"), planet(HOME_RED, "H11", 0, 7))
    kept, lost = (game.option(c.Transfer(HOME_RED, OURS, number)) for number in (2, 5))
    assert (kept.final, kept.cost, kept.any_order) == (False, None, False)
    assert (lost.final, lost.cost, lost.rule) == (True, {"planets": 1, "regiments": 2}, "BN-70")


@rule("BN-70")
def test_no_listed_transfer_gives_up_the_last_planet():
    game = position(ship(OURS, "H11"), planet(HOME_RED, "H11", 0, 7), planet(ROOT, controller=1))
    assert [each.regiments for each in game.listed(c.Transfer) if each.source == HOME_RED] == [1, 2]


def test_balance_states_a_gain_or_a_cost():
    game = position(us=player(Tech.BALANCE, metal=9, gas=2))
    up, down = game.option(c.UseBalance(METAL, GAS)), game.option(c.UseBalance(GAS, METAL))
    assert (up.cost, up.gain, down.cost, down.gain) == (None, {"gas": 7}, {"metal": 7}, None)


def test_a_charge_targets_the_opposing_token_and_not_ones_own():
    game = position(us=player(Tech.ELECTRIC_CHARGE), them=player(Tech.ELECTRIC_CHARGE))
    charge = game.option(c.UseElectricCharge(Tech.ELECTRIC_CHARGE))
    assert charge.targets == ("electric_charge", "1:electric_charge")


@pytest.mark.parametrize(("version", "listed"), [(1, True), (2, False)])
def test_moves_that_achieve_nothing_stay_legal_but_version_2_does_not_list_them(version, listed):
    us = player(Tech.BALANCE, Tech.SUPERNOVA_CANNON)
    for game, command in [
        (progress(version=version), c.BeginConflict()),
        (progress(us=us, version=version), c.UseBalance(METAL, GAS)),
        (duel(planet(THEIR_ROOT, "H13"), us=us, version=version), c.UseSupernovaCannon(THEIR_ROOT)),
    ]:
        assert (command in game.listed()) == listed
        game.do(command)
        assert game.events
