"""Players' reports to the moderators."""

from msgspec.structs import asdict

from starturn_domain.kernel import Value

from .locks import LOCK_UNLESS_ERASED
from .sql import Sql, columns, first


class Report(Value):
    """`subject` is the id of what was reported. Of the open reports, only one has each `fingerprint`."""

    id: str
    fingerprint: str
    at: int
    reporter: str
    kind: str
    subject: str
    player: str | None
    match: str | None
    reason: str | None
    evidence: str | None
    closed_at: int | None = None
    closed_by: str | None = None
    outcome: str | None = None


_REPORTS = f"SELECT {columns(Report, player='player_id', match='match_id')} FROM reports"
_ADD = """
INSERT INTO reports (id, fingerprint, at, reporter, kind, subject, player_id, match_id, reason, evidence)
VALUES (:id, :fingerprint, :at, :reporter, :kind, :subject, :player, :match, :reason, :evidence)
ON CONFLICT DO NOTHING
"""
# A report could show a moderator who reported them, or the other team's talk in a match that they play.
_OPEN_TO_MODERATOR = """
(player_id IS NULL OR player_id <> :moderator)
AND NOT EXISTS (SELECT 1 FROM members WHERE player = :moderator AND match_id = reports.match_id AND seated)
"""

ERASE_FROM_REPORTS = (
    "UPDATE reports SET evidence = NULL WHERE player_id = :player",
    "UPDATE reports SET reason = NULL WHERE reporter = :player",
)


class ReportStore:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def add(self, report: Report) -> Report | None:
        """The open report with its fingerprint, which may be an earlier one."""
        row = asdict(report)
        await self._sql.atomically(*([(LOCK_UNLESS_ERASED, row)] if report.player else []), (_ADD, row))
        query = f"{_REPORTS} WHERE fingerprint = :fingerprint AND closed_at IS NULL"
        return first(await self._sql.fetch(Report, query, fingerprint=report.fingerprint))

    async def get(self, report_id: str, moderator: str) -> Report | None:
        query = f"{_REPORTS} WHERE id = :id AND {_OPEN_TO_MODERATOR}"
        return first(await self._sql.fetch(Report, query, id=report_id, moderator=moderator))

    async def page(self, moderator: str, *, closed: bool, after: str | None, limit: int) -> list[Report]:
        """The open ones oldest first, or the closed ones newest first."""
        time, state, past, way = (
            ("closed_at", "IS NOT NULL", "<", "DESC") if closed else ("at", "IS NULL", ">", "ASC")
        )
        rest = f"({time}, id) {past} (SELECT {time}, id FROM reports WHERE id = :after)" if after else "true"
        query = (
            f"{_REPORTS} WHERE closed_at {state} AND {rest} AND {_OPEN_TO_MODERATOR}"
            f" ORDER BY {time} {way}, id {way} LIMIT :limit"
        )
        return await self._sql.fetch(Report, query, moderator=moderator, after=after, limit=limit)

    async def close(self, report_id: str, moderator: str, outcome: str, now: int) -> bool:
        query = (
            "UPDATE reports SET closed_at = :now, closed_by = :moderator, outcome = :outcome"
            " WHERE id = :id AND closed_at IS NULL"
        )
        return await self._sql.write(
            (query, {"id": report_id, "moderator": moderator, "outcome": outcome, "now": now})
        )

    async def made_by(self, player: str) -> list[Report]:
        return await self._sql.fetch(
            Report, f"{_REPORTS} WHERE reporter = :player ORDER BY at, id", player=player
        )
