from collections.abc import Callable
from typing import Any, TypeVar, get_type_hints

from starturn_domain.kernel import Event

from ..state import State

ApplyT = TypeVar("ApplyT", bound=Callable[[State, Any], State])

APPLY: dict[type[Event], Callable[[State, Any], State]] = {}


def applies(function: ApplyT) -> ApplyT:
    """Registers a function for the type of its `event` parameter."""
    APPLY[get_type_hints(function)["event"]] = function
    return function
