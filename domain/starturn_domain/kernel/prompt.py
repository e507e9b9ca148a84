from collections.abc import Mapping
from typing import Any, TypeAlias

import msgspec

from .values import Command, Value

Amounts: TypeAlias = dict[str, int]
"""Positive counts, by the game's own names for what is counted, as in `{"credits": 3}`."""


class Ask(Value):
    """That a seat may act now, and on what. It must follow from public facts alone.

    A prompt keeps its id until its seat answers or its `kind` or `subject` changes.
    """

    kind: str
    """Names the prompt for clients, and picks the `Question` in a table-driven game."""
    optional: bool = False
    """The seat may act, but the match does not wait for it, and no clock or bot plays for it."""
    subject: int = 0
    """Tells two prompts of one kind apart, such as two trade offers, so a late answer is refused."""


# One legal command on a menu. A class docstring here, on `Form` or on `Prompt` could reach the specs.
class Option(Value, omit_defaults=True):
    label: str
    group: str
    """The heading under which clients list it."""
    targets: tuple[str, ...]
    """The pieces, places or cards to click, as the view and the pack spell them."""
    command: Command
    any_order: bool = False
    """The targets mean the same in any order."""
    cost: Amounts | None = None
    """What the seat gives up at once. Leave out whatever depends on dice or on a later choice."""
    gain: Amounts | None = None
    """What the seat gets at once, on the same terms."""
    detail: str | None = None
    """A sentence on what the label does not say."""
    rule: str | None = None
    """The rule that allows the move, such as "MN-2"."""
    final: bool | None = None
    """Whether no later command can take the move back. None says nothing."""


# A move that a player would look for on the menu, and the reason why it is not there.
class Missing(Value):
    label: str
    targets: tuple[str, ...]
    detail: str
    rule: str | None


Schema: TypeAlias = msgspec.Raw
"""A JSON Schema, already encoded."""


class Form(Value):
    label: str
    schema: Schema
    """Describes a command for the player to fill in. `form` builds it."""


class Menu(Value):
    """What a game offers a seat. `default` indexes the safe option."""

    text: str
    options: tuple[Option, ...]
    forms: tuple[Form, ...] = ()
    default: int = 0
    missing: tuple[Missing, ...] = ()

    def prompt(self, prompt_id: int, ask: Ask, order: str | None) -> "Prompt":
        return Prompt(
            prompt_id,
            ask.kind,
            self.text,
            ask.optional,
            self.default,
            self.options,
            self.forms,
            self.missing,
            order,
        )


# An `Ask` and its `Menu`, as a client or a bot receives them.
class Prompt(Value, omit_defaults=True):
    id: int
    """The `seq` of the entry that opened the prompt."""
    kind: str
    text: str
    optional: bool
    default: int
    options: tuple[Option, ...]
    forms: tuple[Form, ...]
    missing: tuple[Missing, ...] = ()
    order: str | None = None
    """The seat's standing order that is about to answer this prompt."""


def amounts(*counts: Mapping[Any, int], **named: int) -> Amounts | None:
    """An option's `cost` or `gain`: the sum of the counts, without zeros. It is None if nothing is left."""
    total: Amounts = {}
    for each in (*counts, named):
        for name, count in each.items():
            if count:
                total[str(name)] = total.get(str(name), 0) + count
    return total or None


def form(label: str, command: type[Command], **fields: object) -> Form:
    """A form for one type of command, given the JSON Schema of each field. The rules still check it."""
    properties = {"type": {"const": command.__struct_config__.tag}, **fields}
    schema = {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }
    return Form(label, Schema(msgspec.json.encode(schema)))
