"""The built-in games' estimates of who will win. `python -m tests.bench.chances` judges them in full."""

import random

import pytest

from starturn_domain import lab
from starturn_domain.kernel import Refusal, Result
from starturn_domain.kernel.chances import final_chances
from tests.bench.chances.matches import TABLES, held_out
from tests.support.nim import Nim


@pytest.mark.long
@pytest.mark.parametrize("name", TABLES)
def test_the_estimate_is_calibrated_and_beats_going_by_the_score(name):
    # numpy is slow to import, and only this test needs it.
    from tests.bench.chances import fitting, judging

    sample, estimate, baseline = judging.compared(lab.start(name).game, held_out(name, 100))
    for measure in (judging.brier, fitting.log_loss):
        assert measure(sample, estimate).mean() < measure(sample, baseline).mean()
    assert judging.calibration_error(sample, estimate) < 0.06


@pytest.mark.parametrize(
    ("name", "seats", "options"),
    [
        ("beyond-nebula", 2, {"round_limit": 6}),
        ("space-base", 7, {"mode": "shroom_doom", "round_limit": 2}),
        ("space-base", 2, {"light_speed": True, "mode": "story", "round_limit": 4}),
        ("terra-prime", 5, {"idle_rounds": 1}),
        ("terra-proxima", 6, {"teams": 2, "round_limit": 2, "offers_per_turn": 0}),
    ],
)
def test_the_sides_chances_add_up_at_any_table(name, seats, options):
    position, chance = lab.start(name, seats, options=options), random.Random(1)
    sides, seen = options.get("teams", seats), set()
    for _ in range(400):
        chances = position.chances
        seen.add(chances)
        assert chances == chances[:sides] * (seats // sides)
        assert min(chances) >= 0
        assert sum(chances[:sides]) == pytest.approx(1)
        if position.result:
            break
        position = position.playout(chance, limit=1)
    assert len(seen) > 10


@pytest.mark.parametrize(
    ("winners", "ranks", "teams", "chances"),
    [
        ((1,), (2, 1, 3), (None,) * 3, (0, 1, 0)),
        ((0, 2), (1, 3, 1), (None,) * 3, (0.5, 0, 0.5)),
        ((), (1, 1), (None,) * 2, (0.5, 0.5)),
        ((), (1, 1, 3), (None,) * 3, (0.5, 0.5, 0)),
        ((1, 3), (2, 1, 2, 1), (0, 1, 0, 1), (0, 1, 0, 1)),
        ((), (1, 1, 1, 1), (0, 1, 0, 1), (0.5,) * 4),
    ],
)
def test_the_end_is_exact(winners, ranks, teams, chances):
    assert final_chances(Result(winners, ranks, (0,) * len(ranks), "any"), teams) == chances


def test_a_game_without_an_estimate_is_refused_until_its_end():
    position = lab.start(Nim())
    with pytest.raises(Refusal, match="does not implement `chances`"):
        position.chances  # noqa: B018
    end = position.playout(random.Random(0))
    assert end.chances[end.result.winners[0]] == 1
