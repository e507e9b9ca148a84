from enum import StrEnum
from functools import cache
from typing import Annotated, TypeAlias

from msgspec import Meta

from starturn_domain.kernel import Seat, Value

from .content import SpaceId

PieceId: TypeAlias = Annotated[str, Meta(max_length=16)]

PIECES_PER_SPACE = 2


class PieceKind(StrEnum):
    CRUISER = "cruiser"
    SCOUT = "scout"
    BASE = "base"


class Piece(Value):
    """A Ship or a Base on the board."""

    owner: Seat
    """The seat that owns it."""
    kind: PieceKind
    """`cruiser` or `scout`, which are Ships, or `base`."""
    space: SpaceId
    """The id of its space."""

    @property
    def is_ship(self) -> bool:
        return self.kind is not PieceKind.BASE


@cache
def cruiser_of(seat: Seat) -> PieceId:
    return f"cruiser-{seat}"


@cache
def base_of(seat: Seat) -> PieceId:
    return f"base-{seat}"


@cache
def scouts_of(seat: Seat) -> tuple[PieceId, PieceId]:
    return f"scout-{seat}a", f"scout-{seat}b"


@cache
def fleet_of(seat: Seat) -> tuple[PieceId, ...]:
    """The seat's Ships, built or not, in the order in which they come onto the board."""
    return cruiser_of(seat), *scouts_of(seat)
