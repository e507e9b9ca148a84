from starturn_domain.tournament import events as e
from starturn_domain.tournament.standings import standings
from tests.domain.tournament.fields import after, field, scored


def points(tournament):
    return [row.points for row in sorted(standings(tournament), key=lambda row: row.entrant)]


def test_a_table_of_any_size_gives_the_share_of_opponents_beaten():
    paired = e.RoundPaired(((1, 2, 3, 4), (5, 6, 7), (8, 9)), (10,))
    results = scored(1, {1: 1, 2: 2, 3: 3, 4: 4}), scored(2, {5: 1, 6: 1, 7: 3}), scored(3, {8: 2, 9: 1})
    tournament = after(field("swiss", 10, (4, 3, 2), 1), paired, *results)
    assert points(tournament) == [1, 0.6667, 0.3333, 0, 0.75, 0.75, 0, 0, 1, 1]
    assert points(after(tournament, e.TableAnnulled(1, 1)))[:5] == [0, 0, 0, 0, 0.75]


def test_a_teammate_is_no_opponent_and_the_absent_are_beaten():
    teams = scored(1, {1: 1, 2: 3, 3: 1, 4: 3}, {1: 0, 2: 1, 3: 0, 4: 1})
    tournament = after(field("swiss", 7, (4, 3, 2), 1), e.RoundPaired(((1, 2, 3, 4), (5, 6, 7)), ()), teams)
    assert points(after(tournament, scored(2, {5: 2, 6: 1}))) == [1, 0, 1, 0, 0.5, 1, 0]


def test_tie_breaks_order_equal_points_and_a_full_tie_shares_its_place():
    first = (
        e.RoundPaired(((1, 2), (3, 4), (5, 6)), ()),
        scored(1, {1: 1, 2: 2}),
        scored(2, {3: 1, 4: 2}),
        scored(3, {5: 1, 6: 2}),
    )
    tournament = after(field("swiss", 6, rounds=2), *first)
    assert [row.place for row in standings(tournament)] == [1, 1, 1, 4, 4, 4]
    second = (
        e.RoundPaired(((1, 3), (5, 2), (4, 6)), ()),
        scored(1, {1: 1, 3: 2}),
        scored(2, {5: 1, 2: 2}),
        scored(3, {4: 1, 6: 2}),
    )
    rows = standings(after(tournament, *second))
    assert [(row.entrant, row.points, *row.tie_breaks.values()) for row in rows] == [
        (1, 2, 1, 1, 2),
        (5, 2, 0, 0, 2),
        (3, 1, 3, 1, 1),
        (4, 1, 1, 0, 1),
        (2, 0, 4, 0, 0),
        (6, 0, 3, 0, 0),
    ]
    assert list(rows[0].tie_breaks) == ["buchholz", "sonneborn_berger", "wins"]
