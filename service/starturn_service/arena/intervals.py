"""95% intervals for the mean of independent samples between 0 and 1. A sample is one rotation's share."""

import math
from collections import Counter
from statistics import NormalDist

ERROR_RATE = 0.05

_Z = NormalDist().inv_cdf(1 - ERROR_RATE / 2)
_PRIOR_SAMPLES = 2
_STAKES = (0.02, 0.05, 0.1, 0.2, 0.35, 0.5, 0.7, 0.9)


def fixed_interval(samples: Counter[float]) -> tuple[float, float]:
    """For a number of samples that was chosen in advance: Agresti and Coull's, on the effective sample size.

    A rotation varies less than a coin with the same mean, so it counts as several tosses. The estimate of how
    many includes two samples that vary as much as a coin, so equal samples still leave an interval.
    """
    count = samples.total()
    if not count:
        return 0.0, 1.0
    mean = _mean(samples)
    coin = mean * (1 - mean)
    squares = sum(times * (value - mean) ** 2 for value, times in samples.items())
    dispersion = (squares / coin + _PRIOR_SAMPLES) / (count - 1 + _PRIOR_SAMPLES) if coin else 1
    tosses = count / min(dispersion, 1)
    padded = tosses + _Z**2
    centre = (mean * tosses + _Z**2 / 2) / padded
    margin = _Z * math.sqrt(centre * (1 - centre) / padded)
    return max(0.0, centre - margin), min(1.0, centre + margin)


def rules_out(samples: Counter[float], mean: float) -> bool:
    """A sequential test by betting, which may be asked after every sample.

    Gamblers share one unit, and each stakes a fixed part of their wealth on every sample being above `mean`,
    or below it. If `mean` is true, the bets are fair. By Ville's inequality, the chance that their total
    ever reaches 20 is then at most 1 in 20.
    """
    above = [(value / mean, times) for value, times in samples.items()]
    below = [((1 - value) / (1 - mean), times) for value, times in samples.items()]
    log_wealths = [
        sum(times * math.log(1 - stake + stake * payout) for payout, times in payouts)
        for payouts in (above, below)
        for stake in _STAKES
    ]
    goal = len(log_wealths) / ERROR_RATE
    return max(log_wealths) >= math.log(goal) or sum(map(math.exp, log_wealths)) >= goal


def anytime_interval(samples: Counter[float]) -> tuple[float, float]:
    """A confidence sequence: the means that `rules_out` leaves. It holds wherever the run stops."""
    if not samples:
        return 0.0, 1.0
    return _bound(samples, 0.0), _bound(samples, 1.0)


def _bound(samples: Counter[float], outside: float) -> float:
    """Bisects. The total wealth is convex in the mean, and at most 1 at the samples' own."""
    inside = _mean(samples)
    while abs(inside - outside) > 1e-9:
        middle = (inside + outside) / 2
        inside, outside = (inside, middle) if rules_out(samples, middle) else (middle, outside)
    return outside


def _mean(samples: Counter[float]) -> float:
    return sum(value * times for value, times in samples.items()) / samples.total()
