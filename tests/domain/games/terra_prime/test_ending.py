import pytest

from starturn_domain.games.terra_prime import commands as c
from starturn_domain.games.terra_prime import events as e
from starturn_domain.games.terra_prime.content import Site
from starturn_domain.games.terra_prime.state import Ending, Trigger
from tests.domain.games.terra_prime.positions import (
    BLANK,
    GAME,
    HIT,
    WEAPON,
    new_game,
    player,
    position,
)
from tests.support.rules import rule

PLANETS = {"B3": "G.B..."}
COLONIZE = c.Colonize(Site.GREEN)


def turns_to_the_end(game):
    seats = []
    while game.prompts:
        seats.append(game.view.active)
        game.pass_turns()
    return seats


@rule("TP-59", "TP-62")
def test_the_tenth_placement_triggers_the_end_counting_supply_and_ship():
    for reserve, markers, ending in ((3, 1, None), (1, 3, None), (2, 1, "markers"), (0, 3, "markers")):
        game = position(player("B3 north", reserve=reserve, markers=markers), up=PLANETS).do(COLONIZE)
        assert (game.view.ending and game.view.ending.trigger) == ending


@rule("TP-59", "TP-62")
def test_a_marker_on_aliens_triggers_the_end_too():
    game = position(player("B3 south", modules=[WEAPON], reserve=2), up={"C3": "......a1"}).do(c.Pass())
    assert game.do(c.Fight("C3"), [HIT]).view.ending == Ending(Trigger.MARKERS, 0, 2)


@rule("TP-59")
def test_the_last_yellow_tile_triggers_the_end_whatever_else_is_face_down():
    assert position(player("C4 north"), down={"C3": BLANK}).explore("B3 south").view.ending is None
    game = position(player("C4 north"), up={"D7": BLANK}, down={"C3": BLANK, "A1": BLANK, "F1": BLANK})
    assert game.explore("B3 south").view.ending == Ending(Trigger.YELLOW_TILES, 0, 2)
    game = position(player("A3 north-east"), down={"B3": BLANK})
    assert game.explore("B3 north").view.ending is None


@rule("TP-60", "TP-63")
@pytest.mark.parametrize("first", [0, 1, 2])
def test_the_turn_is_finished_and_then_everyone_has_one_more_the_trigger_last(first):
    game = position(player("B3 north", reserve=2), seats=3, up=PLANETS, first=first).do(COLONIZE)
    assert (game.view.turn.actions_left, "last" in game.menu.text, game.result) == (5, False, None)
    assert "last turn" in game.pass_turns().menu.text
    assert turns_to_the_end(game) == [1, 2, 0]
    assert (game.result.reason, game.view.active, game.view.turn) == ("markers", None, None)


@rule("TP-63")
def test_later_triggers_change_nothing():
    players = player("B3 north", reserve=2), player("C4 north", reserve=2)
    game = position(*players, up=PLANETS | {"D7": BLANK}, down={"C3": BLANK}).do(COLONIZE).pass_turns()
    game.do(c.Colonize(Site.BLUE)).explore("B3 south")
    assert (turns_to_the_end(game), game.result.reason, len(game.all(e.EndTriggered))) == ([0], "markers", 1)


@rule("TP-61", "TP-64", "TP-96")
def test_the_score_is_the_points_already_won_and_the_credits_and_nothing_else():
    me = player("B3 north", reserve=3, credits=7, cargo="R", modules=[WEAPON], techs=["fuel_1"])
    game = position(me, player(leadership=16, credits=0), up={"B3": "G.....", "B4": "......a1"}).do(COLONIZE)
    turns_to_the_end(game.move("A4 south").do(c.Fight("B4"), [HIT]))
    assert game.result.scores == game.last(e.ScoresCounted).scores == (5 + 3 + 7, 16)
    assert (game.result.winners, game.result.ranks) == ((1,), (2, 1))


@rule("TP-65")
def test_a_tie_shares_the_victory():
    players = player(leadership=1, credits=10), player(leadership=3), player(leadership=11, credits=0)
    game = position(*players, ending=Ending(Trigger.MARKERS, 0, 0)).pass_turns()
    assert (game.result.winners, game.result.ranks) == ((0, 2), (1, 3, 1))


@rule("TP-97", "TP-98")
def test_twenty_rounds_of_passing_trigger_the_end():
    game = new_game(3, seed=1)
    while game.prompts:
        game.do(game.options()[game.menu.default])
    assert (game.view.round, len(game.all(e.TurnBegan)), game.result.reason) == (21, 63, "idle_rounds")
    assert game.result.reason in GAME.house_endings


@rule("TP-98")
@pytest.mark.parametrize(
    ("deed", "last_round"),
    [
        (lambda game: game.move("A4 south"), 4),
        (lambda game: game.do(c.Colonize(Site.BLUE)), 5),
        (lambda game: game.explore("B3 south"), 5),
        (lambda game: game.move("B4 south").do(c.Fight("C5"), [HIT]), 5),
    ],
)
def test_a_revealed_tile_or_a_marker_restarts_the_count_of_idle_rounds(deed, last_round):
    up = PLANETS | {"C5": "......a1"}
    game = position(player("C4 north", modules=[WEAPON]), up=up, down={"C3": BLANK}, idle_rounds=2)
    assert deed(game).pass_turns(2).view.idle_rounds == 5 - last_round
    turns_to_the_end(game)
    assert game.view.round == last_round


@rule("TP-63", "TP-98")
def test_idle_rounds_do_not_trigger_an_end_that_is_already_coming():
    game = position(idle_rounds=1, ending=Ending(Trigger.MARKERS, 0, 2))
    assert (turns_to_the_end(game), game.result.reason) == ([0, 1, 0], "markers")
