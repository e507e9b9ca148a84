import pytest

from starturn_domain.games.space_base import events as e
from tests.domain.games.space_base.positions import (
    BASE,
    DOOM,
    GAME,
    MODULE,
    player,
    position,
)
from tests.support.rules import rule


@rule("SB-41", "SB-98")
@pytest.mark.parametrize("mode", [BASE, DOOM, MODULE])
def test_the_most_vp_wins_even_if_another_reached_forty_first(mode):
    game = position(player(vp=20), player(vp=39, deployed={7: "vp 1"}), player({8: "vp 2"}, vp=39), mode=mode)
    game.turn(3, 4)
    assert game.view.last_round
    game.idle()
    assert game.result is None
    game.turn(4, 4)
    result = game.result
    assert (result.winners, result.ranks, result.scores) == ((2,), (3, 2, 1), (20, 40, 41))
    assert (result.reason, game.prompts) == ("victory_points", {})


@rule("SB-41")
def test_thirty_nine_ends_nothing():
    game = position(player(vp=39))
    game.idle(4)
    assert (game.result, game.view.last_round) == (None, False)


@rule("SB-42")
def test_a_tie_adds_one_round_and_is_then_shared():
    game = position(player(vp=40), player(vp=40), player(vp=3))
    game.idle(5)
    assert (game.result, game.view.tie_break) == (None, True)
    game.idle()
    assert (game.result.winners, game.result.ranks) == ((0, 1), (1, 1, 3))


@rule("SB-43")
def test_losing_vp_does_not_cancel_the_end():
    game = position(player({7: "lose vp 5"}), player(vp=39, deployed={7: "vp 1"}))
    game.turn(3, 4)
    game.idle()
    assert (game.result.winners, game.result.scores) == ((1,), (0, 35))


@rule("SB-43")
def test_resources_have_no_cap():
    game = position(player({7: "credits 99 + income 99 + tokens 99"}, credits=99, income=40, tokens=42))
    game.turn(3, 4)
    assert (game.me.credits, game.me.income, game.me.tokens) == (198, 139, 141)


@rule("SB-122")
def test_after_a_hundred_rounds_the_most_vp_wins():
    game = position(player(vp=1), player(vp=2), round=99)
    game.idle(3)
    assert game.result is None
    game.idle()
    assert (game.result.winners, game.result.reason) == ((1,), "round_limit")
    assert game.result.reason in GAME.house_endings


@rule("SB-122")
def test_a_tie_at_the_round_limit_is_shared_at_once():
    game = position(player(vp=40), player(vp=40), options={"round_limit": 1})
    game.idle(2)
    assert (game.result.winners, game.result.reason) == ((0, 1), "victory_points")


@rule("SB-41")
def test_the_end_is_announced_once():
    game = position(player(), player(vp=40), player(vp=41))
    game.idle(3)
    assert game.all(e.EndTriggered) == [e.EndTriggered(1)]
