"""A tournament's state. Entrants, rounds and tables are all numbered from 1."""

from collections.abc import Iterator

from starturn_domain.kernel import Occupant, Status, Value

from .events import Departure, Place, TableEnding, TournamentCreated
from .record import Act


class Entrant(Value):
    """A place in the field. A substitute takes it over with its results."""

    member: Occupant
    withdrawn: Departure | None = None


class Sitting(Value):
    """The match that a table is playing, or is about to."""

    match: str
    entrants: tuple[int, ...]
    seat_by: int
    ends_by: int


class Table(Value):
    """`members` says who held each entrant's place when the table's last match opened."""

    number: int
    entrants: tuple[int, ...]
    members: dict[int, Occupant]
    matches: tuple[str, ...] = ()
    sitting: Sitting | None = None
    no_shows: tuple[int, ...] = ()
    replayed: bool = False
    ending: TableEnding | None = None
    places: tuple[Place, ...] = ()
    annulled: bool = False

    @property
    def done(self) -> bool:
        return self.ending is not None or self.annulled


class Round(Value):
    """`seq` is that of the entry that paired it."""

    number: int
    seq: int
    started_at: int
    tables: tuple[Table, ...]
    byes: tuple[int, ...]
    extended: bool = False

    @property
    def done(self) -> bool:
        return all(table.done for table in self.tables)


class Tournament(Value):
    id: str
    created: TournamentCreated
    created_at: int
    seating_seconds: int
    round_seconds: int
    entrants: dict[int, Entrant]
    offers: dict[int, str]
    """The player who is asked to take over each entrant's place."""
    seq: int = 0
    status: Status = Status.OPEN
    last_entrant: int = 0
    left: tuple[str, ...] = ()
    """Who withdrew before the start, once for each time."""
    excluded: frozenset[str] = frozenset()
    """Who was withdrawn or replaced by the organiser, and so cannot enter again."""
    seed: str | None = None
    rounds: tuple[Round, ...] = ()
    paused_at: int | None = None
    record: tuple[Act, ...] = ()

    @property
    def active(self) -> list[int]:
        return [number for number, entrant in self.entrants.items() if not entrant.withdrawn]

    @property
    def players(self) -> set[str]:
        """Everyone who finds it among their own tournaments."""
        entered = {entrant.member.player for entrant in self.entrants.values() if entrant.member.player}
        return {self.created.organiser, *entered, *self.offers.values()}

    @property
    def tables(self) -> tuple[Table, ...]:
        """Those of the round in play."""
        return self.rounds[-1].tables if self.rounds and self.status is Status.RUNNING else ()

    @property
    def sittings(self) -> dict[str, Table]:
        """The tables that have a match in play, by that match's id."""
        return {table.sitting.match: table for table in self.tables if table.sitting}

    def entrant_of(self, player: str) -> int | None:
        return next((number for number, each in self.entrants.items() if each.member.player == player), None)

    def every_table(self) -> Iterator[Table]:
        return (table for each in self.rounds for table in each.tables)
