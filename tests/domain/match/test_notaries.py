import random
from contextlib import suppress

import jsonpatch
import pytest
from msgspec.structs import replace

from starturn_domain.kernel import Refusal
from starturn_domain.kernel.document import Bank, Clock
from starturn_domain.kernel.proofs import DrawRequest
from starturn_domain.match import messages as m
from starturn_domain.match import notaries
from starturn_domain.match.aggregate import Match
from starturn_domain.match.audience import PUBLIC, document
from starturn_domain.match.deltas import EntryDeltas
from starturn_domain.match.entry import Actor, ActorKind
from starturn_domain.match.guard import GUARD_REDUCERS
from starturn_domain.match.snapshot import freeze, thaw
from tests.support.matches import ABORT, as_json
from tests.support.proofs import Key, Notary, replayed
from tests.support.sitting import PEOPLE, Sitting, by
from tests.support.tally import Pass, Roll, Tally

CLUB, RIVAL = Notary("club"), Notary("rival")
NAMED = ("club", "rival")
CLOCK = Actor(ActorKind.CLOCK)


def guarded(seats=2, present=(CLUB, RIVAL), **settings):
    sitting = Sitting(seats, notaries=NAMED, **settings)
    for act in (Notary.join, Notary.answer):
        for notary in present:
            sitting.submit(act(notary, sitting.match))
    return sitting


def settle(sitting, present=(CLUB, RIVAL)):
    return [sitting.submit(notary.answer(sitting.match)) for notary in present][-1]


def refusal(sitting, request):
    with pytest.raises(Refusal) as raised:
        sitting.submit(request)
    return raised.value.code


def test_the_set_up_waits_for_the_notaries_to_join_and_answer():
    sitting = Sitting(notaries=NAMED)
    assert document(sitting.match, PUBLIC).guard.request == DrawRequest(1, None, NAMED, 30_000)
    assert sitting.submit(CLUB.join(sitting.match)) == ["notary_joined"]
    assert sitting.submit(RIVAL.join(sitting.match)) == ["notary_joined", "draw_requested"]
    assert (sitting.state.status, sitting.refusal("ada", m.LeaveSeat())) == ("open", "unavailable")
    assert settle(sitting) == ["notary_answered", "draw_settled", "match_started"]
    assert (sitting.match.awaiting, sitting.state.commands) == ((0, 1), (0, 0))


def test_a_move_that_draws_is_fixed_before_its_outcome():
    sitting = guarded()
    others_prompt = document(sitting.match, 1).prompt
    assert sitting.send("ada", Roll()) == ["draw_requested"]
    assert (document(sitting.match, 0).prompt, document(sitting.match, 1).prompt) == (None, others_prompt)
    for player, command in (
        ("ada", Pass()),
        ("bo", Pass()),
        ("ada", m.ResignMatch()),
        ("bo", m.AbortMatch()),
    ):
        assert sitting.refusal(player, command) == "unavailable"
    assert settle(sitting) == ["notary_answered", "draw_settled", "rolled"]
    assert sitting.steps[-1].mover == Actor(ActorKind.PLAYER, 0, "ada")
    assert document(sitting.match, 1).prompt == others_prompt
    assert sitting.send("bo", Pass()) == ["rolled", "round_ended"]


def test_any_one_notarys_value_changes_the_roll():
    rolls = set()
    for present in ((CLUB, RIVAL), (Notary("club", "other"), RIVAL), (CLUB, Notary("rival", "other"))):
        sitting = guarded(present=present)
        sitting.send("ada", Roll())
        settle(sitting, present)
        rolls.add(sitting.state.game.sums[0])
    assert len(rolls) == 3


def test_an_answer_must_open_the_commitment_for_this_link():
    sitting = guarded()
    earlier = sitting.steps[-1].entry.command
    sitting.send("ada", Roll())
    answer = CLUB.answer(sitting.match)
    assert refusal(sitting, Notary("club", "other").answer(sitting.match)) == "bad_signature"
    assert refusal(sitting, CLUB.answer(sitting.match, link="00" * 32)) == "bad_signature"
    assert refusal(sitting, replace(answer, command=replace(answer.command, commitment="00" * 32))) == (
        "bad_signature"
    )
    assert refusal(sitting, replace(answer, actor=RIVAL.actor)) == "bad_signature"
    assert sitting.refusal(RIVAL.actor, earlier) == "nothing_to_do"
    assert refusal(sitting, Notary("club", "other").join(sitting.match)) == "stale_prompt"
    sitting.submit(answer)
    assert refusal(sitting, answer) == "nothing_to_do"


def test_being_named_grants_nothing_else():
    sitting = guarded(visibility="private", invited=("bo",))
    assert refusal(sitting, Notary("stranger").join(sitting.match)) == "not_found"
    assert not sitting.match.admits("club")
    for command in (Roll(), m.AbortMatch(), m.DropNotaries(), m.TakeSeat()):
        assert sitting.refusal(CLUB.actor, command) == "forbidden"
    assert refusal(sitting, by("ada", CLUB.join(sitting.match).command)) == "forbidden"


def test_an_outsider_is_refused_without_waiting_for_a_draw():
    sitting = Sitting(notaries=NAMED)
    assert sitting.refusal("cy", m.TakeSeat()) == "seat_taken"
    sitting = guarded()
    sitting.send("ada", Roll())
    assert [sitting.refusal(each, m.ResignMatch()) for each in ("cy", "bo")] == ["not_seated", "unavailable"]


