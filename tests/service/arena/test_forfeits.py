import os
import shlex
import signal
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import psutil
import pytest

from starturn_domain.kernel.canonical import canonical
from starturn_domain.match.settings import Settings
from starturn_service.arena import referee
from starturn_service.arena.bots import read_entrant
from starturn_service.arena.cpu import Stopwatch
from starturn_service.arena.plan import Plan
from starturn_service.arena.referee import Referee
from tests.support.searching import Searching
from tests.support.waiting import PATIENCE, wait_for

ROOT = Path(__file__).parents[3]
WITH_TALLY = """
from starturn_service.cli import main, pack
from tests.support.tally import Tally
pack.installed_games = lambda: {"tally": Tally()}
main()
"""


def play(*bots, lineup=(0, 1), seconds=10):
    game = Searching()
    entrants, settings = tuple(read_entrant(game, bot) for bot in bots), Settings("tally", len(lineup))
    with closing(
        Referee(Plan(Searching, canonical(game.pack()), settings, entrants, (lineup,), 0, seconds))
    ) as own:
        return own.play(1, {})


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def spinning(desk):
    """Once `spin` has begun, the ids of its referee's process, its own and its helper's."""
    note = desk / "spinning"
    wait_for(lambda: note.exists() and note.read_text().endswith("\n"))
    return [int(pid) for pid in note.read_text().split()]


@pytest.mark.parametrize(
    ("bot", "summary", "detail"),
    [
        ("bot:crash", "raised KeyError at bot.py:", "KeyError: 'missing'"),
        ("bot:leave", "raised SystemExit", "SystemExit: 3"),
        ("bot:die", "exited with status 3", ""),
        ("bot:segfault", "was killed by signal 11", ""),
        ("bot:cheat", "made an illegal move (TL-1)", "No cheating."),
        ("bot:invent", "sent a malformed command", "teleport"),
        ("bot:index", "returned a value of type int", "It returned 0."),
        ("broken", "raised RuntimeError at tally.py:", "this bot is broken"),
        ("cheating", "made an illegal move (TL-1)", "No cheating."),
    ],
)
def test_a_bot_that_fails_loses(bot, summary, detail):
    outcome = play("random", bot)
    (forfeit,) = outcome.forfeits
    assert (outcome.result.winners, outcome.result.forfeited, forfeit.entrant) == ((0,), (1,), 1)
    assert forfeit.fault.summary.startswith(summary)
    assert detail in forfeit.fault.detail
    assert "arena/" not in forfeit.fault.detail.replace(str(ROOT), "")


@pytest.mark.parametrize("bot", ["sleep", "spin"])
def test_a_function_that_hangs_loses(bot, desk):
    outcome = play(f"bot:{bot}", "random", seconds=0.3)
    assert (outcome.result.winners, outcome.forfeits[0].fault.kind) == ((1,), "timeout")
    if bot == "spin":
        wait_for(lambda: all(map(is_gone, spinning(desk)[1:])))


def test_waiting_for_a_core_is_not_charged(monkeypatch):
    """This process is runnable, and its CPU time is made to stand still."""
    times = psutil.Process().cpu_times()
    monkeypatch.setattr(psutil.Process, "cpu_times", lambda _: times)
    stopwatch = Stopwatch(os.getpid())
    assert [stopwatch.tick() for _ in range(3)] == [0, 0, 0]


def test_a_bot_that_plays_for_ever_loses(monkeypatch):
    monkeypatch.setattr(referee, "MOST_COMMANDS_OF_A_SEAT", 3)
    assert "limit of 3 moves" in play("rolling", "random").forfeits[0].fault.summary


def test_the_others_play_on_and_all_of_the_bots_seats_lose():
    outcome = play("broken", "rolling", "random", lineup=(0, 0, 1, 2))
    assert (outcome.result.reason, outcome.result.forfeited) == ("highest", (0, 1))
    assert outcome.efforts[1].decisions == 3
    assert set(outcome.result.winners) <= {2, 3}


def test_a_failure_is_told_once_and_can_be_repeated(starturn):
    result = starturn("arena tally --bot bot:crash --bot random --matches 8 --seed 5 --jobs 1 --json")
    assert [(bot["share"], bot["forfeits"]) for bot in result.report["bots"]] == [(0, 8), (1, 0)]
    first, *_, repeat, summary = result.stderr.splitlines()
    assert first.startswith("bot:crash forfeits match 1, in seat 0 at move 6: it raised KeyError at bot.py:")
    assert summary.startswith("bot:crash forfeited 8 matches (1, 2, 3, 4, 5, ...): it raised KeyError")
    assert result.stderr.count("Traceback") == 1
    words = shlex.split(repeat.partition("To repeat it: ")[2])[1:]
    assert " ".join(words) == "arena tally --seed 5 --bot bot:crash --bot random --only 1"
    again = starturn(" ".join(words))
    assert again.stderr.splitlines()[0] == first
    assert "Seat 0 (bot:crash) forfeited" in again.stdout


def test_in_simulate_a_function_that_exited_is_back_for_the_next_match(starturn):
    result = starturn("simulate tally --bot bot:die --bot random --matches 2 --json")
    assert (result.report["wins"], result.report["reasons"]) == ([0, 2], {"resignation": 2})
    assert "bot:die forfeited 2 matches (1, 2): it exited with status 3." in result.stderr


@pytest.mark.parametrize(
    ("bot", "cause"), [("exiting", "exited with status 1"), ("spinning", "more than 0.3 s")]
)
def test_a_games_own_bot_that_takes_its_process_down_loses(starturn, bot, cause):
    result = starturn(f"arena tally --bot random --bot {bot} --only 2 --move-seconds 0.3")
    assert f"{bot} forfeits match 2, in seat 0" in result.stderr
    assert cause in result.stderr
    assert "Seat 1 (random) won" in result.stdout


def test_an_error_in_the_rules_ends_the_run_and_blames_no_bot(starturn):
    result = starturn("arena tally --bot bot:break_rules --jobs 1")
    assert result.exit_code == 1
    assert "In match 1, the game's code failed." in result.stderr


@pytest.mark.parametrize("how", ["ctrl-c", pytest.param("kill", marks=pytest.mark.long)])
def test_an_interrupted_run_leaves_no_process(desk, how):
    arguments = ["arena", "tally", "--bot=bot:tire", "--jobs=1", "--move-seconds=600"]
    with subprocess.Popen(
        [sys.executable, "-c", WITH_TALLY, *arguments],
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    ) as run:
        try:
            started = {
                *spinning(desk),
                *(each.pid for each in psutil.Process(run.pid).children(recursive=True)),
            }
            os.killpg(run.pid, signal.SIGINT) if how == "ctrl-c" else run.kill()
            output = run.communicate(timeout=PATIENCE)[0]
            wait_for(lambda: all(map(is_gone, started)))
        finally:
            with suppress(ProcessLookupError):
                os.killpg(run.pid, signal.SIGKILL)
    assert "Traceback" not in output
    if how == "ctrl-c":
        assert run.returncode == 130
        assert output.startswith("4 bot matches of tally")
        assert "Interrupted." in output
