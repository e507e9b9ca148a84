import pytest

from starturn_domain.kernel.document import Bank, Clock
from starturn_domain.match import aggregate, length
from starturn_domain.match import messages as m
from starturn_domain.match.entry import Actor, ActorKind
from tests.support.matches import ABORT
from tests.support.sitting import PEOPLE, Sitting
from tests.support.tally import Pass, Roll

ASK, WITHDRAW, RESUME = m.RequestPause(), m.WithdrawPauseRequest(), m.ResumeMatch()
BANK = Clock(bank_seconds=100, increment_seconds=10)
DAY_MS = 86_400_000


def paused(seats=2, clock=BANK, at=30_000):
    sitting = Sitting(seats, clock=clock)
    sitting.now = at
    for player in PEOPLE[:seats]:
        sitting.send(player, ASK)
    return sitting


def test_a_pause_needs_every_player():
    sitting = Sitting(3, clock=BANK)
    assert sitting.send("ada", ASK) == sitting.send("bo", ASK) == ["pause_requested"]
    for player, command in (("ada", ASK), ("cy", WITHDRAW), ("ada", RESUME)):
        assert sitting.refusal(player, command) == "nothing_to_do"
    assert sitting.refusal("di", ASK) == "not_seated"
    assert sitting.send("ada", WITHDRAW) == ["pause_request_withdrawn"]
    assert sitting.send("cy", ASK) == ["pause_requested"]
    assert len(sitting.deadlines) == 3
    assert sitting.send("ada", ASK) == ["pause_requested", "match_paused"]
    assert (sitting.deadlines, sitting.match.duty, sitting.state.pause_requests) == ({}, None, ())
    assert sitting.refusal("ada", ASK) == sitting.refusal("ada", WITHDRAW) == "nothing_to_do"


@pytest.mark.parametrize("clock", [BANK, Clock(100), Clock(100, 500, 10)], ids=["bank", "plain", "both"])
def test_a_pause_neither_uses_nor_earns_time(clock):
    sitting = paused(clock=clock)
    sitting.now += DAY_MS
    sitting.send("ada", m.SetStandingOrders(()))
    sitting.now += DAY_MS
    assert sitting.send("bo", RESUME) == ["match_resumed"]
    assert sitting.deadlines == dict.fromkeys((0, 1), sitting.now + 70_000)
    assert sitting.fault() is None


def test_a_move_ends_the_pause_and_a_refused_one_does_not():
    sitting = paused()
    sitting.now += DAY_MS
    assert sitting.refusal("di", Roll()) == "not_seated"
    assert sitting.send("ada", Roll()) == ["match_resumed", "rolled"]
    assert sitting.state.banks == (Bank(80_000), Bank(70_000, sitting.now))


def test_bots_need_not_agree_and_neither_they_nor_orders_move():
    sitting = Sitting(seated=1, clock=BANK)
    assert sitting.refusal("ada", ASK) == "match_not_running"
    sitting.send("ada", m.TakeSeat(bot="random"))
    assert sitting.send("ada", ASK) == ["pause_requested", "match_paused"]
    sitting.send("ada", m.SetStandingOrders(("roll",)))
    assert sitting.match.duty is None
    for actor in (Actor(ActorKind.BOT, 1), Actor(ActorKind.ORDER, 0), Actor(ActorKind.CLOCK, 0)):
        assert sitting.refusal(actor, Pass()) == "forbidden"
    sitting.send("ada", RESUME)
    assert sitting.attend() == ["rolled"]


def test_a_request_expires_after_a_day_even_if_the_server_is_late():
    sitting = Sitting(clock=Clock(bank_seconds=7 * 86_400))
    sitting.send("ada", ASK)
    assert sitting.refusal(Actor(ActorKind.CLOCK), m.ExpirePauseRequests()) == "forbidden"
    assert (sitting.attend(), sitting.now) == (["pause_request_expired"], DAY_MS)
    sitting.send("ada", ASK)
    sitting.now += DAY_MS
    assert sitting.send("bo", ASK) == ["pause_request_expired", "pause_requested"]
    assert sitting.fault() is None


def test_the_pause_begins_when_the_only_player_who_had_not_agreed_resigns():
    sitting = Sitting(3, clock=BANK)
    sitting.send("ada", ASK)
    sitting.send("bo", ASK)
    assert sitting.send("cy", m.ResignMatch()) == ["seat_resigned", "bot_stood_in", "match_paused"]
    assert sitting.refusal("cy", RESUME) == "not_seated"
    assert sitting.fault() is None


def test_a_paused_match_can_be_resigned_and_aborted():
    sitting = paused(3)
    sitting.send("cy", m.ResignMatch())
    assert sitting.state.paused_at == 30_000
    sitting.send("ada", RESUME)
    assert list(sitting.deadlines) == [0, 1]
    for request in (ABORT, aggregate.Request(Actor(ActorKind.PLAYER, player="bo"), m.ResignMatch())):
        sitting = paused()
        sitting.submit(request)
        assert (sitting.state.status.ended, sitting.state.paused_at) == (True, None)


def test_bots_play_on_once_nobody_is_left_to_end_the_pause():
    sitting = Sitting(3, seated=1)
    for _ in range(2):
        sitting.send("ada", m.TakeSeat(bot="random"))
    sitting.send("ada", ASK)
    assert sitting.send("ada", m.ResignMatch()) == ["seat_resigned", "bot_stood_in", "match_resumed"]
    assert sitting.match.duty


def test_a_pause_after_an_outage_keeps_a_plain_clocks_extension():
    sitting = Sitting(clock=Clock(60))
    sitting.send("ada", ASK)
    sitting.now = 600_000
    assert sitting.send("bo", ASK) == ["deadlines_extended", "pause_requested", "match_paused"]
    sitting.send("bo", RESUME)
    assert sitting.deadlines == {0: 660_000, 1: 660_000}


def test_asking_and_withdrawing_count_against_the_limit_of_commands(monkeypatch):
    monkeypatch.setattr(length, "MOST_COMMANDS_OF_A_SEAT", 3)
    sitting = Sitting()
    sitting.send("ada", ASK)
    sitting.send("ada", WITHDRAW)
    assert sitting.send("ada", ASK)[1:] == ["commands_ran_out", "seat_resigned", "match_finished"]


def test_a_match_of_an_earlier_version_cannot_pause(monkeypatch):
    monkeypatch.setattr(aggregate, "MATCH_VERSION", 2)
    assert Sitting().refusal("ada", ASK) == "forbidden"
    assert Sitting(clock=BANK).fault() == (1, "clock")
