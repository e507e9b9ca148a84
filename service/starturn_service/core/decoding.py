"""The one place where clients' input is decoded, so that REST and websockets agree on what is well formed."""

import json
import re
from functools import cache
from types import new_class
from typing import Any, TypeVar, cast
from urllib.parse import parse_qsl

import msgspec

from starturn_domain.kernel import AnyGame, Reason, Refusal, Value
from starturn_domain.kernel.refusal import malformed

from . import limits
from .problems import Code

T = TypeVar("T")
F = TypeVar("F", bound="FormFields")

_KEY = re.compile(f"[ -~]{{1,{limits.KEY_CHARACTERS}}}")

_ALL_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def decode(data: bytes, shape: type[T]) -> T:
    if len(data) > limits.BODY_BYTES:
        raise too_large()
    try:
        data = as_utf8(data)
        _check_depth(data)
        decoded: T = _decoder(cast(Any, shape)).decode(data)
    except msgspec.ValidationError as error:
        raise malformed(error) from None
    except msgspec.DecodeError as error:
        raise Refusal(Reason.MALFORMED, f"{error}.") from None
    except UnicodeError:
        raise Refusal(Reason.MALFORMED, "JSON must be encoded as UTF-8.") from None
    return decoded


class FormFields(Value, forbid_unknown_fields=False):
    """The text fields of a form. As OAuth requires, unknown ones are ignored and empty ones are absent."""


def decode_form(data: bytes, shape: type[F]) -> F:
    """Reads `application/x-www-form-urlencoded`, which is also the form of a query."""
    try:
        pairs = parse_qsl(data.decode(), errors="strict", max_num_fields=limits.QUERY_PARAMETERS)
    except UnicodeError:
        raise Refusal(Reason.MALFORMED, "Parameters must be encoded as UTF-8.") from None
    except ValueError:
        raise Refusal(Reason.MALFORMED, f"Send at most {limits.QUERY_PARAMETERS} parameters.") from None
    given = {}
    for field in msgspec.structs.fields(shape):
        values = [value for name, value in pairs if name == field.name]
        if len(values) > 1:
            raise Refusal(Reason.MALFORMED, f"Expected `{field.name}` only once.", field=field.name)
        if values:
            given[field.name] = values[0]
        elif field.required:
            raise missing_parameter(field.name)
    return shape(**given)


def missing_parameter(name: str) -> Refusal:
    return Refusal(Reason.MALFORMED, f"Expected `{name}` among the URL-encoded parameters.", field=name)


def as_utf8(data: bytes, errors: str = "strict") -> bytes:
    """Takes the forms of Unicode that `json.loads` does: `curl -d @file` may send what Notepad saved."""
    return data.decode(json.detect_encoding(data), errors).encode()


def too_large() -> Refusal:
    return Refusal(Code.TOO_LARGE, f"A body or frame may have at most {limits.BODY_BYTES} bytes.")


def checked_key(key: str | None, field: str) -> str | None:
    if key is not None and not _KEY.fullmatch(key):
        detail = f"A key is 1 to {limits.KEY_CHARACTERS} printable ASCII characters."
        raise Refusal(Reason.MALFORMED, detail, field=field)
    return key


@cache
def for_game(envelope: Any, game: AnyGame) -> Any:
    """A struct that is generic in its command, made specific to one game's commands."""
    # A class, because looking up an alias's decoder would hash every type of command, for every move.
    return new_class(envelope.__name__, (envelope[game.shapes.command],))


@cache
def _decoder(shape: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(shape)


def _check_depth(data: bytes) -> None:
    if data.count(b"[") + data.count(b"{") <= limits.JSON_DEPTH:
        return
    # A loop over the brackets would hold the event loop for tens of milliseconds.
    unescaped = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    outside_strings = b"".join(unescaped.split(b'"')[::2])
    brackets = outside_strings.translate(_ALL_SQUARE, _NOT_BRACKETS)
    for _ in range(limits.JSON_DEPTH):
        brackets = brackets.replace(b"[]", b"")
    # Each pass removed the innermost level. What is left is deeper, or was never closed.
    if b"[]" in brackets or brackets.count(b"[") > limits.JSON_DEPTH:
        raise Refusal(Reason.MALFORMED, f"JSON may be nested at most {limits.JSON_DEPTH} deep.")
