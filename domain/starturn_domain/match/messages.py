"""The commands and events that belong to a match rather than to its game."""

from typing import Literal, TypeAlias, assert_never

from starturn_domain.kernel import Command, Event, Result, Seat
from starturn_domain.kernel.document import Episode

from .settings import Settings


class CreateMatch(Command, omit_defaults=True):
    settings: Settings
    saga: Episode | None = None


class TakeSeat(Command):
    """`entropy` is the salted hash of what the client sent."""

    seat: Seat | None = None
    entropy: str | None = None
    bot: str | None = None


class AbortMatch(Command):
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


class SeatTaken(Event):
    seat: Seat
    player: str | None
    bot: str | None
    entropy: str | None


class MatchStarted(Event):
    pass


class MatchFinished(Event):
    result: Result
    seed: str


class MatchAborted(Event):
    reason: Literal["operator"]
    seed: str


MatchCommand: TypeAlias = CreateMatch | TakeSeat | AbortMatch
MatchEvent: TypeAlias = MatchCreated | SeatTaken | MatchStarted | MatchFinished | MatchAborted


def describe(event: MatchEvent) -> str:
    match event:
        case MatchCreated(settings=settings):
            return f"A match for {settings.seats} seats is created."
        case SeatTaken(seat=seat, bot=bot):
            return f"The {bot} bot takes seat {seat}." if bot else f"A player takes seat {seat}."
        case MatchStarted():
            return "The match starts."
        case MatchFinished(result=result):
            return f"{verdict(result.winners)} The dice seed is revealed."
        case MatchAborted():
            return "The operator aborts the match. The dice seed is revealed."
        case _:
            assert_never(event)


def verdict(winners: tuple[Seat, ...]) -> str:
    if not winners:
        return "The match is a draw."
    *others, last = winners
    return f"Seats {', '.join(map(str, others))} and {last} win." if others else f"Seat {last} wins."
