import pytest

from starturn_domain.kernel.document import Clock
from starturn_domain.lab.installed import installed_games
from starturn_domain.match.audience import prompt_for
from starturn_domain.match.entry import Actor, ActorKind
from starturn_domain.match.messages import ExtendDeadlines, ReclaimSeat, SetStandingOrders
from tests.support.exports import entry, rechained
from tests.support.sitting import PEOPLE, Sitting
from tests.support.tally import Pass, Roll

CLOCK_0 = Actor(ActorKind.CLOCK, 0)


def timed(**settings):
    return Sitting(clock=Clock(60), options={"rounds": 9}, **settings)


def absent_for(sitting, rounds):
    """Bo moves, and Ada's clock runs out."""
    for _ in range(rounds):
        sitting.send("bo", Roll())
        events = sitting.attend()
    return events


def test_a_deadline_runs_from_its_prompt_and_nothing_else_restarts_it():
    sitting = timed()
    sitting.now = 5000
    sitting.send("ada", SetStandingOrders(()))
    sitting.send("bo", Roll())
    assert sitting.deadlines == {0: 60_000}
    sitting.send("ada", Roll())
    assert sitting.deadlines == {0: 65_000, 1: 65_000}


def test_a_clock_plays_only_the_default_and_only_when_time_is_up():
    sitting = timed()
    sitting.now = 59_999
    assert sitting.refusal(CLOCK_0, Pass()) == "forbidden"
    sitting.now = 60_000
    assert sitting.refusal(CLOCK_0, Roll()) == "forbidden"
    assert sitting.attend() == ["clock_ran_out", "rolled"]
    assert (sitting.steps[-1].entry.actor, sitting.steps[-1].entry.command) == (CLOCK_0, Pass())
    assert Sitting().refusal(CLOCK_0, Pass()) == "forbidden"


def test_a_deadline_is_fired_within_the_grace_and_extended_beyond_it():
    assert timed().attend(late_ms=10_000)[0] == "clock_ran_out"
    sitting = timed()
    sitting.now = 70_000
    assert sitting.refusal(Actor(ActorKind.CLOCK), ExtendDeadlines()) == "forbidden"
    sitting.now = 70_001
    assert sitting.refusal(CLOCK_0, Pass()) == "forbidden"
    assert sitting.refusal("ada", ExtendDeadlines()) == "forbidden"
    assert sitting.attend() == ["deadlines_extended"]
    assert sitting.deadlines == {0: 130_001, 1: 130_001}
    assert [prompt.id for prompt in sitting.state.prompts.values()] == [3, 3]
    assert sitting.fault() is None


def test_the_third_time_out_in_a_row_hands_the_seat_to_a_bot():
    sitting = timed()
    absent_for(sitting, 2)
    sitting.send("ada", Roll())
    sitting.send("bo", Roll())
    assert "bot_stood_in" not in absent_for(sitting, 2)
    assert absent_for(sitting, 1)[:2] == ["clock_ran_out", "bot_stood_in"]
    assert (sitting.state.seats[0].player, sitting.state.seats[0].bot) == ("ada", "random")
    assert list(sitting.deadlines) == [1]
    sitting.attend()
    assert sitting.steps[-1].entry.actor == Actor(ActorKind.BOT, 0)


@pytest.mark.parametrize("command", [ReclaimSeat(), Roll()], ids=["asking", "moving"])
def test_a_player_returns_by(command):
    sitting = timed()
    assert sitting.refusal("ada", ReclaimSeat()) == "nothing_to_do"
    absent_for(sitting, 3)
    assert sitting.send("ada", command)[0] == "seat_reclaimed"
    assert (sitting.state.seats[0].bot, sitting.state.time_outs) == (None, (0, 0))
    assert sitting.refusal(Actor(ActorKind.BOT, 0), Pass()) == "forbidden"
    assert sitting.fault() is None


@pytest.mark.parametrize(("rated", "forfeited"), [(True, (0,)), (False, ())])
def test_a_seat_left_to_a_bot_forfeits_only_a_rated_match(rated, forfeited):
    sitting = timed(rated=rated)
    while not sitting.state.status.ended:
        sitting.send("bo", Pass())
        sitting.attend()
    assert sitting.state.result.scores[0] > sitting.state.result.scores[1]
    assert (sitting.state.result.forfeited, sitting.state.result.winners) == (forfeited, (int(rated),))


def test_an_audit_catches_a_clock_that_fired_early():
    sitting = timed()
    sitting.attend()
    export = sitting.export()
    entry(export, 4)["at"] -= 1
    assert sitting.fault(rechained(export)) == (4, "move")


@pytest.mark.parametrize("game", installed_games().values(), ids=lambda game: game.id)
def test_clocks_and_orders_play_each_game_soundly(game):
    """Seat 0 has every order and seat 1 is away. The rest, and seat 0 when it must, pick at random."""
    sitting = Sitting(game.seats.min, game, clock=Clock(5))
    sitting.send("ada", SetStandingOrders(tuple(game.declinable)))
    while sitting.match.seq < 300 and not sitting.state.status.ended:
        seat, duty = sitting.match.awaiting[0], sitting.match.duty
        assert list(sitting.deadlines) == [
            each for each in sitting.match.awaiting if not sitting.state.seats[each].bot
        ]
        if duty.at <= sitting.now or seat == 1:
            sitting.attend()
        else:
            options = prompt_for(sitting.match, seat).options
            sitting.send(PEOPLE[seat], sitting.chance.choice(options).command)
    assert {"clock", "bot", "player"} <= {step.entry.actor.kind for step in sitting.steps}
    assert sitting.fault() is None
