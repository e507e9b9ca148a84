"""Changes each value of an export in turn."""

import copy
import tracemalloc

import pytest

from tests.support.exports import export_of, rechained, report_on, starturn
from tests.support.matches import ABORT, opening, play
from tests.support.nodes import GAMES
from tests.support.tally import Roll


def tally(rounds):
    steps = opening(GAMES["tally"], 2, {"rounds": rounds})
    for move in range(2 * rounds):
        steps.append(play(steps[-1].after, move % 2, Roll(), steps[-1].after.state.prompts[move % 2].id))
    return steps


def others(value):
    """Every value that differs from this one in one place."""
    if isinstance(value, dict):
        yield value | {"extra": 1}
        for name, inner in value.items():
            yield {key: each for key, each in value.items() if key != name}
            yield from (value | {name: other} for other in others(inner))
    elif isinstance(value, list):
        yield [*value, value[-1] if value else 0]
        for index, inner in enumerate(value):
            yield value[:index] + value[index + 1 :]
            yield from ([*value[:index], other, *value[index + 1 :]] for other in others(inner))
    elif isinstance(value, str):
        yield from (value[:-1] + ("1" if value.endswith("0") else "0"), value.upper() + "\n", "\ud800")
    elif value is not None:
        yield from (value + 1, value - 1, float(value), str(value), 2**70, not value)
    yield from (float("nan"), [[]], *([0] if value is None else [None]))


@pytest.mark.parametrize("aborted", [False, True])
def test_no_change_to_an_export_leaves_it_sound(aborted):
    steps = tally(2)
    if aborted:
        steps[-1] = steps[-2].after.decide(ABORT, 0)
    export = export_of(steps)
    assert report_on(export, GAMES).verdict == "sound"
    changed = [other for other in others(export) if isinstance(other, list)]
    assert len(changed) > 1000
    # A match with no signature has the same lines in both formats.
    in_format_2 = [export[0] | {"format": 2}, *export[1:]]
    assert [other for other in changed if report_on(other, GAMES).verdict == "sound"] == [in_format_2]


def test_no_change_to_an_outcome_survives_a_rebuilt_chain():
    export = export_of(tally(2))
    for index in range(3, len(export) - 1):
        logged = export[index]["entry"]
        for field in ("seq", "actor", "events", "dice"):
            for other in others(logged[field]):
                forged = copy.deepcopy(export)
                forged[index]["entry"][field] = other
                # A lone surrogate cannot be linked, and `forfeited` means the same left out as empty.
                if r"\ud800" not in ascii(other) and str(other) != str(logged[field]).replace(
                    "'forfeited': [], ", ""
                ):
                    report = report_on(rechained(forged), GAMES)
                    assert report.fault, (field, other)
                    assert report.fault.seq == logged["seq"]


def test_an_edit_without_new_links_is_told_from_a_forgery():
    export = export_of(tally(2))
    export[5]["entry"]["events"][0]["pips"] += 1
    assert "does not match its link" in report_on(export, GAMES).fault.detail
    assert "does not match its link" not in report_on(rechained(export), GAMES).fault.detail


def test_a_match_ten_times_as_long_needs_no_more_memory(save, with_tally):
    peaks = []
    for path in [save(export_of(tally(rounds)), f"{rounds}.jsonl") for rounds in (1, 100, 1000)]:
        tracemalloc.start()
        assert starturn("audit", path).exit_code == 0
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < 1.5 * peaks[1]
