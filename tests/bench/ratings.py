"""How well ratings rank players of known strength: Spearman's correlation, over 30 leagues."""

import random
from statistics import correlation, fmean

from starturn_domain.kernel import ranked
from starturn_service.ratings.items import Method
from starturn_service.ratings.outcomes import Finisher, Outcome
from starturn_service.ratings.replay import RatingReplay

DAY_MS = 86_400_000
LEAGUES = 30
# The players, the seats at a table, and each player's matches.
SETTINGS = [(12, 2, 11), (12, 4, 10), (12, 4, 40), (200, 2, 30), (200, 4, 30)]
STRENGTH_SPREAD, LUCK_SPREAD = 150, 200


def ranking_quality(players, seats, rounds, method, seed):
    """Tables are drawn at random, twice a week. A seat's score is its player's strength plus luck."""
    chance, replay, position = random.Random(seed), RatingReplay("game"), 0
    strengths = {str(each): chance.gauss(0, STRENGTH_SPREAD) for each in range(players)}
    for number in range(rounds):
        order = chance.sample(list(strengths), players)
        for table in (order[start : start + seats] for start in range(0, players, seats)):
            ranks = ranked([strengths[each] + chance.gauss(0, LUCK_SPREAD) for each in table])
            finishers = tuple(
                Finisher(each, rank, rank == 1) for each, rank in zip(table, ranks, strict=True)
            )
            position += 1
            replay.rate(position, Outcome(str(position), number * 7 * DAY_MS // 2, finishers), method)
    ratings = [replay.standings[each].rating for each in strengths]
    return correlation(ranked(list(strengths.values())), ranked(ratings))


async def run(rig):
    lines = ["| Players | Seats | Matches each | `glicko` | `plackett-luce` |", "|---|---|---|---|---|"]
    for setting in SETTINGS:
        means = [
            fmean(ranking_quality(*setting, method, seed) for seed in range(LEAGUES))
            for method in (Method.GLICKO, Method.PLACKETT_LUCE)
        ]
        lines.append(f"| {' | '.join(map(str, setting))} | {means[0]:.2f} | {means[1]:.2f} |")
    return "\n".join(lines)
