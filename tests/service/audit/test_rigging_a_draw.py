"""An operator tries to foresee or choose a draw. Ada and every notary but the club are on its side."""

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from starturn_domain.games.terra_proxima.commands import Roll as RollProduction
from starturn_domain.kernel import Refusal
from starturn_domain.match import messages as m
from tests.service.audit.tables import (
    CLUB,
    CRONY,
    RIVAL,
    TRUST_CLUB,
    Table,
    fault,
    impostor,
    key_line,
    unchecked,
    unguarded,
)
from tests.support.exports import entry, public, rechained, starturn
from tests.support.nodes import GAMES
from tests.support.proofs import Notary
from tests.support.tally import Pass, Roll

GUARDED = ("--require", "guarded-dice", "--key", public(), *TRUST_CLUB)

pytestmark = pytest.mark.usefixtures("with_tally")


@pytest.fixture
def table():
    """Ada's roll is request 2, in entry 8."""
    table = Table(present=(CRONY, CLUB))
    table.sign("ada", Roll())
    return table


def named(audit, export, *flags):
    code, report = audit(export, *GUARDED, *flags)
    assert (code, report["verdict"], report["unmet"]) == (1, "sound", ["guarded-dice"])
    return unguarded(report)


def dice_of(table):
    return next(event.dice for event in table.steps[-1].entry.events if hasattr(event, "dice"))


def rolls_foreseen(table, foresee):
    """Of six rolls in Terra Proxima."""
    foreseen = 0
    for _ in range(6):
        player, roll = table.play_until(RollProduction)
        copy = table.fork()
        foresee(copy, player, roll)
        table.play(player, roll)
        foreseen += dice_of(copy) == dice_of(table)
    return foreseen


def test_with_no_notary_every_roll_is_foreseen_and_the_audit_names_them(audit):
    table = Table(3, GAMES["terra-proxima"])
    assert rolls_foreseen(table, Table.sign) == 6
    drew = [step.entry.seq for step in table.steps if step.entry.dice]
    table.sign("cy", m.ResignMatch())
    assert named(audit, table.ended()) == [("no_trusted_notary", drew[0], drew[-1], [])]


def test_one_honest_notary_among_eight_keeps_the_rolls_from_being_foreseen(audit):
    cronies = [Notary(f"crony{number}") for number in range(7)]

    def foresee(copy, player, roll):
        """All that the operator lacks is the club's value. A guess is refused, so it rolls without."""
        copy.sign(player, roll)
        copy.settle(*cronies)
        with pytest.raises(Refusal, match="not the value that you committed to"):
            copy.settle(Notary("club", "a guess"))
        copy.drop()

    table = Table(3, GAMES["terra-proxima"], present=(*cronies, CLUB))
    # A guess at two dice is right once in 36, so four of six would be luck once in 100,000.
    assert rolls_foreseen(table, foresee) < 4
    table.sign("cy", m.ResignMatch())
    assert audit(table.ended(), *GUARDED, "--require", "signed-moves")[0] == 0


def test_a_notary_that_answers_last_cannot_change_its_value(audit, table):
    table.settle(CLUB)
    with pytest.raises(Refusal, match="not the value"):
        table.settle(Notary("crony", "luckier"))
    with pytest.raises(Refusal, match="Answer request 2"):
        table.submit(Notary("crony", "luckier").join(table.match))
    table.settle(CRONY)
    entry(export := table.ended(), 10)["command"]["value"] = "00" * 32
    assert fault(audit(rechained(export)))[:2] == (10, "signature")


def test_a_notary_that_joins_during_a_request_has_no_part_in_it():
    table = Table(present=(CLUB,), notaries=("club", "crony"))
    table.drop()
    table.settle()
    table.sign("ada", Roll())
    late = table.fork()
    late.submit(CRONY.join(late.match))
    with pytest.raises(Refusal, match="not waiting for you"):
        late.settle(CRONY)
    for each in (table, late):
        each.settle()
    assert late.state.game.sums == table.state.game.sums != (0, 0)


@pytest.mark.parametrize(("answers", "dropped"), [(CLUB, "crony"), (CRONY, "club")])
def test_choosing_between_two_rolls_by_a_drop_is_named(audit, table, answers, dropped):
    table.settle(answers)
    table.drop()
    assert named(audit, table.ended()) == [("drop", 8, 8, [dropped])]


def test_a_move_cannot_be_changed_or_taken_back_once_the_value_is_known(audit, table):
    table.settle(CLUB)
    for command in (Pass(), m.ResignMatch(), m.AbortMatch()):
        assert table.refusal("ada", command) == "unavailable"
    table.settle(CRONY)
    entry(export := table.ended(), 8)["actor"] |= {"seat": 1, "player": "bo"}
    entry(export, 8)["events"][0]["seat"] = 1
    del entry(export, 8)["signed"]
    assert fault(audit(rechained(export)))[:2] == (9, "signature")


def test_an_abort_once_the_value_is_known_is_named(audit, table):
    table.settle(CLUB)
    code, report = audit(table.ended(), *GUARDED)
    proofs = report["findings"]["proofs"]
    assert (code, proofs["guarded_dice"]["open_request"], proofs["abort"]["by"]) == (1, 8, "operator")


