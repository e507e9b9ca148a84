"""What a handler's parameter can take from a request. Its annotation both parses it and documents it.

Litestar's own parsing is not used. It coerces types and answers a deeply nested body with a 500, so REST
and the websockets would disagree about what is well formed.
"""

import inspect
import re
from collections.abc import Callable, Mapping
from typing import Annotated, Any, TypeAlias, TypeVar, get_args

from msgspec import Meta
from msgspec.structs import replace

from starturn_adapters.records import Token
from starturn_domain.kernel import Reason, Refusal, Value
from starturn_domain.kernel.values import LARGEST_SERIAL

from ..core.decoding import checked_key, decode, decode_form
from .answers import JSON
from .call import Call

T = TypeVar("T")

FORM = "application/x-www-form-urlencoded"
DIGITS = re.compile("[0-9]{1,10}")


class Expected(Exception):
    """Raised by a query's `parse` with what the text should have been, such as "a date"."""


class Query(Value):
    """A query parameter. `shape` is its type in the spec.

    In an annotation, `name`, `default` and `required` are filled in from the handler's parameter.
    """

    description: str
    shape: Any = str
    parse: Callable[[str], Any] = str
    name: str = ""
    default: Any = None
    required: bool = False

    def value_in(self, given: Mapping[str, str]) -> Any:
        text = given.get(self.name)
        try:
            if text is None and self.required:
                raise Expected("a value")
            return self.default if text is None else self.parse(text)
        except Expected as expected:
            raise Refusal(Reason.MALFORMED, f"Expected {expected}.", field=self.name) from None


class Path(Value):
    """A path parameter. `refusals` are the codes, besides `not_found`, that looking it up can give."""

    description: str
    refusals: tuple[str, ...] = ()
    has_slashes: bool = False
    """It is all the rest of the path."""


class Input(Value):
    """How one argument of a handler is read, and what the spec must say about it.

    Annotate a parameter with one of these when `Path`, `Query` and `Body` are not enough.
    """

    read: Callable[[Call], Any]
    """If it returns a coroutine, that is awaited."""
    path: Mapping[str, Path] = {}
    query: tuple[Query, ...] = ()
    body: Any = None
    media_type: str = JSON
    keyed: bool = False
    refusals: tuple[str, ...] = ()
    needs_token: bool = False
    before_token: bool = False
    """Read it before the token is checked."""


class UncheckedKey:
    """The `Idempotency-Key` header. A handler checks it where it uses it, so other refusals come first."""

    def __init__(self, call: Call) -> None:
        self._text = call.header("idempotency-key")

    def checked(self) -> str | None:
        return checked_key(self._text, "Idempotency-Key")


def input_for(parameter: inspect.Parameter) -> Input | None:
    """None if the annotation is a bare class, which asks for a use case."""
    name = parameter.name
    match get_args(parameter.annotation):
        case [*_, Input() as found]:
            return found
        case [*_, Path() as path]:
            return Input(lambda call: call.path_params[name].removeprefix("/"), path={name: path})
        case [*_, Query() as unnamed]:
            required = parameter.default is parameter.empty
            default = None if required else parameter.default
            query = replace(unnamed, name=name, default=default, required=required)
            return Input(lambda call: query.value_in(call.query_params), query=(query,))
        case [shape, *_, "body"]:
            return Input(lambda call: read_body(call, shape), body=shape)
        case [shape, *_, "form"]:
            return Input(lambda call: _read_form(call, shape), body=shape, media_type=FORM)
    return None


def number(description: str, lowest: int, highest: int = LARGEST_SERIAL) -> Query:
    def parse(text: str) -> int:
        if not DIGITS.fullmatch(text) or not lowest <= int(text) <= highest:
            raise Expected(f"a whole number from {lowest} to {highest}")
        return int(text)

    return Query(description, Annotated[int, Meta(ge=lowest, le=highest)], parse)


def page_size(highest: int) -> Query:
    return number("The most items in a page.", 1, highest)


async def read_body(call: Call, shape: type[T]) -> T:
    """The content type is ignored, so that a bare `curl -d` works. An empty body reads as `{}`."""
    return decode(await call.body() or b"{}", shape)


async def _read_form(call: Call, shape: Any) -> Any:
    return decode_form(await call.body(), shape)


Body: TypeAlias = Annotated[T, "body"]
Form: TypeAlias = Annotated[T, "form"]
Key: TypeAlias = Annotated[UncheckedKey, Input(UncheckedKey, keyed=True)]
Address: TypeAlias = Annotated[str, Input(lambda call: call.address)]
Site: TypeAlias = Annotated[str, Input(lambda call: call.site)]
OwnToken: TypeAlias = Annotated[Token, Input(lambda call: call.token, needs_token=True)]
Player: TypeAlias = Annotated[str, Input(lambda call: call.player, needs_token=True)]
OptionalPlayer: TypeAlias = Annotated[str | None, Input(lambda call: call.token and call.player)]
