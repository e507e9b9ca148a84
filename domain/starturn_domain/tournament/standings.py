"""The standings, which are worked out from the tables' results each time and never stored."""

from collections import Counter

from starturn_domain.kernel import Value

from .events import Departure, TableEnding, TournamentFormat
from .knockout import going_through
from .scoring import POINT, as_number, duels, table_points, total_points
from .state import Tournament

POINTS = "points"
_USUAL = (POINTS, "buchholz", "sonneborn_berger", "wins")
RANKED_BY = {
    TournamentFormat.SWISS: _USUAL,
    # Everyone has the same opponents, so their total would only repeat the points.
    TournamentFormat.ROUND_ROBIN: (POINTS, "sonneborn_berger", "wins"),
    TournamentFormat.KNOCKOUT: ("rounds_survived", "last_table", *_USUAL),
}


class EntrantStanding(Value):
    place: int
    entrant: int
    player: str | None
    bot: str | None
    points: float
    tie_breaks: dict[str, float]
    played: int
    byes: int
    no_shows: int
    withdrawn: Departure | None


def standings(tournament: Tournament) -> tuple[EntrantStanding, ...]:
    figures, names = _figures(tournament), RANKED_BY[tournament.created.format]
    keys = {each: [as_number(figures[name][each]) for name in names] for each in tournament.entrants}
    counted = [table for table in tournament.every_table() if not table.annulled]
    at_the_board = (TableEnding.PLAYED, TableEnding.TIMED_OUT)
    played = Counter(
        place.entrant for table in counted if table.ending in at_the_board for place in table.places
    )
    byes = Counter(entrant for each in tournament.rounds for entrant in each.byes)
    no_shows = Counter(entrant for table in counted for entrant in table.no_shows)
    rows: list[EntrantStanding] = []
    for number in sorted(keys, key=keys.__getitem__, reverse=True):
        entrant, own = tournament.entrants[number], dict(zip(names, keys[number], strict=True))
        is_level = rows and keys[rows[-1].entrant] == keys[number]
        rows.append(
            EntrantStanding(
                place=rows[-1].place if is_level else len(rows) + 1,
                entrant=number,
                player=entrant.member.player,
                bot=entrant.member.bot,
                points=own.pop(POINTS),
                tie_breaks=own,
                played=played[number],
                byes=byes[number],
                no_shows=no_shows[number],
                withdrawn=entrant.withdrawn,
            )
        )
    return tuple(rows)


def _figures(tournament: Tournament) -> dict[str, Counter[int]]:
    """Opponents' points are averaged over each table, so that its size does not matter."""
    points = total_points(tournament)
    buchholz, sonneborn_berger, wins = Counter[int](), Counter[int](), Counter[int]()
    for table in tournament.every_table():
        for place in () if table.annulled else table.places:
            if met := list(duels(table, place)):
                buchholz[place.entrant] += sum(points[other] for other, _ in met) // len(met)
                sonneborn_berger[place.entrant] += sum(points[other] * half for other, half in met) // (
                    2 * len(met)
                )
            if table.ending is TableEnding.PLAYED and all(half == 2 for _, half in met):
                wins[place.entrant] += POINT
    figures = {POINTS: points, "buchholz": buchholz, "sonneborn_berger": sonneborn_berger, "wins": wins}
    return (
        figures | _progress(tournament) if tournament.created.format is TournamentFormat.KNOCKOUT else figures
    )


def _progress(tournament: Tournament) -> dict[str, Counter[int]]:
    survived, last_table = Counter[int](), Counter[int]()
    for each in tournament.rounds:
        for table in each.tables:
            points = table_points(table)
            for entrant in table.entrants:
                survived[entrant], last_table[entrant] = POINT * (each.number - 1), points.get(entrant, 0)
        for entrant in each.byes:
            last_table[entrant] = POINT
        for entrant in going_through(tournament, each):
            survived[entrant] = POINT * each.number
    return {"rounds_survived": survived, "last_table": last_table}
