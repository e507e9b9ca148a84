"""Compares what a client was shown with the log. A matching link is not enough: clients cannot compute it."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from starturn_domain.audit.faults import quoted
from starturn_domain.kernel.values import as_json
from starturn_domain.match.aggregate import Match
from starturn_domain.match.audience import ALL, PUBLIC, Audience, document, visible_events
from starturn_domain.match.entry import AnyEntry

from .evidence import Kept


def discrepancies(item: Kept, match: Match, entry: AnyEntry, *, signed: bool) -> Iterator[str]:
    """Without `signed` members, the log cannot say what `seat_keys` was."""
    if item.document:
        shown = {name: value for name, value in item.document.items() if signed or name != "seat_keys"}
        yield from _fields(shown, as_json(document(match, PUBLIC)))
    if item.entry:
        shown = dict(item.entry)
        events = shown.pop("events", None)
        yield from _fields(shown, as_json({"at": entry.at, "actor": entry.actor}))
        if isinstance(events, list):
            yield from _events(events, match, entry)


def _fields(shown: dict[str, Any], logged: dict[str, Any]) -> Iterator[str]:
    for name, value in shown.items():
        if not _agrees(value, logged.get(name)):
            yield f"has {name} {_quoted(value)}, where the log gives {quoted(logged.get(name))}"


def _events(shown: list[Any], match: Match, entry: AnyEntry) -> Iterator[str]:
    """A kept frame does not name its audience, so an event may match any audience's form of it."""
    audiences: list[Audience] = [ALL, PUBLIC, *range(len(match.state.seats))]
    forms = zip(
        *(as_json(visible_events(match.context, entry.events, each)) for each in audiences), strict=True
    )
    for number, (event, allowed) in enumerate(zip_longest(shown, forms), 1):
        if isinstance(event, dict):
            event = {name: value for name, value in event.items() if name != "text"}
        if not any(_agrees(event, form) for form in allowed or ()):
            logged = quoted(allowed[0]) if allowed else "none"
            yield f"has {_quoted(event)} as event {number}, where the log gives {logged}"


def _agrees(shown: Any, logged: Any) -> bool:
    """The log's side may have fields that were added after the client kept its copy."""
    if isinstance(shown, dict) and isinstance(logged, dict):
        return all(name in logged and _agrees(value, logged[name]) for name, value in shown.items())
    if isinstance(shown, list) and isinstance(logged, list):
        return len(shown) == len(logged) and all(map(_agrees, shown, logged))
    return bool(shown == logged)


def _quoted(foreign: object) -> str:
    try:
        return quoted(foreign)
    except (ValueError, RecursionError):
        return "something unprintable"
