"""The public simulation API. The conformance suite checks each game's resampling."""

import random
import subprocess
import sys
from random import Random

import pytest
from msgspec.structs import replace

from starturn_domain import lab
from starturn_domain.match.audience import document, narrated, visible_events
from starturn_domain.match.autoplay import play_out
from tests.support.matches import as_json, opening
from tests.support.tally import Roll, Tally

every_game = pytest.mark.parametrize("game", lab.games())


def refusal(call, *arguments, **named):
    with pytest.raises(lab.Refusal) as caught:
        call(*arguments, **named)
    return caught.value


def served(game="terra-prime", moves=40):
    """The document of the seat to move, and the events that it was sent, from a real match."""
    steps = opening(lab.games()[game], lab.games()[game].seats.min, bot="standard")
    for step, _ in zip(play_out(steps[-1].after, Random(0)), range(moves), strict=False):
        steps.append(step)
    match = steps[-1].after
    seat, context = match.awaiting[0], match.context
    seen = visible_events(context, tuple(event for step in steps for event in step.entry.events), seat)
    return as_json(document(match, seat)), as_json(narrated(context, seen))


def test_it_imports_no_server_code():
    script = """
import sys
from starturn_domain import lab
assert lab.start("space-base").moves()
print(*{name.partition(".")[0] for name in sys.modules})
"""
    imported = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert not imported & {"starturn_service", "starturn_adapters", "litestar", "asyncpg", "redis", "numpy"}


@every_game
def test_a_seed_deals_what_a_real_match_with_that_seed_does(game):
    rules = lab.games()[game]
    match = opening(rules, rules.seats.max, seed=7)[-1].after
    simulation, seat = lab.start(game, rules.seats.max, seed=7), match.awaiting[0]
    assert simulation.state == match.state.game
    assert simulation.document(seat) == as_json(document(match, seat))
    assert simulation.view(seat) == simulation.document(seat)["view"]


@every_game
def test_a_served_document_resamples_to_itself_with_or_without_its_events(game):
    seen, events = served(game)
    for sample in (lab.resample(seen, 1), lab.resample(seen, 1, events=events)):
        assert sample.document(seen["seat"]) == seen
        assert [move.as_json() for move in sample.moves()] == [
            each["command"] for each in seen["prompt"]["options"]
        ]


def test_playing_leaves_the_position_as_it_was_and_repeats_its_dice():
    start = lab.start(Tally())
    before, first, second = start.document(0), start.play(Roll()), start.play(Roll())
    assert start.document(0) == before
    assert first.state == second.state != start.state
    assert (start.awaiting, first.awaiting, first.seq) == ((0, 1), (1,), start.seq + 1)


def test_reseeding_changes_the_dice_to_come_and_nothing_else():
    start = lab.start(Tally())
    others = [start.reseeded(Random(seed)) for seed in (1, 1, 2)]
    assert all(other.state == start.state for other in others)
    real, one, same, two = (each.play(Roll()).state for each in (start, *others))
    assert one == same
    assert len({real, one, two}) == 3


def test_a_move_is_a_command_its_json_or_a_served_option():
    start = lab.start(Tally())
    option = start.document(1)["prompt"]["options"][1]
    assert len({start.play(move, 1).state for move in (Roll(), {"type": "roll"}, option)}) == 1


@pytest.mark.parametrize(
    ("move", "seat", "code"),
    [
        ({"type": "cheat"}, 1, "against_the_rules"),
        ({"type": "roll"}, 0, "not_your_turn"),
        ({"type": "roll"}, 9, "not_your_turn"),
        ({"type": "fly"}, 1, "malformed"),
        ({"type": "roll", "twice": True}, 1, "malformed"),
        (0, 1, "malformed"),
        (None, 1, "malformed"),
    ],
)
def test_a_wrong_move_is_refused_as_the_server_would(move, seat, code):
    assert refusal(lab.start(Tally()).play(Roll()).play, move, seat).code == code


