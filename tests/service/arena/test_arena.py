import pytest

from starturn_domain.kernel import Result
from starturn_domain.match.settings import Settings
from starturn_service.arena.bots import Entrant
from starturn_service.arena.outcomes import Effort, Outcome
from starturn_service.arena.plan import Plan, rotated_lineups
from starturn_service.arena.prose import describe
from starturn_service.arena.standings import Standings
from tests.support.tally import Tally


def figures(report):
    bots = [bot | {"mean_ms": 0, "worst_ms": 0} for bot in report["bots"]]
    return report | {"seconds": 0, "bots": bots}


def test_a_bot_against_itself_gets_exactly_its_fair_share_of_whole_rotations(starturn):
    result = starturn("arena tally --seats 4 --bot random --bot RANDOM --matches 38 --jobs 1 --json")
    assert "Playing 40 matches" in result.stderr
    assert (result.report["matches"], result.report["rotations"], result.report["verdict"]) == (
        40,
        10,
        "unclear",
    )
    for bot, (share, seats) in zip(result.report["bots"], [(0.25, 1), (0.75, 3)], strict=True):
        assert (bot["name"], bot["share"], bot["fair_share"], bot["seats"]) == ("random", share, share, seats)
        assert bot["low"] < share < bot["high"]
        assert bot["decisions"] == 40 * 3 * seats


def test_stopping_early_gives_the_same_figures_whatever_the_jobs(starturn):
    line = "arena tally --bot bot:moody --bot rolling --matches 1000 --stop-early --json --jobs"
    alone, together = (starturn(f"{line} {jobs}").report for jobs in (1, 2))
    assert figures(alone) == figures(together)
    assert (alone["stopped"], alone["verdict"]) == ("clear", "worse")
    assert 0 < alone["bots"][0]["share"] < alone["bots"][0]["high"] < 0.5
    assert alone["matches"] < 100


def test_a_lone_bot_plays_the_games_own_and_the_report_is_in_words(starturn):
    output = starturn("arena tally --bot rolling --matches 60 --jobs 1").stdout
    assert output.splitlines()[-1].startswith("rolling is better than random: it won ")


def test_a_bot_plays_a_whole_team(starturn):
    line = "arena terra-proxima --seats 4 --option teams=2 --option round_limit=1 --bot random --bot standard"
    report = starturn(f"{line} --matches 2 --jobs 1 --json").report
    assert [(bot["seats"], bot["fair_share"]) for bot in report["bots"]] == [(2, 0.5), (2, 0.5)]
    assert (report["rotations"], sum(bot["share"] for bot in report["bots"])) == (1, 1)
    assert "3 bots for 2 teams" in starturn(f"{line} --bot random").stderr


def test_every_bot_has_every_seat_once_in_a_rotation():
    assert rotated_lineups(3, range(4)) == ((0, 1, 2, 2), (2, 0, 1, 2), (2, 2, 0, 1), (1, 2, 2, 0))
    assert rotated_lineups(2, (0, 1, 0, 1)) == ((0, 1, 0, 1), (1, 0, 1, 0))


def test_shared_wins_and_draws_are_split_and_half_a_rotation_is_left_out():
    entrants, lineups = (Entrant("a"), Entrant("b")), rotated_lineups(2, range(3))
    plan = Plan(Tally, b"", Settings("tally", 3), entrants, lineups, 0, 1)
    standings = Standings(plan, range(3), sequential=False)
    for number, winners in enumerate([(0, 1), (), (0,), (0,)], 1):
        standings.add(Outcome(number, Result(winners, (), (), "x"), 1, (), (Effort(), Effort())))
    report = standings.report("interrupted", 0)
    assert (report.matches, report.draws, report.shared_wins) == (3, 1, 1)
    assert [bot.wins for bot in report.bots] == pytest.approx([1 / 2 + 1 / 3, 1 / 2 + 2 / 3 + 1])
    assert "1 draw and 1 shared win were split equally.\na is not yet told apart from b" in describe(report)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "Name the bots"),
        ("--bot random --bot random --bot random", "3 bots for 2 seats"),
        ("--bot bot.choose", "neither module:function"),
        ("--bot random --seats 9", "2 to 4"),
        ("--bot random --jobs 0", "--jobs"),
        ("--bot random --move-seconds nan", "--move-seconds"),
        ("--bot random --save bot.py/inside", "Cannot write"),
    ],
)
def test_a_bad_argument_is_named(starturn, arguments, cause):
    result = starturn(f"arena tally {arguments}")
    assert result.exit_code != 0
    assert cause in result.stderr.splitlines()[-1]
