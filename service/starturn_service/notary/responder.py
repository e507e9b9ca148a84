"""What a notary does about each call. It opens a value for one number and one link only, ever."""

from starturn_domain.match.messages import AnswerDraw, JoinAsNotary
from starturn_domain.match.statements import answer_statement, join_statement

from ..audit.journal import AnswerLine, JoinLine, RefusalLine, RefusalReason
from ..core.clock import now
from ..core.notary_frames import CommitmentHeld, SignedRequest
from .identity import NotaryKey
from .journal import Journal
from .reports import Report, Reporter


class JournalRestored(Exception):
    """The server holds a commitment that only this key could have made, and that the journal lacks."""


class Responder:
    """No command that it returns may be sent before the journal is synced."""

    def __init__(self, player: str, key: NotaryKey, journal: Journal, report: Reporter) -> None:
        self._player = player
        self._key = key
        self._journal = journal
        self._report = report

    def check(self, held: CommitmentHeld) -> JoinAsNotary | None:
        """Joins again if the match has an earlier key, which spares its players the wait for a drop."""
        if held.public_key != self._key.public:
            return self.join(held.match, held.number)
        is_own = held.commitment == self._key.commitment(held.match, held.number)
        if is_own and not self._journal.has_committed(held.match, held.number, held.commitment):
            raise JournalRestored
        return None

    def join(self, match: str, number: int) -> JoinAsNotary | None:
        """After a restore it stays away until the numbers are new again, since it would refuse each one."""
        if number <= self._journal.last_number(match):
            return None
        key, commitment = self._key, self._key.commitment(match, number)
        if not self._journal.has_committed(match, number, commitment):
            self._journal.append(JoinLine(now(), match, number, key.public, commitment))
            self._report(
                Report("joined", f"Joining match {match} at draw {number}.", match=match, number=number)
            )
        return JoinAsNotary(
            key.public, number, commitment, key.sign(join_statement(match, self._player, number, commitment))
        )

    def answer(self, request: SignedRequest) -> AnswerDraw | None:
        """The server's signature must have been checked."""
        line = self._journal.response_to(request.match, request.number, request.link)
        if line is None:
            self._journal.append(line := self._response(request))
        if isinstance(line, RefusalLine):
            return None
        return AnswerDraw(request.number, line.value, line.commitment, line.signature)

    def _response(self, request: SignedRequest) -> AnswerLine | RefusalLine:
        key, match, number = self._key, request.match, request.number
        if first := self._journal.response_to(match, number):
            detail = (
                f"Refused draw {number} of match {match}: the server has asked for it under two links."
                " It was restored from a backup, or it tried to roll again."
                f" Both requests are in {self._journal.path}."
            )
            self._report(Report("second_link", detail, match=match, number=number))
            return RefusalLine(now(), request, RefusalReason.SECOND_LINK, first.request)
        if not self._journal.has_committed(match, number, key.commitment(match, number)):
            detail = f"Refused draw {number} of match {match}: this key has not committed to a value for it."
            self._report(Report("no_commitment", detail, match=match, number=number))
            return RefusalLine(now(), request, RefusalReason.NO_COMMITMENT)
        value, commitment = key.value(match, number), key.commitment(match, number + 1)
        signature = key.sign(answer_statement(match, number, request.link, value, commitment))
        return AnswerLine(now(), request, key.public, value, commitment, signature)
