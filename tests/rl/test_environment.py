"""The environments: PettingZoo's own checks, the actions, and how an episode ends."""

import pickle
import subprocess
import sys
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import starturn_rl
from starturn_domain import lab
from starturn_rl import MatchEnv
from tests.support.episodes import TypedNim, TypedTally, every_table, legal_actions, played
from tests.support.tally import Tally

# These are api_test's advice. It exempts only its own games from the first two, by name.
pytestmark = [
    pytest.mark.filterwarnings(f"ignore:{advice}")
    for advice in (
        "Observation is not a NumPy array",
        "Observation space for each agent probably should be",
    )
]


@every_table
def test_it_passes_pettingzoos_checks(game, seats, long):
    """The episode is cut short within the cycles, so that its end is checked too."""
    steps = 1000 if long else 50
    api_test(starturn_rl.env(game, seats, max_steps=steps), num_cycles=steps)
    seed_test(lambda: starturn_rl.env(game, seats, max_steps=steps), num_cycles=steps)


def test_a_plug_in_passes_them_to_the_end_of_its_match():
    api_test(starturn_rl.env(TypedTally(), 3))
    seed_test(lambda: starturn_rl.env(TypedTally(), 3))


@pytest.mark.parametrize("game", lab.games())
def test_the_actions_of_all_pages_are_the_options_of_the_prompt(game):
    env, chance, turned = MatchEnv(game, page_size=3), Random(0), 0
    env.reset(seed=1)
    for _ in range(60):
        agent, before = env.agent_selection, env.simulation
        seat = env.possible_agents.index(agent)
        options = before.document(seat)["prompt"]["options"]
        wanted = chance.randrange(len(options))
        for page in range(wanted // 3 + 1):
            left = len(options) - 3 * page
            assert list(env.observe(agent)["action_mask"][:4]) == [left > each for each in range(4)]
            env.step(wanted % 3 if page == wanted // 3 else env.encoder.next_page)
        turned += wanted // 3
        assert env.simulation.state == before.play(options[wanted], seat).state
    assert turned


def test_a_seat_with_an_optional_prompt_goes_first_and_may_wait():
    env = MatchEnv("terra-proxima")
    agent = next(agent for agent in played(env, 500) if env.encoder.wait in legal_actions(env))
    seat, before = env.possible_agents.index(agent), env.simulation
    assert before.asks[seat].optional
    env.step(env.encoder.wait)
    assert env.simulation is before
    assert env.agent_selection != agent


def test_optional_prompts_can_be_left_out():
    env, passed_over = MatchEnv("terra-proxima", optional=False), 0
    for agent in played(env, 300):
        assert agent == f"seat_{env.simulation.to_move}"
        passed_over += any(ask.optional for ask in env.simulation.asks.values())
    assert passed_over


def test_a_seed_deals_the_labs_match_and_fixes_the_later_ones():
    def deals(seed):
        env = MatchEnv("space-base")
        for each in (seed, None, None):
            env.reset(seed=each)
            yield env.simulation.state

    first, second, third = deals(7)
    assert first == lab.start("space-base", seed=7).state
    assert first != second != third
    assert list(deals(np.int64(7))) == [first, second, third]


def test_a_win_is_rewarded_and_terminates():
    env = MatchEnv(TypedNim(), options={"stones": 2})
    env.reset()
    env.step(1)
    assert env.rewards == {"seat_0": 1, "seat_1": -1}
    assert all(env.terminations.values())
    assert not any(env.truncations.values())
    assert env.infos["seat_1"]["result"].reason == "last_stone"


@pytest.mark.parametrize("limit", [{"options": {"round_limit": 1}}, {"max_steps": 3}])
def test_a_limit_truncates(limit):
    env = MatchEnv("beyond-nebula", **limit)
    assert len(list(played(env, 100))) < 100
    assert all(env.truncations.values())
    assert not any(env.terminations.values())
    assert env.rewards == {"seat_0": 0, "seat_1": 0}


@pytest.mark.parametrize("action", [3, -1, 128, 129, 130, None])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    env = MatchEnv(TypedNim())
    env.reset()
    before = env.simulation
    with pytest.raises(ValueError, match=r"not legal now|only for an agent whose episode has ended"):
        env.step(action)
    assert env.simulation is before


def test_in_the_wrappers_an_illegal_action_ends_the_episode():
    env = starturn_rl.env(TypedNim())
    env.reset()
    env.step(3)
    assert env.rewards == {"seat_0": -1, "seat_1": 0}
    assert all(env.terminations.values())


@pytest.mark.parametrize(
    ("game", "settings", "message"),
    [
        ("chess", {}, "The installed games are: beyond-nebula"),
        ("terra-prime", {"seats": 9}, "seats"),
        ("terra-prime", {"seats": 0}, "seats"),
        ("terra-prime", {"options": {"idle": 1}}, "idle"),
        ("terra-prime", {"pack": "0" * 64}, "lab.add_pack"),
        ("terra-prime", {"page_size": 0}, "`page_size` must be at least 1"),
        ("terra-prime", {"max_steps": 0}, "`max_steps` must be at least 1"),
        ("terra-prime", {"render_mode": "rgb_array"}, "`render_mode` must be one of"),
        (Tally(), {}, "needs typed views"),
    ],
)
def test_bad_settings_are_refused(game, settings, message):
    with pytest.raises((lab.Refusal, ValueError), match=message):
        MatchEnv(game, **settings)


def test_it_renders_the_view_and_the_actions():
    env = MatchEnv(TypedNim(), page_size=2, render_mode="ansi")
    env.reset()
    assert "public.stones: 30" in env.render()
    assert env.render().endswith("    0 Take 1 stone\n    1 Take 2 stones\n    2 Next page")


def test_a_pickle_keeps_the_settings():
    env = pickle.loads(pickle.dumps(MatchEnv("terra-prime", 3, page_size=5)))
    assert (len(env.possible_agents), env.action_space("seat_0").n) == (3, 7)


def test_it_imports_no_server_code():
    script = """
import sys
import starturn_rl.example
starturn_rl.env("terra-prime").reset()
print(*{name.partition(".")[0] for name in sys.modules})
"""
    imported = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "pettingzoo" in imported
    assert not imported & {"starturn_service", "starturn_adapters", "litestar", "asyncpg", "redis"}
