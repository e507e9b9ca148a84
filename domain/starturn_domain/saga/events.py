from typing import TypeAlias

import msgspec

from starturn_domain.kernel import Event, Occupant, Result, Seat, Value
from starturn_domain.kernel.document import OptionValues
from starturn_domain.match.entry import Asked
from starturn_domain.match.settings import Settings

SAGA_FORMAT = 1


class SagaCreated(Event):
    """`settings` are as the creator gave them, plus the hash of the whole pack, which is never shown."""

    format: int
    creator: str
    settings: Settings
    length: int


class MemberJoined(Event):
    seat: Seat
    member: Occupant


class MemberLeft(Event):
    """`bot` plays the seat from now on. Without one, the seat is free."""

    seat: Seat
    player: str
    bot: str | None


class ChapterOpened(Event):
    """`pack` is the hash of the content unlocked so far."""

    title: str
    text: str
    unlocks: tuple[str, ...]
    options: OptionValues
    pack: str


class MatchCalled(Event):
    """The id of the match to play next. It is logged before the match is created."""

    match: str


class ChapterFinished(Event):
    result: Result


class SagaFinished(Event):
    pass


SagaEvent: TypeAlias = (
    SagaCreated | MemberJoined | MemberLeft | ChapterOpened | MatchCalled | ChapterFinished | SagaFinished
)


class SagaEntry(Value):
    seq: int
    at: int
    asked: Asked | None
    events: tuple[SagaEvent, ...]


read_saga_entry = msgspec.json.Decoder(SagaEntry).decode