def test_a_playout_stops_at_its_limit_or_at_the_end():
    start = lab.start(Tally(), 3)
    assert [start.playout(Random(0), limit=limit).seq - start.seq for limit in (-1, 0, 4, 99)] == [0, 0, 4, 9]
    end = start.playout(Random(0), lambda *_: Roll())
    assert all(end.result.scores)
    assert (end.scores, end.awaiting, end.moves(), end.moves(0)) == (end.result.scores, (), [], [])
    assert (end.document(0)["status"], end.document(0)["prompt"]) == ("finished", None)
    assert refusal(end.play, Roll(), 0).code == "match_not_running"


def test_a_named_bot_moves_as_it_does_in_a_match():
    match = opening(lab.games()["space-base"], 2, bot="standard")[-1].after
    *_, last = (step for step, _ in zip(play_out(match, Random(3)), range(50), strict=False))
    assert lab.start("space-base").playout(Random(3), "standard", limit=50).state == last.after.state.game


def test_resampling_repeats_for_a_seed_a_generator_or_the_random_modules_seed(monkeypatch):
    seen, _ = served("terra-proxima")
    monkeypatch.setattr(random, "random", (module := Random(5)).random)
    monkeypatch.setattr(random, "randrange", module.randrange)
    ends = [lab.resample(seen, seed).playout(Random(0), limit=60).state for seed in (5, Random(5), None, 6)]
    assert ends[0] == ends[1] == ends[2] != ends[3]


def test_a_document_from_a_later_server_is_read_without_its_new_fields():
    seen, events = served()
    later = seen | {"weather": "fine", "prompt": seen["prompt"] | {"hint": "none"}}
    later["view"] = seen["view"] | {"public": seen["view"]["public"] | {"comets": 2}}
    assert lab.resample(later, 1, events=[*events, {"type": "comet_seen"}]).document(seen["seat"]) == seen


def test_a_pack_that_is_not_built_in_is_refused_until_it_is_added():
    game = lab.games()["terra-prime"]
    pack = as_json(replace(game.pack(), name="Added to the lab"))
    assert "lab.add_pack" in refusal(lab.resample, served()[0] | {"pack": "0" * 64}).detail
    seen = lab.start(game.id, pack=lab.add_pack(pack)).document(0)
    assert seen["pack"] != served()[0]["pack"]
    assert lab.resample(seen).document(0) == seen
    assert (lab.pack_of(seen), lab.pack_of(served(moves=1)[0])) == (pack, as_json(game.pack()))
    assert refusal(lab.add_pack, pack | {"content": {}}).code == "malformed"


def test_a_plug_in_without_resampling_is_refused_by_name():
    start = lab.start(Tally())
    knowledge = lab.Knowledge(start.game, start.typed_document(0), start.game.pack().content)
    assert "Tally cannot be simulated from a document" in refusal(knowledge.sample, Random(0)).detail


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "chess"}, "The installed games are: "),
        ({"game": None}, "not a match document"),
        ({"status": "finished"}, "this one is finished"),
        ({"status": "open"}, "this one is open"),
        ({"rules_version": 99}, "Upgrade Starturn"),
        ({"view": {"public": {}, "private": []}}, "view.public"),
    ],
)
def test_a_document_that_cannot_be_resampled_is_refused_with_the_cause(change, cause):
    assert cause in str(refusal(lab.resample, served(moves=1)[0] | change))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"seats": 99}, "seats 2 to"),
        ({"seats": 0}, "seats 2 to"),
        ({"options": {"speed": 1}}, "options.speed"),
    ],
)
def test_wrong_terms_are_refused_with_the_cause(arguments, cause):
    assert cause in str(refusal(lab.start, "space-base", **arguments))


def test_an_unknown_bot_is_refused_with_the_known_ones():
    assert "random, standard" in refusal(lab.start("space-base").bot_move, "best", Random(0)).detail


@pytest.mark.parametrize("seat", [-1, 2])
def test_a_view_is_of_a_seat_that_exists(seat):
    with pytest.raises(lab.Refusal, match="The seats are 0 to 1"):
        lab.start("space-base", 2).document(seat)
