"""What becomes of one table, given what its match has done."""

from collections.abc import Mapping

from msgspec.structs import replace

from starturn_domain.kernel import Occupant, Result, Status, Value
from starturn_domain.kernel.document import Fixture
from starturn_domain.match.messages import CreateMatch

from . import events as e
from . import limits
from .state import Sitting, Table, Tournament


class SeenMatch(Value):
    """What a tournament reads of a match. `at` is the time of its last entry."""

    status: Status
    at: int
    seats: tuple[Occupant, ...]
    invited: tuple[str, ...]
    result: Result | None

    @property
    def is_seating(self) -> bool:
        """A full match that is still `open` waits only for its notaries, so it counts as started."""
        return self.status is Status.OPEN and any(seat.free for seat in self.seats)


def waiting(tournament: Tournament) -> list[Table]:
    """The tables that need a match or a walkover."""
    return [table for table in tournament.tables if not table.done and table.sitting is None]


def present(tournament: Tournament, table: Table) -> tuple[int, ...]:
    return tuple(
        each
        for each in table.entrants
        if each not in table.no_shows and not tournament.entrants[each].withdrawn
    )


def walkover(tournament: Tournament, table: Table) -> e.TableScored | None:
    """If those present are too few for the game, they share first place."""
    entrants = present(tournament, table)
    if len(entrants) in tournament.created.sizes:
        return None
    return e.TableScored(table.number, e.TableEnding.WALKOVER, _level(entrants))


def match_command(tournament: Tournament, table: Table) -> CreateMatch:
    """It invites the table's people, which notifies them."""
    group = tuple(tournament.entrants[each].member for each in present(tournament, table))
    return CreateMatch(
        replace(tournament.created.settings, seats=len(group)),
        invited=tuple(member.player for member in group if member.player),
        tournament=Fixture(tournament.id, len(tournament.rounds), table.number, group),
    )


def must_call_off(tournament: Tournament, table: Table, seen: SeenMatch, now: int) -> bool:
    """Whether the table's match is still open, and can no longer start with its group."""
    return seen.is_seating and bool(
        _no_shows(tournament, table, seen, now) or _group_changed(tournament, table)
    )


def is_overdue(tournament: Tournament, table: Table, seen: SeenMatch, now: int) -> bool:
    is_playing = not (seen.is_seating or seen.status.ended)
    return is_playing and tournament.paused_at is None and now >= _sitting(table).ends_by


def conclude(tournament: Tournament, table: Table, seen: SeenMatch) -> e.MatchDropped | e.TableScored:
    """Handles the end of the table's match."""
    if seen.result is not None:
        is_knockout = tournament.created.format is e.TournamentFormat.KNOCKOUT
        if is_knockout and len(set(seen.result.ranks)) == 1 and not table.replayed:
            return e.MatchDropped(table.number, replay=True)
        return scored(table, e.TableEnding.PLAYED, seen.seats, seen.result.ranks)
    if any(seat.free for seat in seen.seats):
        no_shows = _no_shows(tournament, table, seen, seen.at)
        if no_shows or _group_changed(tournament, table):
            return e.MatchDropped(table.number, no_shows)
    # A moderator or the operator aborted it. Replaying a table of bots would only undo what they did.
    if not table.replayed and any(table.members[each].player for each in _sitting(table).entrants):
        return e.MatchDropped(table.number, replay=True)
    return void(table)


def void(table: Table) -> e.TableScored:
    return e.TableScored(table.number, e.TableEnding.VOID, _level(_sitting(table).entrants))


def scored(
    table: Table, ending: e.TableEnding, seats: tuple[Occupant, ...], ranks: tuple[int, ...]
) -> e.TableScored:
    places = zip(_sitting(table).entrants, ranks, seats, strict=True)
    return e.TableScored(
        table.number, ending, tuple(e.Place(each, rank, seat.team) for each, rank, seat in places)
    )


def next_deadline(tournament: Tournament, seen: Mapping[str, SeenMatch]) -> int | None:
    deadlines = [
        _sitting(table).seat_by if seen[match].is_seating else _sitting(table).ends_by
        for match, table in tournament.sittings.items()
        if not seen[match].status.ended
    ]
    return min(deadlines) if deadlines and tournament.paused_at is None else None


def extension(tournament: Tournament, seen: Mapping[str, SeenMatch], now: int) -> e.Events:
    """Nobody can sit down or move during an outage. A round is extended only once, so that it still ends."""
    due = next_deadline(tournament, seen)
    if due is None or now - due <= 1000 * limits.OUTAGE_SECONDS or tournament.rounds[-1].extended:
        return []
    return [e.DeadlinesExtended(now + 1000 * min(limits.EXTENSION_SECONDS, tournament.seating_seconds))]


def _no_shows(tournament: Tournament, table: Table, seen: SeenMatch, at: int) -> tuple[int, ...]:
    """The people who have declined their seats, or have let the deadline pass."""
    sitting = _sitting(table)
    is_late = tournament.paused_at is None and at >= sitting.seat_by
    return tuple(
        entrant
        for entrant, seat in zip(sitting.entrants, seen.seats, strict=True)
        if (player := table.members[entrant].player)
        and seat.free
        and (is_late or player not in seen.invited)
        and _still_holds(tournament, table, entrant)
    )


def _group_changed(tournament: Tournament, table: Table) -> bool:
    return not all(_still_holds(tournament, table, entrant) for entrant in _sitting(table).entrants)


def _still_holds(tournament: Tournament, table: Table, entrant: int) -> bool:
    now = tournament.entrants[entrant]
    return not now.withdrawn and now.member == table.members[entrant]


def _level(entrants: tuple[int, ...]) -> tuple[e.Place, ...]:
    return tuple(e.Place(entrant, 1) for entrant in entrants)


def _sitting(table: Table) -> Sitting:
    assert table.sitting is not None
    return table.sitting
