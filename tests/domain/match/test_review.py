from functools import cache

import pytest

from starturn_domain.games.terra_proxima.commands import Undo
from starturn_domain.lab.installed import installed_games
from starturn_domain.match.aggregate import Request
from starturn_domain.match.review import LEAST_SWING, MOST_POINTS, MOST_TURNING_POINTS, Reviewer, chances_in
from tests.support.matches import ABORT
from tests.support.recordings import FIXTURES, replay_steps

RECORDINGS = [
    ("beyond-nebula", "2-standard-1"),
    ("space-base", "3-standard-3"),
    ("terra-prime", "2-standard-1"),
    ("terra-proxima", "3-standard-1"),
]


@cache
def recorded(game, name):
    return tuple(replay_steps(installed_games()[game], FIXTURES / game / f"{name}.jsonl")[1])


def review_of(steps):
    reviewer = Reviewer()
    for step in steps:
        reviewer.follow(step)
    return reviewer.review(steps[-1].after, complete=True)


@pytest.mark.parametrize(("game", "name"), RECORDINGS)
def test_a_recorded_match_leads_to_its_winner(game, name):
    steps = recorded(game, name)
    review, (winner,) = review_of(steps), steps[-1].after.state.result.winners
    curve = {point.seq: point.chances for point in review.points}
    *_, nearly, last = curve.values()
    assert nearly[winner] > 0.5
    assert (last[winner], sum(last)) == (1, 1)
    assert len(curve) <= MOST_POINTS + 2 * MOST_TURNING_POINTS
    assert 0 < len(review.turning_points) <= MOST_TURNING_POINTS
    for point in review.turning_points:
        assert (curve[point.seq - 1], curve[point.seq]) == (point.before, point.after)
        assert point.swing >= LEAST_SWING


def test_an_abort_adds_no_point():
    steps = recorded(*RECORDINGS[0])[:30]
    assert review_of([*steps, steps[-1].after.decide(ABORT, 0)]) == review_of(steps)


def test_neither_a_move_that_was_undone_nor_its_undo_is_a_turning_point():
    undone = 0
    for step in recorded(*RECORDINGS[3])[5:-1]:
        match, actor = step.after, step.entry.actor
        before, after = chances_in(step.before), chances_in(match)
        if max(abs(old - new) for old, new in zip(before, after, strict=True)) < LEAST_SWING:
            continue
        if actor.seat in match.awaited_bots and Undo() in match.context.game.legal_commands(
            match.position, actor.seat
        ):
            undo, reviewer = match.decide(Request(actor, Undo()), 0), Reviewer()
            reviewer.note(step.before)
            reviewer.follow(step)
            assert len(reviewer.review(match, complete=True).turning_points) == 1
            reviewer.follow(undo)
            assert reviewer.review(undo.after, complete=True).turning_points == ()
            undone += 1
    assert undone
