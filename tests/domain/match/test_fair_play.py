"""Whose moves count as a player's own, and what a decline ends."""

import pytest
from msgspec.structs import replace

from starturn_domain.kernel import Status
from starturn_domain.kernel.document import Clock
from starturn_domain.match import aggregate
from starturn_domain.match.endings import abortable
from starturn_domain.match.messages import (
    AbortMatch,
    InvitePlayer,
    ReclaimSeat,
    ResignMatch,
    WithdrawInvitation,
)
from starturn_domain.match.narration import verdict
from starturn_service.ratings.outcomes import why_unrated
from tests.support.sitting import Sitting
from tests.support.tally import Roll


def rated(rounds, seats=2):
    return Sitting(seats, rated=True, clock=Clock(10), options={"rounds": rounds})


def play(sitting, rounds, *, away=()):
    """Those who are not `away` move. The clock, and then a stand-in, moves for the others."""
    for _ in range(rounds):
        for player in [each for each in ("bo", "ada") if each not in away]:
            sitting.send(player, Roll())
        for _ in away:
            sitting.attend()


@pytest.mark.parametrize(("version", "may_abort"), [(2, False), (3, True)])
def test_the_clocks_moves_leave_the_right_to_abort(version, may_abort, monkeypatch):
    monkeypatch.setattr(aggregate, "MATCH_VERSION", version)
    sitting = rated(9)
    play(sitting, 5, away=["bo"])
    assert abortable(sitting.match.context, sitting.state) is may_abort
    play(sitting, 1)
    assert sitting.refusal("ada", AbortMatch()) == "too_late_to_abort"


def test_a_seat_that_resigns_before_moving_leaves_no_right_to_abort():
    sitting = rated(9, seats=3)
    sitting.send("cy", ResignMatch())
    play(sitting, 1)
    assert sitting.refusal("ada", AbortMatch()) == "too_late_to_abort"


@pytest.mark.parametrize(
    ("own", "stand_in", "forfeited"), [(30, 10, ()), (30, 11, (1,)), (2, 2, ()), (2, 3, (1,))]
)
def test_a_player_whose_stand_in_played_too_much_forfeits_although_they_are_back(own, stand_in, forfeited):
    sitting = rated(own + 3 + stand_in)
    play(sitting, own - 1)
    play(sitting, 3 + stand_in, away=["bo"])
    sitting.send("bo", ReclaimSeat())
    play(sitting, 1)
    assert (sitting.state.result.forfeited, why_unrated(sitting.match), sitting.fault()) == (
        forfeited,
        None,
        None,
    )


def test_a_match_that_everyone_abandons_is_unrated_in_words_that_agree():
    sitting = rated(6)
    play(sitting, 1)
    play(sitting, 5, away=["ada", "bo"])
    result = sitting.state.result
    assert (result.reason, verdict(result)) == ("abandonment", "Nobody wins, as every player forfeited.")
    assert why_unrated(sitting.match) == "Every player left or forfeited."


def test_an_absent_player_earns_nothing_when_the_other_resigns():
    sitting = rated(9)
    play(sitting, 1)
    play(sitting, 4, away=["bo"])
    sitting.send("ada", ResignMatch())
    assert (sitting.state.result.winners, why_unrated(sitting.match)) == (
        (1,),
        "Every player left or forfeited.",
    )


def test_a_draw_is_unrated():
    sitting = rated(1)
    play(sitting, 1)
    drawn = replace(sitting.state, result=replace(sitting.state.result, winners=(), ranks=(1, 1)))
    assert why_unrated(aggregate.Match(sitting.match.context, drawn, b"")) == "A draw changes no rating."


def test_a_decline_sticks_and_a_withdrawal_does_not():
    sitting = Sitting(3, seated=1, invited=("bo", "cy"))
    sitting.send("bo", WithdrawInvitation("bo"))
    sitting.send("ada", WithdrawInvitation("cy"))
    assert sitting.refusal("ada", InvitePlayer("bo")) == "forbidden"
    assert sitting.send("ada", InvitePlayer("cy")) == ["player_invited"]
    assert (sitting.state.status, sitting.fault()) == (Status.OPEN, None)
