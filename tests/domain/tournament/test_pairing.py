import hashlib
import math
import random
from collections import Counter

import pytest

from starturn_domain.kernel import Status
from starturn_domain.tournament import events as e
from starturn_domain.tournament.knockout import going_through
from starturn_domain.tournament.pairing import next_round
from starturn_domain.tournament.scoring import total_points
from starturn_domain.tournament.sizes import table_sizes
from starturn_domain.tournament.standings import standings
from tests.domain.tournament.fields import after, field, pairs, played_out, scored, with_round

SIZES = [(2,), (3, 2), (3,), (4, 3, 2), (4, 3), (4,), (6, 4), (5, 4, 3, 2)]


@pytest.mark.parametrize(
    ("count", "sizes", "expected"),
    [
        (12, (4, 3, 2), [4, 4, 4]),
        (10, (4, 3, 2), [4, 3, 3]),
        (5, (4, 3, 2), [3, 2]),
        (5, (4, 3), [4]),
        (11, (6, 4), [6, 4]),
        (7, (2,), [2, 2, 2]),
        (2, (4, 3), []),
        (0, (2,), []),
    ],
)
def test_a_field_is_divided_into_even_tables_that_the_game_allows(count, sizes, expected):
    assert table_sizes(count, sizes) == expected


@pytest.mark.parametrize("kind", e.TournamentFormat)
def test_any_field_with_withdrawals_is_paired_soundly_to_its_end(kind, long):
    for seed in range(1500 if long else 20):
        chance = random.Random(seed)
        sizes = chance.choice(SIZES)
        rounds = chance.randint(1, 6) if kind == "swiss" else None
        tournament = field(kind, chance.randint(min(sizes), 14), sizes, rounds, str(seed))
        while (paired := next_round(tournament)) != e.TournamentFinished():
            assert paired == next_round(tournament)
            placed = sorted([*paired.byes, *(each for table in paired.tables for each in table)])
            assert len(set(placed)) == len(placed)
            assert (
                set(placed) <= set(tournament.active) if kind == "knockout" else placed == tournament.active
            )
            walkovers = (1,) if (kind, sizes) == ("round_robin", (2,)) else ()
            assert {len(table) for table in paired.tables} <= {*sizes, *walkovers}
            had = Counter(each for earlier in tournament.rounds for each in earlier.byes)
            passed_over = [had[each] for each in placed if each not in paired.byes]
            assert all(had[each] <= min(passed_over, default=0) for each in paired.byes)
            tournament = with_round(tournament, chance)
            if chance.random() < 0.2:
                tournament = after(tournament, e.EntrantWithdrawn(chance.choice(tournament.active), "own"))
            assert len(tournament.rounds) < 30
        assert len(standings(tournament)) == len(tournament.entrants)


@pytest.mark.parametrize(
    ("count", "sizes", "rounds"), [(8, (2,), 4), (12, (2,), 6), (13, (2,), 6), (15, (3,), 3), (32, (4, 3), 4)]
)
def test_swiss_repeats_no_pairing_that_it_can_avoid(count, sizes, rounds, long):
    for seed in range(100 if long else 5):
        tournament = played_out(field("swiss", count, sizes, rounds, str(seed)), random.Random(seed))
        assert len(tournament.rounds) == rounds
        assert max(pairs(tournament).values()) == 1


def test_swiss_pairs_equal_scores():
    tournament = after(tournament := field("swiss", 16, rounds=3), next_round(tournament))
    tournament = after(
        tournament, *(scored(t.number, dict(zip(t.entrants, (1, 2), strict=True))) for t in tournament.tables)
    )
    points = total_points(tournament)
    assert all(points[one] == points[two] for one, two in next_round(tournament).tables)


@pytest.mark.parametrize("count", range(2, 14))
def test_a_round_robin_of_pairs_has_everyone_meet_once_with_even_seats(count):
    tournament = played_out(field("round_robin", count), random.Random(1))
    assert len(tournament.rounds) == count - 1 + count % 2
    assert list(pairs(tournament).values()) == [1] * math.comb(count, 2)
    first = Counter(table.entrants[0] for table in tournament.every_table())
    assert all(abs(2 * first[each] - (count - 1)) <= 1 for each in tournament.entrants)


