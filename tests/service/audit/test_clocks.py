"""An operator who holds the seed and the signing key misuses the banks and pauses."""

import pytest

from starturn_domain.kernel.document import Clock
from starturn_domain.match.audience import prompt_for
from starturn_domain.match.messages import RequestPause, ResumeMatch
from tests.support.exports import entry, rechained, starturn
from tests.support.nodes import GAMES
from tests.support.sitting import PEOPLE, Sitting

MOVE, ASKED, OUTAGE, FORFEIT = 4, 5, 8, 9


@pytest.fixture
def timed():
    """A move at 5 s, a pause of an hour, an outage, and an empty bank. Seat 1 starts."""
    sitting = Sitting(2, GAMES["beyond-nebula"], clock=Clock(bank_seconds=600, increment_seconds=5))
    sitting.now, seat = 5000, sitting.match.awaiting[0]
    sitting.send(PEOPLE[seat], prompt_for(sitting.match, seat).options[0].command)
    for player in PEOPLE[:2]:
        sitting.send(player, RequestPause())
    sitting.now += 3_600_000
    sitting.send("bo", ResumeMatch())
    sitting.attend(late_ms=60_000)
    sitting.attend()
    return sitting.export()


@pytest.fixture
def fault(audit):
    def fault(export):
        code, report = audit(rechained(export))
        assert (code, report["verdict"]) == (1, "unsound")
        return report["fault"]["seq"], report["fault"]["check"], report["fault"]["detail"]

    return fault


def test_the_report_says_what_it_checked_and_what_it_could_not(timed, audit, save):
    code, report = audit(timed)
    assert (code, report["findings"]["result"]["reason"]) == (0, "out_of_time")
    assert report["findings"]["time"] == {
        "banks": [
            {"seat": 0, "left_ms": 0, "given_back_ms": 600_000},
            {"seat": 1, "left_ms": 600_000, "given_back_ms": 0},
        ],
        "outages": 1,
        "pauses": 1,
        "paused_ms": 3_600_000,
    }
    said = starturn("audit", save(timed)).stdout
    assert "no seat forfeited with time left" in said
    assert "Seat 0 ended with 0 s, after outages gave back 10 min." in said
    assert "Every player agreed to 1 pause, of 1 h in all." in said
    assert "- That the outages were real." in said
    assert "that the outages which gave" in starturn("audit", save(timed), save(timed, "again.jsonl")).stdout


def test_a_forfeit_with_time_left_is_caught(timed, fault):
    entry(timed, FORFEIT)["at"] -= 1500
    assert fault(timed) == (FORFEIT, "clock", "It forfeits seat 0, whose bank still held 1.5 s.")


@pytest.mark.parametrize("late", [0, 3600])
def test_a_move_with_an_empty_bank_is_caught(timed, fault, late):
    entry(timed, MOVE)["at"] = 1000 * (600 + late)
    detail = f"It comes {late:,} s after seat 1's bank was empty, with no outage logged."
    assert fault(timed) == (MOVE, "clock", detail)


def test_time_given_back_without_an_outage_is_caught(timed, fault):
    entry(timed, OUTAGE)["at"] -= 60_000
    assert fault(timed) == (OUTAGE, "clock", "It gives time back, but no deadline was missed in an outage.")


def test_too_much_time_given_back_is_caught(timed, fault):
    entry(timed, OUTAGE)["events"][0]["banks"][1]["left_ms"] += 1
    assert fault(timed)[:2] == (OUTAGE, "events")


def test_a_pause_without_consent_is_caught(timed, fault):
    entry(timed, ASKED)["events"].append({"type": "match_paused"})
    assert fault(timed) == (ASKED, "clock", "It pauses the match without the consent of seat 1.")