def test_answering_in_the_clubs_name_is_named_though_its_key_is_back_before_the_draw_settles(audit, table):
    table.settle()
    table.submit(impostor("club").join(table.match))
    table.sign("bo", Roll())
    table.settle(impostor("club"))
    table.submit(CLUB.join(table.match))
    table.settle(CRONY)
    table.play("ada", Roll())
    assert named(audit, table.ended()) == [("no_trusted_notary", 12, 12, [])]


def test_asking_two_honest_notaries_on_two_histories_is_named_though_one_answered(audit):
    """The operator asked the rival on a history without the club, and disliked that roll."""
    table = Table(present=(CLUB, RIVAL))
    table.submit(impostor("rival").join(table.match))
    table.sign("ada", Roll())
    table.settle(CLUB, impostor("rival"))
    assert named(audit, table.ended(), "--notary", RIVAL.key.public) == [("left_out", 9, 9, ["rival"])]


def test_a_notary_that_never_came_does_not_spoil_the_draws_of_one_that_did(audit):
    table = Table(present=(CLUB,), notaries=("club", "rival"))
    table.drop()
    table.settle()
    table.play("ada", Roll())
    assert audit(table.ended(), *GUARDED, "--notary", RIVAL.key.public)[0] == 0


def test_notaries_that_nobody_vouches_for_prove_nothing(audit, table):
    table.settle()
    code, report = audit(table.ended(), "--require", "guarded-dice")
    assert (code, unguarded(report)) == (1, [("no_trusted_notary", 5, 8, [])])


def test_a_look_at_a_roll_that_is_then_never_made_is_shown_by_the_journal(audit, save):
    table = Table(present=(CRONY, CLUB))
    look = table.fork()
    look.sign("ada", Roll())
    table.sign("ada", Pass())
    code, report = audit(export := table.ended(), *GUARDED)
    assert (code, unchecked(report)) == (0, ["seat_keys", "journal"])
    seq, check, detail = fault(audit(export, *GUARDED, "--kept", save([look.answer_line()], "journal")))
    assert (seq, check) == (9, "kept")
    assert "draw 2, which is not in the log" in detail


def test_rolling_again_needs_a_drop_and_the_journal_shows_both_links(audit, save, table):
    again = table.fork()
    del again.steps[-1]
    again.now += 1
    again.sign("ada", Roll())
    with pytest.raises(Refusal, match="did not sign"):
        again.submit(CLUB.answer(table.match))
    journal = [key_line(), table.answer_line(), again.refusal_line(table.asked())]
    again.settle(CRONY)
    again.drop()
    export = again.ended()
    assert named(audit, export) == [("drop", 8, 8, ["club"])]
    seq, _, detail = fault(audit(export, "--kept", save(journal, "journal")))
    assert seq == 8
    assert "under two links. The server was restored from a backup, or it tried to roll again." in detail
    assert "another link than this entry's" in fault(audit(export, "--kept", save(journal[:2], "journal")))[2]


def test_a_drop_of_a_notary_that_answered_is_named_without_an_accusation(audit, save, table):
    journal = save([table.answer_line()], "journal")
    table.settle(CRONY)
    table.drop()
    code, report = audit(export := table.ended(), "--kept", journal)
    lost = report["findings"]["proofs"]["lost_answers"]
    assert (code, lost) == (0, [{"number": 2, "seq": 10, "notary": "club"}])
    assert "this does not show cheating" in starturn("audit", save(export), "--kept", journal).stdout


def test_a_whole_journal_leaves_nothing_unchecked_and_other_matches_lines_are_passed_over(audit, save, table):
    set_up = table.fork()
    del set_up.steps[5:]
    foreign = table.answer_line()
    foreign["request"]["match"] = "a" * 20
    journal = save([key_line(), set_up.answer_line(), foreign, table.answer_line()], "journal")
    table.settle()
    code, report = audit(table.ended(), "--require", "guarded-dice", "--notary", journal, "--kept", journal)
    assert code == 0
    assert [each["code"] for each in report["findings"]["unchecked"]] == ["key", "history"]
    assert unchecked(report) == ["seat_keys"]


BAD_LINES = {
    "The request on line 1 of": lambda table: table.answer_line() | {"request": as_number_3(table)},
    "The answer on line 1 of": lambda table: table.answer_line() | {"value": "00" * 32},
    "not a trusted one": lambda table: table.answer_line(key=Ed25519PrivateKey.from_private_bytes(bytes(32))),
}


def as_number_3(table):
    return table.answer_line()["request"] | {"number": 3}


@pytest.mark.parametrize("cause", BAD_LINES)
def test_a_forged_journal_cannot_accuse_the_operator(audit, save, table, cause):
    journal = save([BAD_LINES[cause](table)], "journal")
    table.settle()
    code, report = audit(table.ended(), *GUARDED, "--kept", journal)
    assert (code, report["verdict"]) == (2, "unreadable")
    assert cause in report["fault"]["detail"]
