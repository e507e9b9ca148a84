import struct
from enum import IntEnum
from typing import Annotated, Any, Generic, Literal, TypeAlias, TypeVar

import msgspec
from msgspec import Meta, field

from starturn_domain.kernel import Command, MatchDocument, Seat, SeatNumber, Serial, Value
from starturn_domain.match.aggregate import Match
from starturn_domain.match.audience import Audience, document
from starturn_domain.match.entry import Actor
from starturn_domain.match.patch import Operation
from starturn_domain.tournament.document import TournamentDocument

from ..accounts.players import Profile
from ..chat.channels import Message
from ..core.notary_frames import CommitmentHeld, NotaryAck, NotaryCall, NotaryWelcome
from ..core.problems import Problem
from ..core.seat_signatures import SeatSignature
from ..history.own import OwnMatch

CommandT = TypeVar("CommandT", bound=Command)

_encode = msgspec.json.Encoder().encode
_SHORT, _LONGER, _LONGEST = (struct.Struct(layout).pack for layout in ("BB", ">BBH", ">BBQ"))


class Close(IntEnum):
    """Close codes. A refused hello closes with 4000 plus its problem's status."""

    RESUME = 1012
    FELL_BEHIND = 4429


Secret: TypeAlias = Annotated[str, Meta(max_length=256)]


class AccountHello(Value):
    type: Literal["hello"]
    token: Secret


class NotaryHello(Value):
    type: Literal["hello"]
    token: Secret


class TournamentHello(Value):
    type: Literal["hello"]
    token: Secret | None = None


class Hello(Value):
    type: Literal["hello"]
    token: Secret | None = None
    after: Serial | None = None
    audience: SeatNumber | Literal["public", "all"] | None = field(default=None, name="as")


class CommandFrame(SeatSignature, Generic[CommandT]):
    type: Literal["command"]
    command: CommandT
    key: str | None = None
    prompt: Serial | None = None


class Ping(Value):
    type: Literal["ping"]


class Keyed(msgspec.Struct):
    """Just the key of a frame that is otherwise unreadable."""

    key: str | None = None


class Snapshot(Value, tag_field="type", tag="snapshot", omit_defaults=True):
    match: MatchDocument[Any, Any]
    link: str | None = None

    @classmethod
    def of(cls, match: Match, audience: Audience) -> "Snapshot":
        """Only a seat needs the link, to sign with. A match with no keys is sent as it always was."""
        may_sign = match.state.signing and isinstance(audience, int)
        return cls(document(match, audience), match.link.hex() if may_sign else None)


class Entry(Value, tag_field="type", tag="entry", omit_defaults=True):
    seq: int
    at: int
    actor: Actor
    events: msgspec.Raw
    link: str
    patch: list[Operation] | None = None
    signed: bool = False


class Ack(Value, tag_field="type", tag="ack"):
    key: str | None
    seq: int
    link: str


class Refused(Value, tag_field="type", tag="refusal"):
    key: str | None
    problem: Problem


class Presence(Value, tag_field="type", tag="presence"):
    """`present` are the seats whose player has a socket open. `now` is the server's time, for countdowns."""

    present: tuple[Seat, ...]
    watching: int
    now: int


class MessagePosted(Value, tag_field="type", tag="message"):
    message: Message


class MessageRemoved(Value, tag_field="type", tag="message_removed"):
    id: str


class Pong(Value, tag_field="type", tag="pong"):
    pass


class Account(Value, tag_field="type", tag="account"):
    player: Profile
    matches: tuple[OwnMatch, ...]
    invitations: tuple[OwnMatch, ...]


class MatchChanged(Value, tag_field="type", tag="match"):
    match: OwnMatch


class Invitation(Value, tag_field="type", tag="invitation"):
    match: OwnMatch


class Gone(Value, tag_field="type", tag="gone"):
    match: str


class Turn(Value, tag_field="type", tag="turn"):
    match: str
    game: str
    seat: Seat
    prompt: int
    kind: str
    deadline: int | None


class TournamentChanged(Value, tag_field="type", tag="tournament"):
    tournament: TournamentDocument


MatchMessage: TypeAlias = Snapshot | Entry | Ack | Refused | Presence | MessagePosted | MessageRemoved | Pong
AccountMessage: TypeAlias = Account | MatchChanged | Invitation | Gone | Turn | Refused | Pong
TournamentMessage: TypeAlias = TournamentChanged | Refused | Pong
NotaryMessage: TypeAlias = NotaryWelcome | CommitmentHeld | NotaryCall | NotaryAck | Refused | Pong


class Frame:
    """A message that is encoded once, however many sockets it goes to."""

    __slots__ = ("json", "wire")

    def __init__(self, message: MatchMessage | AccountMessage | TournamentMessage | NotaryMessage) -> None:
        self.json = text = _encode(message)
        # The header of a final, unmasked text frame: RFC 6455, section 5.2.
        if (length := len(text)) < 126:
            self.wire = _SHORT(0x81, length) + text
        else:
            self.wire = (_LONGER(0x81, 126, length) if length < 2**16 else _LONGEST(0x81, 127, length)) + text
