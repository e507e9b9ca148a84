"""Compares every public match, as the server exports it and as a search shows it, with its leaves."""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any

import msgspec

from starturn_domain.kernel import AnyGame, Status

from ..audit.lines import PROOFS_FORMAT
from ..core import limits
from ..core.ids import Id
from ..public_log.leaves import SealLeaf, StartLeaf, key_of
from ..public_log.remote import Interrupted, Refused, Remote
from ..ratings.checking import Counted, counted
from .exports import Export, ExportReader
from .kept import KeptMatches
from .log_copy import Expected, LogCopy, fields_of
from .report import Check, ServerReport
from .unproved import UnprovedResults

# Bulk exports have a low rate limit, which repeated audits of a small server would wait for in vain.
FEWEST_IN_BULK = 50
_ATTEMPTS = 3
_RESULT = ("winners", "ranks", "scores", "reason", "forfeited")


class _Seat(msgspec.Struct):
    player: str | None = None


class Listed(msgspec.Struct):
    id: Id
    game: str
    status: Status
    seq: int
    created_at: int
    updated_at: int
    rated: bool
    seats: list[_Seat]
    result: dict[str, Any] | None
    spectator_delay_seconds: int


class Matches:
    def __init__(
        self,
        remote: Remote,
        report: ServerReport,
        log: LogCopy,
        games: Mapping[str, AnyGame],
        evidence: KeptMatches,
        unproved: UnprovedResults,
    ) -> None:
        self._remote, self._report, self._log = remote, report, log
        self._games, self._evidence, self._unproved = games, evidence, unproved
        self._shown: dict[str, bytes | None] = {}
        """For each export read, the hash of what a search should show, or None if it was unusable."""
        self.counted: dict[str, Counted] = {}
        """Those that count, until the ledger takes them."""
        self.unreplayed: set[str] = set()
        """The games with a rated match that cannot be replayed here."""
        self.signers: set[str] = set()
        self.live: dict[str, Listed] = {}
        """Those of the auditor's evidence that have not ended."""

    async def check_all(self, advance: Callable[[float, float], None]) -> None:
        """The log was read first, so the server had each of its matches before any list of them began."""
        unlisted, sealed = {*self._log.names("start")}, {*self._log.names("seal")}
        unlisted |= sealed
        # The list below fetches whatever this leaves, one by one.
        if len(sealed) >= FEWEST_IN_BULK:
            with suppress(Interrupted):
                await self._read("/exports", lambda: advance(len(self._shown), len(sealed)))
        async for row in self._remote.items(Listed, "/matches", limits.MATCHES_PER_PAGE):
            unlisted.discard(row.id)
            await self._check_listed(row, was_sealed=row.id in sealed)
        for match_id in sorted(unlisted):
            start = self._log.leaf(f"start:{match_id}")
            kind = "Rated match" if isinstance(start, StartLeaf) and start.rated else "Match"
            detail = f"{kind} {match_id} is in the log, and the server no longer lists it."
            self._report.fault(Check.DELETED, detail, match_id)

    async def fetch(self, match_id: str) -> None:
        """Reads the match's export, unless that has been done."""
        for attempt in range(1, _ATTEMPTS + 1):
            if match_id in self._shown:
                return
            try:
                await self._read(f"/matches/{match_id}/export")
            except Refused as refusal:
                if refusal.status not in (404, 409, 500):
                    raise
                self._check(Export(match_id, flaw=f"The server answers with status {refusal.status}."))
            except Interrupted:
                if attempt == _ATTEMPTS:
                    raise
        if match_id not in self._shown:
            self._check(Export(match_id, flaw="It is incomplete."))

    async def _read(self, path: str, after_each: Callable[[], None] = lambda: None) -> None:
        reader = ExportReader(self._games, with_links=self._evidence.matches)
        async for line in self._remote.lines(path, {"format": PROOFS_FORMAT}):
            if (export := reader.take(line)) and export.match not in self._shown:
                self._check(export)
                after_each()

    def _check(self, export: Export) -> None:
        match_id, report = export.match, self._report
        self._shown[match_id] = None
        if export.flaw or not (export.start and export.seal and export.signer):
            self._report_flaw(export)
            return
        report.counts.exports += 1
        self._shown[match_id] = _digest(export.players.items(), export.result)
        self.signers.add(export.signer)
        for leaf in (export.start, export.seal):
            subject = f"The export of match {match_id}"
            self._log.expect(Expected(key_of(leaf), fields_of(leaf), subject, leaf.at, match_id))
        self._evidence.compare_links(export, report)
        if export.replay:
            self._unproved.note_finished(export.replay)
            if result := counted(export.replay.match):
                self.counted[match_id] = result
            else:
                report.counts.unrated_by_rule += 1
        elif export.unreplayed:
            self.unreplayed.add(export.start.game)
            report.cannot_check("ratings", f"The ratings of {export.start.game}. {export.unreplayed}")
        elif export.start.rated and export.has_started and export.seal.status is Status.ABORTED:
            self._unproved.note_abort(match_id, export.seal.seq)

    def _report_flaw(self, export: Export) -> None:
        """An operator's abort is the honest end of a damaged match, and it has no result to fake."""
        seal = self._log.leaf(f"seal:{export.match}")
        detail = f"The export of match {export.match} cannot be used. {export.flaw}"
        if isinstance(seal, SealLeaf) and seal.status is Status.ABORTED:
            self._report.note("damaged", f"{detail} It was aborted.", export.match)
        else:
            self._report.fault(Check.CHANGED, detail, export.match)

    async def _check_listed(self, row: Listed, *, was_sealed: bool) -> None:
        subject = f"Match {row.id}, as a search shows it,"
        self._report.counts.matches += 1
        start = {"game": row.game, "rated": row.rated, "at": row.created_at}
        self._log.expect(Expected(f"start:{row.id}", start, subject, row.created_at, row.id))
        if not row.status.ended:
            if was_sealed:
                self._report.fault(Check.CHANGED, f"{subject} goes on after its seal.", row.id)
            elif row.id in self._evidence.matches:
                self.live[row.id] = row
            return
        seal = {"status": row.status, "seq": row.seq, "at": row.updated_at}
        self._log.expect(Expected(f"seal:{row.id}", seal, subject, row.updated_at, row.id))
        await self.fetch(row.id)
        players = enumerate(seat.player for seat in row.seats)
        if self._shown[row.id] not in (None, _digest(players, row.result)):
            self._report.fault(
                Check.CHANGED, f"{subject} has other players or another result than its export.", row.id
            )


def _digest(players: Iterable[tuple[int, str | None]], result: Any) -> bytes:
    seated = {str(seat): player for seat, player in players if player}
    figures = [result.get(name) or None for name in _RESULT] if isinstance(result, dict) else None
    return hashlib.sha256(msgspec.json.encode([seated, figures], order="sorted")).digest()
