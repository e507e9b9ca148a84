"""Points. A table gives the share of opponents that an entrant beat, so its size does not matter."""

from collections import Counter
from collections.abc import Iterator

from .events import Place
from .state import Table, Tournament

# Points are whole multiples of 1/POINT, so that equal scores compare equal. 720,720 divides by 1 to 16.
POINT = 2 * 720_720


def duels(table: Table, own: Place) -> Iterator[tuple[int, int]]:
    """Each opponent, with 2 for beating them, 1 for a tie and 0 for a loss. The absent count as beaten."""
    places = {place.entrant: place for place in table.places}
    for entrant in table.entrants:
        other = places.get(entrant)
        if other is None:
            yield entrant, 2
        elif entrant != own.entrant and (own.team is None or other.team != own.team):
            yield entrant, 1 + (own.rank < other.rank) - (own.rank > other.rank)


def table_points(table: Table) -> dict[int, int]:
    points = {}
    for place in () if table.annulled else table.places:
        halves = [half for _, half in duels(table, place)]
        points[place.entrant] = POINT * sum(halves) // (2 * len(halves)) if halves else POINT
    return points


def total_points(tournament: Tournament) -> Counter[int]:
    totals: Counter[int] = Counter()
    for each in tournament.rounds:
        totals.update(dict.fromkeys(each.byes, POINT))
        for table in each.tables:
            totals.update(table_points(table))
    return totals


def as_number(points: int) -> float:
    return round(points / POINT, 4)
