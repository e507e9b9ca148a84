from collections.abc import Mapping

from msgspec.structs import asdict, replace

from starturn_domain.kernel import Status, Value
from starturn_domain.match.settings import Settings

from .events import TableEnding, TournamentFormat
from .pairing import planned_rounds
from .record import Act
from .scoring import as_number, table_points
from .standings import RANKED_BY, EntrantStanding, standings
from .state import Round, Table, Tournament

NAME_SEQ = 1
"""The name is the text that came with the first entry. Every later text is a reason."""


class TournamentItem(Value):
    id: str
    name: str | None
    game: str
    seats: int
    format: TournamentFormat
    status: Status
    organiser: str
    created_at: int
    rated: bool
    entrants: int
    round: int
    length: int | None
    paused_at: int | None


class TableSeat(Value):
    entrant: int
    player: str | None
    bot: str | None
    rank: int | None
    points: float | None
    no_show: bool


class TournamentTable(Value):
    number: int
    seats: tuple[TableSeat, ...]
    matches: tuple[str, ...]
    match: str | None
    seat_by: int | None
    ends_by: int | None
    ending: TableEnding | None
    annulled: bool


class TournamentRound(Value):
    number: int
    started_at: int
    finished: bool
    matches: tuple[str, ...]
    tables: tuple[TournamentTable, ...]
    byes: tuple[int, ...]


class SubstituteOffer(Value):
    entrant: int
    player: str


class TournamentDocument(TournamentItem):
    """The same for everyone. Of a match in play it has only the id."""

    seq: int
    settings: Settings
    table_sizes: tuple[int, ...]
    seating_seconds: int
    round_seconds: int
    seed: str | None
    ranked_by: tuple[str, ...]
    standings: tuple[EntrantStanding, ...]
    rounds: tuple[TournamentRound, ...]
    offers: tuple[SubstituteOffer, ...]
    record: tuple[Act, ...]


def tournament_item(tournament: Tournament, name: str | None) -> TournamentItem:
    created, settings = tournament.created, tournament.created.settings
    return TournamentItem(
        id=tournament.id,
        name=name,
        game=settings.game,
        seats=settings.seats,
        format=created.format,
        status=tournament.status,
        organiser=created.organiser,
        created_at=tournament.created_at,
        rated=settings.rated,
        entrants=len(tournament.entrants),
        round=len(tournament.rounds),
        length=planned_rounds(tournament),
        paused_at=tournament.paused_at,
    )


def tournament_document(tournament: Tournament, texts: Mapping[int, str]) -> TournamentDocument:
    """`texts` are the name and the reasons, by the `seq` of the entry that each came with."""
    created = tournament.created
    return TournamentDocument(
        **asdict(tournament_item(tournament, texts.get(NAME_SEQ))),
        seq=tournament.seq,
        settings=created.settings,
        table_sizes=created.sizes,
        seating_seconds=tournament.seating_seconds,
        round_seconds=tournament.round_seconds,
        seed=tournament.seed,
        ranked_by=RANKED_BY[created.format],
        standings=standings(tournament),
        rounds=tuple(_round(tournament, each) for each in tournament.rounds),
        offers=tuple(SubstituteOffer(*offer) for offer in tournament.offers.items()),
        record=tuple(replace(act, reason=texts.get(act.seq)) for act in tournament.record),
    )


def _round(tournament: Tournament, shown: Round) -> TournamentRound:
    matches = tuple(match for table in shown.tables for match in table.matches)
    tables = tuple(_table(tournament, table) for table in shown.tables)
    return TournamentRound(shown.number, shown.started_at, shown.done, matches, tables, shown.byes)


def _table(tournament: Tournament, table: Table) -> TournamentTable:
    ranks, points = {place.entrant: place.rank for place in table.places}, table_points(table)
    seats = tuple(
        TableSeat(
            entrant=entrant,
            player=table.members[entrant].player,
            bot=table.members[entrant].bot,
            rank=ranks.get(entrant),
            points=as_number(points.get(entrant, 0)) if table.done else None,
            no_show=entrant in table.no_shows,
        )
        for entrant in table.entrants
    )
    sitting = None if tournament.status.ended else table.sitting
    match, seat_by, ends_by = (
        (sitting.match, sitting.seat_by, sitting.ends_by) if sitting else (None, None, None)
    )
    return TournamentTable(
        table.number, seats, table.matches, match, seat_by, ends_by, table.ending, table.annulled
    )
