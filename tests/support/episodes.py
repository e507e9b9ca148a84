"""Random episodes of an environment, and the test games with the typed views that an environment needs."""

from random import Random

import numpy as np
import pytest

from starturn_domain import lab
from starturn_domain.kernel import Shapes
from tests.support import nim, tally

every_table = pytest.mark.parametrize(
    ("game", "seats"),
    [(game.id, seats) for game in lab.games().values() for seats in sorted({game.seats.min, game.seats.max})],
)


class TypedNim(nim.Nim):
    shapes = Shapes(
        nim.Options, nim.Content, nim.State, nim.Nim.shapes.command, nim.Nim.shapes.event, nim.State
    )


class TypedTally(tally.Tally):
    shapes = Shapes(
        tally.Options,
        tally.Content,
        tally.State,
        tally.Tally.shapes.command,
        tally.Tally.shapes.event,
        tally.Public,
        tally.Private,
    )


def legal_actions(env):
    return np.flatnonzero(env.action_mask(env.agent_selection)).tolist()


def played(env, steps, seed=0):
    """Yields the selected agent before each random step, until the episode ends."""
    chance = Random(seed)
    env.reset(seed=seed)
    for agent in env.agent_iter(steps):
        if env.terminations[agent] or env.truncations[agent]:
            return
        yield agent
        env.step(chance.choice(legal_actions(env)))
