"""Checks that the log has the leaves of each match that the auditor kept something of."""

import msgspec

from ..public_log.leaves import Salt, hidden, hidden_id, key_of
from ..public_log.remote import Refused, Remote
from .kept import KeptMatch, KeptMatches
from .log_copy import Expected, LogCopy, fields_of
from .matches import Listed, Matches
from .report import Check, ServerReport


class _Entry(msgspec.Struct):
    link: str


class KeptCheck:
    """It runs once every public match has been compared with its leaves, and each export with kept links."""

    def __init__(self, remote: Remote, report: ServerReport, log: LogCopy, matches: Matches) -> None:
        self._remote, self._report, self._log, self._matches = remote, report, log, matches

    async def check(self, evidence: KeptMatches) -> None:
        for match_id, kept in evidence.matches.items():
            self._report.counts.kept_matches += 1
            for number in sorted(kept.asked_twice):
                detail = f"The server asked for draw {number} of match {match_id} under two links."
                self._report.fault(Check.KEPT, f"{detail} That is a re-roll or a restore.", match_id)
            if row := self._matches.live.get(match_id):
                await self._check_live(row, kept)
            start = f"start:{match_id}"
            if start in self._log or start in self._log.awaited:
                self._expect(match_id, kept, None)
            else:
                await self._check_unseen(match_id, kept)

    async def _check_unseen(self, match_id: str, kept: KeptMatch) -> None:
        """Neither the plain leaves nor a search has it. The server tells anyone an unlisted one's salt."""
        salt, is_public = kept.salt, kept.is_public
        if not (salt or is_public):
            try:
                salt = (await self._remote.json(Salt, f"/matches/{match_id}/salt")).salt
                is_public = salt is None
            except Refused as refusal:
                if refusal.status != 404:
                    raise
        subject = f"Match {match_id} of {kept.file}"
        detail = f"{subject} is either private, or gone and not in the log."
        if salt:
            self._expect(match_id, kept, salt)
        elif is_public:
            detail = f"{subject} is public, and neither the log nor a search has it."
            self._report.fault(Check.DELETED, detail, match_id)
        elif kept.only_in_journals:
            self._report.note("private", f"{detail} A notary gets no salt to tell which.", match_id)
        else:
            advice = f"Its players can GET /v1/matches/{match_id}/salt, and give that with --kept."
            self._report.cannot_check("private", f"{detail} {advice}", match_id)

    def _expect(self, match_id: str, kept: KeptMatch, salt: str | None) -> None:
        export, subject = kept.export, f"Match {match_id} of {kept.file}"
        wanted: dict[str, tuple[dict[str, object], int]] = {f"start:{match_id}": ({}, kept.at)}
        if export and export.start and export.seal:
            for leaf in (export.start, export.seal):
                fields = fields_of(hidden(leaf, salt) if salt else leaf)
                if leaf is export.seal and not export.has_signatures:
                    fields = self._without_signatures(fields, salt, key_of(leaf), subject)
                wanted[key_of(leaf)] = fields, leaf.at
        for key, (fields, at) in wanted.items():
            logged_as = f"hidden:{hidden_id(key, salt)}" if salt else key
            self._log.expect(Expected(logged_as, fields, subject, at, match_id, Check.KEPT))

    def _without_signatures(
        self, fields: dict[str, object], salt: str | None, key: str, subject: str
    ) -> dict[str, object]:
        """An export of format 1 does not say whether its match had signatures."""
        if salt is None:
            return {name: value for name, value in fields.items() if name != "signatures"}
        logged = self._log.leaf(f"hidden:{hidden_id(key, salt)}")
        if logged and fields_of(logged) != fields:
            detail = f"{subject} differs from its hidden seal, as it would if it had signatures."
            self._report.cannot_check("format", f"{detail} Give its export with ?format=2.")
        return {}

    async def _check_live(self, row: Listed, kept: KeptMatch) -> None:
        """A link covers all before it, so only the last that the server shows is compared."""
        links = sorted(each for each in kept.links if each.seq)
        shown = [each for each in links if each.seq <= row.seq]
        if len(shown) < len(links) and not row.spectator_delay_seconds:
            links[len(shown)].report_lost(self._report, row.id)
        for last in shown[-1:]:
            query = {"after": last.seq - 1, "limit": 1}
            page = await self._remote.page(_Entry, f"/matches/{row.id}/entries", query)
            if [entry.link for entry in page.items] != [last.link]:
                last.report_lost(self._report, row.id)
