"""What only format 2 carries, and how a report words it."""

import pytest

from starturn_domain.match import messages as m
from starturn_domain.match import seat_keys
from tests.domain.match.test_notaries import anything_goes
from tests.service.audit.tables import (
    CLUB,
    FORGED,
    KEYS,
    MATCH,
    RIVAL,
    TRUST_CLUB,
    Table,
    fault,
    lapses,
    seat_key,
)
from tests.service.audit.test_nothing_unchecked import others
from tests.support.exports import entry, export_of, public, receipt, rechained, report_on, starturn
from tests.support.nodes import GAMES
from tests.support.tally import Roll

BOTH = ("--require", "signed-moves", "--require", "guarded-dice")

pytestmark = pytest.mark.usefixtures("with_tally")


def test_no_change_to_a_key_a_signature_or_the_seal_leaves_an_export_sound():
    table = Table()
    table.sign("ada", Roll())
    export = table.ended()
    for seq in range(2, 6):
        logged = entry(export, seq)
        signed = logged["signed"]
        for other in (
            *others(signed),
            signed | {"endorsement": None},
            signed | {"command": logged["command"]},
        ):
            logged["signed"] = other
            assert report_on(export, GAMES).fault, other
        logged["signed"] = signed
    assert [seal for seal in others(export[-1]) if not report_on([*export[:-1], seal], GAMES).fault] == []
    assert report_on(export, GAMES).verdict == "sound"


def test_only_the_operator_can_remove_a_signature(audit):
    del entry(export := Table().ended(), 4)["signed"]
    assert fault(audit(export))[:2] == (4, "seal")


@pytest.mark.parametrize(
    ("seq", "added", "cause"),
    [
        (1, {"public_key": KEYS["ada"].public}, "no seat sends the command to create"),
        (4, {"public_key": KEYS["bo"].public}, "but a server logs only"),
    ],
)
def test_a_signed_member_that_no_server_writes_is_a_fault(audit, seq, added, cause):
    logged = entry(export := Table().ended(), seq)
    logged["signed"] = logged.get("signed", {}) | added
    found = fault(audit(rechained(export)))
    assert found[:2] == (seq, "signature")
    assert cause in found[2]


def test_format_1_has_no_signature_anywhere(audit):
    table = Table()
    first, second = table.ended(format=1), table.ended()
    assert fault(audit([first[0], *second[1:]]))[:2] == (2, "form")
    assert fault(audit([*first[:-1], second[-1]]))[:2] == (4, "form")


@pytest.mark.parametrize("settings", [{"present": (CLUB,)}, {"require_signatures": True}])
def test_a_match_that_needs_format_2_is_not_sound_in_format_1(audit, settings):
    seq, check, detail = fault(audit(Table(**settings).ended(format=1)))
    assert (seq, check) == (1, "form")
    assert "its export has format 2" in detail


def test_a_report_on_format_1_says_how_to_get_the_signatures(save):
    files = save(Table().ended(format=1)), "--kept", save([seat_key(1, KEYS["bo"])], "kept")
    plain, required = starturn("audit", *files), starturn("audit", *files, *BOTH)
    assert (plain.exit_code, required.exit_code, required.stdout[:5]) == (0, 1, "SOUND")
    assert "Seat 1: 1 act with no signature in this export (entry 4)." in plain.stdout
    assert "Add ?format=2" in plain.stdout
    assert required.stdout.splitlines()[-2:] == [
        "UNMET  signed-moves: an export of format 1 has no signatures. Add ?format=2 to its address.",
        "UNMET  guarded-dice: the match names no notaries.",
    ]


def test_a_match_that_proves_both_has_nothing_on_the_operators_word(save):
    table = Table(present=(CLUB,))
    table.play("ada", Roll())
    result = starturn("audit", save(table.ended()), *BOTH, *TRUST_CLUB)
    assert result.exit_code == 0
    assert "Signed moves: 2 signed commands" in result.stdout
    assert "Guarded dice: 2 draws" in result.stdout
    assert "operator's word" not in result.stdout


def test_the_first_line_never_says_just_sound_of_what_is_unproved(save):
    def ending(export, *flags):
        first, *rest = starturn("audit", save(export), *flags).stdout.splitlines()
        assert first.startswith("SOUND")
        return first.partition(f"match {MATCH}")[2], rest

    rigged = Table()
    rigged.send("ada", Roll())
    rigged.send("bo", m.ResignMatch())
    said, rest = ending(rigged.ended())
    assert said == ", but for what rests on the operator's word"
    assert "  - Seat 1: 1 act with no signature (entry 5). Commands: resign match." in rest
    assert (
        ending(rigged.ended(), *BOTH)[0] == ", but it lacks what you require: signed-moves and guarded-dice"
    )
    assert ending(Table(present=(CLUB,)).ended(), *TRUST_CLUB)[0] == ", as far as it was checked"


def test_prose_has_a_few_ranges_and_json_has_all(audit, save):
    table = Table(options={"rounds": 20})
    for _ in range(10):
        table.send("ada", Roll())
        table.sign("bo", Roll())
        table.sign("ada", Roll())
        table.sign("bo", Roll())
    path = save(export := table.ended())
    assert lapses(audit(export)[1]) == [(0, "unsigned", seq, seq) for seq in range(4, 44, 4)]
    entries = "entries 4, 8, 12, 16, 20, 24 and 4 more, which --json lists"
    assert f"Seat 0: 10 acts with no signature ({entries})." in starturn("audit", path).stdout
    several = starturn("audit", path, path, "--require", "signed-moves")
    assert several.exit_code == 1
    assert (
        f"  On the operator's word: 10 acts for people ({entries}); 40 draws (entries 4-43)."
        in several.stdout
    )
    assert "UNMET in 2 of the sound ones: signed-moves" in several.stdout


def test_the_servers_own_keys_are_never_taken_for_a_notarys(save):
    export = Table().ended()
    keys = {"items": [{"algorithm": "Ed25519", "public_key": public()}]}
    result = starturn("audit", save(export), "--notary", save([keys, receipt(export, 1)], "keys"))
    assert (result.exit_code, result.stdout) == (2, "")
    assert "It holds no key" in result.stderr


@pytest.mark.parametrize("in_a_page", [False, True])
def test_what_a_client_keeps_of_the_servers_cannot_pass_for_its_own_key(save, in_a_page):
    table, key = Table(), seat_key(0, FORGED)
    table.sign("ada", m.ResignMatch(), FORGED)
    sent = {"seq": 4, "link": table.match.link.hex()} | ({"items": [key]} if in_a_page else key)
    result = starturn("audit", save(table.ended()), "--kept", save([sent], "kept"))
    assert (result.exit_code, result.stdout) == (2, "")


@pytest.mark.parametrize("seed", range(6))
def test_the_report_names_whatever_the_table_was_told_of(audit, seed):
    steps = anything_goes(seed).steps
    _, report = audit(export_of(steps), *TRUST_CLUB, "--notary", RIVAL.key.public)
    told = [
        (seat, step.entry.seq)
        for step in steps
        for seat, _ in seat_keys.lapses(step.before.state, step.entry)
    ]
    assert told
    for seat, seq in told:
        assert any(seat == each and first <= seq <= last for each, _, first, last in lapses(report))
    draws = report["findings"]["proofs"]["guarded_dice"]["unguarded"]
    assert (
        sum(each["draws"] for each in draws if each["reason"] != "left_out")
        == steps[-1].after.state.guard.unguarded
    )
