"""Builds a tournament's state from its log."""

from collections.abc import Callable, Iterable, Sequence
from typing import assert_never

from msgspec.structs import replace

from starturn_domain.kernel import Status, with_item

from . import events as e
from .record import act_of
from .state import Entrant, Round, Sitting, Table, Tournament


def fold(tournament_id: str, entries: Sequence[e.TournamentEntry]) -> Tournament:
    created = entries[0].events[0]
    assert isinstance(created, e.TournamentCreated)
    deadlines = created.seating_seconds, created.round_seconds
    return follow(Tournament(tournament_id, created, entries[0].at, *deadlines, {}, {}), entries)


def follow(tournament: Tournament, entries: Iterable[e.TournamentEntry]) -> Tournament:
    for entry in entries:
        for event in entry.events:
            tournament = evolve(_recorded(tournament, entry, event), event, entry.at)
        tournament = replace(tournament, seq=entry.seq)
    return tournament


def _recorded(tournament: Tournament, entry: e.TournamentEntry, event: e.TournamentEvent) -> Tournament:
    # Leaving before the start changes nothing for anyone else, and anybody could fill the record with it.
    if tournament.status is Status.OPEN and isinstance(event, e.EntrantWithdrawn) and event.cause == "own":
        return tournament
    concerned = tournament.entrants.get(getattr(event, "entrant", 0))
    act = act_of(entry, event, concerned.member if concerned else None)
    return replace(tournament, record=(*tournament.record, act)) if act else tournament


def evolve(tournament: Tournament, event: e.TournamentEvent, at: int) -> Tournament:
    if isinstance(event, e.FieldEvent):
        return _field_changed(tournament, event)
    if isinstance(event, e.DeadlineEvent):
        return _deadlines_changed(tournament, event, at)
    match event:
        case e.TournamentCreated() | e.TextRemoved():
            return tournament
        case e.TournamentStarted():
            return replace(tournament, status=Status.RUNNING, seed=event.seed)
        case e.RoundPaired():
            return _paired(tournament, event, at)
        case e.MatchOpened() | e.MatchDropped() | e.TableScored():
            table = _table_after(tournament, tournament.rounds[-1].tables[event.table - 1], event, at)
            return _with_table(tournament, len(tournament.rounds), table)
        case e.TableAnnulled():
            table = tournament.rounds[event.round - 1].tables[event.table - 1]
            return _with_table(tournament, event.round, replace(table, annulled=True, sitting=None))
        case e.TournamentFinished():
            return replace(tournament, status=Status.FINISHED, offers={})
        case e.TournamentCancelled():
            return replace(tournament, status=Status.ABORTED, offers={}, paused_at=None)
        case _:
            assert_never(event)


def _field_changed(tournament: Tournament, event: e.FieldEvent) -> Tournament:
    match event:
        case e.EntrantJoined():
            entrants = tournament.entrants | {event.entrant: Entrant(event.member)}
            return replace(tournament, entrants=entrants, last_entrant=event.entrant)
        case e.EntrantWithdrawn():
            return _withdrawn(tournament, event)
        case e.SubstituteOffered():
            return replace(tournament, offers=tournament.offers | {event.entrant: event.player})
        case e.SubstituteDeclined():
            return _without_offer(tournament, event.entrant)
        case e.EntrantReplaced():
            tournament = _without_offer(_excluding(tournament, event.entrant), event.entrant)
            return replace(tournament, entrants=tournament.entrants | {event.entrant: Entrant(event.member)})


def _deadlines_changed(tournament: Tournament, event: e.DeadlineEvent, at: int) -> Tournament:
    match event:
        case e.DeadlinesSet():
            return _deadlines_set(tournament, event, at)
        case e.DeadlinesExtended(until=until):
            tournament = _moved(tournament, lambda due: max(due, until), lambda due: max(due, until))
            return _with_round(tournament, replace(tournament.rounds[-1], extended=True))
        case e.TournamentPaused():
            return replace(tournament, paused_at=at)
        case e.TournamentResumed():
            paused = at - (tournament.paused_at or at)
            return replace(
                _moved(tournament, lambda due: due + paused, lambda due: due + paused), paused_at=None
            )