def test_a_silent_notary_is_dropped_and_may_return():
    sitting = guarded(notary_seconds=5)
    sitting.send("ada", Roll())
    settle(sitting, [CLUB])
    assert sitting.refusal(CLOCK, m.DropNotaries()) == "forbidden"
    assert sitting.attend() == ["notary_dropped", "draw_settled", "rolled"]
    assert sitting.now == 5000
    sitting.send("bo", Roll())
    sitting.submit(RIVAL.join(sitting.match))
    assert "draw_settled" in settle(sitting, [CLUB])
    sitting.send("ada", Roll())
    guard = document(sitting.match, PUBLIC).guard
    assert (guard.draws, guard.unguarded, guard.request.awaiting) == (4, 1, NAMED)


def test_a_match_goes_on_with_no_notary_and_counts_every_draw_as_unguarded():
    sitting = Sitting(notaries=NAMED)
    assert sitting.attend() == [*["notary_dropped"] * 2, "draw_requested", "draw_settled", "match_started"]
    assert sitting.send("ada", Roll()) == ["draw_requested", "draw_settled", "rolled"]
    assert sitting.state.guard.unguarded == 2


def test_the_limit_starts_again_after_an_outage():
    sitting = guarded()
    sitting.send("ada", Roll())
    assert sitting.attend(late_ms=60_000) == ["draw_extended"]
    assert sitting.match.due_at == 120_000


def test_a_notary_cannot_return_for_ever(monkeypatch):
    monkeypatch.setattr(notaries, "MOST_JOINS", 1)
    sitting = guarded()
    assert refusal(sitting, Notary("club", "other").join(sitting.match)) == "forbidden"


def test_the_wait_costs_nobody_any_time():
    clock, wait = Clock(20, 60, 5), 25_000
    plain, sitting = Sitting(clock=clock), guarded(clock=clock)
    plain.now = sitting.now = 3000
    plain.send("ada", Roll())
    sitting.send("ada", Roll())
    sitting.now += wait
    settle(sitting)
    assert sitting.deadlines == {1: plain.deadlines[1] + wait}
    assert plain.state.banks == (Bank(62_000), Bank(60_000, 0))
    assert sitting.state.banks == (Bank(62_000), Bank(60_000, wait))


def test_the_operator_may_abort_during_a_request_and_the_log_shows_it():
    sitting = guarded()
    sitting.send("ada", Roll())
    answer = CLUB.answer(sitting.match)
    sitting.submit(ABORT)
    assert (sitting.match.duty, refusal(sitting, answer)) == (None, "match_not_running")
    assert replayed(sitting.steps).match.state.guard.draw.number == 2


class Unguardable(Tally):
    supports_notaries = False


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"notaries": NAMED, "game": Unguardable()}, "does not support notaries"),
        ({"notaries": ("club", "club")}, "named twice"),
        ({"notaries": ("the club",)}, "player id"),
        ({"notary_seconds": 5}, "needs `notaries`"),
    ],
)
def test_unusable_settings_are_refused(settings, cause):
    with pytest.raises(Refusal, match=cause):
        Sitting(**settings)


def anything_goes(seed):
    clock = (Clock(10), Clock(10, 25, 2), None)[seed % 3]
    chance = random.Random(seed)
    sitting = Sitting(3, seated=2, clock=clock, options={"rounds": 6}, notaries=NAMED, notary_seconds=8)
    commands = [Roll()] * 6 + [Pass(), m.TakeSeat(), m.RequestPause(), m.ResumeMatch(), m.ReclaimSeat()]
    commands += [m.SetStandingOrders(("roll",)), m.SetStandingOrders(())]
    while not sitting.state.status.ended:
        sitting.now += chance.randrange(500)
        match, notary, player = sitting.match, chance.choice((CLUB, RIVAL)), chance.choice(PEOPLE[:3])
        command, luck = chance.choice(commands), chance.random()
        with suppress(Refusal):
            if (
                match.duty
                and sitting.state.expires_at is None
                and (luck < 0.03 or match.due_at <= sitting.now)
            ):
                sitting.attend(chance.choice((0, 0, 0, 20_000)))
            elif luck < 0.1:
                sitting.submit(notary.join(match))
            elif match.state.draw and match.state.draw.link and luck < 0.6:
                sitting.submit(notary.answer(match))
            elif luck > 0.997:
                sitting.send(player, m.ResignMatch())
            elif PEOPLE.index(player) in match.state.prompts and luck < 0.9:
                sitting.submit(Key(player).request(match, player, command))
            else:
                sitting.send(player, command)
    return sitting


def test_any_guarded_match_replays_thaws_and_patches_alike():
    seen = set()
    for seed in range(9):
        steps = anything_goes(seed).steps
        check_each_step(steps)
        seen.update(type(event) for step in steps for event in step.entry.events)
    assert seen >= {*GUARD_REDUCERS, m.ClockRanOut, m.MatchFinished}


def check_each_step(steps):
    context = steps[0].after.context
    followed = Match.before_first_entry(context).follow(steps[0].body, steps[0].after.link).after
    for step in steps[1:]:
        followed = thaw(context, freeze(followed)).follow(step.body, step.after.link).after
        assert followed.state == step.after.state
        assert step.after.state.status.ended or step.after.awaiting or step.after.duty
        for audience in (PUBLIC, 0):
            before, after = (as_json(document(each, audience)) for each in (step.before, step.after))
            assert jsonpatch.apply_patch(before, as_json(EntryDeltas(step).patch(audience))) == after
    assert replayed(steps).match.state == followed.state
