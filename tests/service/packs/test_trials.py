import multiprocessing

import pytest

from starturn_service.packs import limits


def tried(folder, trouble):
    return folder.set("trouble", f'"{trouble}"').check(with_bots=True)


def test_a_pack_is_tried_at_the_fewest_and_most_seats_in_each_mode_and_chapter(folder):
    verdict = folder.check(with_bots=True)
    assert (verdict.bot_matches, verdict.mistakes, verdict.warnings) == (2 * 2 + 1 + 2, [], [])


@pytest.mark.parametrize(
    ("trouble", "cause"),
    [
        ("in flaws", "The game's own check crashed: AssertionError: oops"),
        ("in describe", "A match of 2 standard bots crashed: AssertionError: no words"),
        ("when hard", "A match of 4 standard bots (hard=true) crashed: KeyError: 'hard'"),
        ("in a chapter", "A match of 4 standard bots (chapter 2) crashed: ZeroDivisionError"),
        ("exit", "A match of 2 standard bots crashed its process."),
        ("stuck", "A match of 2 standard bots got stuck: it is not over, and it is nobody's turn."),
        ("endless", "A match of 2 standard bots was not over after 30,000 commands."),
        ("endless, only hard", "A match of 4 standard bots (hard=true) was not over"),
        ("refused", "A match of 2 standard bots is refused: Too few cards. (AL-1)"),
    ],
)
def test_what_flaws_missed_is_a_plain_error(folder, trouble, cause):
    verdict = tried(folder, trouble)
    assert verdict.sound is None
    assert verdict.mistakes[0].cause.startswith(cause)


def test_an_endless_loop_is_stopped(folder, monkeypatch):
    monkeypatch.setattr(limits, "COMMAND_SECONDS", 2)
    (mistake,) = tried(folder, "loop").mistakes
    assert mistake.cause == "A match of 2 standard bots hung: one command took over 2 seconds."
    assert multiprocessing.active_children() == []


def test_a_pack_that_suits_only_some_tables_is_sound_with_a_warning(folder):
    verdict = tried(folder, "crowded")
    assert verdict.sound
    assert verdict.warnings == ["A match of 4 standard bots is refused: Too few cards. (AL-1)"]


def test_a_match_that_only_a_house_limit_ends_is_a_warning(folder):
    verdict = tried(folder, "drawn out")
    assert verdict.sound
    assert (
        "A match of 2 standard bots ended by a house limit (time), not by the rulebook." in verdict.warnings
    )
