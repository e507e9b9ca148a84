"""The published files, and checks of real traffic against them."""

import json
import re
from pathlib import Path
from urllib.parse import parse_qsl

from jsonschema_rs import Draft7Validator, Draft202012Validator

from starturn_service.specs.schemas import rewritten

ROOT = Path(__file__).parents[2]
OPENAPI = json.loads((ROOT / "openapi/openapi.json").read_text())
ASYNCAPI = json.loads((ROOT / "openapi/asyncapi.json").read_text())
OPERATIONS = {
    operation["operationId"]: operation | {"method": method.upper(), "path": path}
    for path, methods in OPENAPI["paths"].items()
    for method, operation in methods.items()
}


def named(name):
    return {"$ref": f"#/components/schemas/{name}"}


class Checker:
    """Stricter than the document, unless `closed` is false: a field that it does not name is an error."""

    def __init__(self, document, closed=True):
        self._schemas = document["components"]["schemas"]
        if closed:
            self._schemas = {name: self._closed(each) for name, each in self._schemas.items()}
        kind = Draft7Validator if "asyncapi" in document else Draft202012Validator
        # Compiling is slow, so one validator takes `{pointer: value}` for every schema.
        pointers = {named(name)["$ref"]: named(name) for name in self._schemas}
        whole = {"properties": pointers, "additionalProperties": False}
        self._validator = kind(whole | {"components": {"schemas": self._schemas}})

    def fits(self, reference, value):
        return self._validator.is_valid({reference["$ref"]: value})

    def check(self, reference, value):
        self._validator.validate({reference["$ref"]: value})

    def _closed(self, schema):
        if "allOf" in schema:
            own, base = (self._schemas[each["$ref"].rpartition("/")[2]] for each in schema["allOf"])
            schema = base | {"properties": base["properties"] | own["properties"]}
        return rewritten(schema, _close)


def _close(schema):
    return (
        {"additionalProperties": False} | schema
        if "properties" in schema and "oneOf" not in schema
        else schema
    )


REST, STREAMS = Checker(OPENAPI), Checker(ASYNCAPI)


def resolved(document, value):
    while "$ref" in value:
        pointer, value = value["$ref"], document
        for part in pointer.split("/")[1:]:
            value = value[part]
    return value


def operation_at(method, path):
    return next(
        operation
        for operation in OPERATIONS.values()
        if operation["method"] == method
        and re.fullmatch(re.sub("{.*?}", "[^/]+", operation["path"].replace("{tile}", ".+")), path)
    )


def check_exchange(response):
    """Gives the operation's id."""
    request = response.request
    operation = operation_at(request.method, request.url.path)
    declared = resolved(OPENAPI, operation["responses"][str(response.status_code)])
    headers = {name.lower(): each.get("required") for name, each in declared.get("headers", {}).items()}
    sent = {"location", "retry-after", "starturn-link", "www-authenticate"}.intersection(response.headers)
    assert {name for name, is_required in headers.items() if is_required} <= sent <= headers.keys()
    if response.content or "content" in declared:
        schema = declared["content"][response.headers["content-type"].partition(";")[0]]["schema"]
        if "$ref" in schema:
            REST.check(schema, response.json())
    if response.is_success:
        _check_request(operation, request)
    else:
        refusal = response.json()
        assert refusal.get("code", refusal.get("error")) in declared["x-codes"], response.text
    return operation["operationId"]


def _check_request(operation, request):
    assert set(request.url.params) <= {each.get("name") for each in operation.get("parameters", ())}
    if request.content:
        ((media_type, content),) = operation["requestBody"]["content"].items()
        text = request.content.decode()
        REST.check(content["schema"], json.loads(text) if "json" in media_type else dict(parse_qsl(text)))


def messages_of(channel, action):
    """The messages that the server would `send` or `receive` on a channel, by their `type`."""
    (operation,) = (
        each
        for each in ASYNCAPI["operations"].values()
        if each["action"] == action and each["channel"]["$ref"] == f"#/channels/{channel}"
    )
    messages = [resolved(ASYNCAPI, each) for each in operation["messages"]]
    return {message["name"]: message for message in messages}


def check_frames(channel, action, frames):
    """Gives the types that were among them."""
    messages = messages_of(channel, action)
    for frame in frames:
        STREAMS.check(messages[frame["type"]]["payload"], frame)
    return {frame["type"] for frame in frames}
