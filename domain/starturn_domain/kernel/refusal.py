import re
from enum import StrEnum

from msgspec import ValidationError

_LONGEST_ECHO = 200
_LOCATION = re.compile(r" - at `(?:key` in `)?\$\.?([^`]*)`\Z")
_NAMED_FIELD = re.compile(r"Object (?:contains unknown|missing required) field `(.*)`\Z", re.DOTALL)


class Reason(StrEnum):
    """The codes of a `Refusal`. A game seldom needs one, as `require` and `breach` supply it."""

    MALFORMED = "malformed"
    FORBIDDEN = "forbidden"
    NOT_SEATED = "not_seated"
    NOT_FOUND = "not_found"
    SEAT_TAKEN = "seat_taken"
    ALREADY_SEATED = "already_seated"
    MATCH_NOT_OPEN = "match_not_open"
    MATCH_NOT_RUNNING = "match_not_running"
    TOO_LATE_TO_ABORT = "too_late_to_abort"
    TOO_FEW_ENTRANTS = "too_few_entrants"
    TOO_MANY_ENTRANTS = "too_many_entrants"
    NOTHING_TO_DO = "nothing_to_do"
    STALE_PROMPT = "stale_prompt"
    NOT_YOUR_TURN = "not_your_turn"
    AGAINST_THE_RULES = "against_the_rules"
    UNSUPPORTED_SETTING = "unsupported_setting"
    BAD_SIGNATURE = "bad_signature"
    SIGNATURE_REQUIRED = "signature_required"


class Refusal(Exception):
    """A request was turned down, and nothing changed. `code` is stable; `detail` is for people."""

    def __init__(self, code: str, detail: str, *, rule: str | None = None, field: str | None = None) -> None:
        self.code = code
        self.detail = detail
        self.rule = rule
        self.field = field

    def __str__(self) -> str:
        source = self.rule or self.field
        return f"{self.detail} ({source})" if source else self.detail


def breach(rule: str | None, detail: str, *, field: str | None = None) -> Refusal:
    """The refusal of a command that breaks a rule, such as "MN-2". `field` names the field at fault."""
    return Refusal(Reason.AGAINST_THE_RULES, detail, rule=rule, field=field)


def require(holds: object, rule: str, detail: str) -> None:
    """Raises `breach(rule, detail)` unless `holds` is true."""
    if not holds:
        raise breach(rule, detail)


def malformed(error: ValidationError, *, within: str = "") -> Refusal:
    """Turns msgspec's error into a refusal that names the field by its dotted path."""
    message, path = str(error), [within]
    if location := _LOCATION.search(message):
        message = message[: location.start()]
        path.append(location[1].partition("[...]")[0])
    if named := _NAMED_FIELD.match(message):
        path.append(named[1])
    field = ".".join(part for part in path if part)
    return Refusal(Reason.MALFORMED, f"{message[:_LONGEST_ECHO]}.", field=field[:_LONGEST_ECHO] or None)
