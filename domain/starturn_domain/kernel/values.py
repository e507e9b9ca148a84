"""Base classes of everything that is stored or sent."""

import re
from typing import Annotated, TypeAlias, dataclass_transform

from msgspec import Meta, Struct, field

LARGEST_SERIAL = 2**31 - 1

Seat: TypeAlias = int
SeatNumber: TypeAlias = Annotated[int, Meta(ge=0, le=63)]
Serial: TypeAlias = Annotated[int, Meta(ge=0, le=LARGEST_SERIAL)]


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Value(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """Immutable, so that old and new states share whatever did not change.

    It is hidden from the cycle collector, so nothing inside one may refer back to it.
    """


class Command(Value, tag_field="type", tag=_snake_case):
    """What somebody asks for. Its `type` is its class name in snake case."""


class Event(Value, tag_field="type", tag=_snake_case):
    """A fact, in the past tense. Its `type` is its class name in snake case."""
