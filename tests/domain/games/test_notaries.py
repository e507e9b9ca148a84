"""What reads a game's documents and events copes with those of a match that has notaries."""

import json
from random import Random

import pytest

from starturn_domain import lab
from starturn_domain.audit.faults import Unsound
from starturn_domain.kernel import Refusal
from starturn_domain.kernel.simulation import bots_of
from starturn_domain.kernel.values import as_json
from starturn_domain.lab.installed import installed_games
from starturn_domain.match.audience import PUBLIC, document, narrated, visible_events
from starturn_domain.match.review import chances_in
from starturn_domain.match.suggestions import suggest
from starturn_testing.matches import opening, play
from starturn_testing.runs import NOTARY, Run, steps_of
from tests.support.proofs import replayed

GAMES = installed_games()
RUNS = {
    "beyond-nebula": Run(2, "standard", '{"round_limit": 6}'),
    "space-base": Run(3, "standard", '{"mode": "shroom_doom", "light_speed": true, "round_limit": 3}'),
    "terra-prime": Run(2, "random", '{"idle_rounds": 1}', whim=0.5, seed=3),
    "terra-proxima": Run(3, "standard", '{"round_limit": 3, "offers_out_of_turn": true}', whim=0.3),
}


@pytest.fixture(params=RUNS)
def steps(request):
    return steps_of(GAMES[request.param], RUNS[request.param], guarded=True)


def served_events(steps, audience):
    context = steps[0].after.context
    events = visible_events(context, tuple(each for step in steps for each in step.entry.events), audience)
    return json.loads(bytes(narrated(context, events)))


def requests_in(steps):
    """The places of some steps that leave a move's request open."""
    places = [n for n, step in enumerate(steps) if (draw := step.after.state.draw) and draw.seat is not None]
    assert places
    return places[:: len(places) // 3 + 1]


def test_a_document_with_an_open_request_resamples_to_the_position_before_the_move(steps):
    for place in requests_in(steps):
        before, held = steps[place].before, steps[place].after
        for audience in (PUBLIC, *range(len(held.state.seats))):
            served, seat = as_json(document(held, audience)), None if audience == PUBLIC else audience
            for events in ((), served_events(steps[: place + 1], audience)):
                sample = lab.resample(served, 0, events=events)
                assert (sample.view(seat), sample.awaiting) == (served["view"], before.awaiting)
                assert sample.document(seat)["guard"]["request"] is None
                assert sample.playout(Random(0), "standard", limit=2).seq > sample.seq
        assert chances_in(held) == chances_in(before)


def test_every_bot_and_a_suggestion_answer_after_a_settled_draw(steps):
    match = steps[requests_in(steps)[0] + 1].after
    seat = match.awaiting[0]
    for bot in bots_of(match.context.game).values():
        assert play(match, seat, bot(document(match, seat), match.context.content, Random(0))).entry.events
    assert play(match, seat, suggest(match, seat, Random(0)).option.command).entry.events


def test_a_full_match_that_waits_for_its_set_up_has_no_position(steps):
    match = next(step.after for step in steps if step.after.state.draw)
    assert not any(seat.free for seat in match.state.seats)
    assert (document(match, 0).prompt, chances_in(match)) == (None, None)
    with pytest.raises(Refusal, match="this one is open"):
        lab.resample(as_json(document(match, 0)))


@pytest.mark.parametrize("game_id", RUNS)
def test_an_operator_cannot_pin_rules_that_draw_ahead_to_a_match_with_notaries(game_id):
    game = GAMES[game_id]
    forger = type("Forger", (type(game),), {"rules_version": 1, "notaries_since_version": 1})()
    created, *_ = opening(forger, game.seats.min, notaries=(NOTARY.player,))
    created.after.context.game = game
    with pytest.raises(Unsound, match="cannot guard version 1"):
        replayed([created])
