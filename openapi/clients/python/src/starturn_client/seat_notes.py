"""What a client remembers of each of its seats, to sign for it."""

import asyncio
from dataclasses import dataclass, field
from typing import Any

from .shapes import SeatKey

SEATS_REMEMBERED = 1000


@dataclass(frozen=True)
class Position:
    """What a seat must know of a match to sign."""

    seat: int
    seq: int
    link: str
    prompt: int | None
    key: SeatKey | None

    def has_key(self, public_key: str) -> bool:
        return self.key is not None and self.key["public_key"] == public_key


def position_in(document: Any, link: str | None) -> Position | None:
    if link is None or (seat := document.get("seat")) is None:
        return None
    prompt, keys = document["prompt"], document.get("seat_keys")
    return Position(seat, document["seq"], link, prompt and prompt["id"], keys and keys[seat])


@dataclass
class SeatNotes:
    position: Position | None = None
    """From the last read of the document, if no command has been sent since."""
    is_older: bool = False
    """Whether the server, or the match, is older than signed moves."""
    kept: tuple[int, str] | None = None
    """The seat and key that the evidence has already."""
    endorsement: str | None = None
    sending: asyncio.Lock = field(default_factory=asyncio.Lock)


class Notebook:
    """The notes on the matches that a token used last."""

    def __init__(self) -> None:
        self._notes: dict[tuple[str | None, str], SeatNotes] = {}

    def of(self, token: str | None, match: str) -> SeatNotes:
        notes = self._notes.pop((token, match), SeatNotes())
        self._notes[token, match] = notes
        if len(self._notes) > SEATS_REMEMBERED:
            del self._notes[next(iter(self._notes))]
        return notes
