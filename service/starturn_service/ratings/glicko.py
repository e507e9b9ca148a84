"""What one result does to its players' ratings: Glicko, pair by pair, with limits on who may gain.

docs/ratings.md gives the method in full. Any change to its results needs a new `Method`, or the stored
ledgers would stop verifying.
"""

import math
from collections.abc import Mapping, Sequence
from statistics import fmean

from .items import Skill
from .outcomes import Finisher

START = 1000
# `mu` and `sigma` keep the units that the API has always given them.
POINTS_PER_UNIT = 40
START_MU, START_SIGMA, LEAST_SIGMA = 25.0, 25 / 3, 1.5
REPEAT_WINDOW_MS = 14 * 86_400_000
PROVISIONAL_OPPONENT_WEIGHT = 0.25
MATCHES_TO_ESTABLISH, OTHERS_TO_ESTABLISH = 5, 3

NEWCOMER = Skill(START, START_MU, START_SIGMA)
_Q = math.log(10) / 400


def is_provisional(matches: int, others_met: int) -> bool:
    return matches < MATCHES_TO_ESTABLISH or others_met < OTHERS_TO_ESTABLISH


def rated(
    finishers: Sequence[Finisher],
    before: Sequence[Skill],
    provisional: Sequence[bool],
    repeats: Mapping[tuple[str, str], int],
) -> list[Skill]:
    """Each seat's new skill. `repeats` counts each ordered pair's recent matches together."""
    seats = range(len(finishers))
    sides = [
        [other for other in seats if other == seat or _are_allies(finishers[seat], finishers[other])]
        for seat in seats
    ]
    strengths = [fmean(before[member].rating for member in side) for side in sides]
    gains, sigmas = [], []
    for seat, own in enumerate(finishers):
        opponents = [other for other in seats if other not in sides[seat]]
        surprise = information = 0.0
        for other in opponents:
            theirs = finishers[other]
            weight = 1 / math.sqrt(len(opponents)) / (1 + repeats.get((own.player, theirs.player), 0))
            if provisional[other] and not provisional[seat]:
                weight *= PROVISIONAL_OPPONENT_WEIGHT
            trust = 1 / math.sqrt(1 + 3 * (_Q * POINTS_PER_UNIT * before[other].sigma / math.pi) ** 2)
            expected = 1 / (1 + math.exp(_Q * trust * (strengths[other] - strengths[seat])))
            score = 0.5 if own.rank == theirs.rank else float(own.rank < theirs.rank)
            surprise += weight * trust * (score - expected)
            information += weight * (_Q * trust) ** 2 * expected * (1 - expected)
        variance = 1 / (1 / (POINTS_PER_UNIT * before[seat].sigma) ** 2 + information)
        gains.append(round(_Q * variance * surprise))
        sigmas.append(math.sqrt(variance) / POINTS_PER_UNIT)
    allowed = _allowed_gains(finishers, gains)
    return [skill(before[seat].rating + allowed[seat], sigmas[seat]) for seat in seats]


def without(current: Skill, before: Skill, after: Skill) -> Skill:
    """Takes back one match: the points that it moved, and the certainty that it added."""
    precision = current.sigma**-2 - (after.sigma**-2 - before.sigma**-2)
    sigma = max(precision, START_SIGMA**-2) ** -0.5
    return skill(current.rating - (after.rating - before.rating), sigma)


def skill(rating: int, sigma: float) -> Skill:
    return Skill(rating, START_MU + (rating - START) / POINTS_PER_UNIT, max(sigma, LEAST_SIGMA))


def _are_allies(one: Finisher, other: Finisher) -> bool:
    return one.team is not None and one.team == other.team


def _allowed_gains(finishers: Sequence[Finisher], gains: Sequence[int]) -> list[int]:
    """A forfeit gains nothing, a win loses nothing, and nobody else gains more than every winner does."""
    pairs = list(zip(finishers, gains, strict=True))
    most = min((max(gain, 0) for each, gain in pairs if each.won and not each.forfeited), default=0)
    return [
        min(gain, 0) if each.forfeited else max(gain, 0) if each.won else min(gain, most)
        for each, gain in pairs
    ]
