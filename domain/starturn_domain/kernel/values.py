"""Base classes of everything that is stored or sent."""

import re
from typing import Annotated, Any, TypeAlias, dataclass_transform

from msgspec import Meta, Struct, field, json

LARGEST_SERIAL = 2**31 - 1

Seat: TypeAlias = Annotated[int, Meta(extra={"seat": True})]
"""A player's place in a match, numbered from 0. The mark lets an encoder tell a seat from a count."""
SeatNumber: TypeAlias = Annotated[Seat, Meta(ge=0, le=63)]
"""A seat as a command's field. The rules must still check that the match has that seat."""
Serial: TypeAlias = Annotated[int, Meta(ge=0, le=LARGEST_SERIAL)]
"""A bounded count or id, for a command's field."""


def as_json(value: object) -> Any:
    """The value as a client would receive it: dicts, lists, strings, integers, booleans and None."""
    return json.decode(json.encode(value))


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Value(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """A frozen msgspec struct. Old and new states can therefore share whatever did not change.

    Python's cycle collector does not track it, so a reference cycle through one would never be freed.
    """


class Command(Value, tag_field="type", tag=_snake_case):
    """What somebody asks for. Its `type` is its class name in snake case."""

    def as_json(self) -> dict[str, Any]:
        """The command as the API takes it."""
        command: dict[str, Any] = as_json(self)
        return command


class Event(Value, tag_field="type", tag=_snake_case):
    """A fact, in the past tense. Its `type` is its class name in snake case."""
