from enum import IntEnum
from functools import cached_property
from typing import Annotated, Any, Generic, Literal, TypeVar

import msgspec
from msgspec import Meta, field
from websockets import frames

from starturn_domain.kernel import Command, MatchDocument, SeatNumber, Serial, Value
from starturn_domain.match.entry import Actor
from starturn_domain.match.patch import Operation

from ..problems import Problem

CommandT = TypeVar("CommandT", bound=Command)


class Close(IntEnum):
    """Close codes. A refused hello closes with 4000 plus its problem's status."""

    RESUME = 1012
    FELL_BEHIND = 4429


class Hello(Value):
    type: Literal["hello"]
    token: Annotated[str, Meta(max_length=256)] | None = None
    after: Serial | None = None
    audience: SeatNumber | Literal["public", "all"] | None = field(default=None, name="as")


class CommandFrame(Value, Generic[CommandT]):
    type: Literal["command"]
    command: CommandT
    key: str | None = None
    prompt: Serial | None = None


class Keyed(msgspec.Struct):
    """Just the key of a frame that is otherwise unreadable."""

    key: str | None = None


class Snapshot(Value, tag_field="type", tag="snapshot"):
    match: MatchDocument[Any, Any]


class Entry(Value, tag_field="type", tag="entry", omit_defaults=True):
    seq: int
    at: int
    actor: Actor
    events: msgspec.Raw
    link: str
    patch: list[Operation] | None = None


class Ack(Value, tag_field="type", tag="ack"):
    key: str | None
    seq: int
    link: str


class Refused(Value, tag_field="type", tag="refusal"):
    key: str | None
    problem: Problem


class Frame:
    """A message that is encoded once, however many sockets it goes to."""

    def __init__(self, message: Snapshot | Entry | Ack | Refused) -> None:
        self.json = msgspec.json.encode(message)

    @cached_property
    def wire(self) -> bytes:
        return frames.Frame(frames.Opcode.TEXT, self.json).serialize(mask=False)
