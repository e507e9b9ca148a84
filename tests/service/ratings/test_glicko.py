"""The method's promises, over generated histories."""

import random

import pytest
from msgspec.structs import replace

from starturn_domain.kernel import ranked
from starturn_service.ratings import glicko
from starturn_service.ratings.items import Method, Skill
from starturn_service.ratings.outcomes import Finisher, Outcome
from starturn_service.ratings.replay import RatingReplay
from tests.bench.ratings import ranking_quality

DAY_MS = 86_400_000
PLAYERS = [f"p{number}" for number in range(9)]


def finishers(table, scores, gone=(), teams=None):
    """As a match ranks them: by their side's score, and then those who are `gone`, the first one last."""
    teams = teams or [None] * len(table)
    keys = [
        (0, gone.index(player)) if player in gone else (1, scores[seat if team is None else team])
        for seat, (player, team) in enumerate(zip(table, teams, strict=True))
    ]
    return tuple(
        Finisher(player, rank, rank == 1 and player not in gone, player in gone, team)
        for player, rank, team in zip(table, ranked(keys), teams, strict=True)
    )


def gains(item):
    return [change.after.rating - change.before.rating for change in item.changes]


def histories(long):
    """Gives each generated match's settings, with the records before it. Then the match is rated."""
    for seed in range(200 if long else 12):
        chance, replay, at = random.Random(seed), RatingReplay("game"), 0
        for position in range(1, 80):
            table, at = chance.sample(PLAYERS, chance.randint(2, 6)), at + chance.randrange(3 * DAY_MS)
            scores = [chance.randrange(6) + int(player[1]) // 3 for player in table]
            teams = [seat % 2 for seat in range(len(table))] if len(table) in (4, 6) and seed % 2 else None
            gone = chance.sample(table, chance.choice([0, 0, 0, chance.randrange(len(table))]))
            outcome = Outcome(str(position), at, finishers(table, scores, gone, teams))
            yield replay.records(position, outcome), outcome, (table, scores, gone, teams)
            # A third of the histories begin under the first release's method.
            replay.rate(
                position, outcome, Method.PLACKETT_LUCE if seed % 3 == 0 and position < 20 else Method.GLICKO
            )


def test_no_loser_gains_more_than_a_winner_no_winner_loses_and_no_forfeit_gains(long):
    for records, outcome, _ in histories(long):
        gained = list(zip(outcome.finishers, gains(records.rate(outcome).item), strict=True))
        least = min(gain for each, gain in gained if each.won)
        assert least >= 0
        assert all(gain <= (0 if each.forfeited else least) for each, gain in gained if not each.won)


def test_leaving_never_pays_better_than_staying_to_come_last(long):
    for records, outcome, (table, scores, gone, teams) in histories(long):
        if table[0] in gone or len(gone) + 2 > len(table):
            continue
        last, left = [-1, *scores[1:]], [*gone, table[0]]
        stays, leaves = (
            gains(records.rate(Outcome("m", outcome.at, finishers(table, last, each, teams))).item)[0]
            for each in (gone, left)
        )
        assert leaves <= min(stays, 0)


def test_nobody_gains_from_a_match_with_no_winner(long):
    for records, outcome, (table, _, gone, teams) in histories(long):
        drawn = [replace(each, won=False) for each in finishers(table, [0] * len(table), gone, teams)]
        assert max(gains(records.rate(Outcome("m", outcome.at, tuple(drawn))).item)) <= 0


@pytest.mark.parametrize("seed", range(4))
def test_two_accounts_alone_are_provisional_whatever_they_do(seed):
    chance, replay, at = random.Random(seed), RatingReplay("game"), 0
    for position in range(1, 300):
        at += chance.choice([0, 0, 20 * DAY_MS]) * (seed % 2)
        replay.rate(
            position, Outcome(str(position), at, finishers(["a", "b"], [chance.random() + seed / 3, 0.5]))
        )
        assert all(standing.provisional for standing in replay.standings.values())


def test_repeats_count_for_less_and_less_and_are_forgiven_after_two_weeks():
    replay, won = RatingReplay("game"), finishers(["a", "b"], [1, 0])
    earned = [gains(replay.rate(number, Outcome(str(number), 0, won)))[0] for number in range(1, 1001)]
    assert (earned[:5], sum(earned[:15]), sum(earned)) == ([153, 31, 16, 10, 7], 247, 267)
    assert earned == sorted(earned, reverse=True)
    later = [
        replay.records(1001, each).rate(each)
        for each in (Outcome("m", at, won) for at in (14 * DAY_MS - 1, 14 * DAY_MS))
    ]
    assert [gains(step.item)[0] > 0 for step in later] == [False, True]


def test_a_loser_whose_partner_resigned_first_gains_nothing():
    """Seats 1 and 3 are a team, and both resign."""
    outcome = Outcome("m", 0, finishers(PLAYERS[:4], [1, 1], ["p1", "p3"], [0, 1, 0, 1]))
    first, second, third, fourth = gains(RatingReplay("game").rate(1, outcome))
    assert first == third == -second == -fourth > 0


def test_the_vector_in_the_docs():
    before = [glicko.NEWCOMER, Skill(1200, 30, 2), Skill(900, 22.5, 4)]
    repeats = {("b", "c"): 2, ("c", "b"): 2}
    after = glicko.rated(finishers("abc", [2, 1, 3]), before, [True, False, False], repeats)
    assert [(each.rating, round(each.sigma, 4)) for each in after] == [
        (1037, 5.9839),
        (1191, 1.9905),
        (937, 3.9186),
    ]


def test_ratings_rank_a_simulated_population():
    assert ranking_quality(100, 4, 30, Method.GLICKO, seed=0) > 0.9
