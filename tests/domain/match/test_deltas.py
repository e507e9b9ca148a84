import random
from contextlib import suppress

import jsonpatch

from starturn_domain.kernel import Refusal
from starturn_domain.kernel.document import Clock
from starturn_domain.match import length
from starturn_domain.match import messages as m
from starturn_domain.match.audience import ALL, PUBLIC, document
from starturn_domain.match.deltas import EntryDeltas
from starturn_domain.match.guard import GUARD_REDUCERS
from tests.support.matches import as_json
from tests.support.sitting import PEOPLE, Sitting
from tests.support.tally import Pass, Roll

WEIGHTS = {
    Roll(): 10,
    Pass(): 10,
    m.TakeSeat(): 10,
    m.TakeSeat(bot="random"): 1,
    m.LeaveSeat(): 2,
    m.InvitePlayer("eve"): 2,
    m.WithdrawInvitation("eve"): 2,
    m.SetStandingOrders(("roll",)): 2,
    m.SetStandingOrders(()): 4,
    m.ReclaimSeat(): 2,
    m.RequestPause(): 8,
    m.WithdrawPauseRequest(): 2,
    m.ResumeMatch(): 2,
    m.ResignMatch(): 1,
    m.AbortMatch(): 0.2,
}


def anything_goes(seed):
    clock = (Clock(10), Clock(10, 25, 2), Clock(2 * 86_400))[seed % 3]
    chance, sitting = random.Random(seed), Sitting(3, seated=1, clock=clock, options={"rounds": 9})
    while not sitting.state.status.ended:
        sitting.now += chance.randrange(3000)
        with suppress(Refusal):
            if sitting.state.started and sitting.match.duty and chance.random() < 0.4:
                sitting.attend(late_ms=chance.choice((0, 0, 600_000)))
            else:
                sitting.send(chance.choice(PEOPLE[:3]), *chance.choices(list(WEIGHTS), WEIGHTS.values()))
    return sitting.steps[1:]


def test_every_entry_of_the_match_itself_is_patched_into_the_next_document(monkeypatch):
    monkeypatch.setattr(length, "MOST_COMMANDS_OF_A_SEAT", 6)
    seen = set()
    for step in (step for seed in range(45) for step in anything_goes(seed)):
        seen.update(map(type, step.entry.events))
        for audience in (PUBLIC, ALL, 0):
            before, after = (as_json(document(match, audience)) for match in (step.before, step.after))
            assert jsonpatch.apply_patch(before, as_json(EntryDeltas(step).patch(audience))) == after
    # test_notaries.py does the same for the notaries' events.
    assert set(m.MatchEvent.__args__) - seen == {m.MatchCreated, *GUARD_REDUCERS}
