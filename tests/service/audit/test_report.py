import json
import os
import pty
import subprocess
from collections import Counter

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from starturn_domain.match.aggregate import Request
from starturn_domain.match.entry import entropy_hash
from starturn_domain.match.messages import TakeSeat
from tests.support.exports import export_of, public, receipt, starturn
from tests.support.matches import ABORT
from tests.support.nodes import STARTURN


def dice_in_events(export):
    """Each seat's faces, from what the events say that it rolled."""
    faces, defender = [Counter() for _ in range(3)], None
    for event in (event for line in export[2:-1] for event in line["entry"]["events"]):
        defender = event.get("defender", defender)
        if event["type"] == "attack_resolved":
            faces[event["seat"]][event["dice"][0]] += 1
            faces[defender][event["dice"][1]] += 1
        elif "dice" in event:
            faces[event["seat"]].update(event["dice"])
    return faces, defender


def test_each_seats_dice_are_set_against_fair_ones(audit, export):
    faces, defender = dice_in_events(export)
    assert defender is not None
    for seat, counted in zip(audit(export)[1]["findings"]["seats"], faces, strict=True):
        (dice,), rolls = seat["dice"], counted.total()
        assert (dice["rolls"], dice["faces"]) == (rolls, [counted[face] for face in range(1, 7)])
        assert dice["mean"] == pytest.approx(sum(counted.elements()) / rolls, abs=0.001)
        assert (dice["expected"], dice["margin"]) == (
            3.5,
            pytest.approx(1.96 * 1.7078 / rolls**0.5, abs=0.001),
        )


def test_the_report_says_what_it_could_not_check(audit, save, export):
    def unchecked(*flags):
        return {each["code"]: each["detail"] for each in audit(export, *flags)[1]["findings"]["unchecked"]}

    last = export[0]["entries"]
    assert list(unchecked()) == ["key", "history", "entropy"]
    assert "no seat added entropy" in unchecked()["entropy"]
    assert "after entry 9" in unchecked("--kept", save([receipt(export, 9)], "kept"))["history"]
    assert list(unchecked("--key", public(), "--kept", save([receipt(export, last)], "kept"))) == ["entropy"]


def test_the_report_for_people_is_short(save, export):
    lines = starturn("audit", save(export)).stdout.splitlines()
    assert lines[0].startswith("SOUND")
    assert f"All {export[0]['entries']} entries follow" in lines[3]
    assert len(lines) < 20


def test_keys_and_kept_items_are_read_as_the_server_gave_them(audit, save, export):
    keys = save(
        json.dumps({"items": [{"public_key": public()}], "next": None}, indent=2).encode("utf-16"), "keys"
    )
    page = {"items": [{"seq": 5, "link": export[6]["link"]}], "next": 5}
    kept = save([page, {"type": "refusal"}, [receipt(export, 7)]], "kept")
    confirmed = audit(export, "--key", keys, "--kept", kept)[1]["findings"]["confirmed"]
    assert confirmed == {
        "key": True,
        "receipts": 1,
        "links": 2,
        "through": 7,
        "commitment": True,
        "entropies": 0,
    }


BAD_EVIDENCE = {
    "does not match its signature": lambda export: [receipt(export, 9) | {"seq": 10}],
    "holds no link": lambda export: [{"type": "refusal"}],
    "Line 1 is malformed": lambda export: [{"seq": 3, "link": "abc"}],
    "Line 2 is not a JSON object": lambda export: [receipt(export, 9), 7],
    "not a trusted one": lambda export: [receipt(export, 9, Ed25519PrivateKey.generate())],
}


@pytest.mark.parametrize("cause", BAD_EVIDENCE)
def test_bad_evidence_is_refused_rather_than_held_against_the_match(save, export, cause):
    result = starturn(
        "audit", save(export), "--key", public(), "--kept", save(BAD_EVIDENCE[cause](export), "kept")
    )
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_key_id_is_not_a_key(save, export):
    result = starturn("audit", save(export), "--key", export[-1]["key_id"])
    assert result.exit_code == 2
    assert "64 hex digits" in result.stderr


def test_a_terminal_gets_a_progress_bar_beside_the_report(save, export):
    ours, theirs = pty.openpty()
    command, terminal = [STARTURN, "audit", "--json", *[save(export)] * 3], os.environ | {"TERM": "xterm"}
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=theirs, env=terminal, check=True)
    assert b"Auditing" in os.read(ours, 4096)
    assert [json.loads(line)["verdict"] for line in result.stdout.splitlines()] == ["sound"] * 3
    os.close(ours)
    os.close(theirs)


def test_a_kept_file_that_is_of_no_audited_match_is_not_passed_over(save, export):
    ours, theirs = (
        save([receipt(export, 9)], "ours"),
        save([{"match": "other", "seq": 3, "link": "0" * 64}], "theirs"),
    )
    result = starturn("audit", save(export), "--kept", ours, "--kept", theirs)
    assert (result.exit_code, result.stdout[:5]) == (2, "SOUND")
    assert result.stderr == f"Error: {theirs} is of another match, and was not used.\n"


def test_entropy_is_not_held_against_several_matches(save, export):
    other = save([export[0] | {"match": "other"}, *export[1:]], "other")
    result = starturn("audit", save(export), other, "--entropy", "mine")
    assert (result.exit_code, result.stdout) == (2, "")


@pytest.mark.parametrize(
    ("entropies", "kept_at", "caveat"),
    [
        (["theirs", None, "mine"], 3, None),
        (["theirs", "mine", None], 2, None),
        (["theirs", None, "mine"], 1, "just before you took your seat"),
        (["theirs", None, "mine"], 4, "just before you took your seat"),
        (["mine", None, "theirs"], 1, "entry 4 added entropy after yours"),
    ],
)
def test_the_dice_are_beyond_choice_only_if_all_else_was_fixed_before_your_entropy(
    audit, save, steps, entropies, kept_at, caveat
):
    seated, host = steps[:1], steps[0].entry.actor
    for text in entropies:
        command = TakeSeat(entropy=text and entropy_hash(steps[0].after.id, text), bot="random")
        seated.append(seated[-1].after.decide(Request(host, command), 0))
    export = export_of([*seated, seated[-1].after.decide(ABORT, 0)])
    found = audit(export, "--entropy", "mine", "--kept", save([receipt(export, kept_at)], "kept"))[1][
        "findings"
    ]
    details = [each["detail"] for each in found["unchecked"] if each["code"] == "entropy"]
    assert [caveat in detail for detail in details] == [True] * bool(caveat)
