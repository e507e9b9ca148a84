"""Checks a tournament's log against its own seed, and against its matches."""

from collections.abc import Iterator, Mapping, Sequence

from starturn_domain.kernel import Result

from . import events as e
from .fold import evolve, fold
from .pairing import is_between_rounds, next_round


def matches_in(entries: Sequence[e.TournamentEntry]) -> list[str]:
    return [event.match for entry in entries for event in entry.events if isinstance(event, e.MatchOpened)]


def faults(
    tournament_id: str, entries: Sequence[e.TournamentEntry], results: Mapping[str, Result | None]
) -> Iterator[str]:
    """`results` has every match of the tournament that exists."""
    if [entry.seq for entry in entries] != list(range(1, len(entries) + 1)):
        yield "Its entries are missing or out of order."
        return
    tournament = fold(tournament_id, entries[:1])
    for entry in entries:
        for event in entry.events:
            if isinstance(event, e.RoundPaired | e.TournamentFinished):
                if not is_between_rounds(tournament) or event != next_round(tournament):
                    yield f"Entry {entry.seq} is not what the seed and the results give."
            elif isinstance(event, e.MatchOpened) and event.match not in results:
                yield f"Match {event.match} is missing."
            elif isinstance(event, e.TableScored) and event.ending is e.TableEnding.PLAYED:
                sitting = tournament.tables[event.table - 1].sitting
                result = results.get(sitting.match) if sitting else None
                ranks = (
                    list(zip(sitting.entrants, result.ranks, strict=False)) if sitting and result else None
                )
                if ranks != [(place.entrant, place.rank) for place in event.places]:
                    where = f"Round {len(tournament.rounds)}, table {event.table}"
                    yield f"{where} has another result than its match."
            tournament = evolve(tournament, event, entry.at)
