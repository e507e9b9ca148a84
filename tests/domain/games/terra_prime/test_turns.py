import pytest

from starturn_domain.games.terra_prime import commands as c
from starturn_domain.games.terra_prime.content import OUTPOST
from tests.domain.games.terra_prime.positions import (
    BLUE,
    CELL,
    GAME,
    GREEN,
    HIT,
    SECTOR,
    STANDARD,
    WEAPON,
    colony,
    new_game,
    player,
    position,
)
from tests.support.rules import rule

THREE_BLUES = {name: colony(1, "blue") for name in ("B3 north", "C3 north", "C4 north")}


@rule("TP-9")
def test_earth_consumes_before_the_start_players_turn_only():
    game = position(seats=3, first=2, earth={GREEN: 0, BLUE: 1}, supply={GREEN: 5, BLUE: 5}).pass_turns()
    assert list(game.view.earth.values()) == [0, 1, 3, 3, 3]
    game.pass_turns()
    assert (list(game.view.earth.values()), game.view.round) == ([0, 0, 2, 2, 2], 3)
    assert (game.view.supply[GREEN], game.view.supply[BLUE]) == (5, 6)


@rule("TP-9")
def test_earth_consumes_before_the_very_first_turn_too():
    assert new_game().view.earth == {track.colour: track.start - 1 for track in STANDARD.tracks}


@rule("TP-10", "TP-96")
def test_only_the_new_turns_own_empty_colonies_produce_each_its_own_colour():
    colonies = {
        "B3 north": colony(1, "blue"),
        "C3 north": colony(1, "red", True),
        "C4 north": colony(0, "green"),
    }
    game = position(up={"B3": "B.G.R.", "A3": "..Y..."}, colonies=colonies).pass_turns()
    assert [each.stocked for each in game.view.colonies.values()] == [True, True, False]
    assert list(game.view.supply.values()) == [12, 11, 12, 12, 12]
    assert game.prompts == {1: "action"}


@rule("TP-93")
def test_the_owner_picks_who_produces_when_the_supply_is_short():
    game = position(colonies=THREE_BLUES | {"D3 north": colony(1, "red")}, supply={BLUE: 2}).pass_turns()
    assert game.prompts == {1: "production"}
    assert game.rule_against(c.Pass()) == game.rule_against(c.Produce(SECTOR["D3 north"])) == "TP-93"
    game.do(c.Produce(SECTOR["C4 north"]))
    assert game.rule_against(c.Produce(SECTOR["C4 north"])) == "TP-93"
    game.do(c.Produce(SECTOR["B3 north"]))
    assert [each.stocked for each in game.view.colonies.values()] == [True, False, True, True]
    assert (game.prompts, game.view.supply[BLUE], game.view.turn.actions_left) == ({1: "action"}, 0, 2)


@rule("TP-93")
@pytest.mark.parametrize(("supply", "stocked"), [(0, False), (3, True)])
def test_nobody_is_asked_when_the_supply_has_none_or_just_enough(supply, stocked):
    game = position(colonies=THREE_BLUES, supply={BLUE: supply}).pass_turns()
    assert [each.stocked for each in game.view.colonies.values()] == [stocked] * 3
    assert game.prompts == {1: "action"}


@rule("TP-24", "TP-93")
def test_a_discard_can_end_the_shortage():
    game = position(player(), player(cargo="B"), colonies=THREE_BLUES, supply={BLUE: 2}).pass_turns()
    game.do(c.Discard(BLUE))
    assert [each.stocked for each in game.view.colonies.values()] == [True] * 3


@rule("TP-11", "TP-38")
@pytest.mark.parametrize(
    ("cells", "techs", "actions"),
    [(0, [], 2), (1, [], 3), (3, ["fuel_1", "fuel_2"], 5), (3, ["fuel_1", "fuel_2", "fuel_3"], 6)],
)
def test_a_turn_is_exactly_one_action_more_than_the_fuel_cells(cells, techs, actions):
    game = position(player(), player(modules=[CELL] * cells, techs=techs)).pass_turns()
    for _ in range(actions):
        assert game.view.active == 1
        game.do(c.Pass())
    assert game.view.active == 0


@rule("TP-66")
def test_a_fuel_cell_bought_or_lost_counts_from_the_next_turn():
    game = position(player("B3 north"), colonies={"B3 north": colony(0, "blue")}, actions=2).do(
        c.Install(CELL)
    )
    assert game.view.turn.actions_left == 1
    assert game.pass_turns(2).view.turn.actions_left == 3
    game = position(player("A4 south", modules=[CELL]), up={"B3": "1....."}, actions=3).move(
        "B3 north", dice=[HIT]
    )
    assert (game.ship.modules, game.view.turn.actions_left) == ((), 2)


@rule("TP-1", "TP-97")
def test_nobody_acts_or_discards_out_of_turn():
    game = position(player(), player(cargo="G"))
    assert game.prompts == {0: "action"}
    refusals = [GAME.out_of_turn(game, 1, command) for command in (c.Pass(), c.Discard(GREEN))]
    assert [(each.code, each.rule) for each in refusals] == [
        ("not_your_turn", "TP-1"),
        ("not_your_turn", "TP-97"),
    ]


@pytest.mark.parametrize(
    ("command", "number"),
    [
        (c.Produce(OUTPOST), "TP-10"),
        (c.PlaceTile(0), "TP-14"),
        (c.Fight("C3"), "TP-56"),
        (c.HoldFire(), "TP-56"),
        (c.LoseModule(WEAPON), "TP-50"),
    ],
)
def test_an_answer_that_nobody_asked_for_is_refused_with_its_rule(command, number):
    assert position(player(modules=[WEAPON])).rule_against(command) == number