def _withdrawn(tournament: Tournament, event: e.EntrantWithdrawn) -> Tournament:
    """Before the start the place is given up. After it, the place keeps its results."""
    entrant = tournament.entrants[event.entrant]
    if event.cause == "organiser":
        tournament = _excluding(tournament, event.entrant)
    if tournament.status is not Status.OPEN:
        entrants = tournament.entrants | {event.entrant: replace(entrant, withdrawn=event.cause)}
        return replace(tournament, entrants=entrants)
    return replace(
        _without_offer(tournament, event.entrant),
        entrants={number: each for number, each in tournament.entrants.items() if number != event.entrant},
        left=(*tournament.left, entrant.member.player) if entrant.member.player else tournament.left,
    )


def _excluding(tournament: Tournament, entrant: int) -> Tournament:
    player = tournament.entrants[entrant].member.player
    return replace(tournament, excluded=tournament.excluded | {player}) if player else tournament


def _without_offer(tournament: Tournament, entrant: int) -> Tournament:
    return replace(
        tournament, offers={key: each for key, each in tournament.offers.items() if key != entrant}
    )


def _paired(tournament: Tournament, event: e.RoundPaired, at: int) -> Tournament:
    tables = tuple(
        Table(number, entrants, {each: tournament.entrants[each].member for each in entrants})
        for number, entrants in enumerate(event.tables, 1)
    )
    paired = Round(len(tournament.rounds) + 1, tournament.seq + 1, at, tables, event.byes)
    return replace(tournament, rounds=(*tournament.rounds, paired))


def _table_after(
    tournament: Tournament, table: Table, event: e.MatchOpened | e.MatchDropped | e.TableScored, at: int
) -> Table:
    if isinstance(event, e.TableScored):
        return replace(table, sitting=None, ending=event.ending, places=event.places)
    if isinstance(event, e.MatchDropped):
        no_shows = (*table.no_shows, *event.no_shows)
        return replace(table, sitting=None, no_shows=no_shows, replayed=table.replayed or event.replay)
    deadlines = at + 1000 * tournament.seating_seconds, at + 1000 * tournament.round_seconds
    return replace(
        table,
        members=table.members | {each: tournament.entrants[each].member for each in event.entrants},
        matches=(*table.matches, event.match),
        sitting=Sitting(event.match, event.entrants, min(deadlines), deadlines[1]),
    )


def _deadlines_set(tournament: Tournament, event: e.DeadlinesSet, at: int) -> Tournament:
    # A pause is added on when it ends, so during one the count starts from its beginning.
    start, seating, playing = tournament.paused_at or at, event.seating_seconds, event.round_seconds
    return replace(
        _moved(
            tournament,
            lambda due: start + 1000 * seating if seating else due,
            lambda due: start + 1000 * playing if playing else due,
        ),
        seating_seconds=seating or tournament.seating_seconds,
        round_seconds=playing or tournament.round_seconds,
    )


def _moved(
    tournament: Tournament, seat_by: Callable[[int], int], ends_by: Callable[[int], int]
) -> Tournament:
    """Changes both deadlines of every match in play."""

    def moved(table: Table) -> Table:
        if (old := table.sitting) is None:
            return table
        end = ends_by(old.ends_by)
        return replace(table, sitting=replace(old, seat_by=min(seat_by(old.seat_by), end), ends_by=end))

    if not tournament.tables:
        return tournament
    return _with_round(
        tournament, replace(tournament.rounds[-1], tables=tuple(map(moved, tournament.tables)))
    )


def _with_table(tournament: Tournament, round_number: int, table: Table) -> Tournament:
    old = tournament.rounds[round_number - 1]
    return _with_round(tournament, replace(old, tables=with_item(old.tables, table.number - 1, table)))


def _with_round(tournament: Tournament, changed: Round) -> Tournament:
    return replace(tournament, rounds=with_item(tournament.rounds, changed.number - 1, changed))
