"""The training example, and the guide's way from it to the arena."""

import json
import runpy
import shlex
import subprocess
from random import Random

import numpy as np
import pytest
from click.testing import CliRunner

from starturn_domain import lab
from starturn_rl import Encoder, MatchEnv, example
from tests.clients.guides import ROOT, commands, files
from tests.support.episodes import TypedTally, every_table
from tests.support.nodes import STARTURN, clean_environment


@pytest.fixture
def guide(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in files("rl.md").items():
        (tmp_path / name).write_text(text)


def follow_the_guide(training_flags=(), arena_flags=()):
    """The arena's report on the trained policy. A flag overrides the guide's own."""
    training, arena = map(shlex.split, commands("rl.md")[0].splitlines())
    assert (training[:3], arena[0]) == (["python", "-m", example.__name__], "starturn")
    trained = CliRunner().invoke(example.main, [*training[3:], *training_flags], catch_exceptions=False)
    assert trained.output.endswith("The policy is in policy.json.\n")
    command = [STARTURN, *arena[1:], *arena_flags, "--json", "--jobs", "1"]
    return json.loads(subprocess.check_output(command, env=clean_environment()))["bots"][0]


def test_it_learns_the_winning_move_from_results_alone(monkeypatch):
    """In Tally a roll always beats a pass, and there are no scores before the end."""
    monkeypatch.setattr(example, "BATCH_STEPS", 100)
    env = MatchEnv(TypedTally(), options={"rounds": 1})
    *_, last = example.train(env, 800)
    env.reset()
    decision = example.decide(last.weights, env.observe("seat_0"), Random(0))
    chance_of_roll = decision.expected[env.encoder.option_columns.index("command.type=roll")] / np.log(2)
    assert chance_of_roll > 0.9


def test_the_guides_policy_plays_in_the_arena(guide, monkeypatch):
    monkeypatch.setattr(example, "BATCH_STEPS", 100)
    report = follow_the_guide(["--steps", "1"], ["--matches", "2"])
    assert report["decisions"] > 0
    assert report["forfeits"] == 0


@pytest.mark.long
def test_the_guides_policy_beats_random(guide):
    assert follow_the_guide()["low"] > 0.7


def test_the_guides_other_examples_run(guide, capsys):
    runpy.run_path("episode.py")
    assert sorted(line.split()[0] for line in capsys.readouterr().out.splitlines()) == ["seat_0", "seat_1"]
    start = lab.start("terra-prime")
    document = start.document(start.to_move)
    choose = runpy.run_path("first.py")["choose"]
    assert choose(document["prompt"], document) is document["prompt"]["options"][0]


@every_table
def test_the_guide_has_the_sizes(game, seats):
    encoder = Encoder(game, seats)
    row = f"| {encoder.game.title} | {seats} | {len(encoder.columns):,} | {len(encoder.option_columns)} |"
    assert row in (ROOT / "docs/rl.md").read_text()


def test_a_policy_with_other_columns_is_refused(tmp_path):
    path = tmp_path / "policy.json"
    path.write_text(json.dumps({"game": "terra-prime", "seats": 2, "weights": {"command.type=fly": 1}}))
    with pytest.raises(ValueError, match="Train it again"):
        example.load(path)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["chess"], "The installed games are"), (["terra-prime", "--out", "no/policy.json"], "no/policy.json")],
)
def test_a_bad_argument_is_refused_before_training(guide, arguments, message):
    result = CliRunner().invoke(example.main, arguments)
    assert result.exit_code == 1
    assert message in result.stderr
