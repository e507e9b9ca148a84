from typing import TypeAlias

import msgspec

from .values import Command, Value


class Ask(Value):
    """That a seat may act now, and on what. It must follow from public facts alone.

    A prompt keeps its id until its seat answers or its `kind` or `subject` changes.
    """

    kind: str
    optional: bool = False
    subject: int = 0


class Option(Value):
    label: str
    group: str
    targets: tuple[str, ...]
    command: Command


Schema: TypeAlias = msgspec.Raw
"""A JSON Schema, already encoded."""


class Form(Value):
    label: str
    schema: Schema


class Menu(Value):
    """What a game offers a seat. `default` indexes the safe option."""

    text: str
    options: tuple[Option, ...]
    forms: tuple[Form, ...] = ()
    default: int = 0


class Prompt(Value):
    id: int
    kind: str
    text: str
    optional: bool
    default: int
    options: tuple[Option, ...]
    forms: tuple[Form, ...]


def form(label: str, command: type[Command], **fields: object) -> Form:
    """A form for one type of command, given the JSON Schema of each field to fill in."""
    properties = {"type": {"const": command.__struct_config__.tag}, **fields}
    schema = {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }
    return Form(label, Schema(msgspec.json.encode(schema)))
