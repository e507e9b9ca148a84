"""Observations: what they hold, and that they hold nothing but the seat's own document."""

import json
from random import Random

import numpy as np
import pytest

from starturn_domain import lab
from starturn_domain.match.audience import document
from starturn_domain.match.autoplay import play_out
from starturn_rl import Encoder, MatchEnv
from tests.support.episodes import TypedNim, TypedTally, every_table, played
from tests.support.matches import as_json, opening


def same(first, second):
    return first.keys() == second.keys() and all(np.array_equal(first[key], second[key]) for key in first)


def named(columns, numbers):
    return {name: number for name, number in zip(columns, numbers, strict=True) if number}


@every_table
def test_an_observation_follows_from_the_seats_document_alone(game, seats, long):
    """The second encoder has its own caches, and gets only JSON, with its keys in another order."""
    env, encoder, checked = MatchEnv(game, seats, page_size=1024), Encoder(game, seats, page_size=1024), 0
    for step, agent in enumerate(played(env, 3000 if long else 200)):
        if step % 20 == 0:
            for seat, each in enumerate(env.possible_agents):
                served = json.loads(json.dumps(env.simulation.document(seat), sort_keys=True))
                if each == agent or served["prompt"] is None:
                    assert same(env.observe(each), encoder.encode(served))
                    checked += 1
    assert checked >= 10


def test_a_secret_roll_changes_only_its_owners_observation():
    def observations(seed):
        env = MatchEnv(TypedTally())
        env.reset(seed=seed)
        env.step(1)
        return env.observe("seat_0"), env.observe("seat_1")

    assert list(map(same, observations(1), observations(2))) == [False, True]


def test_the_columns_name_the_numbers():
    env = MatchEnv(TypedNim())
    env.reset()
    seen = env.observe("seat_0")
    assert named(env.encoder.columns, seen["observation"]) == {
        "seat=0": 1,
        "prompt.kind=take": 1,
        "prompt.options": 3,
        "public.stones": 30,
    }
    assert named(env.encoder.option_columns, seen["options"][1]) == {
        "command.type=take": 1,
        "command.stones": 2,
        "command.stones=2": 1,
    }
    assert not seen["options"][3:].any()


@pytest.mark.parametrize("game", lab.games())
def test_no_two_columns_share_a_name(game):
    """Terra Prime has `tiles` both in its pack and in its view."""
    encoder = Encoder(game)
    for names in (encoder.columns, encoder.option_columns):
        assert len(set(names)) == len(names)


def test_seats_are_counted_from_the_observer():
    env = MatchEnv("space-base", 3)
    list(played(env, 60))
    credits = [player["credits"] for player in env.simulation.view()["public"]["players"]]
    assert len(set(credits)) > 1
    for seat, agent in enumerate(env.possible_agents):
        seen = dict(zip(env.encoder.columns, env.observe(agent)["observation"], strict=True))
        assert [seen[f"public.players[+{offset}].credits"] for offset in range(3)] == credits[
            seat:
        ] + credits[:seat]


def test_allies_are_marked():
    env = MatchEnv("terra-proxima", 4, options={"teams": 2})
    env.reset(seed=0)
    seen = named(env.encoder.columns, env.observe("seat_3")["observation"])
    assert [name for name in seen if name.startswith("ally")] == ["ally[+2]"]


def test_changing_an_observation_spoils_no_later_one():
    env = MatchEnv("terra-prime")
    env.reset(seed=0)
    spoiled = env.observe(env.agent_selection)
    kept = {key: array.copy() for key, array in spoiled.items()}
    for array in spoiled.values():
        array.fill(7)
    assert same(env.observe(env.agent_selection), kept)


@pytest.mark.parametrize("game", lab.games().values(), ids=lambda game: game.id)
def test_a_policy_reaches_the_last_option_of_a_real_matchs_prompt(game):
    """`standard` plays, since it reaches positions that random play does not."""
    encoder, checked = Encoder(game.id, page_size=2), 0
    choose = encoder.bot(lambda seen: np.flatnonzero(seen["action_mask"][: encoder.wait])[-1])
    steps = play_out(opening(game, game.seats.min, bot="standard")[-1].after, Random(0))
    for number, step in zip(range(150), steps, strict=False):
        if number % 10 == 0 and step.after.awaiting:
            served = as_json(document(step.after, step.after.awaiting[0]))
            assert choose(served["prompt"], served) is served["prompt"]["options"][-1]
            checked += 1
    assert checked >= 5


@pytest.mark.parametrize(
    ("game", "seats", "seat", "message"),
    [
        ("space-base", 2, 0, "for game terra-prime, but the document has space-base"),
        ("terra-prime", 3, 0, "for seats 2, but the document has 3"),
        ("terra-prime", 2, None, "not a spectator's"),
    ],
)
def test_another_kind_of_document_is_refused(game, seats, seat, message):
    with pytest.raises(lab.Refusal, match=message):
        Encoder("terra-prime").encode(lab.start(game, seats).document(seat))
