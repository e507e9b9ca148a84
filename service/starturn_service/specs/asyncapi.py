"""The AsyncAPI 3 document. Operations are named from the server's side: it `receive`s what clients send."""

from typing import Any, get_args

from litestar.handlers import WebsocketRouteHandler

from starturn_domain.kernel import Value

from ..core.notary_frames import NotaryCommand
from ..fanout import frames
from ..rest.v1.shared import MATCH_ID
from ..rest.v1.tournaments import TOURNAMENT_ID
from ..sockets.account import stream_account
from ..sockets.notary import stream_notary
from ..sockets.session import stream_match
from ..sockets.tournament import stream_tournament
from . import prose
from .examples import Examples
from .schemas import Json, Schemas, Way, name_in, rewritten


class Channel(Value):
    name: str
    handler: WebsocketRouteHandler
    sent: tuple[Any, ...]
    served: tuple[Any, ...]


CHANNELS = (
    Channel(
        "match",
        stream_match,
        (frames.Hello, frames.CommandFrame[Any], frames.Ping),
        get_args(frames.MatchMessage),
    ),
    Channel("account", stream_account, (frames.AccountHello, frames.Ping), get_args(frames.AccountMessage)),
    Channel(
        "tournament",
        stream_tournament,
        (frames.TournamentHello, frames.Ping),
        get_args(frames.TournamentMessage),
    ),
    Channel(
        "notary",
        stream_notary,
        (frames.NotaryHello, NotaryCommand, frames.Ping),
        get_args(frames.NotaryMessage),
    ),
)
_SERVER = {
    "host": "{host}",
    "protocol": "ws",
    "description": "The same host as the REST API. Use `wss` where that uses `https`.",
    "variables": {"host": {"default": "127.0.0.1:8000"}},
}


def asyncapi(schemas: Schemas, examples: Examples, info: Json) -> Json:
    messages: Json = {}
    channels, operations = {}, {}
    for channel in CHANNELS:
        sent = _messages(schemas, examples, channel.sent, Way.SENT)
        served = _messages(schemas, examples, channel.served, Way.SERVED)
        messages |= sent | served
        channels[channel.name] = _channel(channel, sent | served)
        operations[f"receiveOn{channel.name.title()}Stream"] = _operation(channel, "receive", sent)
        operations[f"sendOn{channel.name.title()}Stream"] = _operation(channel, "send", served)
    used = {name: rewritten(schema, _in_draft_7) for name, schema in schemas.used_by(messages).items()}
    return {
        "asyncapi": "3.0.0",
        "info": {"title": "Starturn streams", "description": prose.page("streams")} | info,
        "defaultContentType": "application/json",
        "servers": {"starturn": _SERVER},
        "channels": channels,
        "operations": operations,
        "components": {"messages": messages, "schemas": used},
    }


def _messages(schemas: Schemas, examples: Examples, shapes: tuple[Any, ...], way: Way) -> Json:
    messages = {}
    for shape in shapes:
        payload = schemas.of(shape, way)
        schema = schemas.named[name := name_in(payload)]
        messages[name.removesuffix("Frame")] = {
            "name": schema["properties"]["type"]["const"],
            "description": schema["description"],
            "payload": payload,
            "examples": [{"summary": label, "payload": value} for label, value in examples[name].items()],
        }
    return messages


def _channel(channel: Channel, messages: Json) -> Json:
    (path,) = channel.handler.paths
    address = path.replace(":str}", "}")
    parameters = {
        name: {"description": parameter.description}
        for name, parameter in (("match_id", MATCH_ID), ("tournament_id", TOURNAMENT_ID))
        if f"{{{name}}}" in address
    }
    return {
        "address": address,
        "title": f"The {channel.name} stream",
        "description": prose.page(f"{channel.name}-stream"),
        "messages": {name: {"$ref": f"#/components/messages/{name}"} for name in messages},
    } | ({"parameters": parameters} if parameters else {})


def _operation(channel: Channel, action: str, messages: Json) -> Json:
    return {
        "action": action,
        "title": "From the client" if action == "receive" else "From the server",
        "channel": {"$ref": f"#/channels/{channel.name}"},
        "messages": [{"$ref": f"#/channels/{channel.name}/messages/{name}"} for name in messages],
    }


def _in_draft_7(schema: Json) -> Json:
    """AsyncAPI uses JSON Schema draft 7, and its `discriminator` is only a field's name."""
    if "prefixItems" in schema:
        schema["items"] = schema.pop("prefixItems")
    if "discriminator" in schema:
        field = schema["discriminator"]["propertyName"]
        schema |= {"discriminator": field, "type": "object", "required": [field]}
        schema["properties"] = {
            field: {"type": "string", "description": "Says which of the choices this is."}
        }
    return schema
