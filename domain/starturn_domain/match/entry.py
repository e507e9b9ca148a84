"""The log: one entry for each accepted command. docs/log.md is its specification."""

import hashlib
from enum import StrEnum
from functools import cache
from typing import Any, Generic, Literal, TypeVar

import msgspec
from msgspec import UNSET, UnsetType

from starturn_domain.kernel import AnyGame, Command, Event, Seat, Value
from starturn_domain.kernel.canonical import canonical

from .ed25519 import Hex32, Hex64
from .messages import MatchCommand, MatchCreated, MatchEvent

LOG_FORMAT = 1

CommandT = TypeVar("CommandT", bound=Command)
EventT = TypeVar("EventT", bound=Event)


class ActorKind(StrEnum):
    PLAYER = "player"
    BOT = "bot"
    CLOCK = "clock"
    ORDER = "order"
    OPERATOR = "operator"
    NOTARY = "notary"


class Actor(Value, omit_defaults=True):
    kind: ActorKind
    seat: Seat | None = None
    player: str | None = None


class Signed(Value, omit_defaults=True):
    """The key and signature that come with a command.

    An entry keeps `public_key` only if it is new to the seat, and `command`, which is the command as it was
    sent, only if filling in its defaults changed it.
    """

    public_key: Hex32 | None = None
    signature: Hex64 | None = None
    seen: Hex32 | None = None
    command: dict[str, object] | None = None
    endorsement: Hex64 | None = None


class Entry(Value, Generic[CommandT, EventT]):
    """`prompt` is the id that the command named. `dice` has the new counter of each stream drawn from."""

    seq: int
    at: int
    actor: Actor
    key: str | None
    prompt: int | None
    command: CommandT
    events: tuple[EventT, ...]
    dice: dict[str, int]
    signed: Signed | UnsetType = UNSET

    @property
    def has_signature(self) -> bool:
        return self.signed is not UNSET and self.signed.signature is not None


AnyEntry = Entry[Any, Any]


class _PinnedSettings(msgspec.Struct):
    game: str
    pack: str
    visibility: str = "public"
    require_signatures: bool = False
    notaries: tuple[str, ...] = ()


class Pins(msgspec.Struct):
    """The fields of `match_created` that every log format has. They tell if this build can read a log."""

    format: int
    match_version: int
    rules_version: int
    creator: str
    settings: _PinnedSettings


class _FirstEntry(msgspec.Struct):
    events: tuple[msgspec.Raw, ...]


def read_pins(first_body: bytes) -> Pins:
    return msgspec.json.decode(msgspec.json.decode(first_body, type=_FirstEntry).events[0], type=Pins)


def read_created(first_body: bytes) -> MatchCreated:
    return msgspec.json.decode(msgspec.json.decode(first_body, type=_FirstEntry).events[0], type=MatchCreated)


def read_entry(game: AnyGame, body: bytes) -> AnyEntry:
    return _decoder(game).decode(body)


@cache
def _decoder(game: AnyGame) -> msgspec.json.Decoder[AnyEntry]:
    generic: Any = Entry
    return msgspec.json.Decoder(generic[MatchCommand | game.shapes.command, MatchEvent | game.shapes.event])


def read_command(game: AnyGame, encoded: bytes) -> Command:
    return _command_decoder(game).decode(encoded)


@cache
def _command_decoder(game: AnyGame) -> msgspec.json.Decoder[Command]:
    return msgspec.json.Decoder(MatchCommand | game.shapes.command)


class Asked(Value):
    """A player with the hashes of their key and request. Sagas and tournaments recognise a retry by it."""

    player: str
    key: str
    request: str


def key_hash(match_id: str, key: str) -> str:
    return _salted("key", match_id, key)


def entropy_hash(match_id: str, entropy: str) -> str:
    return _salted("entropy", match_id, entropy)


def _salted(label: str, match_id: str, text: str) -> str:
    return hashlib.sha256(f"starturn/{label}:{match_id}:{text}".encode()).hexdigest()


def statement(kind: Literal["seal", "receipt"], log_format: int, match_id: str, seq: int, link: str) -> bytes:
    """The bytes to sign. A seal says that a match ended at this link, and a receipt that it reached it."""
    return canonical({"type": kind, "format": log_format, "match": match_id, "seq": seq, "link": link})
