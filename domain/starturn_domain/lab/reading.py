"""Reads served JSON back into a game's types."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, get_args

import msgspec
from msgspec import inspect
from msgspec.structs import replace

from starturn_domain.kernel import AnyGame, Event, MatchDocument, Prompt, Reason, Refusal
from starturn_domain.kernel.refusal import malformed

_document_of: Any = MatchDocument
_list_of: Any = list


def read_document(game: AnyGame, document: Mapping[str, Any]) -> MatchDocument[Any, Any]:
    version = document.get("rules_version")
    if isinstance(version, int) and version > game.rules_version:
        detail = f"This match has rules version {version} of {game.title}. Upgrade Starturn to simulate it."
        raise Refusal(Reason.UNSUPPORTED_SETTING, detail, field="rules_version")
    shape = _document_of[game.shapes.public_view, game.shapes.private_view]
    typed: MatchDocument[Any, Any] = _read({**document, "prompt": None}, shape)
    prompt = document.get("prompt")
    return replace(typed, prompt=_read_prompt(game, prompt)) if prompt else typed


def read_events(game: AnyGame, events: Iterable[Mapping[str, Any]]) -> tuple[Event, ...]:
    """The game's own events, without the match's."""
    types = {each.__struct_config__.tag for each in get_args(game.shapes.event) or (game.shapes.event,)}
    own = [event for event in events if event.get("type") in types]
    return tuple(_read(own, _list_of[game.shapes.event], within="events"))


def _read_prompt(game: AnyGame, prompt: Mapping[str, Any]) -> Prompt:
    """`Option.command` is typed as any command, so the game's own are read apart."""
    listed = prompt.get("options", ())
    bare: Prompt = _read(
        {**prompt, "options": [{**each, "command": {}} for each in listed]}, Prompt, "prompt"
    )
    commands = _read(
        [each.get("command") for each in listed], _list_of[game.shapes.command], "prompt.options"
    )
    pairs = zip(bare.options, commands, strict=True)
    return replace(bare, options=tuple([replace(option, command=command) for option, command in pairs]))


def _read(value: object, shape: Any, within: str = "") -> Any:
    """A later server may add fields anywhere, and a bot that was written earlier must keep working."""
    decoder, described = _reader(shape)
    try:
        try:
            return decoder.decode(msgspec.json.encode(value))
        except msgspec.ValidationError:
            return decoder.decode(msgspec.json.encode(_known_part(value, described)))
    except msgspec.ValidationError as error:
        raise malformed(error, within=within) from None


@cache
def _reader(shape: Any) -> tuple[msgspec.json.Decoder[Any], inspect.Type]:
    return msgspec.json.Decoder(shape), inspect.type_info(shape)


def _known_part(value: Any, shape: inspect.Type) -> Any:
    """The JSON value without the fields that its structs lack."""
    match shape, value:
        case inspect.Metadata(), _:
            return _known_part(value, shape.type)
        case inspect.UnionType(), _:
            for member in shape.types:
                value = _known_part(value, member)
        case inspect.StructType(), dict() if value.get(shape.tag_field, shape.tag) == shape.tag:
            fields = {each.encode_name: each.type for each in shape.fields} | {
                shape.tag_field: inspect.AnyType()
            }
            return {name: _known_part(part, fields[name]) for name, part in value.items() if name in fields}
        case inspect.DictType(), dict():
            return {key: _known_part(part, shape.value_type) for key, part in value.items()}
        case inspect.CollectionType(), list():
            return [_known_part(part, shape.item_type) for part in value]
        case inspect.TupleType(), list() if len(value) == len(shape.item_types):
            return [_known_part(*pair) for pair in zip(value, shape.item_types, strict=True)]
    return value
