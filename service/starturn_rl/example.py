"""Learns a policy from rewards alone, by self-play. Run `python -m starturn_rl.example --help`.

The policy is a softmax over a linear score of each option's features. It is trained by natural policy
gradient, which for such a policy is one ridge regression for each batch of matches.
"""

import json
import random
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import click
import numpy as np
from numpy.typing import NDArray

from starturn_domain.lab import Refusal
from starturn_rl import Encoder, MatchEnv, Observation

Array: TypeAlias = NDArray[Any]

BATCH_STEPS = 2000
EPISODE_STEPS = 3000
DISCOUNT = 0.97
RIDGE = 10.0
KL_PER_UPDATE = 0.03


class Decision(NamedTuple):
    action: int
    chosen: Array
    """The features of the action."""
    expected: Array
    """The features of all legal actions, weighted by their probabilities."""


class Progress(NamedTuple):
    steps: int
    weights: Array
    scores: list[int]
    """The final scores of all seats in the batch's matches."""


def decide(weights: Array, observation: Observation, rng: random.Random) -> Decision:
    actions, options = np.flatnonzero(observation["action_mask"]), observation["options"]
    listed = options[actions[actions < len(options)]]
    # Turning the page and waiting have no row, so their features are zeros.
    features = np.zeros((len(actions), len(weights)))
    features[: len(listed)] = np.sign(listed) * np.log1p(np.abs(listed))
    logits = features @ weights
    odds = np.exp(logits - logits.max())
    (pick,) = rng.choices(range(len(actions)), odds.tolist())
    return Decision(actions[pick], features[pick], odds @ features / odds.sum())


def episode(
    env: MatchEnv, weights: Array, uses: Array, rng: random.Random
) -> Iterator[tuple[Decision, float]]:
    """Each decision with its discounted return. A seat is rewarded for its points, the result and novelty."""
    env.reset()
    decisions: dict[str, list[Decision]] = {agent: [] for agent in env.agents}
    totals: dict[str, list[float]] = {agent: [] for agent in env.agents}
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, info = env.last()
        totals[agent].append(info["scores"][env.possible_agents.index(agent)] + reward)
        if terminated or truncated:
            env.step(None)
        else:
            decisions[agent].append(decide(weights, observation, rng))
            env.step(decisions[agent][-1].action)
    for agent, made in decisions.items():
        gains, future = np.diff(totals[agent]) + novelty(made, uses), 0.0
        for decision, gain in zip(made[::-1], gains[::-1], strict=True):
            future = gain + DISCOUNT * future
            yield decision, future


def novelty(made: list[Decision], uses: Array) -> Array:
    """A count-based exploration bonus, for games in which random play seldom scores.

    A seat earns it when it first uses a feature in a match. It fades with `uses`, which this adds to.
    """
    used = np.array([decision.chosen for decision in made]).reshape(-1, len(uses)) != 0
    uses += used.any(axis=0)
    is_first = used & (used.cumsum(axis=0) == 1)
    bonuses: Array = (is_first / np.sqrt(np.maximum(uses, 1))).max(axis=1)
    return bonuses


def update(batch: list[tuple[Decision, float]]) -> Array:
    """The change to the weights. The second half of the regression is a baseline, which lowers variance."""
    expected = np.array([decision.expected for decision, _ in batch])
    gradients = np.array([decision.chosen for decision, _ in batch]) - expected
    returns = np.array([future for _, future in batch])
    inputs = np.hstack([gradients, expected - expected.mean(axis=0)])
    fit = np.linalg.solve(
        inputs.T @ inputs + RIDGE * np.eye(inputs.shape[1]), inputs.T @ (returns - returns.mean())
    )
    direction: Array = fit[: gradients.shape[1]]
    divergence = np.mean((gradients @ direction) ** 2) / 2
    return direction * np.sqrt(KL_PER_UPDATE / divergence) if divergence > 1e-12 else 0 * direction


def train(env: MatchEnv, steps: int, seed: int = 0) -> Iterator[Progress]:
    """Starts from zero weights, which play at random, and reports each update."""
    rng, weights, done = random.Random(f"policy {seed}"), np.zeros(len(env.encoder.option_columns)), 0
    uses = np.zeros_like(weights)
    env.reset(seed=seed)
    while done < steps:
        batch: list[tuple[Decision, float]] = []
        scores: list[int] = []
        while len(batch) < BATCH_STEPS:
            batch += episode(env, weights, uses, rng)
            scores += env.simulation.scores
        weights, done = weights + update(batch), done + len(batch)
        yield Progress(done, weights, scores)


def save(path: Path, encoder: Encoder, weights: Array) -> None:
    named = dict(zip(encoder.option_columns, weights.tolist(), strict=True))
    path.write_text(json.dumps({"game": encoder.game.id, "seats": encoder.seats, "weights": named}, indent=1))


def load(path: str | Path) -> Callable[..., Any]:
    """The saved policy as a bot: a `choose(prompt, document)` function."""
    saved = json.loads(Path(path).read_text())
    encoder = Encoder(saved["game"], saved["seats"])
    if tuple(saved["weights"]) != encoder.option_columns:
        raise ValueError(
            f"{path} has other columns than this version of {encoder.game.title}. Train it again."
        )
    weights = np.array(list(saved["weights"].values()))
    # The arena seeds the `random` module, so drawing from it makes a match repeatable.
    return encoder.bot(lambda seen: decide(weights, seen, random.Random(random.getrandbits(64))).action)


@click.command(context_settings={"show_default": True, "help_option_names": ["-h", "--help"]})
@click.argument("game")
@click.option("--seats", type=int, help="Seats at the table.  [default: the game's fewest]")
@click.option("--steps", type=click.IntRange(0), default=60_000, help="Decisions to learn from, at least.")
@click.option("--seed", default=0, help="The same seed learns the same policy.")
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    default="policy.json",
    help="Where to save the policy, after each update.",
)
def main(game: str, seats: int | None, steps: int, seed: int, out: Path) -> None:
    """Train a policy for GAME by self-play."""
    try:
        env = MatchEnv(game, seats, optional=False, max_steps=EPISODE_STEPS)
        save(out, env.encoder, np.zeros(len(env.encoder.option_columns)))
    except (Refusal, OSError) as error:
        raise click.ClickException(str(error)) from None
    click.echo("  Steps  CPU seconds  Matches  Mean score")
    for done, weights, scores in train(env, steps, seed):
        save(out, env.encoder, weights)
        matches = len(scores) // env.encoder.seats
        click.echo(f"{done:7,}  {time.process_time():11.1f}  {matches:7}  {np.mean(scores):10.2f}")
    click.echo(f"The policy is in {out}.")


if __name__ == "__main__":
    main()
