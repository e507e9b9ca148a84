"""Menus skip moves, and matches share options and sentences. Neither may change what a seat is shown."""

from itertools import product

import pytest

from starturn_domain.games.terra_prime import commands as c
from starturn_domain.games.terra_prime import events as e
from starturn_domain.kernel import Question
from tests.domain.games.terra_prime.positions import (
    GAME,
    HOLD,
    HOME,
    SECTOR,
    SHUTTLE,
    colony,
    player,
    position,
)


@pytest.mark.parametrize("at", [HOME, "A3 north", "B3 north"])
def test_an_action_menu_is_what_asking_every_move_would_give(at):
    actions = GAME.questions["action"]
    settled = [{}, {"B3 north": colony(1, "green", stocked=True)}, {"B3 north": colony(0, "field")}]
    for cargo, modules, markers, colonies in product(["", "GB"], [[], [HOLD, SHUTTLE]], [0, 1], settled):
        me = player(at, cargo=cargo, modules=modules, markers=markers)
        game = position(me, up={"B3": "G....."}, colonies=colonies)
        assert game.menu == Question.menu(actions, game, 0)
        assert list(GAME.legal_commands(game, 0)) == game.options()


def test_the_same_step_is_labelled_by_what_each_match_has_there():
    def step(face, **colonies):
        game = position(player("A4 south"), up={"B3": face}, **colonies)
        option = game.option(c.Move(SECTOR["B3 north"]))
        return option.label.removeprefix("Move to B3 north"), option.detail

    assert step("......") == ("", "It is safe.")
    assert step("......a2") == (" (2 aliens on B3)", "You then face the aliens.")
    assert step("1.....") == (" (1 asteroid)", "You then face 1 asteroid die.")
    assert step("1.....", colonies={"B3 north": colony(0, "field")}) == (
        " (1 asteroid and seat 0's mine)",
        "It is safe.",
    )


def test_telling_a_scan_to_its_seat_does_not_change_what_others_are_told():
    game = position(down={"D7": "R....."}).do(c.Scan("D7"))
    scan = game.last(e.TileScanned)
    told = [GAME.describe(game.setup, GAME.redact(scan, viewer)) for viewer in (0, 1, None)]
    assert told == ["Seat 0 scans D7, and sees a red planet.", "Seat 0 scans D7.", "Seat 0 scans D7."]
