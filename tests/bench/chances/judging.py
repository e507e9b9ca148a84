"""How good some chances were, with 95% intervals from a bootstrap over whole matches."""

import json
from itertools import pairwise
from pathlib import Path

import numpy as np

from .fitting import log_loss, predict, samples

BASELINES = Path(__file__).with_name("baselines.json")
"""The weights of each game's score-only model, fitted on the same matches as its estimate."""
RESAMPLES = 2000
BANDS = (0, 0.1, 0.3, 0.5, 0.7, 0.9, 1.001)


def brier(sample, chances):
    """The squared errors of all the sides, added up."""
    return ((chances - sample.won) ** 2).sum(axis=1)


def compared(game, matches):
    """The matches' sample, and its chances by the game's estimate and by the score alone."""
    _, sample = samples(game, matches)
    chances = np.zeros(sample.won.shape)
    for row, position in enumerate(position for each in matches for position in each.positions):
        sides = game.chances.prospects(position).sides
        by_seat = game.chances(position)
        chances[row, list(sides or range(len(by_seat)))] = by_seat
    baseline = np.array(json.loads(BASELINES.read_text())[game.id].split(), float)
    return sample, chances, predict(sample, baseline)


def interval(sample, values, counts=None):
    """The mean of the values, and its bounds. The positions of one match are not independent."""
    match = np.unique(sample.match, return_inverse=True)[1]
    totals, counts = np.bincount(match, values), np.bincount(match, counts)
    picks = np.random.default_rng(0).integers(len(totals), size=(RESAMPLES, len(totals)))
    means = totals[picks].sum(axis=1) / np.maximum(counts[picks].sum(axis=1), 1)
    return totals.sum() / max(counts.sum(), 1), *np.quantile(means, (0.025, 0.975))


def scores(sample, estimate, baseline):
    even = sample.present / sample.present.sum(axis=1, keepdims=True)
    for name, measure in (("Brier score", brier), ("Log loss", log_loss)):
        ours, theirs = measure(sample, estimate), measure(sample, baseline)
        yield "{}: even {:.3f}, score alone {:.3f}, estimate {:.3f}, gain {:.3f} ({:.3f} to {:.3f})".format(
            name, measure(sample, even).mean(), theirs.mean(), ours.mean(), *interval(sample, theirs - ours)
        )


def calibration_error(sample, chances):
    """The gap between what was said and what won in each of ten equal bands, weighted by the band's size."""
    said, won = chances[sample.present], sample.won[sample.present]
    return abs(np.bincount(np.minimum(10 * said, 9).astype(int), said - won)).sum() / len(said)


def reliability(sample, chances):
    """For each band of chances, the mean that was said and the share that then won."""
    for low, high in pairwise(BANDS):
        inside = sample.present & (low <= chances) & (chances < high)
        if inside.any():
            won = interval(sample, (sample.won * inside).sum(axis=1), inside.sum(axis=1))
            yield "{:.0%} to {:.0%}: said {:.0%}, won {:.0%} ({:.0%} to {:.0%}), {} chances".format(
                low, high, chances[inside].mean(), *won, inside.sum()
            )
