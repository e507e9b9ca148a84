import json

from click.testing import CliRunner

from tests.faults.checker import Anomaly
from tests.faults.history import History
from tests.faults.totals import main, totals_of


def written(folder, seed, commands, faults, anomalies=()):
    history = History()
    history.counts["commands acknowledged"], history.faults = commands, [(name, 0, 1) for name in faults]
    (path := folder / f"{seed}.json").write_text(
        json.dumps(totals_of(history, anomalies, seed=seed, commit="abc", seconds=1))
    )
    return str(path)


def test_runs_are_added_up_and_any_anomaly_fails_the_sum(tmp_path):
    clean = written(tmp_path, 1, 10, ["a", "b"])
    assert CliRunner().invoke(main, [clean]).exit_code == 0
    result = CliRunner().invoke(
        main, [clean, written(tmp_path, 2, 5, ["b", "c"], [Anomaly("lost", None, "")])]
    )
    totals = json.loads(result.output)
    assert (result.exit_code, totals["commands"], totals["faults"], totals["anomalies"]) == (1, 15, 4, 1)
    assert totals["faults_by_kind"] == {"a": 1, "b": 2, "c": 1}
    assert [run["seed"] for run in totals["runs"]] == [1, 2]


def test_a_run_is_not_counted_twice(tmp_path):
    result = CliRunner().invoke(main, [written(tmp_path, 1, 10, [])] * 2)
    assert result.exit_code == 2
    assert "Seed 1 is there twice" in result.output


def test_an_interrupted_run_is_named(tmp_path):
    (empty := tmp_path / "empty.json").touch()
    result = CliRunner().invoke(main, [written(tmp_path, 1, 10, []), str(empty)])
    assert result.exit_code == 2
    assert "empty.json has no totals" in result.output
