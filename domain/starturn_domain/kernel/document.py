"""The match document: all that one viewer may know of a match at one `seq`."""

from enum import StrEnum
from typing import Annotated, Generic, Literal, TypeAlias, TypeVar

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import force_setattr

from .prompt import Prompt
from .proofs import Guard, SeatKey
from .values import Seat, Value

PublicT = TypeVar("PublicT")
PrivateT = TypeVar("PrivateT")

LONGEST_SECONDS = 30 * 24 * 3600

Seconds: TypeAlias = Annotated[int, Meta(ge=1, le=LONGEST_SECONDS)]
OptionValues: TypeAlias = dict[str, object]
"""A game's options as JSON. The game's own options type checks and reads them."""
Visibility: TypeAlias = Literal["public", "unlisted", "private"]


class Status(StrEnum):
    OPEN = "open"
    RUNNING = "running"
    FINISHED = "finished"
    ABORTED = "aborted"

    @property
    def ended(self) -> bool:
        return self in _ENDED


_ENDED = frozenset({Status.FINISHED, Status.ABORTED})


class Clock(Value):
    """A limit for each decision, a time bank for the whole match, or both.

    A clock with a bank fills in whatever was left out, so it means the same when it is sent back. A clock
    without one encodes only `decision_seconds`.
    """

    # Zero stands for a value that was left out. A decoder refuses a zero that was sent.
    decision_seconds: Seconds = 0
    bank_seconds: Seconds | UnsetType = UNSET
    increment_seconds: Annotated[int, Meta(ge=0, le=LONGEST_SECONDS)] | UnsetType = UNSET
    max_bank_seconds: Seconds | UnsetType = UNSET

    def __post_init__(self) -> None:
        if self.bank_seconds is UNSET:
            if self.increment_seconds is not UNSET or self.max_bank_seconds is not UNSET:
                raise ValueError("An increment or a maximum needs `bank_seconds`")
            if not self.decision_seconds:
                raise ValueError("A clock needs `decision_seconds`, `bank_seconds` or both")
            return
        increment = self.increment_seconds or 0
        usual = (
            min(2 * max(self.bank_seconds, increment), LONGEST_SECONDS) if increment else self.bank_seconds
        )
        most = self.max_bank_seconds or usual
        if most < self.bank_seconds:
            raise ValueError("`max_bank_seconds` cannot be less than `bank_seconds`")
        force_setattr(self, "increment_seconds", increment)
        force_setattr(self, "max_bank_seconds", most)
        # No decision can outlast a full bank, so this limit is never the one that is reached.
        force_setattr(self, "decision_seconds", self.decision_seconds or most)


class Deadline(Value):
    """When the clock plays a seat's default or its bank is empty, in milliseconds since the Unix epoch."""

    seat: Seat
    at: int


class Bank(Value):
    """A seat's time for the rest of the match. While it runs, `left_ms` is what it held at `since`."""

    left_ms: int
    since: int | None = None


class PauseRequest(Value):
    seat: Seat
    expires_at: int


class Occupant(Value):
    """Who holds a seat. A free seat has neither a player nor a bot. With both, the bot stands in."""

    player: str | None = None
    bot: str | None = None
    team: int | None = None

    @property
    def free(self) -> bool:
        return self.player is None and self.bot is None


class Episode(Value):
    """Which chapter of which saga a match plays, and for whom its seats are kept."""

    id: str
    chapter: int
    group: tuple[Occupant, ...]


class Fixture(Value):
    """Which table of which tournament a match plays, and for whom its seats are kept."""

    id: str
    round: int
    table: int
    group: tuple[Occupant, ...]


class Result(Value):
    winners: tuple[Seat, ...]
    """Empty for a draw."""
    ranks: tuple[int, ...]
    """Each seat's place, from 1, as `ranked` gives them. Ratings follow these."""
    scores: tuple[int, ...]
    """Each seat's score."""
    reason: str
    """A word for how the match ended, such as `target`."""
    forfeited: tuple[Seat, ...] = ()
    """The match fills this in. A game leaves it empty."""


class View(Value, Generic[PublicT, PrivateT]):
    """`private` is indexed by seat, and null wherever the viewer is not entitled to it."""

    public: PublicT
    private: tuple[PrivateT | None, ...]


# A bot gets its seat's document. docs/api.md and the specs describe the fields.
class MatchDocument(Value, Generic[PublicT, PrivateT]):
    id: str
    game: str
    status: Status
    seq: int
    creator: str
    options: OptionValues
    pack: str
    rules_version: int
    visibility: Visibility
    rated: bool
    tag: str | None
    clock: Clock | None
    spectator_delay_seconds: int
    bot_pace_ms: int
    saga: Episode | None
    commitment: str
    seed: str | None
    seats: tuple[Occupant, ...]
    awaiting: tuple[Seat, ...]
    deadlines: tuple[Deadline, ...]
    result: Result | None
    seat: Seat | None
    view: View[PublicT, PrivateT]
    prompt: Prompt | None
    invited: tuple[str, ...] = ()
    expires_at: int | None = None
    rematch_of: str | None = None
    abortable: bool = False
    resigned: tuple[Seat, ...] = ()
    orders: tuple[tuple[str, ...], ...] = ()
    coached: bool | UnsetType = UNSET
    banks: tuple[Bank, ...] = ()
    pause_requests: tuple[PauseRequest, ...] = ()
    paused_at: int | None = None
    tournament: Fixture | None = None
    require_signatures: bool | UnsetType = UNSET
    seat_keys: tuple[SeatKey | None, ...] | UnsetType = UNSET
    notaries: tuple[str, ...] | UnsetType = UNSET
    notary_seconds: int | UnsetType = UNSET
    guard: Guard | UnsetType = UNSET
