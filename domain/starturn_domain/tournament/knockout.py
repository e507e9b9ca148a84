"""Who goes through in a knockout."""

import math

from .lots import by_lot
from .state import Round, Table, Tournament


def is_final(played: Round) -> bool:
    return len(played.tables) == 1 and not played.byes


def going_through(tournament: Tournament, played: Round) -> list[int]:
    """Those who have earned a place in the next round so far. After a final, they are its winners."""
    through = [each for table in played.tables for each in _from_table(tournament, played, table)]
    return [*played.byes, *through]


def _from_table(tournament: Tournament, played: Round, table: Table) -> list[int]:
    """The better half of the table's sides, rounded up. A lot separates those who tie."""
    if table.annulled:
        return list(table.entrants)
    places = {place.entrant: place for place in table.places}
    sides: dict[tuple[str, int], list[int]] = {}
    for entrant in sorted(
        by_lot(tournament, f"tie {played.number}", places), key=lambda each: places[each].rank
    ):
        team = places[entrant].team
        sides.setdefault(("entrant", entrant) if team is None else ("team", team), []).append(entrant)
    absent = len(table.entrants) - len(places)
    count = 1 if is_final(played) else math.ceil((len(sides) + absent) / 2)
    return [entrant for side in list(sides.values())[:count] for entrant in side]


def survivors(tournament: Tournament) -> list[int]:
    """The field of the next round. It is empty if the knockout is decided."""
    active = set(tournament.active)
    if not tournament.rounds:
        return sorted(active)
    last = tournament.rounds[-1]
    field = [entrant for entrant in going_through(tournament, last) if entrant in active]
    if len(field) < 2 or (is_final(last) and not last.tables[0].annulled):
        return []
    # If those who are left are too few for a table, the best of the round's losers make up the number.
    ranks = {place.entrant: place.rank for table in last.tables for place in table.places}
    losers = by_lot(tournament, f"tie {last.number}", (ranks.keys() & active) - set(field))
    missing = max(0, min(tournament.created.sizes) - len(field))
    return field + sorted(losers, key=ranks.__getitem__)[:missing]
