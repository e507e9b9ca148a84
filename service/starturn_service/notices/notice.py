"""A notice: as it is stored, and as it is sent."""

from enum import StrEnum

from starturn_domain.kernel import Result, Seat, Value
from starturn_domain.tournament.document import TournamentTable


class NoticeKind(StrEnum):
    YOUR_MOVE = "your_move"
    TIME_LOW = "time_low"
    INVITATION = "invitation"
    RESULT = "result"
    START = "start"
    TURN = "turn"
    ROUND_STARTED = "round_started"
    TABLE_RESULT = "table_result"
    TOURNAMENT_FINISHED = "tournament_finished"
    TEST = "test"


PLAYER_KINDS = (NoticeKind.YOUR_MOVE, NoticeKind.TIME_LOW, NoticeKind.INVITATION, NoticeKind.RESULT)
MATCH_KINDS = (NoticeKind.START, NoticeKind.TURN, NoticeKind.RESULT)
TOURNAMENT_KINDS = (NoticeKind.ROUND_STARTED, NoticeKind.TABLE_RESULT, NoticeKind.TOURNAMENT_FINISHED)


class Facts(Value, omit_defaults=True):
    """What a notice is about. Stored as JSON, so a new field needs a default.

    It holds no name, so that erasing a player leaves none in anybody's delivery log.
    """

    kind: NoticeKind
    match: str | None = None
    player: str | None = None
    """Whom it is for. A match's public notice has nobody."""
    seats: tuple[Seat, ...] = ()
    """The seats whose move it is."""
    spells: tuple[int, ...] = ()
    """The `seq` at which each of those seats' spell of waiting began."""
    deadline: int | None = None
    chapter: int | None = None
    seq: int = 0
    at: int = 0
    tournament: str | None = None
    round: int | None = None
    table: int | None = None
    held_until: int = 0
    """When the spectator delay lets it go. The outbox item's `due_at` also moves with each retry."""


class NoticeData(Value):
    title: str
    text: str
    url: str
    player: str | None
    player_name: str | None
    match: str | None = None
    game: str | None = None
    seq: int | None = None
    seats: tuple[Seat, ...] = ()
    deadline: int | None = None
    result: Result | None = None
    tournament: str | None = None
    round: int | None = None
    table: TournamentTable | None = None


class Notice(Value):
    type: NoticeKind
    timestamp: str
    data: NoticeData
