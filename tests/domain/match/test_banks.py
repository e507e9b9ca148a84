import random
from contextlib import suppress

import msgspec
import pytest

from starturn_domain.kernel import Refusal, Result
from starturn_domain.kernel.canonical import canonical
from starturn_domain.kernel.document import Bank, Clock
from starturn_domain.lab.installed import installed_games
from starturn_domain.match import messages as m
from starturn_domain.match.aggregate import Match
from starturn_domain.match.audience import prompt_for
from starturn_domain.match.entry import Actor, ActorKind
from starturn_domain.match.snapshot import freeze, thaw
from tests.support.sitting import PEOPLE, Sitting
from tests.support.tally import Pass, Roll

CLOCK = Actor(ActorKind.CLOCK)
DAY = 86_400


def banked(seats=2, bank=100, increment=10, decision=0, **settings):
    return Sitting(seats, clock=Clock(decision, bank, increment), options={"rounds": 30}, **settings)


def read_clock(sent):
    return msgspec.convert(sent, Clock)


@pytest.mark.parametrize(
    ("sent", "decision", "increment", "most"),
    [
        ({"bank_seconds": 600}, 600, 0, 600),
        ({"bank_seconds": 600, "increment_seconds": 5}, 1200, 5, 1200),
        ({"bank_seconds": 2, "increment_seconds": 5}, 10, 5, 10),
        ({"bank_seconds": 20 * DAY, "increment_seconds": 5}, 30 * DAY, 5, 30 * DAY),
        ({"bank_seconds": 600, "increment_seconds": 5, "decision_seconds": 60}, 60, 5, 1200),
        ({"bank_seconds": 600, "increment_seconds": 5, "max_bank_seconds": 600}, 600, 5, 600),
    ],
)
def test_a_clock_fills_in_its_defaults_and_means_the_same_when_sent_back(sent, decision, increment, most):
    served = msgspec.to_builtins(read_clock(sent))
    filled = {"decision_seconds": decision, "increment_seconds": increment, "max_bank_seconds": most}
    assert served == sent | filled
    assert read_clock(served) == read_clock(sent)


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        ({}, "`decision_seconds`, `bank_seconds` or both"),
        ({"decision_seconds": 60, "increment_seconds": 5}, "needs `bank_seconds`"),
        ({"bank_seconds": 60, "max_bank_seconds": 59}, "cannot be less"),
        ({"bank_seconds": 60, "decision_seconds": 0}, ">= 1"),
        ({"bank_seconds": 0}, ">= 1"),
        ({"bank_seconds": 60, "increment_seconds": -1}, ">= 0"),
    ],
)
def test_a_clock_that_makes_no_sense_is_refused_with_its_cause(sent, cause):
    with pytest.raises(msgspec.ValidationError, match=cause):
        read_clock(sent)


def test_a_plain_clock_is_logged_with_no_trace_of_banks():
    assert canonical(Clock(60)) == b'{"decision_seconds":60}'
    sitting = Sitting(clock=Clock(60))
    sitting.attend(late_ms=60_000)
    assert b"bank" not in b"".join(step.body for step in sitting.steps)
    assert sitting.state.banks == ()


def test_every_awaited_bank_runs_and_a_spell_earns_one_increment_when_it_ends():
    sitting = banked()
    assert sitting.state.banks == (Bank(100_000, 0), Bank(100_000, 0))
    sitting.now = 3000
    sitting.send("ada", Roll())
    assert sitting.state.banks == (Bank(107_000), Bank(100_000, 0))
    # Bo's move starts the next round, so he stays awaited and his spell goes on.
    sitting.now = 20_000
    sitting.send("bo", Roll())
    assert sitting.deadlines == {0: 127_000, 1: 100_000}
    sitting.now = 25_000
    sitting.send("bo", Roll())
    assert sitting.state.banks == (Bank(107_000, 20_000), Bank(85_000))


