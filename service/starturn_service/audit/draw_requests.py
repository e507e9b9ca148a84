"""Checks a match's draws against the requests that its notaries were sent."""

from collections.abc import Iterator, Sequence

from starturn_domain.audit.draws import LoggedRequest
from starturn_domain.audit.faults import Check, Unreadable, Unsound
from starturn_domain.match.ed25519 import verifies
from starturn_domain.match.statements import answer_statement

from ..core.notary_frames import SignedRequest
from .evidence import Evidence, Journaled
from .journal import AnswerLine, RefusalLine
from .report import LostAnswer

_RESTORE = "The server was restored from a backup, or it tried to roll again. Nobody can tell which."


def check_requests(evidence: Evidence, match_id: str, logged: Sequence[LoggedRequest], last_seq: int) -> None:
    """A server signs a request only after committing it, so each must be in the log."""
    links: dict[int, set[str]] = {}
    asked = [(item, request) for item in evidence.journaled(match_id) for request in _requests_in(item)]
    for item, request in asked:
        _require_genuine(evidence, item, request)
        links.setdefault(request.number, set()).add(request.link)
    for item, request in sorted(asked, key=lambda each: each[1].number):
        number = request.number
        ours = logged[number - 1] if 1 <= number <= len(logged) else None
        if ours and ours.link == request.link:
            continue
        finding = "which is not in the log"
        if len(links[number]) > 1:
            finding = "which the server asked for under two links"
        elif ours:
            finding = "under another link than this entry's"
        detail = f"Line {item.line} of {item.file} has a request for draw {number}, {finding}. {_RESTORE}"
        weight = evidence.weight_of("request", request.public_key)
        raise Unsound(ours.seq if ours else last_seq, Check.KEPT, f"{detail} {weight}")


def lost_answers(answers: set[tuple[int, str]], logged: Sequence[LoggedRequest]) -> Iterator[LostAnswer]:
    """These are no fault: an honest server loses an answer if it or the notary crashes at that moment."""
    for number, request in enumerate(logged, 1):
        for player, key in request.dropped.items():
            if request.dropped_in and (number, key) in answers:
                yield LostAnswer(number, request.dropped_in, player)


def journaled_answers(evidence: Evidence, match_id: str) -> set[tuple[int, str]]:
    """Each request's number with the key that answered it."""
    return {
        (item.value.request.number, item.value.public_key)
        for item in evidence.journaled(match_id)
        if isinstance(item.value, AnswerLine)
    }


def _requests_in(item: Journaled) -> Iterator[SignedRequest]:
    if isinstance(item.value, RefusalLine) and item.value.first:
        yield item.value.first
    if isinstance(item.value, AnswerLine | RefusalLine):
        yield item.value.request


def _require_genuine(evidence: Evidence, item: Journaled, request: SignedRequest) -> None:
    """Only an audited match's lines are checked, since a journal may hold a great many others."""
    place, line = f"on line {item.line} of {item.file}", item.value
    if not request.genuine or request.match != item.match:
        raise Unreadable(f"The request {place} does not match its signature.")
    if not evidence.trusts(request.public_key):
        raise Unreadable(
            f"The request {place} is signed by key {request.key_id}, which is not a trusted one."
        )
    if isinstance(line, AnswerLine):
        statement = answer_statement(request.match, request.number, request.link, line.value, line.commitment)
        if not verifies(line.public_key, line.signature, statement):
            raise Unreadable(f"The answer {place} does not match its signature.")
