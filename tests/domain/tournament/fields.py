"""Tournaments played out in memory, with made-up results."""

from collections import Counter
from itertools import combinations

from starturn_domain.kernel import Occupant, Status, ranked
from starturn_domain.match.settings import Settings
from starturn_domain.tournament import events as e
from starturn_domain.tournament import tables
from starturn_domain.tournament.fold import fold, follow
from starturn_domain.tournament.pairing import next_round


def after(tournament, *events):
    return follow(tournament, [e.TournamentEntry(tournament.seq + 1, 0, None, None, events)])


def field(kind, count, sizes=(2,), rounds=None, seed="seed"):
    created = e.TournamentCreated(
        1, "ada", e.TournamentFormat(kind), rounds, Settings("game", sizes[0]), sizes, 60, 600
    )
    joined = [e.EntrantJoined(number, Occupant(f"player {number}")) for number in range(1, count + 1)]
    return fold("cup", [e.TournamentEntry(1, 0, None, None, (created, *joined, e.TournamentStarted(seed)))])


def scored(number, ranks, teams=None):
    """`ranks` are by entrant."""
    places = (e.Place(entrant, rank, (teams or {}).get(entrant)) for entrant, rank in ranks.items())
    return e.TableScored(number, e.TableEnding.PLAYED, tuple(places))


def with_round(tournament, chance):
    """Pairs the next round and gives each table a random result, ties included."""
    tournament = after(tournament, next_round(tournament))
    results = []
    for table in tournament.tables:
        ranks = ranked([chance.randrange(8) for _ in table.entrants])
        results.append(
            tables.walkover(tournament, table)
            or scored(table.number, dict(zip(table.entrants, ranks, strict=True)))
        )
    return after(tournament, *results)


def played_out(tournament, chance):
    while tournament.status is Status.RUNNING:
        tournament = with_round(tournament, chance)
    return tournament


def pairs(tournament):
    return Counter(
        pair for table in tournament.every_table() for pair in combinations(sorted(table.entrants), 2)
    )