def test_a_double_round_robin_swaps_the_seats():
    tournament = played_out(field("round_robin", 6, rounds=10), random.Random(1))
    assert len({table.entrants for table in tournament.every_table()}) == 30


@pytest.mark.parametrize(
    ("count", "sizes", "most"), [(12, (4, 3, 2), 7), (9, (3, 2), 6), (5, (4, 3), 3), (4, (4,), 1)]
)
def test_a_round_robin_of_larger_tables_lasts_until_everyone_has_met(count, sizes, most):
    tournament = played_out(field("round_robin", count, sizes), random.Random(1))
    assert len(pairs(tournament)) == math.comb(count, 2)
    assert len(tournament.rounds) <= most


def test_a_group_that_stays_together_takes_each_seat_in_turn():
    tournament = played_out(field("swiss", 4, (4,), 4), random.Random(1))
    assert len({seated for table in tournament.every_table() for seated in enumerate(table.entrants)}) == 16


@pytest.mark.parametrize("count", [2, 3, 5, 8, 12, 33])
def test_a_knockout_of_pairs_has_byes_only_at_first_and_one_winner(count):
    tournament = played_out(field("knockout", count), random.Random(count))
    assert len(tournament.rounds) == math.ceil(math.log2(count))
    assert not any(each.byes for each in tournament.rounds[1:])
    (winner,) = going_through(tournament, tournament.rounds[-1])
    assert [row.entrant for row in standings(tournament) if row.place == 1] == [winner]


def test_teams_go_through_whole_and_the_best_losers_fill_a_short_table():
    tournament = after(field("knockout", 5, (4,)), e.RoundPaired(((1, 2, 3, 4),), (5,)))
    tournament = after(tournament, scored(1, {1: 3, 2: 1, 3: 3, 4: 1}, {1: 0, 2: 1, 3: 0, 4: 1}))
    assert sorted(going_through(tournament, tournament.rounds[0])) == [2, 4, 5]
    (final,) = next_round(tournament).tables
    assert set(final) in ({1, 2, 4, 5}, {2, 3, 4, 5})


def test_an_annulled_knockout_table_puts_nobody_out():
    tournament = after(field("knockout", 2), e.RoundPaired(((1, 2),), ()), scored(1, {1: 1, 2: 2}))
    assert next_round(tournament) == e.TournamentFinished()
    assert next_round(after(tournament, e.TableAnnulled(1, 1))).tables == ((2, 1),)


def test_missing_a_round_does_not_earn_the_bye():
    tournament = after(
        field("swiss", 5, rounds=3), e.RoundPaired(((1, 2), (3, 4)), (5,)), e.MatchDropped(1, (2,))
    )
    walkover = e.TableScored(1, e.TableEnding.WALKOVER, (e.Place(1, 1),))
    assert next_round(after(tournament, walkover, scored(2, {3: 1, 4: 1}))).byes in ((3,), (4,))


@pytest.mark.parametrize("kind", e.TournamentFormat)
def test_it_ends_when_too_few_are_left(kind):
    tournament = after(field(kind, 3, (3,), 5), e.EntrantWithdrawn(1, "own"))
    assert with_round(tournament, random.Random(1)).status is Status.FINISHED


@pytest.mark.parametrize(
    ("kind", "digest"),
    [("swiss", "9b67ea2b4a60"), ("round_robin", "fc3305fe629f"), ("knockout", "44d76a8f4948")],
)
def test_stored_tournaments_are_still_paired_as_they_were(kind, digest):
    """If this fails, `starturn store verify` would fail for them too. See `TOURNAMENT_VERSION`."""
    rounds = [played_out(field(kind, 11, sizes, 4), random.Random(1)).rounds for sizes in ((2,), (3,))]
    pairings = [
        (each.byes, [table.entrants for table in each.tables]) for played in rounds for each in played
    ]
    assert hashlib.sha256(repr(pairings).encode()).hexdigest()[:12] == digest
