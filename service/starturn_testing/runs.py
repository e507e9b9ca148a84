"""The seeded matches that the suite checks."""

import json
from functools import cache
from random import Random
from typing import NamedTuple

import msgspec

from starturn_domain.kernel import AnyGame, Status
from starturn_domain.kernel.values import as_json
from starturn_domain.match.aggregate import Match, Step
from starturn_domain.match.autoplay import bot_request

from .instances import instance
from .matches import attempt, opening, prompt_of
from .notaries import Notary

LONGEST_MATCH = 100_000
NOTARY = Notary("notary")


class Run(NamedTuple):
    """One whole match, in which `bot` plays every seat.

    `options` is the match's options as JSON. `whim` is the share of moves that are made at random, by any
    seat that has a prompt, to reach positions that the bot avoids.
    """

    seats: int
    bot: str
    options: str = "{}"
    whim: float = 0
    seed: int = 0

    def __str__(self) -> str:
        return f"{self.seats}-{self.bot}-whim{self.whim}-{self.options}-{self.seed}".replace(" ", "")


@cache
def steps_of(game: AnyGame, run: Run, *, guarded: bool = False) -> list[Step]:
    """Every step from the match's creation to its end. All the checks share one play of it."""
    steps = opening(game, run.seats, json.loads(run.options), run.bot, run.seed, (NOTARY.player,) * guarded)
    rng = Random(run.seed)
    while (match := steps[-1].after).awaiting or (match.state.draw and not match.state.status.ended):
        if match.state.draw:
            steps.append(NOTARY.serve(match))
            continue
        if len(steps) >= LONGEST_MATCH:
            raise AssertionError(f"The match has not ended after {LONGEST_MATCH} commands: give it a limit.")
        step = _random_step(match, rng) if rng.random() < run.whim else None
        steps.append(step or match.decide(bot_request(match, rng.choice(match.awaiting), rng), 0))
    return steps


def moves_of(game: AnyGame, run: Run) -> list[Step]:
    """The steps after the match has started."""
    return [step for step in steps_of(game, run) if step.before.state.status is Status.RUNNING]


def _random_step(match: Match, rng: Random) -> Step | None:
    """None if the command is refused, as a form that is filled at random may be."""
    seat = rng.choice(sorted(match.state.prompts))
    prompt = prompt_of(match, seat)
    if prompt.forms and rng.random() < 0.3:
        filled = instance(as_json(rng.choice(prompt.forms).schema), [], rng)
        command = msgspec.convert(filled, match.context.game.shapes.command)
    else:
        # A group is picked first, so that a long list of like options does not crowd out the others.
        group = rng.choice(sorted({option.group for option in prompt.options}))
        command = rng.choice([option for option in prompt.options if option.group == group]).command
    outcome = attempt(match, seat, command, prompt.id)
    return outcome if isinstance(outcome, Step) else None
