"""Fitting a conditional logit, for a game's features and for the baseline that knows only the score."""

from typing import NamedTuple

import numpy as np

from starturn_domain.kernel.chances import MIDWAY_ROUNDS, phase_factors

PENALTIES = (0.03, 0.3, 3, 30)
LEAST_WEIGHT = 0.02
"""For a standardised input. It is enough to break a tie between two moves."""
FOLDS = 4
BASELINE_KNOTS = 5


class Sample(NamedTuple):
    """Arrays by position and side. Positions with fewer sides than the most are padded."""

    inputs: np.ndarray
    present: np.ndarray
    won: np.ndarray
    match: np.ndarray
    stages: int
    """How many weights each feature has."""

    def where(self, chosen):
        return Sample(*(array[chosen] for array in self[:-1]), self.stages)


def model_inputs(game, position, prospects):
    """Each feature's input to its early weight, and then to its late one."""
    return np.kron([list(side.values()) for side in prospects.features], phase_factors(prospects.rounds_left))


def score_inputs(game, position, prospects):
    """The score, who leads, and the gap to the leader, each with its own weights for five stages.

    The stage is the model's own guess at the rounds left, so the baseline lacks only the other features.
    """
    scores, sides = np.array(game.scores(position), float), np.array(sides_of(prospects))
    scores = np.bincount(sides, scores) / np.bincount(sides)
    gaps, left = scores - scores.max(), prospects.rounds_left
    stage = left / (left + MIDWAY_ROUNDS) * (BASELINE_KNOTS - 1)
    stages = np.maximum(0, 1 - abs(stage - np.arange(BASELINE_KNOTS))) * sum(phase_factors(left))
    return np.kron(np.stack([gaps, gaps == 0, -np.sqrt(-gaps)], axis=1), stages)


def sides_of(prospects):
    return prospects.sides or range(len(prospects.features))


def samples(game, matches):
    """The matches' positions as the model sees them, and as the baseline does."""
    rows = [
        (each, position, game.chances.prospects(position)) for each in matches for position in each.positions
    ]
    counts = np.array([len(prospects.features) for _, _, prospects in rows])
    present = np.arange(counts.max()) < counts[:, None]
    won = np.zeros(present.shape)
    for row, (each, _, prospects) in enumerate(rows):
        sides = sides_of(prospects)
        winning = list({sides[seat] for seat in each.winners} or set(sides))
        won[row, winning] = 1 / len(winning)
    seeds = np.array([each.seed for each, _, _ in rows])
    for inputs_of, stages in ((model_inputs, 2), (score_inputs, BASELINE_KNOTS)):
        listed = [inputs_of(game, position, prospects) for _, position, prospects in rows]
        inputs = np.zeros((*present.shape, listed[0].shape[1]))
        inputs[present] = np.concatenate([each - each.mean(axis=0) for each in listed])
        yield Sample(inputs, present, won, seeds, stages)


def predict(sample, weights):
    ratings = np.where(sample.present, sample.inputs @ weights, -np.inf)
    odds = np.exp(ratings - ratings.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)


def log_loss(sample, chances):
    return -(sample.won * np.log(np.maximum(chances, 1e-12))).sum(axis=1)


def fit(sample, signed):
    """Weights for the penalty that does best in a cross-validation over whole matches.

    Unless `signed`, all are positive, so that a search never shuns something useful that weak bots hoard.
    """
    fold = np.unique(sample.match, return_inverse=True)[1] % FOLDS
    splits = [(sample.where(fold != each), sample.where(fold == each)) for each in range(FOLDS)]

    def loss(penalty):
        return sum(
            log_loss(rest, predict(rest, _newton(used, penalty, signed))).sum() for used, rest in splits
        )

    return _newton(sample, min(PENALTIES, key=loss), signed)


def _newton(sample, penalty, signed):
    """Ridge regression on standardised inputs. A match counts as one observation, whatever its positions."""
    scale = _scale(sample)
    sample = sample._replace(inputs=sample.inputs / scale)
    ridge = penalty * len(sample.match) / len(np.unique(sample.match)) / 4
    weights, flat = np.zeros(len(scale)), sample.inputs.reshape(-1, len(scale))
    for _ in range(30):
        chances = predict(sample, weights)
        gradient = (chances - sample.won).ravel() @ flat + ridge * weights
        means = np.einsum("ps,psw->pw", chances, sample.inputs)
        hessian = (flat.T * chances.ravel()) @ flat - means.T @ means + ridge * np.eye(len(scale))
        step = np.linalg.solve(hessian, -gradient) if signed else _bounded_step(hessian, gradient, weights)
        weights += step
        if abs(step).max() < 1e-3:
            break
    return weights / scale


def _scale(sample):
    """A feature's usual size where the sides differ in it. A rare one would otherwise escape the penalty."""
    sizes = (
        sample.inputs[sample.present]
        .reshape(-1, sample.inputs.shape[2] // sample.stages, sample.stages)
        .sum(axis=2)
    )
    usual = np.sqrt((sizes**2).sum(axis=0) / np.maximum(1, (abs(sizes) > 1e-9).sum(axis=0)))
    return np.repeat(usual + 1e-9, sample.stages)


def _bounded_step(hessian, gradient, weights):
    """The Newton step that leaves no weight below the least, by coordinate descent."""
    step = np.zeros(len(weights))
    for _ in range(60):
        for at, row in enumerate(hessian):
            step[at] = max(LEAST_WEIGHT - weights[at], step[at] - (gradient[at] + row @ step) / row[at])
    return step
