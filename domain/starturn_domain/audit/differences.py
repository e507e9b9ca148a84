"""Describes how a logged entry differs from the one that its command should have given."""

from itertools import zip_longest
from typing import Any

from starturn_domain.kernel import Event
from starturn_domain.kernel.values import as_json
from starturn_domain.match.entry import AnyEntry
from starturn_domain.match.messages import MatchFinished

from .faults import Check, Unsound, quoted


def difference(logged: AnyEntry, derived: AnyEntry) -> Unsound:
    if logged.actor != derived.actor:
        detail = f"Its actor is {quoted(logged.actor)}, but only {quoted(derived.actor)} could have sent it."
        return Unsound(logged.seq, Check.MOVE, detail)
    for number, (ours, theirs) in enumerate(zip_longest(logged.events, derived.events), 1):
        if as_json(ours) != as_json(theirs):
            source = "the seed and the rules give" if derived.dice else "the rules give"
            check = Check.DICE if derived.dice else Check.EVENTS
            if isinstance(ours, MatchFinished) or isinstance(theirs, MatchFinished):
                check = Check.RESULT
            return Unsound(logged.seq, check, _event_difference(number, ours, theirs, source))
    if logged.signed != derived.signed:
        expected = f"only {quoted(derived.signed)}" if derived.signed else "nothing"
        detail = f"Its `signed` is {quoted(logged.signed)}, but a server logs {expected} of that."
        return Unsound(logged.seq, Check.SIGNATURE, detail)
    detail = f"Its dice counters are {quoted(logged.dice)}, but its draws lead to {quoted(derived.dice)}."
    return Unsound(logged.seq, Check.DICE, detail)


def _event_difference(number: int, logged: Event | None, derived: Event | None, source: str) -> str:
    if logged is None:
        return f"It lacks event {number}: {source} {quoted(derived)}."
    if derived is None:
        return f"Its event {number} is {quoted(logged)}, but {source} no such event."
    if type(logged) is not type(derived):
        return f"Its event {number} is {quoted(logged)}, but {source} {quoted(derived)}."
    path, ours, theirs = _first_difference(as_json(logged), as_json(derived))
    kind = logged.__struct_config__.tag
    return f"Its event {number}, {kind}, has {'.'.join(path)} {quoted(ours)}, but {source} {quoted(theirs)}."


def _first_difference(logged: Any, derived: Any) -> tuple[list[str], Any, Any]:
    """The path and both values. It does not look inside lists, since a pair of dice reads better whole."""
    if isinstance(logged, dict) and isinstance(derived, dict):
        for name in logged | derived:
            if logged.get(name) != derived.get(name):
                path, ours, theirs = _first_difference(logged.get(name), derived.get(name))
                return [name, *path], ours, theirs
    return [], logged, derived
