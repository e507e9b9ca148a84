"""Players report, and moderators close the reports."""

from enum import StrEnum

import msgspec

from starturn_adapters.store.reports import Report, ReportStore
from starturn_domain.kernel import Reason, Refusal, Value
from starturn_domain.match.invitations import no_such_match

from ..accounts.players import Players
from ..accounts.texts import cleaned
from ..chat.messages import Chat
from ..core.checked_clock import CheckedClock
from ..core.ids import derived_id, is_id, new_id
from ..core.paging import Page
from ..core.problems import not_found
from ..matches.cache import MatchCache


class ReportKind(StrEnum):
    PLAYER = "player"
    NAME = "name"
    MESSAGE = "message"
    MATCH = "match"


class OwnReport(Value):
    id: str
    at: int
    kind: ReportKind
    subject: str
    reason: str | None
    closed_at: int | None


class ReportItem(OwnReport):
    reporter: str
    player: str | None
    match: str | None
    evidence: str | None
    closed_by: str | None
    outcome: str | None


class Reports:
    def __init__(
        self,
        store: ReportStore,
        players: Players,
        chat: Chat,
        cache: MatchCache,
        clock: CheckedClock,
        secret: bytes,
    ) -> None:
        self._store = store
        self._players = players
        self._chat = chat
        self._cache = cache
        self._clock = clock
        self._secret = secret

    async def file(self, reporter: str, kind: ReportKind, subject: str, typed: str) -> OwnReport:
        """While a report is open, reporting the same thing again gives that report."""
        reason = cleaned(typed, "reason")
        player, match, evidence = await self._look_up(reporter, kind, subject)
        if player == reporter:
            raise Refusal(Reason.FORBIDDEN, "You cannot report yourself.", field="subject")
        fingerprint = derived_id(self._secret, "report", reporter, kind, subject, evidence or "")
        now = self._clock.corrected()
        report = Report(
            new_id(), fingerprint, now, reporter, kind.value, subject, player, match, reason, evidence
        )
        if stored := await self._store.add(report):
            return _own(stored)
        raise not_found("player")

    async def page(self, moderator: str, after: str | None, limit: int, *, closed: bool) -> Page[ReportItem]:
        found = await self._store.page(moderator, closed=closed, after=after, limit=limit + 1)
        return Page(
            [_item(report) for report in found[:limit]], found[limit - 1].id if len(found) > limit else None
        )

    async def close(self, moderator: str, report_id: str, typed: str) -> ReportItem:
        outcome = cleaned(typed, "reason")
        await self._find(moderator, report_id)
        if not await self._store.close(report_id, moderator, outcome, self._clock.corrected()):
            raise Refusal(Reason.NOTHING_TO_DO, "That report is closed already.")
        return _item(await self._find(moderator, report_id))

    async def made_by(self, player: str) -> list[OwnReport]:
        return [_own(report) for report in await self._store.made_by(player)]

    async def _find(self, moderator: str, report_id: str) -> Report:
        if is_id(report_id) and (report := await self._store.get(report_id, moderator)):
            return report
        raise not_found("report")

    async def _look_up(
        self, reporter: str, kind: ReportKind, subject: str
    ) -> tuple[str | None, str | None, str | None]:
        """The reported player, match and text. The server copies the text, so a reporter cannot forge it."""
        if kind is ReportKind.MESSAGE:
            message = await self._chat.shown_to(reporter, subject)
            return message.player, message.match, message.text
        if kind is ReportKind.MATCH:
            if not (await self._cache.current(subject)).admits(reporter):
                raise no_such_match()
            return None, subject, None
        return subject, None, (await self._players.record(subject)).name


def _own(report: Report) -> OwnReport:
    return msgspec.convert(report, OwnReport, from_attributes=True)


def _item(report: Report) -> ReportItem:
    return msgspec.convert(report, ReportItem, from_attributes=True)
