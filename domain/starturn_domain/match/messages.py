"""The commands and events that belong to a match rather than to its game."""

from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import UNSET, Meta, UnsetType

from starturn_domain.kernel import Command, Event, Occupant, Result, Seat, Serial
from starturn_domain.kernel.document import Bank, Deadline, Episode, Fixture, Seconds

from .ed25519 import Hex32, Hex64
from .settings import Settings

MOST_INVITED = 32


class CreateMatch(Command, omit_defaults=True):
    settings: Settings
    saga: Episode | None = None
    invited: Annotated[tuple[str, ...], Meta(max_length=MOST_INVITED)] = ()
    expiry_seconds: Seconds | None = None
    rematch_of: str | None = None
    tournament: Fixture | None = None
    lineup: tuple[Occupant, ...] = ()

    @property
    def is_called(self) -> bool:
        """Whether a saga, a tournament or matchmaking calls the match, and has checked its quota."""
        return bool(self.saga or self.tournament or self.lineup)


class InvitePlayer(Command):
    player: str


class WithdrawInvitation(Command):
    """From the creator, or from the invitee to decline."""

    player: str


class TakeSeat(Command):
    """`entropy` is the salted hash of what the client sent."""

    seat: Seat | None = None
    entropy: str | None = None
    bot: str | None = None


class LeaveSeat(Command):
    pass


class SetStandingOrders(Command):
    decline: tuple[str, ...]


class ExtendDeadlines(Command):
    pass


class ForfeitOnTime(Command):
    pass


class RequestPause(Command):
    pass


class WithdrawPauseRequest(Command):
    pass


class ExpirePauseRequests(Command):
    pass


class ResumeMatch(Command):
    pass


class ReclaimSeat(Command):
    pass


class ResignMatch(Command):
    pass


class AbortMatch(Command):
    pass


class JoinAsNotary(Command):
    """`commitment` is to the notary's value for request `number`."""

    public_key: Hex32
    number: Serial
    commitment: Hex32
    signature: Hex64


class AnswerDraw(Command):
    """`commitment` is to the notary's value for the next request."""

    number: Serial
    value: Hex32
    commitment: Hex32
    signature: Hex64


class DropNotaries(Command):
    pass


class MatchCreated(Event, omit_defaults=True):
    match: str
    creator: str
    settings: Settings
    format: int
    match_version: int
    rules_version: int
    commitment: str
    saga: Episode | None = None
    invited: tuple[str, ...] = ()
    expiry_seconds: Seconds | None = None
    rematch_of: str | None = None
    tournament: Fixture | None = None
    lineup: tuple[Occupant, ...] = ()

    @property
    def group(self) -> tuple[Occupant, ...]:
        """For whom a saga, a tournament or matchmaking keeps each seat. Any other match has no group."""
        caller = self.saga or self.tournament
        return caller.group if caller else self.lineup


class PlayerInvited(Event):
    player: str


class InvitationWithdrawn(Event):
    player: str


class SeatTaken(Event):
    seat: Seat
    player: str | None
    bot: str | None
    entropy: str | None


class SeatLeft(Event):
    seat: Seat


class MatchStarted(Event):
    pass


class StandingOrdersSet(Event):
    seat: Seat
    decline: tuple[str, ...]


class ClockRanOut(Event):
    seat: Seat


class DeadlinesExtended(Event):
    deadlines: tuple[Deadline, ...]
    banks: tuple[Bank, ...] | UnsetType = UNSET


class BankRanOut(Event):
    seat: Seat


class PauseRequested(Event):
    seat: Seat
    expires_at: int


class PauseRequestWithdrawn(Event):
    seat: Seat


class PauseRequestExpired(Event):
    seat: Seat


class MatchPaused(Event):
    pass


class MatchResumed(Event):
    seat: Seat | None


class BotStoodIn(Event):
    seat: Seat
    bot: str


class SeatReclaimed(Event):
    seat: Seat


class SeatResigned(Event):
    seat: Seat


class CommandsRanOut(Event):
    seat: Seat


class NotaryJoined(Event):
    notary: str
    public_key: str
    commitment: str


class NotariesAwaited(Event):
    deadline: int


class DrawRequested(Event):
    number: int
    seat: Seat | None
    deadline: int


class NotaryAnswered(Event):
    notary: str
    number: int
    value: str
    commitment: str


class NotaryDropped(Event):
    notary: str


class DrawExtended(Event):
    deadline: int


class DrawSettled(Event):
    number: int
    seat: Seat | None


class MatchFinished(Event):
    result: Result
    seed: str


class MatchAborted(Event):
    reason: Literal["operator", "player", "expired", "tournament"]
    seed: str


MatchCommand: TypeAlias = (
    CreateMatch
    | InvitePlayer
    | WithdrawInvitation
    | TakeSeat
    | LeaveSeat
    | SetStandingOrders
    | ExtendDeadlines
    | ForfeitOnTime
    | RequestPause
    | WithdrawPauseRequest
    | ExpirePauseRequests
    | ResumeMatch
    | ReclaimSeat
    | ResignMatch
    | AbortMatch
    | JoinAsNotary
    | AnswerDraw
    | DropNotaries
)
MatchEvent: TypeAlias = (
    MatchCreated
    | PlayerInvited
    | InvitationWithdrawn
    | SeatTaken
    | SeatLeft
    | MatchStarted
    | StandingOrdersSet
    | ClockRanOut
    | DeadlinesExtended
    | BankRanOut
    | PauseRequested
    | PauseRequestWithdrawn
    | PauseRequestExpired
    | MatchPaused
    | MatchResumed
    | BotStoodIn
    | SeatReclaimed
    | SeatResigned
    | CommandsRanOut
    | NotaryJoined
    | NotariesAwaited
    | DrawRequested
    | NotaryAnswered
    | NotaryDropped
    | DrawExtended
    | DrawSettled
    | MatchFinished
    | MatchAborted
)

OWN_TYPES = frozenset((*get_args(MatchCommand), *get_args(MatchEvent)))
"""The match's own types of message. A set lookup is faster than `isinstance` on the unions."""
