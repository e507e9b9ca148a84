"""A tournament's log. It holds no free text. A name or a reason is stored beside it, and can be removed."""

from enum import StrEnum
from typing import Literal, TypeAlias

import msgspec

from starturn_domain.kernel import Event, Occupant, Value
from starturn_domain.match.entry import Asked
from starturn_domain.match.settings import Settings

TOURNAMENT_VERSION = 1
"""Verifying makes each pairing again. To change pairing or scoring, raise this and keep the old rules."""

Tables: TypeAlias = tuple[tuple[int, ...], ...]
"""Each table's entrants, in the order of their seats."""
Departure: TypeAlias = Literal["own", "organiser", "absent", "barred"]


class TournamentFormat(StrEnum):
    SWISS = "swiss"
    ROUND_ROBIN = "round_robin"
    KNOCKOUT = "knockout"


class TableEnding(StrEnum):
    PLAYED = "played"
    WALKOVER = "walkover"
    TIMED_OUT = "timed_out"
    VOID = "void"


class Place(Value):
    entrant: int
    rank: int
    team: int | None = None


class TournamentCreated(Event):
    """`sizes` are the numbers of seats at which the game can be played with these settings, largest first."""

    version: int
    organiser: str
    format: TournamentFormat
    rounds: int | None
    settings: Settings
    sizes: tuple[int, ...]
    seating_seconds: int
    round_seconds: int


class EntrantJoined(Event):
    entrant: int
    member: Occupant


class EntrantWithdrawn(Event):
    entrant: int
    cause: Departure


class SubstituteOffered(Event):
    entrant: int
    player: str


class SubstituteDeclined(Event):
    entrant: int
    player: str


class EntrantReplaced(Event):
    entrant: int
    member: Occupant


class TournamentStarted(Event):
    """Every lot and pairing follows from `seed`."""

    seed: str


class RoundPaired(Event):
    tables: Tables
    byes: tuple[int, ...]


class MatchOpened(Event):
    """The match exists, and its bots are seated. Like the next two, this concerns the latest round."""

    table: int
    match: str
    entrants: tuple[int, ...]


class MatchDropped(Event):
    """The table's match will not count. A table has one `replay`, for an abort or a knockout's draw."""

    table: int
    no_shows: tuple[int, ...] = ()
    replay: bool = False


class TableScored(Event):
    """An entrant without a place was absent."""

    table: int
    ending: TableEnding
    places: tuple[Place, ...]


class TableAnnulled(Event):
    round: int
    table: int


class DeadlinesSet(Event):
    """Each that is given also restarts the count at the tables in play."""

    seating_seconds: int | None
    round_seconds: int | None


class DeadlinesExtended(Event):
    until: int


class TournamentPaused(Event):
    pass


class TournamentResumed(Event):
    pass


class TextRemoved(Event):
    """The name or reason that came with entry `seq` is gone. Without a `seq`, they all are."""

    seq: int | None


class TournamentFinished(Event):
    pass


class TournamentCancelled(Event):
    pass


FieldEvent: TypeAlias = (
    EntrantJoined | EntrantWithdrawn | SubstituteOffered | SubstituteDeclined | EntrantReplaced
)
DeadlineEvent: TypeAlias = DeadlinesSet | DeadlinesExtended | TournamentPaused | TournamentResumed
TournamentEvent: TypeAlias = (
    TournamentCreated
    | FieldEvent
    | TournamentStarted
    | RoundPaired
    | MatchOpened
    | MatchDropped
    | TableScored
    | TableAnnulled
    | DeadlineEvent
    | TextRemoved
    | TournamentFinished
    | TournamentCancelled
)
Events: TypeAlias = list[TournamentEvent]


class TournamentEntry(Value):
    """`by` is None for what the server did by itself."""

    seq: int
    at: int
    by: str | None
    asked: Asked | None
    events: tuple[TournamentEvent, ...]


read_tournament_entry = msgspec.json.Decoder(TournamentEntry).decode