def test_quick_moves_fill_a_bank_only_to_its_maximum():
    sitting = banked()
    for _ in range(20):
        sitting.send("ada", Roll())
        sitting.send("bo", Roll())
    assert [bank.left_ms for bank in sitting.state.banks] == [200_000, 100_000]


def test_a_standing_order_neither_uses_nor_earns_time():
    sitting = banked()
    sitting.now = 4000
    sitting.send("ada", m.SetStandingOrders(("roll",)))
    sitting.attend(late_ms=2000)
    assert sitting.state.banks[0] == Bank(96_000)


def test_with_both_limits_the_earlier_one_applies():
    sitting = banked(decision=60)
    sitting.send("bo", Roll())
    assert sitting.attend() == ["clock_ran_out", "rolled", "round_ended"]
    sitting.send("bo", Roll())
    assert sitting.deadlines == {0: 100_000}
    sitting.now = 100_000
    assert sitting.refusal(Actor(ActorKind.CLOCK, 0), Pass()) == "forbidden"
    assert sitting.attend() == ["bank_ran_out", "match_finished"]
    assert sitting.fault() is None


def test_a_stand_in_uses_no_time_and_reclaiming_earns_none():
    sitting = banked(decision=10)
    for _ in range(3):
        sitting.send("bo", Roll())
        sitting.attend()
    assert (sitting.state.seats[0].bot, sitting.state.banks[0]) == ("random", Bank(70_000))
    sitting.now += 5000
    sitting.send("ada", m.ReclaimSeat())
    assert sitting.state.banks[0] == Bank(70_000, 35_000)


def test_an_empty_bank_forfeits_even_before_a_first_move_and_takes_no_late_move():
    sitting = banked()
    sitting.send("bo", Pass())
    sitting.now = 99_999
    assert sitting.refusal(CLOCK, m.ForfeitOnTime()) == "forbidden"
    sitting.now = 100_000
    assert sitting.refusal("ada", Roll()) == "stale_prompt"
    assert sitting.refusal("bo", m.ForfeitOnTime()) == "forbidden"
    assert sitting.attend() == ["bank_ran_out", "match_finished"]
    assert sitting.state.result == Result((1,), (2, 1), (0, 0), "out_of_time", (0,))
    assert (sitting.state.banks, sitting.deadlines) == ((Bank(0), Bank(110_000)), {})
    assert sitting.fault() is None


def test_among_three_a_bot_takes_the_seat_and_it_ranks_last():
    sitting = banked(3)
    sitting.send("bo", Pass())
    sitting.send("cy", Pass())
    assert sitting.attend() == ["bank_ran_out", "bot_stood_in"]
    assert sitting.refusal("ada", m.ReclaimSeat()) == "not_seated"
    sitting.send("bo", m.ResignMatch())
    assert (sitting.state.result.ranks, sitting.state.result.forfeited) == ((3, 2, 1), (0, 1))


def test_a_team_plays_on_until_its_last_bank_is_empty():
    game = installed_games()["terra-proxima"]
    sitting = Sitting(4, game, clock=Clock(bank_seconds=100), options={"teams": 2})
    while not sitting.state.status.ended:
        sitting.attend()
    result, teams = sitting.state.result, [seat.team for seat in sitting.state.seats]
    (winning_team,) = {teams[seat] for seat in result.winners}
    assert result.reason == "out_of_time"
    assert {seat for seat in range(4) if teams[seat] != winning_team} <= set(result.forfeited)


def test_the_last_banks_to_run_out_together_share_a_rank_and_nobody_wins():
    sitting = banked()
    assert sitting.attend() == ["bank_ran_out", "bank_ran_out", "match_finished"]
    assert sitting.state.result == Result((), (1, 1), (0, 0), "out_of_time", (0, 1))


