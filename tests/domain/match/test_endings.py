import pytest
from msgspec.structs import replace

from starturn_domain.kernel import Result
from starturn_domain.lab.installed import installed_games
from starturn_domain.match.aggregate import Match
from starturn_domain.match.audience import PUBLIC, audience_for, document
from starturn_domain.match.context import MatchContext
from starturn_domain.match.entry import Actor, ActorKind
from starturn_domain.match.messages import AbortMatch, LeaveSeat, ReclaimSeat, ResignMatch, TakeSeat
from tests.support.exports import entry, rechained
from tests.support.sitting import Sitting, by
from tests.support.tally import Pass, Roll

DAY = 86_400_000


def test_a_player_may_abort_until_every_seat_has_moved():
    early, late = Sitting(), Sitting()
    for sitting in (early, late):
        sitting.send("ada", Roll())
    assert early.refusal("cy", AbortMatch()) == "not_seated"
    assert (early.send("ada", AbortMatch()), early.fault()) == (["match_aborted"], None)
    late.send("bo", Roll())
    assert (late.refusal("bo", AbortMatch()), document(late.match, PUBLIC).abortable) == (
        "too_late_to_abort",
        False,
    )


def test_only_its_creator_aborts_an_open_match():
    sitting = Sitting(3, seated=2)
    assert sitting.refusal("bo", AbortMatch()) == "forbidden"
    assert sitting.refusal(Actor(ActorKind.BOT, 0), AbortMatch()) == "forbidden"
    sitting.send("ada", AbortMatch())
    assert sitting.steps[-1].entry.events[0].reason == "player"


def test_an_open_match_expires_a_day_after_its_last_seat_was_taken():
    sitting = Sitting(3, seated=0)
    sitting.now = 5
    sitting.send("bo", TakeSeat())
    sitting.now = DAY + 4
    assert sitting.refusal(Actor(ActorKind.CLOCK), AbortMatch()) == "forbidden"
    sitting.attend()
    assert (sitting.now, sitting.steps[-1].entry.events[0].reason, sitting.fault()) == (
        DAY + 5,
        "expired",
        None,
    )
    assert (sitting.match.duty, Sitting().match.duty) == (None, None)


def test_a_seat_that_is_left_is_free_and_keeps_no_entropy():
    sitting = Sitting(seated=0)
    sitting.send("bo", TakeSeat(entropy="e" * 64))
    sitting.send("bo", LeaveSeat())
    assert (sitting.state.seats[0].free, sitting.state.entropies) == (True, (None, None))
    assert Sitting().refusal("ada", LeaveSeat()) == "match_not_open"


def test_the_one_side_that_remains_wins():
    sitting = Sitting()
    assert sitting.send("ada", ResignMatch()) == ["seat_resigned", "match_finished"]
    assert (sitting.state.result, sitting.fault()) == (
        Result((1,), (2, 1), (0, 0), "resignation", (0,)),
        None,
    )


def test_a_bot_keeps_a_resigned_seat_which_ranks_last_whatever_it_scores():
    sitting = Sitting(3)
    assert sitting.send("bo", ResignMatch()) == ["seat_resigned", "bot_stood_in"]
    assert audience_for(sitting.match, "bo") == PUBLIC
    assert [sitting.refusal("bo", each) for each in (Roll(), ReclaimSeat(), ResignMatch(), AbortMatch())] == [
        "not_seated"
    ] * 4
    for _ in range(3):
        sitting.submit(replace(by("bo", Roll()), actor=Actor(ActorKind.BOT, 1)))
        sitting.send("ada", Pass())
        sitting.send("cy", Pass())
    result = sitting.state.result
    assert (result.winners, result.ranks, result.forfeited, result.scores[1] > 0) == (
        (0, 2),
        (1, 3, 1),
        (1,),
        True,
    )
    assert sitting.fault() is None


def test_whoever_resigns_first_ranks_lowest():
    sitting = Sitting(4)
    for player in ("cy", "ada", "di"):
        sitting.send(player, ResignMatch())
    assert (sitting.state.result.winners, sitting.state.result.ranks) == ((1,), (3, 1, 4, 2))


def test_a_team_remains_until_its_last_member_resigns():
    sitting = Sitting(4, installed_games()["terra-proxima"], options={"teams": 2})
    sitting.send("ada", ResignMatch())
    sitting.send("bo", ResignMatch())
    assert sitting.state.result is None
    sitting.send("cy", ResignMatch())
    assert (sitting.state.result.winners, sitting.state.result.ranks) == ((3,), (4, 3, 2, 1))


@pytest.mark.parametrize("game", installed_games().values(), ids=lambda game: game.id)
def test_a_resignation_reports_each_games_scores_as_they_stand(game):
    sitting = Sitting(game.seats.min, game)
    for player in ("ada", "bo")[: game.seats.min - 1]:
        sitting.send(player, ResignMatch())
    assert sitting.state.result.scores == game.scores(sitting.match.position)
    assert (len(sitting.state.result.scores), sitting.fault()) == (game.seats.min, None)


@pytest.mark.parametrize(
    "actor", [{"kind": "player", "player": "bo"}, {"kind": "operator"}, {"kind": "clock"}]
)
def test_an_audit_catches_a_resignation_in_anothers_name(actor):
    sitting = Sitting()
    sitting.send("ada", ResignMatch())
    export = sitting.export()
    entry(export, 4)["actor"] = actor
    assert sitting.fault(rechained(export))[0] == 4


def test_a_match_of_version_1_takes_no_command_that_its_verifiers_lack():
    sitting = Sitting()
    context = sitting.match.context
    old = MatchContext(replace(context.created, match_version=1), context.game, context.content, context.seed)
    sitting.steps[-1] = replace(sitting.steps[-1], after=Match(old, sitting.state, sitting.match.link))
    assert sitting.refusal("ada", ResignMatch()) == "forbidden"
