"""Reads served JSON back into a game's types."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, get_args

import msgspec
from msgspec.structs import replace

from starturn_domain.kernel import AnyGame, Event, MatchDocument, Option, Prompt, Reason, Refusal
from starturn_domain.kernel.refusal import malformed


def read_document(game: AnyGame, document: Mapping[str, Any]) -> MatchDocument[Any, Any]:
    version = document.get("rules_version")
    if isinstance(version, int) and version > game.rules_version:
        detail = f"This match has rules version {version} of {game.title}. Upgrade Starturn to simulate it."
        raise Refusal(Reason.UNSUPPORTED_SETTING, detail, field="rules_version")
    # A later server may add fields, and a client may add its own.
    known = _fields_of(MatchDocument, document) | {"prompt": None}
    try:
        typed = _document_decoder(game).decode(msgspec.json.encode(known))
        prompt = document.get("prompt")
        return replace(typed, prompt=_read_prompt(game, prompt)) if prompt else typed
    except msgspec.ValidationError as error:
        raise malformed(error) from None


def read_events(game: AnyGame, events: Iterable[Mapping[str, Any]]) -> tuple[Event, ...]:
    """The game's own events, without the match's and without their `text`."""
    types = _event_types(game)
    own = [
        _fields_of(types[event["type"]], event) | {"type": event["type"]}
        for event in events
        if event.get("type") in types
    ]
    try:
        return tuple(_events_decoder(game).decode(msgspec.json.encode(own)))
    except msgspec.ValidationError as error:
        raise malformed(error, within="events") from None


def _read_prompt(game: AnyGame, prompt: Mapping[str, Any]) -> Prompt:
    """`Option.command` is typed as any command, so the game's own are decoded apart."""
    bare = msgspec.json.decode(msgspec.json.encode(_fields_of(Prompt, prompt) | {"options": ()}), type=Prompt)
    listed = prompt.get("options", ())
    commands = _commands_decoder(game).decode(msgspec.json.encode([each.get("command") for each in listed]))
    options = msgspec.convert([_fields_of(Option, each) | {"command": {}} for each in listed], list[Option])
    pairs = zip(options, commands, strict=True)
    return replace(bare, options=tuple([replace(option, command=command) for option, command in pairs]))


def _fields_of(struct: type[msgspec.Struct], value: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value[name] for name in struct.__struct_encode_fields__ if name in value}


@cache
def _document_decoder(game: AnyGame) -> msgspec.json.Decoder[MatchDocument[Any, Any]]:
    generic: Any = MatchDocument
    return msgspec.json.Decoder(generic[game.shapes.public_view, game.shapes.private_view])


@cache
def _commands_decoder(game: AnyGame) -> msgspec.json.Decoder[Any]:
    generic: Any = list
    return msgspec.json.Decoder(generic[game.shapes.command])


@cache
def _events_decoder(game: AnyGame) -> msgspec.json.Decoder[Any]:
    generic: Any = list
    return msgspec.json.Decoder(generic[game.shapes.event])


@cache
def _event_types(game: AnyGame) -> dict[object, type[Event]]:
    return {each.__struct_config__.tag: each for each in get_args(game.shapes.event) or (game.shapes.event,)}