@pytest.mark.parametrize("first", [None, Roll(), m.SetStandingOrders(("roll",)), m.RequestPause()], ids=repr)
def test_an_outage_is_made_good_by_whichever_command_comes_first(first):
    sitting = banked()
    sitting.now = 110_001
    assert sitting.refusal(CLOCK, m.ForfeitOnTime()) == "forbidden"
    events = sitting.send("ada", first) if first else sitting.attend()
    assert events[0] == "deadlines_extended"
    assert sitting.state.banks[0].left_ms >= 100_000
    assert (sitting.state.banks[1], sitting.deadlines[1]) == (Bank(100_000, 110_001), 210_001)
    assert sitting.fault() is None


def test_after_an_outage_a_nearly_empty_bank_has_time_to_reconnect():
    sitting = banked()
    sitting.send("bo", Roll())
    sitting.now = 99_900
    sitting.send("ada", Roll())
    sitting.attend(late_ms=3_600_000)
    assert [bank.left_ms for bank in sitting.state.banks] == [60_000, 110_000]


def act_at_random(sitting, chance):
    seat, roll = chance.randrange(len(sitting.state.seats)), chance.random()
    if roll < 0.1:
        sitting.send(
            PEOPLE[seat], chance.choice((m.RequestPause(),) * 4 + (m.ResumeMatch(), m.ReclaimSeat()))
        )
    elif roll < 0.13:
        sitting.send(PEOPLE[seat], m.SetStandingOrders(tuple(sitting.game.declinable) * chance.randrange(2)))
    elif (prompt := prompt_for(sitting.match, seat)) and prompt.options:
        sitting.send(PEOPLE[seat], chance.choice(prompt.options).command)


def expected_banks(steps, clock):
    """A second account of the banks, which charges every running seat at every entry."""
    left = [1000 * clock.bank_seconds] * len(steps[0].after.state.seats)
    moved = set()
    for step in steps[1:]:
        before, after, actor = step.before.state, step.after.state, step.entry.actor
        for seat in step.before.awaiting:
            by_order = (actor.kind, actor.seat) == ("order", seat)
            if before.paused_at is None and not before.seats[seat].bot and not by_order:
                left[seat] = max(0, left[seat] - (after.at - before.at))
            if (actor.kind, actor.seat) == ("player", seat):
                moved.add(seat)
            if seat not in step.after.awaiting:
                if (
                    (seat in moved or actor.seat != seat)
                    and step.after.awaiting
                    and not after.seats[seat].bot
                ):
                    left[seat] = min(
                        left[seat] + 1000 * clock.increment_seconds, 1000 * clock.max_bank_seconds
                    )
                moved.discard(seat)
        yield after, left


@pytest.mark.parametrize("game", installed_games().values(), ids=lambda game: game.id)
@pytest.mark.parametrize("seed", range(3))
def test_banks_add_up_whatever_the_players_do(game, seed):
    chance = random.Random(seed)
    clock = Clock(chance.choice((0, 6)), chance.randrange(20, 90), chance.randrange(6))
    sitting = Sitting(min(3, game.seats.max), game, clock=clock)
    while sitting.match.seq < 200 and not sitting.state.status.ended:
        later, duty = sitting.now + chance.randrange(1500), sitting.match.duty
        if duty and duty.at <= later:
            sitting.attend(late_ms=chance.randrange(50))
        else:
            sitting.now = later
            with suppress(Refusal):
                act_at_random(sitting, chance)
    for state, left in expected_banks(sitting.steps, clock):
        ends = [(state.at if bank.since is None else bank.since) + bank.left_ms for bank in state.banks]
        assert [max(0, end - state.at) for end in ends] == left
        running = [seat for seat, bank in enumerate(state.banks) if bank.since is not None]
        assert [deadline.seat for deadline in state.deadlines] == running
        assert all(deadline.at <= ends[deadline.seat] for deadline in state.deadlines)
    replayed = Match.before_first_entry(sitting.match.context)
    for step in sitting.steps:
        replayed = replayed.follow(step.body, step.after.link).after
    assert replayed.state == sitting.state == thaw(replayed.context, freeze(replayed)).state
    assert sitting.fault() is None
